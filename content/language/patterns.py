"""Loader for the catalogue of patterns, by which ideas are guessed and rules are put together by tapping."""

import re
from functools import cache
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from content.rulebook import read_folder
from engine.data import Value
from engine.effects.effect import Craft

Text = dict[str, str]
Blank = Annotated[str, BeforeValidator(str)]

_TERM = re.compile(r"(?<!\?P)<(\w+)(:\w*)?>")
_ENDING = re.compile(r"(?<!\\w)\*")
_OWN_BLANK = "(?P<_>"
_LEADING = ("stat", "by", "amount", "when", "whom", "who", "made", "price", "roll", "die", "often", "per")
"""The slots that are filled first, since the others depend on them."""


class Pieces(Value):
    """The pieces of keyword form that a pattern or an option adds to a rule."""

    when: str = ""
    if_: str = Field(default="", alias="if")
    to: str = ""
    where: str = ""
    foe: str = ""
    """The role of the other party of the blow."""
    holder: str = ""
    lines: str = ""


class Option(Pieces):
    """One thing that a slot may hold. `content/patterns/catalogue.yaml` describes the fields."""

    ru: str = ""
    en: str = ""
    offers: tuple[Blank, ...] = ()
    of: Literal["minion", "species", "kind", "weapon", "any_weapon", "trait"] | None = None
    cue: str = ""
    blank: Literal["n", "amount", "signed", "faces"] = "n"
    hint: str = ""
    crafts: tuple[Craft, ...] = ()
    cues: dict[str, str] = Field(default_factory=dict)
    shares: bool = False
    text: str = ""
    test: str = ""
    limit: str = ""
    cost: str = ""
    line: str = ""
    wrap: str = ""
    """What is put around the rule's `$steps`."""
    after: str = ""
    """A step that follows them."""
    called: Text = Field(default_factory=dict)
    """The name of what the steps remember."""
    public: bool = False
    """A moment that comes to all at once."""
    hostile: bool = False
    passive: bool = False
    """Only for a pattern that has no moment to choose."""
    spent: bool = False
    """A supply that a deed uses up."""


class Slot(Value):
    """A typed place in a pattern, which is filled from an idea's words or by a tap."""

    ru: str
    en: str
    options: dict[str, Option]
    reach: Literal["bound", "text", "block"] = "text"
    qualifies: str = ""
    first: tuple[str, ...] = ()
    within: str = ""
    late: bool = False
    yields: tuple[str, ...] = ()
    in_name: bool = False
    shares: bool = False
    many: bool = False
    joins: bool = False
    weighty: bool = False

    @property
    def default(self) -> str:
        key, option = next(iter(self.options.items()))
        return f"{key}:{option.offers[0]}" if option.offers else key


class Pattern(Pieces):
    """A rule's template. `content/patterns/catalogue.yaml` describes the fields."""

    shelf: str | None
    name: Text
    title: Text | None = None
    epithet: Text | None = None
    status: Text | None = None
    signs: tuple[str, ...]
    absorbs: tuple[str, ...] = ()
    """Signs that only fill its slots, when they stand beside its own."""
    themes: str | None = None
    crafts: tuple[Craft, ...] = ()
    slots: tuple[str, ...]
    presets: dict[str, str] = Field(default_factory=dict)
    friendly: bool = False
    """It is done to our own side."""
    block: bool = False
    """It is a stat block, which only its `crafts` make, and which the other parts are about."""
    camp: bool = False
    follows: tuple[str, ...] = ()
    needs: str = ""
    then: str = ""
    who_is: Literal["self", "chosen", "target", "attacker"] = "self"
    """The role of those whom its slot `who` names."""


class Implication(Value):
    """What goes without saying, where all of `if` hold."""

    if_: dict[str, tuple[str, ...]] = Field(alias="if")
    then: dict[str, str]


class Fingerprint(Value):
    themes: tuple[Blank, ...]
    spare: int


class Catalogue(Value):
    """All of `content/patterns/`."""

    terms: dict[str, str]
    synonyms: tuple[tuple[str, str], ...]
    renamings: tuple[tuple[str, str], ...]
    misspelt: tuple[str, ...]
    signs: dict[str, str]
    early: tuple[str, ...]
    faint_signs: dict[str, str]
    slots: dict[str, Slot]
    shelves: dict[str, Text]
    patterns: dict[str, Pattern]
    implied: tuple[Implication, ...]
    stock: dict[str, Fingerprint]


@cache
def catalogue() -> Catalogue:
    sections = read_folder("patterns")
    patterns = sections["patterns"]

    def in_full(id: str) -> dict[str, Any]:
        own = dict(patterns[id])
        return (in_full(own.pop("like")) if "like" in own else {}) | own

    sections["patterns"] = {id: in_full(id) for id in patterns}
    for section, order in sections.pop("order").items():
        sections[section] = {name: sections[section][name] for name in (*order, *sections[section])}
    return Catalogue.model_validate(sections)


@cache
def families() -> dict[str, tuple[str, ...]]:
    """The patterns that make the same rules and differ only in names and presets, by the first of them."""
    found: dict[tuple[object, ...], list[str]] = {}
    for id, it in catalogue().patterns.items():
        rule = (*(getattr(it, field) for field in Pieces.model_fields), it.then, it.who_is, it.friendly)
        found.setdefault(rule, []).append(id)
    return {ids[0]: tuple(ids) for ids in found.values()}


@cache
def family_of(id: str) -> str:
    return next(family for family, ids in families().items() if id in ids)


@cache
def slots_in_order(id: str) -> list[str]:
    """A pattern's slots, each before those that may depend on it."""
    slots = catalogue().patterns[id].slots
    rest = sorted(slots, key=lambda it: (bool(catalogue().slots[it].qualifies), it))
    return [it for it in dict.fromkeys([*_LEADING, *rest]) if it in slots]


@cache
def compiled(cue: str, *, numbered: bool = True) -> re.Pattern[str]:
    """With `numbered`, a group's name ends in a number, so that several alternatives may fill one slot."""
    serial = count()

    def group(name: str) -> str:
        return f"(?P<{name or '_'}{next(serial) if numbered else ''}>"

    def term(found: re.Match[str]) -> str:
        return f"{group(found[2][1:]) if found[2] else '(?:'}{expanded(catalogue().terms[found[1]])})"

    def expanded(text: str) -> str:
        text = _ENDING.sub(r"\\w*", re.sub(r"\s+\|\s+", "|", text).replace(") ( [", ")( ["))
        return _TERM.sub(term, text.replace("~ ", r"(?:[^\s.,;]+ ){0,3}?"))

    first, *others = expanded(cue).split(_OWN_BLANK)
    body = first + "".join(group("") + each for each in others)
    return re.compile(rf"(?<![^ ])(?:{body})(?:(?![^ ])|(?<= ))")


def captured(found: re.Match[str]) -> dict[str, str]:
    """By slot. An option's own blank is `_`."""
    return {name.rstrip("0123456789"): text for name, text in found.groupdict().items() if text}
