"""Validation errors of an effect, each with its place. A flaw is data, which a view puts into words."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from engine.refusal import Refusal

Place = tuple[str | int, ...]
"""The way to a part of an effect as it is written: `("clauses", 0, "do", 1)` is clause 1, step 2."""


class Flaw(ValueError):
    """One validation error in an effect, with its place."""

    def __init__(self, cause: str, **facts: Any) -> None:
        super().__init__(cause)
        self.cause, self.facts = cause, facts
        self.part: object = None
        """The innermost part that was being compiled."""
        self.place: Place = ()

    def __str__(self) -> str:
        facts = ", ".join(f"{name}: {fact}" for name, fact in self.facts.items())
        words = (".".join(map(str, self.place)), self.cause, facts and f"({facts})")
        return " ".join(filter(None, words))

    def blame(self, part: object) -> "Flaw":
        if self.part is None:
            self.part = part
        return self


def refusal(place: Place, cause: str, **facts: Any) -> Refusal:
    return Refusal("bad-effect", place=place, cause=cause, **facts)


def parts(whole: object, place: Place = ()) -> Iterator[tuple[Place, object]]:
    """Everything in it at any depth, down to numbers and words, outermost first."""
    yield place, whole
    if isinstance(whole, BaseModel):
        for name, field in type(whole).model_fields.items():
            yield from parts(getattr(whole, name), (*place, field.alias or name))
    elif isinstance(whole, dict | tuple):
        for key, inner in whole.items() if isinstance(whole, dict) else enumerate(whole):
            yield from parts(inner, (*place, key))
