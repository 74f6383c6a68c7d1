"""The steps that affect the campaign. Most only write an entry in the log, for the campaign to carry out.

A number of turns counts the present one, unless that is already closing.
"""

from collections.abc import Callable

from pydantic import Field

from engine.battle import harm
from engine.battle.campaign_entries import Gained, Noted, Recruited, Scheduled, Taught
from engine.battle.log import Entry
from engine.data import Value
from engine.effects.conditions import Conditions, all_hold
from engine.effects.context import ClauseContext
from engine.effects.discounts import Bargain
from engine.effects.flaws import Flaw
from engine.effects.flow import Deed, Step
from engine.effects.grammar import Reads, Role, Scope, reads
from engine.effects.quantities import Amount, reading
from engine.effects.triggers import MOMENTS
from engine.motivation import Currency
from engine.naming import SpeciesId, Word, Words


def _logging(entry: Callable[[ClauseContext], Entry]) -> Deed:
    def log_entry(ctx: ClauseContext) -> None:
        ctx.me.field.tell_campaign(entry(ctx))

    return log_entry


class Gain(Step):
    """Raises the pool's capacity, or lowers it, for good or for so many turns."""

    gain: Amount
    of: tuple[Currency, ...] = Field(default=tuple(Currency), min_length=1)
    turns: int | None = Field(default=None, ge=1)

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "gain")
        amount, effect = reading(self.gain, scope), scope.effect_id
        currencies = tuple(dict.fromkeys(self.of))
        return _logging(
            lambda ctx: Gained(
                who=ctx.me.id, amount=amount(ctx), currencies=currencies, turns=self.turns, effect=effect
            )
        )


class Recruit(Step):
    """New creatures join the army, for good or for so many turns. Unless `free`, they hold motivation."""

    recruit: SpeciesId
    number: Amount = 1
    turns: int | None = Field(default=None, ge=1)
    free: bool = False

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "recruit")
        species, number, effect = scope.kind(self.recruit), reading(self.number, scope), scope.effect_id
        return _logging(
            lambda ctx: Recruited(
                who=ctx.me.id,
                species=species,
                number=max(0, number(ctx)),
                turns=self.turns,
                free=self.free,
                effect=effect,
            )
        )


class Sacrifice(Step):
    """Kills a minion or a prisoner as a sacrifice."""

    sacrifice: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("camp", "sacrifice")
        victim, effect = scope.role(self.sacrifice), scope.effect_id
        return lambda ctx: harm.cast_out(victim(ctx), ctx.me, effect, "sacrificed")


class Teach(Step):
    """Gives experience, which brings a level as it does to a Lord."""

    xp: Amount
    who: Role = "self"
    below: Amount | None = None
    """A level that it may not reach this way."""

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "xp")
        xp, who, effect = reading(self.xp, scope), scope.role(self.who), scope.effect_id
        below = None if self.below is None else reading(self.below, scope)
        return _logging(
            lambda ctx: Taught(
                who=who(ctx).id, xp=max(0, xp(ctx)), below=below(ctx) if below else None, effect=effect
            )
        )


class Schedule(Step):
    """When so many turns have ended, the effect's `event` clauses fire with this cue."""

    schedule: Word
    turns: int = Field(default=1, ge=1)

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "schedule")
        if self.schedule not in (cues := scope.effect.cues("event")):
            raise Flaw("unknown-cue", found=self.schedule, known=cues)
        effect = scope.effect_id
        return _logging(
            lambda ctx: Scheduled(who=ctx.me.id, cue=self.schedule, turns=self.turns, effect=effect)
        )


class Note(Step):
    """Sends a note to the master, who rules by hand. A note about a battle comes before it, come what may."""

    note: Words = Field(min_length=1)

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Deed:
        if MOMENTS[scope.trigger].in_battle:
            return bool
        scope.require("deeds", "note")
        effect = scope.effect_id
        return _logging(lambda ctx: Noted(who=ctx.me.id, words=self.note, effect=effect))


class DiscountTerms(Value):
    where: Conditions
    """Who qualifies, as `chosen`."""
    cut: int = Field(ge=1)
    per: int = Field(default=1, ge=1)
    """How many who qualify it takes. One of them gets the cut."""


class Discount(Step):
    """Lowers one ally's need, on whichever of these terms saves the most."""

    discount: tuple[DiscountTerms, ...] = Field(min_length=1)

    def compile(self, scope: Scope) -> Deed:
        scope.require("upkeep", "discount")
        offer = tuple(
            Bargain(
                scope.effect_id,
                all_hold(terms.where, scope.with_chosen()),
                terms.cut,
                terms.per,
                settled=reads(terms.where) <= Reads.SHEETS,
            )
            for terms in self.discount
        )
        return lambda ctx: ctx.me.host.offers.setdefault(offer, []).append(ctx.me)
