"""Loader for the folders into which a slot's menu sorts its options."""

from functools import cache
from importlib.resources import files

from content.language.patterns import Text
from content.rulebook import read_bundled
from engine.data import Value

OTHERS = "others"
"""The folder of the options that none lists."""


class Folder(Value):
    """Options of one slot that share a theme."""

    name: Text
    options: tuple[str, ...]


@cache
def folders() -> dict[str, dict[str, Folder]]:
    """By slot, and then by their own ids."""
    slots = read_bundled(files("content") / "folders.yaml")
    return {slot: {id: Folder(**it) for id, it in found.items()} for slot, found in slots.items()}


def folder_of(slot: str, option: str) -> str:
    return next((id for id, it in folders()[slot].items() if option in it.options), OTHERS)
