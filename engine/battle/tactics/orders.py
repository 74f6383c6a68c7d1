"""Models of standing orders, and of a Lord's own choice for one round."""

from collections.abc import Callable, Container
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from engine.data import Value

DicePolicy = Literal["never", "burn", "steady", "thrifty"]

FallBack = Literal["hold", "step_back", "retreat", "leave"]
"""`step_back` stops in rank 4, `retreat` walks there and leaves safely, `leave` runs under free attacks."""

Snares = Literal["ignore", "own", "any"]
"""Whose web a fighter tears before it attacks. With nobody to attack, all but `ignore` help a rank-mate."""

Reroll = Literal["miss", "damage"]


class Aim(Value):
    """One targeting preference among the enemies in reach. It is passed over when it fits none of them."""

    at: Literal["weakest", "strongest", "nearest", "farthest", "shooters", "healers", "lords", "kind", "rank"]
    kind: str | None = None
    """A species id or a tag, with `at: kind`."""
    name: str | None = None
    """Narrows the kind to its champion."""
    rank: int | None = Field(default=None, ge=1, le=4)

    @model_validator(mode="after")
    def _names_what_it_needs(self) -> Self:
        if (self.at == "kind") != (self.kind is not None) or (self.at == "rank") != (self.rank is not None):
            raise ValueError("`kind` goes with `at: kind`, and `rank` with `at: rank`")
        return self


class Circumstances(Value):
    """A directive's conditions. All that are given must hold, and each counts against discipline."""

    hp_below: float | None = Field(default=None, gt=0, le=1)
    """The fighter has less than this share of its HP."""
    hp_under: int | None = Field(default=None, ge=2)
    """The fighter has fewer HP than this."""
    losses_reach: float | None = Field(default=None, gt=0, le=1)
    """At least this share of its side is off the field."""
    from_round: int | None = Field(default=None, ge=1)
    enemy_has: str | None = None
    """An enemy of this species or tag is on the field."""

    @property
    def count(self) -> int:
        return sum(value is not None for _, value in self)


class Conduct(Value):
    """Instructions on how to fight. What is left out is decided by a lower layer, or the fighter's nature."""

    targets: tuple[Aim, ...] | None = None
    """Each narrows what the one before it left."""
    spares: tuple[Aim, ...] | None = None
    """Enemies who are attacked only when no others are in reach. An empty tuple lifts the lower layers'."""
    dice: DicePolicy | None = None
    rerolls: dict[Reroll, bool] = Field(default_factory=dict)
    """Whether a miss, or low damage, is always or never rerolled, whatever the dice policy."""
    prisoners: dict[str, bool] = Field(default_factory=dict)
    """By name, species or tag: whether such an enemy is captured or killed, where there is a choice."""
    heals: tuple[str, ...] | None = None
    """Whom a healer tends first: species ids, tags or Lords' ids."""
    abilities: dict[str, str] = Field(default_factory=dict)
    """Trait id to one of that trait's `settings`: `default`, `on`, `off` or a choice of its own."""
    fall_back: FallBack | None = None
    snares: Snares | None = None

    def stated(self) -> dict[str, Any]:
        return {
            name: value for name in Conduct.model_fields if (value := getattr(self, name)) not in (None, {})
        }

    def overridden_by(self, other: "Conduct") -> Self:
        update = other.stated() | {"abilities": self.abilities | other.abilities}
        if self.prisoners:
            update["prisoners"] = self.prisoners | other.prisoners
        if self.rerolls:
            update["rerolls"] = other.rerolls if other.dice == "never" else self.rerolls | other.rerolls
        if self.spares and other.spares != ():
            kept = (aim for aim in self.spares if aim not in (other.targets or ()))
            update["spares"] = tuple(dict.fromkeys([*kept, *(other.spares or ())])) or None
        if other.spares and self.targets and other.targets is None:
            update["targets"] = tuple(aim for aim in self.targets if aim not in other.spares) or None
        return self.model_copy(update=update)


class Directive(Conduct):
    """A conditional order: conduct that takes over while its circumstances hold."""

    when: Circumstances

    def yielding_to(self, other: Conduct) -> Self:
        """Without whatever `other` decides."""
        left = {
            name: {
                key: value for key, value in getattr(self, name).items() if key not in getattr(other, name)
            }
            for name in ("abilities", "rerolls", "prisoners")
        }
        return self.model_copy(update=dict.fromkeys(other.stated()) | left)


class Orders(Conduct):
    """Standing orders: plain conduct, and directives that override it.

    Of two directives that hold, the later wins.
    """

    directives: tuple[Directive, ...] = Field(default=(), max_length=12)

    @property
    def conditions(self) -> int:
        return sum(directive.when.count for directive in self.directives)

    def limited_to(self, settings: Callable[[str], Container[str]]) -> "Orders":
        """Without the abilities, and the settings of each, that `settings` does not list."""
        if not self.abilities and not self.directives:
            return self

        def known(conduct: Conduct) -> dict[str, Any]:
            return {"abilities": {id: it for id, it in conduct.abilities.items() if it in settings(id)}}

        directives = (each.model_copy(update=known(each)) for each in self.directives)
        return self.model_copy(
            update=known(self) | {"directives": tuple(each for each in directives if each.stated())}
        )

    def under(self, upper: "Orders | None") -> "Orders":
        """These orders with another layer on top: the army's under a species', or those under one Lord's."""
        if upper is None:
            return self
        kept = (directive.yielding_to(upper) for directive in self.directives)
        directives = (*(directive for directive in kept if directive.stated()), *upper.directives)
        return self.overridden_by(upper).model_copy(update={"directives": directives})


class Choice(Value):
    """What a Lord does in the next round, in place of their standing orders."""

    action: Literal["attack", "forward", "back", "leave", "ability", "wait"] = "attack"
    target: str | None = None
    """A combatant's id, for an attack or an ability. If it is out of reach by then, the Lord picks anew."""
    aim: Aim | None = None
    """In place of `target` in a plan for round 1, which is made before the enemies have ids."""
    ability: str | None = None
    """A trait id. A trait that takes no action is used, and the Lord attacks as well."""
    setting: str = "on"
    attack_dice: int | None = Field(default=None, ge=0)
    """Dice for further attacks or heals. With neither number given, the dice policy decides."""
    reroll_dice: int | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _names_its_ability(self) -> Self:
        if (self.action == "ability") != (self.ability is not None):
            raise ValueError("`ability` goes with `action: ability`")
        return self
