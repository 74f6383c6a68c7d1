"""The parts that stand in for bookkeeping in an explanation, and the means of putting them there."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from content.language.shapes import shapes
from engine.data import Value
from engine.effects.clause import Clause
from engine.effects.conditions import Conditions
from engine.effects.effect import Effect, Status
from engine.effects.flow import Steps
from engine.effects.grammar import Node, Role, entries_in
from engine.effects.modifiers import Stat
from engine.effects.quantities import Amount
from engine.effects.selectors import Selector
from engine.effects.triggers import Trigger
from engine.naming import CounterName, DamageKind, Vocabulary

T = TypeVar("T")


class Idiom(Value):
    """A step, condition or term that is worded by one of the `idioms` of keywords.yaml."""

    says: str
    who: Role = "self"
    number: Amount | None = None
    least: int | None = None
    most: int | None = None
    stat: Stat | None = None
    type: DamageKind | None = None
    name: CounterName | None = None
    selector: Selector | None = None


class Nest(Idiom):
    """An idiom with steps inside."""

    steps: Steps = ()
    conditions: Conditions = ()
    moment: Trigger | None = None
    """When the steps happen, if not at once."""


class Aftermath(Status):
    """A status that only waits for another to wear off."""

    after: str
    is_once: bool


def idiom(says: str, **fields: Any) -> Any:
    """It takes the place of an entry, though it is none."""
    return (Nest if "steps" in fields else Idiom).model_construct(says=says, **fields)


def rewritten(part: T, rule: Callable[[Any], Any]) -> T:
    """The `rule` sees each model and tuple, the innermost first. None from it drops a member of a tuple."""
    new: Any = part
    if isinstance(part, dict):
        new = {key: rewritten(it, rule) for key, it in part.items()}
    elif isinstance(part, tuple):
        new = rule(tuple(each for it in part if (each := rewritten(it, rule)) is not None))
    elif isinstance(part, BaseModel):
        fields = {name: rewritten(it, rule) for name, it in vars(part).items() if it and name != "name"}
        new = rule(part.model_copy(update=fields))
    result: T = new
    return result


def swapped(part: T, swaps: Mapping[int, Any]) -> T:
    """With the things of these identities replaced, or dropped for None."""
    new: Any = swaps.get(id(part), part)
    if isinstance(new, dict):
        new = {key: swapped(it, swaps) for key, it in new.items()}
    elif isinstance(new, tuple):
        new = tuple(each for it in new if (each := swapped(it, swaps)) is not None)
    elif isinstance(new, BaseModel):
        new = new.model_copy(update={name: swapped(it, swaps) for name, it in vars(new).items() if it})
    result: T = new
    return result


def uses(part: object, vocabulary: Vocabulary, name: str) -> list[Node]:
    """The entries that name this status, counter or result, in their order."""
    return [
        entry
        for entry in entries_in(part)
        if any(
            shape.names == vocabulary and getattr(entry, shape.attribute) == name
            for shape in shapes(type(entry)).values()
        )
    ]


def undeclared(effect: Effect, section: str, name: str) -> Effect:
    kept = {key: it for key, it in getattr(effect, section).items() if key != name}
    return effect.model_copy(update={section: kept})


def is_unconditional(clause: Clause) -> bool:
    return not (clause.if_ or clause.may or clause.limit or clause.cost)
