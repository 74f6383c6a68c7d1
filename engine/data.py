"""The base classes of the engine's pydantic models: immutable `Value` and mutable `State`."""

from collections.abc import Iterable
from typing import Generic, LiteralString, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic_core import PydanticCustomError

T = TypeVar("T")


class Value(BaseModel):
    """Immutable data: content, commands and events. An unknown key is a mistake, never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class State(BaseModel):
    """A part of a saved game, changed in place."""

    model_config = ConfigDict(extra="forbid")


class Same(Generic[T]):
    """A cache's key for a value too large to hash: equal only if it is the very same object."""

    def __init__(self, it: T) -> None:
        self.it = it

    def __hash__(self) -> int:
        return id(self.it)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.it is self.it


def unsound(code: LiteralString, complaint: LiteralString, **facts: str | int) -> ValueError:
    """A validation error for content that a master may write.

    The code and the facts let a reader say it in their language.
    """
    return PydanticCustomError(code, complaint, facts)


Changes = dict[str, dict[str, bool]]
"""A book's changed entries by section and id, each with whether it is new."""


def changes(old: Value, new: Value, sections: Iterable[str]) -> Changes:
    found: Changes = {}
    for section in sections:
        before = getattr(old, section)
        for id, entry in getattr(new, section).items():
            if entry != before.get(id):
                found.setdefault(section, {})[id] = id not in before
    return found
