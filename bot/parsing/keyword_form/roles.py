"""Defaults for whom each part of a clause is about, where the text does not say."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from bot.parsing.keyword_form.grammar import hint_of
from content.language.keywords import keywords
from content.language.shapes import FILTERS, Shape, member, shapes
from engine.effects.conditions import Condition
from engine.effects.flow import Step
from engine.effects.triggers import MOMENTS, Trigger

Data = dict[str, Any]

DEFENDING: tuple[Trigger, ...] = (
    "attacked",
    "taking_damage",
    "dodged",
    "hit_taken",
    "before_damage",
    "struck",
    "snare_struck",
    "death",
)
"""Moments at which the holder is the blow's victim."""


@dataclass(frozen=True)
class Setting:
    """The context of a part of a clause, which decides its default roles."""

    when: Trigger
    aim: str | None = None
    """Whom the steps are for, unless they say."""
    filtering: bool = False
    in_status: bool = False
    foe_is_target: bool = False
    """In "if the target is undead, armour +1" the target is whoever attacks."""

    @property
    def foe(self) -> str | None:
        if "blow" not in MOMENTS[self.when].offers:
            return None
        return "attacker" if self.when in DEFENDING else "victim"

    def role(self, said: str) -> str:
        if said == "victim" and self.foe is None and (self.filtering or self.aim == "chosen"):
            return "chosen"
        means_foe = hint_of(said) == "foe" or (said == "victim" and self.foe_is_target)
        return (self.foe or "victim") if means_foe else str(said)

    def unsaid(self, model: type[BaseModel], last_named: str | None) -> str:
        if self.filtering:
            return "chosen"
        if issubclass(model, Condition):
            return last_named or self.aim or "self"
        if not issubclass(model, Step):
            return "self"
        leaning = keywords().entries[model.__name__].unsaid
        if leaning == "foe":
            # With nobody in sight this is refused, which beats a blow to the holder's own head.
            return self.aim or self.foe or ("self" if self.in_status else "chosen")
        is_laid_on_victim = leaning == "victim" and self.foe == "victim" and self.when != "slew"
        return self.aim or ("victim" if is_laid_on_victim else "self")


def settled(data: Data, model: type[BaseModel], at: Setting, named: list[str] | None = None) -> Data:
    """The data, with the fighters that it leaves unsaid filled in.

    `named` are the fighters of earlier conditions: "the target is undead or a demon" is all about it.
    """
    model = member(model, data)
    named = named if named is not None and issubclass(model, Condition) else []
    fields: Data = {}
    for key, value in data.items():
        shape, among = shapes(model)[key], named if issubclass(model, Condition) else []
        inner = replace(at, filtering=True) if key in FILTERS else at
        if key == "do" and ("each" in data or "to" in data):
            inner = replace(inner, aim="chosen")
        values = [_value(each, shape, inner, among) for each in (value if shape.many else [value])]
        fields[key] = values if shape.many else values[0]
    if (entry := keywords().entries.get(model.__name__)) and entry.subject:
        fields[entry.subject] = fields.get(entry.subject) or at.unsaid(model, named[-1] if named else None)
        named.append(fields[entry.subject])
    return fields


def _value(value: Any, shape: Shape, at: Setting, named: list[str]) -> Any:
    if isinstance(value, dict) and shape.model:
        return settled(value, shape.model, at, named)
    if isinstance(value, str):
        return at.role(value) if shape.table == "role" else str(value)
    return value
