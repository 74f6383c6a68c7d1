"""The steps that affect the campaign. Most only write an entry in the log, for the campaign to carry out.

A number of turns counts the present one, unless that is already closing.
"""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from engine.battle.campaign_entries import (
    Altered,
    Forfeited,
    Gained,
    Noted,
    RaidMoved,
    Recruited,
    Scheduled,
    Scouted,
    Taught,
    WoundUp,
)
from engine.battle.fighting import harm, summoning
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
from engine.naming import SpeciesId, TraitId, Word, Words


def _logging(entry: Callable[[ClauseContext], Entry]) -> Deed:
    def log_entry(ctx: ClauseContext) -> None:
        ctx.me.field.tell_campaign(entry(ctx))

    return log_entry


class Gain(Step):
    """Raises the pool's capacity, or lowers it, for good or for so many turns."""

    gain: Amount
    of: tuple[Currency, ...] = Field(default=tuple(Currency), min_length=1)
    turns: int | None = Field(default=None, ge=1)
    most: int | None = Field(default=None, ge=1)
    """It stops once the effect has given so much of a currency in all."""

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "gain")
        amount, effect = reading(self.gain, scope), scope.effect_id
        currencies = tuple(dict.fromkeys(self.of))
        return _logging(
            lambda ctx: Gained(
                who=ctx.me.id,
                amount=amount(ctx),
                currencies=currencies,
                turns=self.turns,
                most=self.most,
                effect=effect,
            )
        )


class Forfeit(Step):
    """Takes back all the capacity that the effect has given."""

    forfeit: Literal[True]

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "forfeit")
        effect = scope.effect_id
        return _logging(lambda ctx: Forfeited(who=ctx.me.id, effect=effect))


class WindUp(Step):
    """The project ends with this turn, or after so many. What it has given stays."""

    wind_up: Literal[True]
    turns: int | None = Field(default=None, ge=1)

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "wind_up")
        if scope.effect.kind == "trait":
            raise Flaw("wrong-holder")
        effect = scope.effect_id
        return _logging(lambda ctx: WoundUp(who=ctx.me.id, turns=self.turns, effect=effect))


class Recruit(Step):
    """New creatures join the army, for good or for so many turns. Unless `free`, they hold motivation."""

    recruit: SpeciesId
    number: Amount = 1
    turns: int | None = Field(default=None, ge=1)
    free: bool = False
    one_battle: bool = False
    """They leave at the end of the turn in which they first fight."""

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
                one_battle=self.one_battle,
                effect=effect,
            )
        )


class Enlist(Step):
    """A prisoner or a captive joins the army. An enemy who still stands comes over, and joins if it lives."""

    enlist: Role
    turns: int | None = Field(default=None, ge=1)
    free: bool = False

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "enlist")
        who, by, effect = scope.role(self.enlist), scope.agent(), scope.effect_id
        at_home = scope.offers("camp")

        def enlist(ctx: ClauseContext) -> None:
            if recruit := summoning.recruit(who(ctx), by(ctx), effect, at_home):
                entry = Recruited(
                    who=recruit.id,
                    species=recruit.combatant.species,
                    number=1,
                    turns=self.turns,
                    free=self.free,
                    effect=effect,
                    was=recruit.id,
                    level=recruit.level,
                )
                recruit.field.tell_campaign(entry)

        return enlist


def _altering(scope: Scope, role: Role, change: Callable[[ClauseContext, str], Altered]) -> Deed:
    """Only the army's own are changed: an enemy or a summoned fighter is gone after the battle."""
    who = scope.role(role)

    def alter(ctx: ClauseContext) -> None:
        it = who(ctx)
        if it.host is it.field.dungeon and not (it.combatant.summoned or it.kit.is_object):
            it.field.tell_campaign(change(ctx, it.id))

    return alter


class Alter(Step):
    """Changes one creature's maximum HP or armour for good, from the next battle on."""

    alter: Literal["hp", "armor"]
    by: Amount
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "alter")
        amount, stat, effect = reading(self.by, scope), self.alter, scope.effect_id
        return _altering(
            scope, self.who, lambda ctx, id: Altered(who=id, what=stat, amount=amount(ctx), effect=effect)
        )


class Bestow(Step):
    """Gives one creature a trait for good, from the next battle on."""

    bestow: TraitId
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "bestow")
        trait, effect = self.bestow, scope.effect_id
        return _altering(
            scope, self.who, lambda _, id: Altered(who=id, what="trait", trait=trait, effect=effect)
        )


class DelayRaid(Step):
    """Puts off the raid that is announced, or else the next one, by so many turns."""

    delay_raid: Amount

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "delay_raid")
        turns, effect = reading(self.delay_raid, scope), scope.effect_id

        def delay(ctx: ClauseContext) -> None:
            if (by := turns(ctx)) > 0:
                ctx.me.field.tell_campaign(RaidMoved(who=ctx.me.id, turns=by, effect=effect))

        return delay


class LureRaid(Step):
    """Brings a raid on at once: the one that was put off, or else a new one of the season's."""

    lure_raid: Literal[True]

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "lure_raid")
        effect = scope.effect_id
        return _logging(lambda ctx: RaidMoved(who=ctx.me.id, turns=0, effect=effect))


class Scout(Step):
    """Shows who is in the coming raid, the hidden too, and when it comes."""

    scout: Literal[True]

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "scout")
        effect = scope.effect_id
        return _logging(lambda ctx: Scouted(who=ctx.me.id, effect=effect))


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
