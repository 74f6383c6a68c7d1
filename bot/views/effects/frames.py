"""A template's view of a part of an effect: its fields by their paths, and its position."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel

from content.language.keywords import Word
from content.language.shapes import Shape, shapes
from content.language.templates import Path
from engine.effects.arithmetic import Minus, Sum
from engine.effects.quantities import Die
from engine.effects.triggers import MOMENTS, Trigger


@dataclass(frozen=True)
class Stand:
    """The context in which a part is worded: its trigger, grammatical case and roles' names."""

    when: Trigger = "always"
    case: str = "nom"
    filtering: bool = False
    is_last: bool = True
    """Nothing follows it in its sentence."""
    cast: Mapping[str, Word] = field(default_factory=dict)
    """What each role is called."""
    is_foe: bool = False
    """Enemies hold the rule, so that its sides are the reverse of the reader's."""


class Field(NamedTuple):
    value: Any
    shape: Shape | None = None
    """None for what is not the part's own."""


@dataclass(frozen=True)
class Frame:
    """A part of an effect with its context, from which a template's fields are looked up."""

    part: BaseModel | None
    stand: Stand
    aids: Mapping[str, Any] = field(default_factory=dict)
    """What templates may use besides the part's fields. One that is None hides the field of its name."""

    def at(self, path: Path) -> Field:
        if path[0] in self.aids:
            return Field(self.aids[str(path[0])])
        found = Field(self.part)
        for step in path:
            if not isinstance(found.value, BaseModel) or step not in shapes(type(found.value)):
                return Field(self._around().get(step) if len(path) == 1 else None)
            shape = shapes(type(found.value))[str(step)]
            found = Field(getattr(found.value, shape.attribute), shape)
        return found

    def _around(self) -> dict[str | int, Any]:
        when = self.stand.when
        home = "camp" in MOMENTS[when].offers
        roles: dict[str | int, str] = {"self": "self", "victim": "victim"}
        return {"when": when, "home": home, "case": self.stand.case, "foe": self.stand.is_foe, **roles}


def is_short(amount: Any) -> bool:
    """Whether it can stand before a noun, as "1d6 + 1" can."""
    if isinstance(amount, Sum):
        return all(isinstance(term, int | Die) for term in amount.sum)
    return isinstance(amount, int | Die)


def as_shown(value: Any, forms: tuple[str, ...]) -> Any:
    """The number that a slot of these forms shows, or None if it takes no such number."""
    if "less" in forms:
        is_negated = isinstance(value, Minus) and not isinstance(value.minus, int)
        value = value.minus if is_negated else -value if isinstance(value, int) and value < 0 else None
    if "above" in forms:
        value = value.sum[0] if isinstance(value, Sum) and value.sum[1:] == (1,) else None
    refused = {
        "whole": not isinstance(value, int),
        "complex": isinstance(value, int),
        "short": not is_short(value),
        "rolled": not isinstance(value, Die),
    }
    return None if any(refused.get(form) for form in forms) else value
