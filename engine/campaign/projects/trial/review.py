"""The review of a project for the master's card. Nothing here changes the campaign or draws on its dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.battle.state.field import Field
from engine.battle.state.fighter import Fighter
from engine.battle.state.kit import CompiledRules
from engine.battle.tactics.orders import Choice
from engine.campaign.command import CommandContext
from engine.campaign.projects import forecast, lifecycle, limits, outside_battle
from engine.campaign.projects.limits import Breach
from engine.campaign.projects.notes import finished, is_note
from engine.campaign.projects.state import Plan
from engine.campaign.projects.trial.battles import Armies
from engine.campaign.projects.trial.outlook import Peace, PoolChange, RiteResult, keep_peace, try_rites
from engine.campaign.projects.trial.price import FairPrice, fair_price
from engine.campaign.projects.trial.sparring import Sparring
from engine.campaign.projects.trial.stack import Stack, stack_under
from engine.campaign.projects.trial.warnings import Caution, cautions, windfalls
from engine.campaign.state import Campaign, Creature
from engine.campaign.war import mustering
from engine.campaign.war.scouting import copying
from engine.dice import Dice
from engine.effects.campaign_steps import Alter, Bestow, DelayRaid, LureRaid, Scout
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Effect
from engine.effects.flow import Step
from engine.effects.grammar import entries_in
from engine.effects.holders import Kin, TheLord
from engine.effects.triggers import MOMENTS
from engine.motivation import Amounts, Seat
from engine.rulebook import Rulebook
from engine.species import Counts

_MOST_PRICED = 3
_RAID_STEPS: dict[str, type[Step]] = {"delay": DelayRaid, "lure": LureRaid, "scout": Scout}


@dataclass(frozen=True)
class Glance:
    """The quick part of a review, which needs no battle."""

    breaches: tuple[Breach, ...]
    cautions: tuple[Caution, ...]
    creatures: Counts
    lords: tuple[Seat, ...]
    """These two are whom it would touch, once all follow the doctrine and the store has filled."""


@dataclass(frozen=True)
class Review(Glance):
    """A project's full review: the `Glance`, with forecasts for the pool and the armies for its battles."""

    at_once: PoolChange
    peace: Peace
    after_battle: PoolChange
    """After the peace and then a turn with one battle, whose dead are not refunded."""
    rites: tuple[RiteResult, ...]
    windfalls: tuple[Caution, ...]
    stack: Stack | None
    is_copied: bool
    """The Order would answer its bonus, which no trial battle allows for."""
    prices: dict[str, FairPrice]
    """Of its new species that can be hired."""
    armies: Armies | None
    """None if it does nothing for a battle. An empty army is played by the sample one."""
    is_later: bool
    """The armies are as the peace has left them, since the effect takes time to change them."""
    acts_in_battle: bool
    altered: int | None
    """The most fighters that one rite or the trial's turns changed for good. None if it never can."""
    raid_errands: tuple[str, ...]
    """What it does to raids, which no trial plays out."""

    def pool_changes(self) -> dict[str, PoolChange]:
        """By moment. A battle is left out for an effect that takes no notice of one."""
        changes = {"now": self.at_once, "peace": self.peace.pool}
        return changes | ({"battle": self.after_battle} if self.acts_in_battle else {})

    def gain_by(self, rite: RiteResult) -> Amounts:
        return PoolChange(without=self.at_once.with_it, with_it=rite.pool).difference


def _adopted(campaign: Campaign, rules: Rulebook, plan: Plan, dice: Dice) -> CommandContext:
    ctx = forecast.scratch_context(campaign, rules, dice)
    if plan.id in campaign.projects.in_force:
        lifecycle.amend(ctx, plan.id, finished(plan.draft))
    else:
        lifecycle.start(ctx, plan.model_copy(update={"terms": plan.offer or plan.terms}))
    return ctx


def glance(campaign: Campaign, rules: Rulebook, plan: Plan, dice: Dice) -> Glance:
    effect, ctx = finished(plan.draft), _adopted(campaign, rules, plan, dice)
    _come_into_its_own(ctx, plan.id, effect)
    holders = _holders(ctx, plan.id, effect)
    return Glance(
        breaches=tuple(limits.breaches(campaign, rules, effect, plan.id)),
        cautions=tuple(cautions(rules, plan.id, effect, holders)),
        creatures=dict(Counter(each.combatant.species for each in holders if not each.is_lord)),
        lords=tuple(Seat(each.id) for each in holders if each.is_lord),
    )


def review(campaign: Campaign, rules: Rulebook, plan: Plan, dice: Dice | None = None) -> Review:
    """Tries a plan out, on copies of the campaign with it and without.

    For an amendment, give a plan with the id of the effect in force.
    """
    dice, effect = dice or Dice(forecast.SEED), finished(plan.draft)
    without, with_it = forecast.scratch_context(campaign, rules, dice), _adopted(campaign, rules, plan, dice)
    enemy = forecast.sparring_force(without.campaign, without.rules)
    at_once = PoolChange(without=forecast.balances(without), with_it=forecast.balances(with_it))
    rites = tuple(try_rites(with_it, plan.id))
    peace = keep_peace(without, with_it, plan.id)
    waits = _troops(without) != _troops(with_it)
    after_battle = PoolChange(
        without=forecast.pass_turn(without, enemy), with_it=forecast.pass_turn(with_it, enemy)
    )
    altered = max(_altered(campaign, it.campaign) for it in (with_it, *(rite.after for rite in rites)))

    without, with_it, is_later = _on_the_eve(campaign, rules, plan, dice, peace.turns if waits else 0)
    stack = stack_under(with_it.rules, plan.id, _holders(with_it, plan.id, effect))
    is_felt = _joins_battle(effect) or _troops(without) != _troops(with_it)
    return Review(
        **vars(glance(campaign, rules, plan, dice)),
        at_once=at_once,
        peace=peace,
        after_battle=after_battle,
        rites=rites,
        windfalls=tuple(windfalls(rules, effect, peace, rites)),
        stack=stack,
        is_copied=copying(with_it.campaign, with_it.rules) > copying(without.campaign, without.rules),
        prices=dict(_prices(rules, plan.id, effect)),
        armies=_armies(campaign, without, with_it, plan, stack) if is_felt else None,
        is_later=is_later,
        acts_in_battle=any("camp" not in MOMENTS[it.when].offers for it in plan.draft.effect.every_clause()),
        altered=altered if _has(effect, Alter) or _has(effect, Bestow) else None,
        raid_errands=tuple(kind for kind, step in _RAID_STEPS.items() if _has(effect, step)),
    )


def _has(effect: Effect, step: type[Step]) -> bool:
    return any(isinstance(it, step) for clause in effect.every_clause() for it in entries_in(clause))


def _altered(before: Campaign, after: Campaign) -> int:
    return sum(change != before.projects.altered.get(who) for who, change in after.projects.altered.items())


def _troops(ctx: CommandContext) -> object:
    """All that can be changed at home and felt in a battle."""
    campaign = ctx.campaign
    return Counter((it.species, it.level) for it in campaign.army), campaign.wear, campaign.projects.altered


def _on_the_eve(
    campaign: Campaign, rules: Rulebook, plan: Plan, dice: Dice, turns: int
) -> tuple[CommandContext, CommandContext, bool]:
    """Without the effect and with it, once it has done its work at home, and whether that took `turns`."""
    start = forecast.scratch_context(campaign, rules, dice)
    if not campaign.army:
        _muster(start, rules.projects.sample_army, plan.seat)
    without, with_it = start, _adopted(start.campaign, rules, plan, dice)
    _come_into_its_own(with_it, plan.id, finished(plan.draft))
    is_later = bool(turns) and _troops(without) == _troops(with_it)
    for _ in range(turns * is_later):
        forecast.pass_turn(without)
        forecast.pass_turn(with_it)
    for rite in try_rites(with_it, plan.id):
        before, after = with_it.campaign, rite.after.campaign
        if rite.came or after.wear != before.wear or _altered(before, after):
            return without, rite.after, is_later
    return without, with_it, is_later


def _come_into_its_own(ctx: CommandContext, id: str, effect: Effect) -> None:
    campaign = ctx.campaign
    if effect.kind == "doctrine":
        for creature in campaign.army:
            creature.doctrine = id
    if item := effect.item:
        batches = ctx.rules.projects.outlook_turns // item.every or 1
        clause_ctx = outside_battle.open_field(ctx, "trial").keeper.ctx
        made = sum(effect.compile_output(id, item)(clause_ctx) for _ in range(batches))
        campaign.projects.lasting_tallies[tally_key(id, STOCK)] = max(1, min(item.at_once + made, item.most))


def _holders(ctx: CommandContext, id: str, effect: Effect) -> list[Fighter]:
    army = mustering.drawn_up(ctx.campaign, ctx.rules, list(ctx.campaign.seated()))
    parade = Field.parade(CompiledRules(ctx.rules))
    return [
        fighter
        for fighter in [parade.enlist(each, parade.dungeon) for each in army.combatants]
        if (effect.gives and id in fighter.kit.effects)
        or fighter.combatant.species.startswith(f"{id}.")
        or any(rule.effect == id and rule.gate(fighter.ctx) for rule in fighter.kit.rules)
    ]


def _joins_battle(effect: Effect) -> bool:
    """A note does not, nor does a species that has yet to be hired: its price tells its worth."""
    hired = [Kin(species=name) for name, species in effect.species.items() if species.role == "minion"]
    holders = [
        effect.holder_of(clause)
        for clause in effect.clauses
        if MOMENTS[clause.when].in_battle and not is_note(clause)
    ]
    if effect.gives or (effect.item and effect.item.engine):
        holders.append(effect.held_by)
    return any(holder not in hired for holder in holders)


def _prices(rules: Rulebook, id: str, effect: Effect) -> Iterator[tuple[str, FairPrice]]:
    """With no other project in force, as the bundled species are priced."""
    hired = [name for name, species in effect.species.items() if species.role == "minion"]
    for name in hired[:_MOST_PRICED]:
        yield name, fair_price(rules.extended({id: effect}), f"{id}.{name}")


def _armies(
    campaign: Campaign, without: CommandContext, with_it: CommandContext, plan: Plan, stack: Stack | None
) -> Armies:
    effect = with_it.rules.in_force[plan.id]
    holders = map(effect.holder_of, effect.clauses)
    in_person = (
        [plan.seat] if effect.kind == "trait" else [it.lord for it in holders if isinstance(it, TheLord)]
    )
    # An ability that waits for an order would never show, so it is given one.
    if effect.settings and not any(
        it.may and "default" in it.may.always + it.may.under for it in effect.clauses
    ):
        for seat in in_person:
            with_it.campaign.lords[seat].opening = Choice(action="ability", ability=plan.id)
        tactics = with_it.campaign.tactics
        orders = tactics.orders.model_copy(update={"abilities": tactics.orders.abilities | {plan.id: "on"}})
        with_it.campaign.tactics = tactics.model_copy(update={"orders": orders})
    seats = list(dict.fromkeys([*campaign.defenders(), *in_person]))
    unstacked = None
    if stack:
        unstacked = forecast.scratch_context(without.campaign, without.rules, without.dice)
        for id in stack.effects:
            lifecycle.retire(unstacked, id, None)
    return Armies(
        _sparring(without, seats),
        _sparring(with_it, seats),
        _sparring(unstacked, seats) if unstacked else None,
        [wave.seen() for wave in campaign.raid if wave.seen().bands],
    )


def _sparring(ctx: CommandContext, seats: Sequence[Seat]) -> Sparring:
    army = mustering.mustered(ctx.campaign, ctx.rules, seats)
    return Sparring(ctx.rules, army, mustering.campaign_facts(ctx.campaign, ctx.rules))


def _muster(ctx: CommandContext, army: Counts, seat: Seat) -> None:
    """In place of the real army, fresh and for nothing."""
    campaign = ctx.campaign
    campaign.army, campaign.wear, campaign.petitions, campaign.projects.rites = [], {}, [], []
    for species in Counter(army).elements():
        campaign.last_creature = id = campaign.last_creature + 1
        campaign.army.append(Creature(id=id, species=species, hired_by=seat, hired_turn=0, receipt={}))
