"""The threat counter, and the raids that are drawn from it."""

from math import prod

from engine.campaign.command import CommandContext
from engine.campaign.lords import names
from engine.campaign.season_content import Mix, RaidPlan, Season
from engine.campaign.state import Campaign, Force, SeasonState
from engine.campaign.state.world import Learnt
from engine.campaign.war import lessons, scouting
from engine.campaign.war.strength import assault_strength, levy, raid_strength
from engine.rulebook import Rulebook


def season_of(rules: Rulebook) -> Season:
    assert rules.season, "a campaign has a saga only if its rulebook has a season"
    return rules.season


def garrison(campaign: Campaign, rules: Rulebook, saga: SeasonState, mix: Mix, share: float) -> Force:
    """A mission's enemies: that share of a raid, at the highest level that raiders have by now."""
    season = season_of(rules)
    levels = (plan.level for plan in season.raids if plan.from_threat <= saga.threat)
    return levy(
        rules, mix, raid_strength(campaign, rules, season, saga) * share, level=max(levels, default=1)
    )


def coming_plan(campaign: Campaign, rules: Rulebook) -> RaidPlan | None:
    plan = campaign.saga.raid_plan if campaign.saga and campaign.raid else None
    if plan is None:
        return None
    return season_of(rules).final if plan == "final" else season_of(rules).raids[plan]


def is_last_turn(campaign: Campaign) -> bool:
    return bool(campaign.saga and campaign.saga.turns and campaign.turn >= campaign.saga.turns)


def felt_change(campaign: Campaign, rules: Rulebook, change: int) -> int:
    """As much of a reward's change in the final assault as can be made. None can, once it is at the gate."""
    saga = campaign.saga
    if not (saga and saga.turns) or is_last_turn(campaign):
        return 0
    return min(max(change, min(0, saga.sabotage - season_of(rules).most_sabotage)), saga.sabotage)


def final_assault(campaign: Campaign, rules: Rulebook) -> Force | None:
    """The season's last raid, as it would come on what the Order knows today.

    None if the season has no end.
    """
    saga = campaign.saga
    if saga is None or saga.turns is None:
        return None
    season = season_of(rules)
    force = _raiders(
        campaign, rules, season.final, assault_strength(campaign, rules, season, saga, saga.turns)
    )
    return force.model_copy(update={"to_the_death": True})


def _raiders(campaign: Campaign, rules: Rulebook, plan: RaidPlan, strength: float) -> Force:
    """A raid with a ceiling is nobody's army, and has learnt nothing."""
    if plan.most_strength:
        return levy(rules, plan.mix, min(strength, plan.most_strength), plan.leaders, plan.level)
    learnt = scouting.knowledge(campaign, rules, for_final=plan is season_of(rules).final)
    strength *= prod(lesson.strength for lesson, _ in lessons.with_lessons(rules, learnt))
    mix = lessons.with_specialists(rules, plan.mix, learnt)
    return lessons.taught(rules, levy(rules, mix, strength, plan.leaders, plan.level), learnt)


def _led(ctx: CommandContext, force: Force, plan: RaidPlan) -> Force:
    """With the plan's champions, but for any who is in the cells or has changed sides."""
    for species, spellings in plan.champions.items():
        name = spellings.get(ctx.language() or "") or next(iter(spellings.values()))
        band = next((each for each in force.bands if each.species == species), None)
        if band and names.unless_taken(ctx.campaign, name):
            force = names.with_one_named(force, band, name)
    return force


def announce_raid(ctx: CommandContext, saga: SeasonState) -> None:
    """Sets the season's raid as a turn opens, unless the master has already set one."""
    campaign, rules, season = ctx.campaign, ctx.rules, season_of(ctx.rules)
    if campaign.raid:
        return
    if is_last_turn(campaign) and (assault := final_assault(campaign, rules)):
        saga.raid_plan, campaign.raid = "final", (_led(ctx, assault, season.final),)
    elif campaign.settings.raids_by_threat and campaign.turn % season.raid_every == 0:
        draw_raid(ctx, saga)


def draw_raid(ctx: CommandContext, saga: SeasonState) -> None:
    """Announces one of the season's raids for this turn."""
    campaign, rules, season = ctx.campaign, ctx.rules, season_of(ctx.rules)
    saga.raid_plan = _draw(ctx, season, saga)
    plan = season.raids[saga.raid_plan]
    strength = raid_strength(campaign, rules, season, saga) * ctx.roll_for("fortune").pick(season.fortunes)
    force = _led(ctx, _raiders(campaign, rules, plan, strength), plan)
    campaign.raid, saga.answered = (force,), force.lessons


def next_raid_turn(campaign: Campaign, rules: Rulebook) -> int | None:
    """The first turn after this one that the season has a raid for."""
    if campaign.saga is None:
        return None
    every = season_of(rules).raid_every
    usual = (campaign.turn // every + 1) * every if campaign.settings.raids_by_threat else None
    return min(filter(None, [usual, campaign.saga.turns]), default=None)


def next_lessons(campaign: Campaign, rules: Rulebook) -> tuple[Learnt, ...]:
    """What the first raid after this turn would answer, on what the Order knows today."""
    is_final = bool(campaign.saga and next_raid_turn(campaign, rules) == campaign.saga.turns)
    return scouting.knowledge(campaign, rules, for_final=is_final)


def _draw(ctx: CommandContext, season: Season, saga: SeasonState) -> int:
    """One of the two gravest raids that have not come yet, or else the one that came longest ago."""
    ready = [number for number, each in enumerate(season.raids) if each.from_threat <= saga.threat] or [0]
    if fresh := [number for number in ready if number not in saga.raids_met]:
        drawn = ctx.roll_for("raid").pick(sorted(fresh, key=lambda n: season.raids[n].from_threat)[-2:])
    else:
        drawn = min(ready, key=saga.raids_met.index)
    saga.raids_met = [*(number for number in saga.raids_met if number != drawn), drawn]
    return drawn
