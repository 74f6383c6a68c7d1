"""A clause's usage limits and costs. Costs are paid whole or not at all."""

from abc import abstractmethod
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from pydantic import Field, SerializeAsAny

from engine.battle.campaign_entries import Paid
from engine.battle.fighting import harm, reserves
from engine.data import Value
from engine.effects.conditions import Conditions, Test, all_hold
from engine.effects.context import ClauseContext
from engine.effects.counters import Counter, Owner, Period
from engine.effects.flaws import Flaw
from engine.effects.flow import Deed
from engine.effects.grammar import Node, Scope
from engine.effects.quantities import Amount, Clock, reading
from engine.motivation import Currency
from engine.naming import CounterName, Word

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter


class Bill(NamedTuple):
    """A compiled cost or limit: a test that it can be paid, and the function that pays it."""

    affordable: Test
    pay: Deed


class Limit(Value):
    """A usage limit: so many times in a period."""

    times: Amount = 1
    per: Period = "battle"
    every: int = Field(default=1, ge=1)
    """The period is so many rounds or turns, counted from the first use."""
    owner: Owner = "creature"
    """Each such has a limit of its own."""
    shared: Word | None = None
    """Clauses of one effect that give the same word here draw on one limit."""

    def bill(self, scope: Scope, place: str) -> Bill:
        name, times = f"limit {self.shared or place}", reading(self.times, scope)
        owner = "dungeon" if scope.holder == "dungeon" else self.owner
        if self.every == 1:
            used, use = Counter(per=self.per, owner=owner).tally(scope, name)
            return Bill(lambda ctx: used(ctx) < times(ctx), lambda ctx: use(ctx, used(ctx) + 1))
        if self.per not in ("round", "turn"):
            raise Flaw("period-not-countable", per=self.per)
        kept = Counter(per="battle" if self.per == "round" else "campaign", owner=owner)
        (used, use), (ends, end_at) = kept.tally(scope, name), kept.tally(scope, f"{name} ends")
        now, every = reading(Clock(clock=self.per), scope), self.every

        def pay(ctx: ClauseContext) -> None:
            if now(ctx) >= ends(ctx):
                end_at(ctx, now(ctx) + every)
                use(ctx, 0)
            use(ctx, used(ctx) + 1)

        return Bill(lambda ctx: (used(ctx) if now(ctx) < ends(ctx) else 0) < times(ctx), pay)


class Cost(Node):
    """Base class of the rule language's costs."""

    @abstractmethod
    def compile(self, scope: Scope) -> Bill | None: ...


Costs = tuple[SerializeAsAny[Cost], ...]


class ExtraDice(Cost):
    """Costs so many of the holder's extra dice."""

    dice: int = Field(ge=1, le=30)

    def compile(self, scope: Scope) -> None:
        """The interpreter takes these itself, since it weighs them against buying an attack."""
        scope.require("fray", "dice")
        scope.require_creature()


class Blood(Cost):
    """Costs so many of the holder's HP, but never its last."""

    hp: int = Field(ge=1)

    def compile(self, scope: Scope) -> Bill:
        scope.require("fray", "hp")
        scope.require_creature()
        hp, effect = self.hp, scope.effect_id
        return Bill(
            lambda ctx: ctx.me.hp > hp and ctx.me.is_up,
            lambda ctx: harm.take_hp(ctx.me, ctx.me, hp, None, effect),
        )


class Crew(Cost):
    """Takes so many minions to work it, each of whom loses its action in the next round."""

    crew: int = Field(ge=1, le=20)
    where: Conditions = ()
    """Who will do, as `chosen`."""

    def compile(self, scope: Scope) -> Bill:
        scope.require("fray", "crew")
        size, effect, suits = self.crew, scope.effect_id, all_hold(self.where, scope.with_chosen())

        def fit(ctx: ClauseContext) -> list["Fighter"]:
            return _those_who(suits, reserves.hands(ctx.me), ctx)

        return Bill(
            lambda ctx: (
                ctx.me.field.chain.afford(ctx.me, effect, ctx.me.host.standing) and len(fit(ctx)) >= size
            ),
            lambda ctx: reserves.call_crew(ctx.me, fit(ctx), size, effect),
        )


class Spend(Cost):
    """Costs so much from one of the effect's counters, such as its `stock`."""

    spend: CounterName
    amount: int = Field(default=1, ge=1)

    def compile(self, scope: Scope) -> Bill:
        (read, write), amount = scope.effect.counter(self.spend).tally(scope, self.spend), self.amount
        return Bill(lambda ctx: read(ctx) >= amount, lambda ctx: write(ctx, read(ctx) - amount))


class Motivation(Cost):
    """Costs so much of the pool's capacity, for good."""

    motivation: int = Field(ge=1)
    of: Currency

    def compile(self, scope: Scope) -> Bill:
        amount, currency, effect = self.motivation, self.of, scope.effect_id

        def pay(ctx: ClauseContext) -> None:
            field = ctx.me.field
            field.spent[currency] = field.spent.get(currency, 0) + amount
            field.tell_campaign(Paid(who=ctx.me.id, amount=amount, currency=currency, effect=effect))

        return Bill(lambda ctx: ctx.me.field.capacity(currency) >= amount, pay)


class Victims(Cost):
    """Costs so many minions or prisoners: those whom the Lord names for a rite, or else the lowliest."""

    victims: int = Field(ge=1)
    where: Conditions = ()
    """Who will do, as `chosen`."""
    or_more: bool = False

    def suits(self, scope: Scope) -> Test:
        return all_hold(self.where, scope.with_chosen())

    def compile(self, scope: Scope) -> Bill:
        if self.or_more:
            scope.require("rite", "victims")
        if scope.within:
            raise Flaw("wrong-holder")
        suits, effect = self.suits(scope), scope.effect_id
        at_home, in_fray = scope.offers("camp"), scope.offers("fray")
        at_hand = attrgetter("field.offered") if scope.offers("rite") else partial(_lowliest, effect, at_home)

        def suitable(ctx: ClauseContext) -> list["Fighter"]:
            return _those_who(suits, at_hand(ctx.me), ctx)

        def pay(ctx: ClauseContext) -> None:
            for victim in suitable(ctx)[: None if self.or_more else self.victims]:
                if at_home:
                    harm.cast_out(victim, ctx.me, effect, "sacrificed")
                elif in_fray:
                    harm.fall(victim, victim, effect)
                else:
                    harm.put_to_death(victim, effect)

        return Bill(lambda ctx: len(suitable(ctx)) >= self.victims, pay)


def _those_who(suits: Test, fighters: list["Fighter"], ctx: ClauseContext) -> list["Fighter"]:
    """The living among them who pass the test as `chosen`."""
    outer, found = getattr(ctx, "chosen", ctx.me), []
    for fighter in fighters:
        ctx.chosen = fighter
        if fighter.hp > 0 and suits(ctx):
            found.append(fighter)
    ctx.chosen = outer
    return found


def _lowliest(effect: str, at_home: bool, payer: "Fighter") -> list["Fighter"]:
    """Whom a side can spare: prisoners first, and the named last. After a battle, runaways too."""
    field = payer.field
    if not field.chain.afford(payer, effect, len(payer.host.fighters)):
        return []
    prisoners = field.enemy.present() if at_home else []
    ours = [it for it in payer.host.fighters if it.fate == "standing" or (field.winner and it.fate == "fled")]
    spared = [
        it for it in ours if not (it is payer or it.is_lord or it.kit.is_object or it.combatant.summoned)
    ]
    return sorted(
        [*prisoners, *spared],
        key=lambda it: (bool(it.combatant.name), it.host is payer.host, it.tier, it.level),
    )
