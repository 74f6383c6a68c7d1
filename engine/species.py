"""Models of stat blocks: species and weapons."""

from typing import Literal

from pydantic import Field, field_validator

from engine.battle.tactics.orders import DicePolicy
from engine.data import Value
from engine.motivation import Currency
from engine.naming import Names, Tag, TraitId, WeaponId
from engine.portraits import Pictured

Counts = dict[str, int]
"""Creatures by species."""


class Weapon(Value):
    """A weapon's stat block: its reach, damage type and tags."""

    name: Names
    reach: Literal["melee", "polearm", "shooting"]
    damage_type: str
    natural: bool = False
    """Part of the body, so it cannot be taken away or handed to a Lord."""
    tags: tuple[str, ...] = ()
    """Such as `iron`, for effects to name."""


class Species(Pictured):
    """A species' stat block: its tier, HP, armour, weapon, cost and traits."""

    tier: int = Field(default=1, ge=1, le=3)
    hp: int = Field(ge=1)
    armor: int = Field(ge=0)
    size: int = Field(default=1, ge=1)
    weapon: WeaponId = "sword"
    cost: int = Field(default=1, ge=1)
    """The motivation that one creature needs."""
    prefers: tuple[Currency, ...] = tuple(Currency)
    role: Literal["minion", "enemy", "lord", "made", "object"] = "minion"
    """Only minions can be hired. The `made` come by an effect. An `object` has no attack of its own."""
    traits: tuple[TraitId, ...] = ()
    """Trait ids. A trait's subject follows a colon: `enmity:goblin,undead`."""
    tags: tuple[Tag, ...] = ()
    """Groups that it belongs to, for effects and orders to name. Traits add their own."""
    temperament: DicePolicy = "steady"
    """How it spends extra dice when nobody has told it."""
    discipline: int = Field(default=1, ge=0, le=2)
    """How many conditions it holds in an order, and its bonus to the roll for any more."""

    @field_validator("prefers")
    @classmethod
    def _ranks_every_currency(cls, prefers: tuple[Currency, ...]) -> tuple[Currency, ...]:
        if sorted(prefers) != sorted(Currency):
            raise ValueError("must list fear, power, knowledge and gold, once each")
        return prefers

    def max_hp(self, level: int) -> int:
        return self.hp + self.tier * (level - 1)

    def daily_dice(self, level: int) -> int:
        return self.tier * level
