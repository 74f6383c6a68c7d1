"""Holders: the rules that say which creatures an effect applies to."""

from abc import abstractmethod
from typing import Literal, NamedTuple

from pydantic import Field, SerializeAsAny

from engine.battle.setup.muster import KEEPER, Combatant, Side, creature_key
from engine.effects.grammar import Node, Reads
from engine.motivation import Seat
from engine.naming import Kind, WeaponId

Circle = Literal[
    "bearers",  # of a trait
    "dungeon",  # the Dungeon itself, which is no creature and acts once for all
    "army",  # minions and Lords
    "enemies",  # at home, the prisoners
    "everyone",
    "followers",  # of a doctrine
    "carriers",  # of an item
]


class Candidate(NamedTuple):
    """A combatant that is being tested for whether it holds a project."""

    combatant: Combatant
    side: Side
    weapon: str
    tags: frozenset[str]
    is_object: bool

    @property
    def is_ours(self) -> bool:
        return self.side == "dungeon" and self.combatant.id != KEEPER


class Particular(Node):
    """Base class of the holders that pick creatures by weapon, species, seat or id."""

    @abstractmethod
    def covers(self, effect: str, who: Candidate) -> bool: ...

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    @property
    def names(self) -> str | None:
        """The one combatant that it means, if it means only one."""
        return None


Holder = Circle | SerializeAsAny[Particular]


class Wielders(Particular):
    """All in the army who fight with this weapon, for as long as they have it."""

    weapon: WeaponId

    def covers(self, effect: str, who: Candidate) -> bool:
        return who.is_ours and who.weapon == self.weapon


class Kin(Particular):
    """All in the army of this species or with this tag. The effect's own species hold it on either side."""

    species: Kind

    def covers(self, effect: str, who: Candidate) -> bool:
        return f"{effect}.{self.species}" in who.tags or (who.is_ours and self.species in who.tags)


class TheLord(Particular):
    """One Lord."""

    lord: Seat

    @property
    def names(self) -> str:
        return self.lord

    def covers(self, effect: str, who: Candidate) -> bool:
        return who.combatant.id == self.names


class TheCreature(Particular):
    """One creature of the army, by its id."""

    creature: int = Field(ge=1)

    @property
    def names(self) -> str:
        return creature_key(self.creature)

    def covers(self, effect: str, who: Candidate) -> bool:
        return who.combatant.id == self.names


def covers(holder: Holder, effect: str, who: Candidate) -> bool:
    if isinstance(holder, Particular):
        return holder.covers(effect, who)
    if who.combatant.id == KEEPER or who.is_object:
        return holder == "dungeon" and not who.is_object
    circles: dict[Circle, bool] = {
        "army": who.side == "dungeon",
        "enemies": who.side == "enemy",
        "everyone": True,
        "followers": who.combatant.doctrine == effect,
        "carriers": effect in who.combatant.items,
    }
    return circles.get(holder, False)
