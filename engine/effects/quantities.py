"""Quantities: the numeric expressions of a clause."""

from abc import abstractmethod
from collections.abc import Callable
from operator import attrgetter
from typing import Literal

from pydantic import Field, SerializeAsAny

from engine.battle.log import Roll, Rolled
from engine.battle.tactics import extra_dice
from engine.effects.context import ClauseContext
from engine.effects.flaws import Flaw
from engine.effects.grammar import Node, Reads, Role, Scope, compiled, sheet_of
from engine.effects.interpreter import DEED
from engine.effects.triggers import Offer
from engine.motivation import Currency, Seat
from engine.naming import CounterName, ResultName

Reading = Callable[[ClauseContext], int]


class Quantity(Node):
    """Base class of the rule language's numeric expressions."""

    @abstractmethod
    def compile(self, scope: Scope) -> Reading: ...


Amount = int | SerializeAsAny[Quantity]


def reading(amount: Amount, scope: Scope) -> Reading:
    return (lambda _: amount) if isinstance(amount, int) else compiled(amount.compile, scope)


FighterStat = Literal[
    "hp", "max_hp", "wounds", "level", "tier", "rank", "armor", "size", "dice", "kills", "cost", "served"
]

_KEPT_AT: dict[FighterStat, str] = {
    "armor": "sheet.armor",
    "size": "sheet.size",
    "cost": "kit.species.cost",
    "served": "combatant.served",
}


class StatOf(Quantity):
    """One of a fighter's numbers. `dice` are those left, `kills` this battle's, and `served` counts turns."""

    stat: FighterStat
    of: Role = "self"

    def reads(self) -> Reads:
        return sheet_of(self.of) if self.stat in ("tier", "cost") else Reads.STATE

    def compile(self, scope: Scope) -> Reading:
        return scope.attribute(self.of, _KEPT_AT.get(self.stat, self.stat))


class BlowNumber(Quantity):
    """The natural die to hit, the natural damage die, or the damage after modifiers."""

    blow: Literal["hit_die", "natural", "damage"]

    def reads(self) -> Reads:
        return Reads.SHEETS if self.blow == "natural" else Reads.STATE

    def compile(self, scope: Scope) -> Reading:
        needs: dict[str, Offer] = {"hit_die": "hit_roll", "natural": "damage_roll", "damage": "damage"}
        scope.require(needs[self.blow], self.blow)
        return attrgetter(f"blow.{self.blow}")


class Die(Quantity):
    """The sum of some dice with so many sides."""

    roll: int = Field(ge=2, le=100)
    dice: int = Field(default=1, ge=1, le=20)
    reroll: bool = False
    """Whether the holder may spend an extra die on a low result."""

    def reads(self) -> Reads:
        return Reads.DICE

    def compile(self, scope: Scope) -> Reading:
        scope.require("deeds", "roll")
        sides, dice, may_reroll, effect = self.roll, self.dice, self.reroll, scope.effect_id

        def roll(ctx: ClauseContext) -> int:
            me = ctx.me
            field = me.field
            natural, discarded = field.dice.roll(sides), None
            if may_reroll and extra_dice.rerolls_ability(me, natural, sides):
                extra_dice.spend(me, "reroll")
                natural, discarded = field.dice.roll(sides), natural
            if field.log is not None:
                rolled = Roll(sides=sides, natural=natural, discarded=discarded)
                field.log.append(Rolled(who=me.id, roll=rolled, effect=effect))
            return natural

        def roll_all(ctx: ClauseContext) -> int:
            rolls = dice if ctx.me.field.chain.afford(ctx.me, effect, DEED * dice) else 0
            return sum(roll(ctx) for _ in range(rolls))

        return roll if dice == 1 else roll_all


class Result(Quantity):
    """What an earlier `remember` step named."""

    result: ResultName

    def compile(self, scope: Scope) -> Reading:
        name = self.result
        if name not in scope.results:
            raise Flaw("unknown-result", found=name, known=tuple(sorted(scope.results)))
        return lambda ctx: ctx.results[name]


class CounterValue(Quantity):
    """What one of the effect's counters holds."""

    counter: CounterName
    of: Role = "self"
    """Whose, if each creature, species, rank or side has its own."""
    about: Role | None = None
    """Its owner then keeps one for each such fighter."""

    def compile(self, scope: Scope) -> Reading:
        return scope.effect.counter(self.counter).tally(scope, self.counter, self.of, self.about).read


class Clock(Quantity):
    """The number of this round or this turn, or how many battles this turn has seen to their end."""

    clock: Literal["round", "turn", "battles"]

    def compile(self, scope: Scope) -> Reading:
        if self.clock == "round":
            scope.require("battle", "round")
            return attrgetter("me.field.round")
        return attrgetter(f"me.field.muster.realm.{self.clock}")


class PoolOf(Quantity):
    """The pool's capacity in a currency, or how much of it was free before this battle or deed."""

    pool: Currency
    part: Literal["capacity", "free"] = "capacity"

    def compile(self, scope: Scope) -> Reading:
        # A need that depended on the pool would change the pool, and so itself.
        if scope.offers("upkeep"):
            raise Flaw("wrong-moment", entry="pool", trigger=scope.trigger)
        currency = self.pool
        if self.part == "free":
            return lambda ctx: ctx.me.field.muster.realm.free.get(currency, 0)
        return lambda ctx: ctx.me.field.capacity(currency)


class LevelOf(Quantity):
    """A Lord's level, wherever they are."""

    level_of: Seat

    def compile(self, scope: Scope) -> Reading:
        seat = self.level_of
        return lambda ctx: ctx.me.field.muster.realm.levels.get(seat, 1)


class RiteNumber(Quantity):
    """How many victims the rite has been given, or the sum of their tiers."""

    rite: Literal["victims", "tiers"]

    def compile(self, scope: Scope) -> Reading:
        scope.require("rite", self.rite)
        if self.rite == "victims":
            return lambda ctx: len(ctx.me.field.offered)
        return lambda ctx: sum(victim.tier for victim in ctx.me.field.offered)
