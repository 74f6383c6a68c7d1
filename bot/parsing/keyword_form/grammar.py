"""The vocabulary's templates, compiled for the parser."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from bot.parsing.keyword_form.spellings import SYNONYM, Spellings
from bot.parsing.keyword_form.tokens import words_of
from content.language.keywords import keywords
from content.language.shapes import Shape, binding, entry_of, is_family, member, operand_binding, shapes
from content.language.templates import (
    Agreement,
    Guard,
    Option,
    Path,
    Slot,
    Switch,
    Template,
    Text,
    items_in,
    spelled_out,
)
from engine.effects.grammar import Node

Settings = tuple[tuple[Path, Any], ...]

_LATER = 0.01
"""What a reading loses for each template listed before its own."""
_HINT = "if_"


class Hinted(str):
    """A value whose spelling says more: "the target's armour" is `armor`, but only when attacking."""

    hint: str


def hint_of(value: str) -> str | None:
    return value.hint if isinstance(value, Hinted) else None


@dataclass(frozen=True)
class Words:
    spellings: Spellings[Settings]
    may_be_missing: bool


@dataclass(frozen=True)
class Blank:
    path: Path
    shape: Shape
    forms: tuple[str, ...]
    binds: int


@dataclass(frozen=True)
class Options:
    """A group of optional patterns, which may come in any order."""

    patterns: tuple["Pattern", ...]


@dataclass(frozen=True)
class Pattern:
    """One compiled template: a sequence of words and blanks."""

    items: tuple[Words | Blank | Options, ...]
    settings: Settings
    needs: tuple[frozenset[str], ...]
    """A stem from each of these must be in the text, which rules out most patterns at a glance."""


@dataclass(frozen=True)
class Production:
    """A grammar rule: a pattern, the model that it builds, and its cost."""

    model: type[BaseModel]
    pattern: Pattern
    cost: float


@cache
def productions(model: type[BaseModel], binds: int) -> list[Production]:
    """Of a class, or of those in a list of entries that bind just so tightly."""
    order = list(keywords().entries)
    models = model.entries.values() if issubclass(model, Node) and is_family(model) else [model]
    return [
        Production(each, pattern(template, each), _LATER * number)
        for each in sorted(models, key=lambda each: order.index(each.__name__))
        if binding(each) == binds
        for wording in entry_of(each).wordings.values()
        for number, template in enumerate(wording.form)
    ]


@cache
def pattern(template: Template, model: type[BaseModel]) -> Pattern:
    paths = [item.path for item in items_in(template) if isinstance(item, Slot | Guard)]
    return _pattern(template, model, paths)


def _pattern(template: Template, model: type[BaseModel], paths: list[Path]) -> Pattern:
    items: list[Words | Blank | Options] = []
    settings: Settings = ()
    for item in template:
        match item:
            case Text() | Agreement() if any(map(words_of, item.spellings)):
                items.append(_words({(): item.spellings}))
            case Switch():
                items.append(_words({((item.path, True),): item.on, (): item.off}))
            case Guard() if item.values and item.path[0] in (*shapes(model), "no"):
                settings += ((item.path, item.values[0]),)
            case Slot():
                shape = _shape_at(model, item.path, paths)
                items.append(Blank(item.path, shape, item.forms, operand_binding(model, shape, item.forms)))
            case Option():
                before = items.pop() if items and isinstance(items[-1], Options) else None
                others = before.patterns if isinstance(before, Options) else ()
                items.append(Options((*others, _pattern(item.items, model, paths))))
    needs = tuple(it.spellings.openings for it in items if isinstance(it, Words) and not it.may_be_missing)
    return Pattern(tuple(items), settings, needs)


def _words(meanings: dict[Settings, tuple[str, ...]]) -> Words:
    spellings = Spellings[Settings]()
    for settings, texts in meanings.items():
        for text in texts:
            spellings.add(text, settings)
    return Words(spellings, may_be_missing=any(text in ("", ",") for text in meanings.get((), ())))


def _shape_at(model: type[BaseModel], path: Path, paths: list[Path]) -> Shape:
    shape = shapes(model)[str(path[0])]
    for depth, step in enumerate(path[1:], start=1):
        if isinstance(step, str):
            assert shape.model is not None
            beside = [other[depth] for other in paths if other[:depth] == path[:depth] and other[depth:]]
            shape = shapes(member(shape.model, beside))[step]
    return shape


@cache
def choices(table: str, forms: tuple[str, ...]) -> Spellings[str]:
    """A slot that names a form takes that form alone, where a word has it: "enemy" is not "enemies"."""
    spellings = Spellings[str]()
    for value, wordings in keywords().choices[table].items():
        for word in wordings.values():
            named = [form for form in forms if form in word.forms]
            for form in named or ["key", *(form for form in word.forms if form.startswith(_HINT))]:
                for number, template in enumerate(word.forms[form]):
                    for spelling in spelled_out(template):
                        spellings.add(spelling, _hinted(value, form), SYNONYM * bool(number))
    return spellings


def _hinted(value: str, form: str) -> str:
    if not form.startswith(_HINT):
        return value
    hinted = Hinted(value)
    hinted.hint = form.removeprefix(_HINT)
    return hinted


@cache
def joints(name: str) -> Spellings[None]:
    spellings = Spellings[None]()
    for first, *others in keywords().joins[name].values():
        spellings.add(first, None)
        for other in others:
            spellings.add(other, None, SYNONYM)
            spellings.add(f", {other}", None, SYNONYM)
    return spellings


@cache
def nothing() -> Spellings[None]:
    spellings = Spellings[None]()
    for template in keywords().lines["nothing"].values():
        spellings.add(spelled_out(template)[0], None)
    return spellings


def literals(*models: str) -> Iterator[str]:
    """The words of these entries' templates."""
    for model in models:
        for wording in keywords().entries[model].wordings.values():
            yield from _literals(wording.form)


def _literals(templates: tuple[Template, ...]) -> Iterator[str]:
    for template in templates:
        for item in items_in(template):
            if isinstance(item, Text | Agreement | Switch):
                yield from (*item.on, *item.off) if isinstance(item, Switch) else item.spellings


@cache
def known_words() -> frozenset[str]:
    """Every word of the language itself."""
    words = keywords()
    keys = [key for section in (words.clause, words.effect) for it in section.values() for key in it.values()]
    spellings = [
        *literals(*words.entries),
        *(spelling for key in keys for spelling in _literals(key.form)),
        *(joint for join in words.joins.values() for each in join.values() for joint in each),
    ]
    listed = (choices(table, form).words for table in words.choices for form in [(), ("one",), ("many",)])
    return frozenset(word for spelling in spellings for word in words_of(spelling)).union(*listed)
