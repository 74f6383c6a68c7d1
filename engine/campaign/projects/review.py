"""The review of a project for the master's card. Nothing here changes the campaign or draws on its dice."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine.battle.field import Field
from engine.battle.fighter import Fighter
from engine.battle.kit import CompiledRules
from engine.battle.orders import Choice
from engine.campaign.army import pool
from engine.campaign.command import CommandContext
from engine.campaign.projects import forecast, lifecycle, limits, outside_battle
from engine.campaign.projects.crafts import rites
from engine.campaign.projects.limits import Breach
from engine.campaign.projects.notes import finished
from engine.campaign.projects.state import Plan
from engine.campaign.projects.warnings import Caution, cautions
from engine.campaign.state import Campaign, Creature, Force, Task
from engine.campaign.war import foresight, mustering
from engine.campaign.war.forecast import CloseForecast, forecast_close
from engine.data import Value
from engine.dice import Dice
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Effect
from engine.effects.holders import Kin, TheLord
from engine.effects.triggers import MOMENTS
from engine.motivation import Amounts, Seat
from engine.people import Player
from engine.rulebook import Rulebook
from engine.species import Counts

RUNS = 1000
BUDGET = 100_000
"""Fighter-rounds for each of the two forecasts."""


class PoolChange(Value):
    """The pool as it would be without the effect, and with it. A `free` below 0 is a deficit."""

    without: pool.Pool
    with_it: pool.Pool

    @property
    def difference(self) -> Amounts:
        """In what is free."""
        changes = {each: self.with_it[each].free - self.without[each].free for each in self.with_it}
        return {currency: change for currency, change in changes.items() if change}


@dataclass(frozen=True)
class ClosePair:
    """Two closes with the same raid, which differ only in the effect."""

    without: Campaign
    with_it: Campaign
    rules: Rulebook
    stand_ins: Counts
    """A new species shows its worth by taking the whole army's place, at the army's cost."""

    def forecast(self) -> tuple[CloseForecast, CloseForecast]:
        """Without the effect, and with it."""
        before, after = (forecast_close(it, self.rules, RUNS, BUDGET) for it in (self.without, self.with_it))
        return before, after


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
    """A project's full review: the `Glance`, with forecasts for the pool and for a battle."""

    at_once: PoolChange
    in_peace: PoolChange
    """After the rulebook's `outlook_turns` with no orders and no battle."""
    after_battle: PoolChange
    """After those and then a turn with one battle, whose dead are not refunded."""
    after_use: dict[str | None, pool.Pool]
    """By option, right after its rite with the fewest victims. Impossible ones are left out."""
    battles: ClosePair | None
    """None if it does nothing in a battle. An empty army is played by the sample one."""
    acts_in_battle: bool

    def pool_changes(self) -> dict[str, PoolChange]:
        """By moment. A battle is left out for an effect that takes no notice of one."""
        changes = {"now": self.at_once, "peace": self.in_peace}
        return changes | ({"battle": self.after_battle} if self.acts_in_battle else {})

    def gains_by_use(self) -> dict[str | None, Amounts]:
        before = self.at_once.with_it
        return {key: PoolChange(without=before, with_it=it).difference for key, it in self.after_use.items()}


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
    """For an amendment, give a plan with the id of the effect in force."""
    dice = dice or Dice(forecast.SEED)

    def copies() -> tuple[CommandContext, CommandContext]:
        return forecast.scratch_context(campaign, rules, dice), _adopted(campaign, rules, plan, dice)

    without, with_it = copies()
    enemy = forecast.sparring_force(without.campaign, without.rules)
    at_once = PoolChange(without=forecast.balances(without), with_it=forecast.balances(with_it))
    after_use = dict(_uses(with_it, plan.id))
    for _ in range(rules.projects.outlook_turns):
        in_peace = PoolChange(without=forecast.pass_turn(without), with_it=forecast.pass_turn(with_it))
    after_battle = PoolChange(
        without=forecast.pass_turn(without, enemy), with_it=forecast.pass_turn(with_it, enemy)
    )

    without, with_it = copies()
    if not campaign.army:
        for ctx in (without, with_it):
            _muster(ctx, rules.projects.sample_army, plan.seat)
        enemy = forecast.sparring_force(without.campaign, without.rules)
    _come_into_its_own(with_it, plan.id, finished(plan.draft))
    return Review(
        **vars(glance(campaign, rules, plan, dice)),
        at_once=at_once,
        in_peace=in_peace,
        after_battle=after_battle,
        after_use=after_use,
        battles=_battles(without, with_it, plan, enemy),
        acts_in_battle=any("camp" not in MOMENTS[it.when].offers for it in plan.draft.effect.every_clause()),
    )


def _uses(start: CommandContext, id: str) -> Iterator[tuple[str | None, pool.Pool]]:
    effect = start.rules.in_force[id]
    for option in (None, *effect.cues("used")) if effect.answers("used") else ():
        ctx = forecast.scratch_context(start.campaign, start.rules, start.dice)
        calls = rites.candidates(ctx, id, option)
        victims = [victim.id for cost, fit in calls for victim in fit[: cost.victims]]
        if field := rites.rehearse(ctx, id, option, list(dict.fromkeys(victims))):
            outside_battle.commit(ctx, field)
            yield option, forecast.balances(ctx)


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


def _battles(without: CommandContext, with_it: CommandContext, plan: Plan, enemy: Force) -> ClosePair | None:
    effect, campaign = with_it.rules.in_force[plan.id], with_it.campaign
    if not (
        effect.gives or effect.species or any(MOMENTS[it.when].in_battle for it in effect.every_clause())
    ):
        return None
    holders = map(effect.holder_of, effect.clauses)
    in_person = (
        [plan.seat] if effect.kind == "trait" else [it.lord for it in holders if isinstance(it, TheLord)]
    )
    stand_ins = _stand_in(with_it, plan, effect)
    # An ability that waits for an order would never show, so it is given one.
    if effect.settings and not any(
        it.may and "default" in it.may.always + it.may.under for it in effect.clauses
    ):
        for seat in in_person:
            campaign.lords[seat].opening = Choice(action="ability", ability=plan.id)
    before, after = (_on_trial(it.campaign, plan, enemy, in_person) for it in (without, with_it))
    return ClosePair(before, after, without.rules, stand_ins)


def _on_trial(campaign: Campaign, plan: Plan, sample: Force, in_person: list[Seat]) -> Campaign:
    """The plan itself is taken out, or the close would start it on both sides of the comparison."""
    campaign.projects.plans = [each for each in campaign.projects.plans if each.id != plan.id]
    for seat in in_person:  # a regent does not fight, but the effect has to be seen at work
        campaign.lords[seat].player = campaign.lords[seat].player or Player(id=0, name=seat)
    raid = [wave.seen() for wave in campaign.raid if wave.seen().bands]
    tried = foresight.with_raid(campaign, raid or [sample], today=bool(raid))
    return foresight.with_task(tried, in_person, Task(kind="fight"))


def _stand_in(ctx: CommandContext, plan: Plan, effect: Effect) -> Counts:
    campaign, name = ctx.campaign, next(iter(effect.species), "")
    if effect.held_by != Kin(species=name) or effect.species[name].role == "object":
        return {}
    worth = sum(ctx.rules.creatures[each.species].cost for each in campaign.army)
    count = max(1, min(round(worth / effect.species[name].cost), ctx.numbers.largest_army))
    _muster(ctx, {f"{plan.id}.{name}": count}, plan.seat)
    return {name: count}


def _muster(ctx: CommandContext, army: Counts, seat: Seat) -> None:
    """In place of the real army, fresh and for nothing."""
    campaign = ctx.campaign
    campaign.army, campaign.wear, campaign.petitions, campaign.projects.rites = [], {}, [], []
    for species in Counter(army).elements():
        campaign.last_creature = id = campaign.last_creature + 1
        campaign.army.append(Creature(id=id, species=species, hired_by=seat, hired_turn=0, receipt={}))
