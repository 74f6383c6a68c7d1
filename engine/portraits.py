"""The base of content that has a portrait: species, and the crawl's cards and items."""

from collections.abc import Mapping
from typing import TypeVar

from engine.data import Value
from engine.naming import Names


class Pictured(Value):
    """A named thing with a portrait. The engine carries both for the views."""

    name: Names
    portrait: str = ""
    """The emoji that pictures it, if it has been given one."""


P = TypeVar("P", bound=Pictured)


def with_portraits(things: Mapping[str, P], others: Mapping[str, Pictured]) -> dict[str, P]:
    """The things, where each that has no portrait takes that of the other with its id."""
    return {
        id: each.model_copy(update={"portrait": others[id].portrait})
        if id in others and not each.portrait
        else each
        for id, each in things.items()
    }
