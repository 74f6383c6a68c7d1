"""Models of the localised names in content.

The engine carries them for the views and the parser, and never reads them.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, Protocol

from pydantic import StringConstraints

from engine.data import Value


class Noun(Value):
    """A name in one language, in lower case unless it is a proper one. A missing form falls back to `one`."""

    one: str
    """1 гоблин; 1 goblin."""
    few: str = ""
    """2 гоблина."""
    many: str = ""
    """5 гоблинов; 5 goblins."""
    accusative: str = ""
    """Бьёт гоблина."""
    aliases: tuple[str, ...] = ()
    """Other things that players call it."""
    about: str = ""
    """A line of description."""


Names = dict[str, Noun]
"""By language."""

Words = dict[str, str]
"""Somebody's own text, by language. A player's has only the one that it was written in."""

Vocabulary = Literal[
    "weapon", "arms", "species", "kind", "tag", "trait", "damage_type", "status", "counter", "result", "word"
]


@dataclass(frozen=True)
class Refers:
    """Marks a text field as an id, so that a checker, a printer or a parser knows where to look it up."""

    to: Vocabulary


_ONE_WORD = StringConstraints(pattern=r"^\w{1,30}$")

WeaponId = Annotated[str, Refers("weapon")]
Arms = Annotated[str, Refers("arms")]
"""A weapon's id, its reach, or one of its tags."""
SpeciesId = Annotated[str, Refers("species")]
Kind = Annotated[str, Refers("kind")]
"""A species or a tag."""
TraitId = Annotated[str, Refers("trait")]
DamageKind = Annotated[str, Refers("damage_type")]

# An effect coins these itself.
Coined = Annotated[str, _ONE_WORD]
Tag = Annotated[Coined, Refers("tag")]
StatusName = Annotated[Coined, Refers("status")]
CounterName = Annotated[Coined, Refers("counter")]
ResultName = Annotated[Coined, Refers("result")]
Word = Annotated[Coined, Refers("word")]
"""A setting, a rite's option or an event."""


class Named(Protocol):
    @property
    def name(self) -> Names: ...
