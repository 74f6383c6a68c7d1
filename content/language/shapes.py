"""The type of each field of the rule language, read off its classes for the printer and the parser."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel

from content.language.keywords import Entry, keywords
from engine.effects.grammar import Node
from engine.effects.validation import vocabularies
from engine.naming import Vocabulary

FILTERS = ("where", "usually_to")
"""Fields whose conditions are asked of each who might be chosen."""

TIGHTEST = 3
"""How tightly an entry binds if it is no operator."""


@dataclass(frozen=True, eq=False)
class Shape:
    """The type of one field of the rule language."""

    attribute: str
    default: Any
    """None if it has none."""
    many: bool = False
    number: bool = False
    table: str | None = None
    """The closed list of its values."""
    names: Vocabulary | None = None
    model: type[BaseModel] | None = None
    """A class, or one of the language's lists of entries."""
    by_language: bool = False


@cache
def shapes(model: type[BaseModel]) -> dict[str, Shape]:
    """By the fields' names as they are written."""
    found = {}
    for name, field in model.model_fields.items():
        kinds = list(_kinds(field.annotation))
        classes = [kind for kind in kinds if isinstance(kind, type)]
        values = {value for kind in kinds if get_origin(kind) is Literal for value in get_args(kind)}
        values |= {member.value for kind in classes if issubclass(kind, Enum) for member in kind}
        found[field.alias or name] = Shape(
            attribute=name,
            default=None if field.is_required() else field.get_default(call_default_factory=True),
            many=tuple in kinds,
            number=int in kinds,
            table=next((id for id, table in keywords().choices.items() if table.keys() == values), None),
            names=vocabularies(model).get(name),
            model=next((kind for kind in classes if issubclass(kind, BaseModel)), None),
            by_language=dict in kinds,
        )
    return found


def _kinds(annotation: Any) -> Iterator[Any]:
    origin, inside = get_origin(annotation), get_args(annotation)
    if origin in (tuple, dict):
        yield origin
    if origin in (None, Literal):
        yield annotation
    else:
        for inner in inside[:1] if origin is Annotated else inside:
            yield from _kinds(inner)


def entry_of(model: type[BaseModel]) -> Entry:
    return keywords().entries[model.__name__]


def binding(model: type[BaseModel]) -> int:
    binds = entry_of(model).binds
    return TIGHTEST if binds is None else binds


def is_family(model: type[BaseModel]) -> bool:
    """Whether it is one of the language's lists, such as all the steps."""
    return Node in model.__bases__


def has_parts_inside(step: BaseModel) -> bool:
    """Whether it holds a list of steps or conditions, whose end a reader must be shown."""
    return any(shape.many and shape.model for shape in shapes(type(step)).values())


def member(model: type[BaseModel], fields: Any) -> type[BaseModel]:
    """The class of a part with these fields. In a list of entries one of them is the keyword."""
    if issubclass(model, Node) and is_family(model):
        return next(model.entries[field] for field in fields if field in model.entries)
    return model


def operand_binding(whole: type[BaseModel], shape: Shape, forms: tuple[str, ...]) -> int:
    """What binds less tightly than this needs brackets in that field."""
    if "tight" in forms:
        return TIGHTEST
    entry = keywords().entries.get(whole.__name__)
    if entry and entry.binds is not None and shape.model and issubclass(whole, shape.model):
        return entry.binds + 1
    # In a list of conditions "and" is already taken.
    return int("and" in forms)
