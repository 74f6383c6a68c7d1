"""Loader for the folders into which a slot's menu sorts its options."""

from functools import cache
from importlib.resources import files

from content.language.patterns import Text
from content.rulebook import read_bundled
from engine.data import Value

OTHERS = "others"
"""The folder of the options that none lists."""
SLOTS = "slots"
"""Stands for a slot's name where the slots themselves are sorted."""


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


def place_of(slot: str, option: str) -> tuple[int, int]:
    """The number of the option's folder, and its own number there. One that is not listed comes last."""
    found = list(folders().get(slot, {}).values())
    places = ((n, it.options.index(option)) for n, it in enumerate(found) if option in it.options)
    return next(places, (len(found), 0))
