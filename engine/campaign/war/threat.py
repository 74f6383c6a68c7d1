"""The threat counter, and the raids that are drawn from it."""

from collections import Counter
from functools import lru_cache
from statistics import fmean

from engine.campaign.army import pool
from engine.campaign.command import CommandContext
from engine.campaign.season_content import Mix, RaidPlan, Season
from engine.campaign.state import Band, Campaign, Force, SeasonState
from engine.data import Same
from engine.rulebook import Rulebook

_Shares = tuple[tuple[str, int], ...]


def season_of(rules: Rulebook) -> Season:
    assert rules.season, "a campaign has a saga only if its rulebook has a season"
    return rules.season


def party_factor(campaign: Campaign, season: Season) -> float:
    seats = campaign.seated()
    classes = fmean([season.class_factors.get(seat, 1) for seat in seats] or [1])
    return season.party_factors[max(1, len(seats)) - 1] * classes


def raid_strength(campaign: Campaign, rules: Rulebook, saga: SeasonState) -> float:
    """A party that has fallen behind still gets fights worth fighting, until the final assault."""
    season = season_of(rules)
    full = _full_strength(campaign, season, campaign.turn, saga.threat)
    if season.most_per_motivation is None:
        return full
    lasting = sum(pool.lasting_capacity(campaign, rules.campaign).values())
    return min(full, season.most_per_motivation * lasting)


def _full_strength(campaign: Campaign, season: Season, turn: int, threat: int) -> float:
    """Every party starts with the same pool, so only the growth depends on who is in it."""
    growth = season.strength_per_turn * (turn - 1) + season.strength_per_threat * threat
    return season.base_strength + growth * party_factor(campaign, season)


def levy(rules: Rulebook, mix: Mix, strength: float, leaders: Mix | None = None, level: int = 1) -> Force:
    """The leaders, and then the mix in its proportions, for as long as another fits the strength."""
    return _levy(Same(rules), tuple(mix.items()), strength, tuple((leaders or {}).items()), level)


@lru_cache(maxsize=1024)
def _levy(book: Same[Rulebook], shares: _Shares, strength: float, heads: _Shares, level: int) -> Force:
    """Cached, since every status shows the final assault."""
    rules, mix, leaders = book.it, dict(shares), Counter(dict(heads))
    counts: Counter[str] = Counter()
    left = strength - sum(rules.creatures[key].cost * count for key, count in leaders.items())
    for _ in range(rules.battle.largest_side - leaders.total()):
        fitting = [key for key in mix if rules.creatures[key].cost <= left]
        if not fitting:
            break
        next_up = min(fitting, key=lambda key: (counts[key] + 0.5) / mix[key])
        counts[next_up] += 1
        left -= rules.creatures[next_up].cost
    everyone = leaders + counts or {min(mix, key=lambda key: rules.creatures[key].cost): 1}
    return Force(bands=tuple(Band(species=key, count=count, level=level) for key, count in everyone.items()))


def coming_plan(campaign: Campaign, rules: Rulebook) -> RaidPlan | None:
    plan = campaign.saga.raid_plan if campaign.saga and campaign.raid else None
    if plan is None:
        return None
    return season_of(rules).final if plan == "final" else season_of(rules).raids[plan]


def is_last_turn(campaign: Campaign) -> bool:
    return bool(campaign.saga and campaign.saga.turns and campaign.turn >= campaign.saga.turns)


def final_assault(campaign: Campaign, rules: Rulebook) -> Force | None:
    """As it will come if the threat grows by time alone. None if the season has no end."""
    saga = campaign.saga
    if saga is None or saga.turns is None:
        return None
    season = season_of(rules)
    threat = saga.threat + season.threat_per_turn * (saga.turns - max(1, campaign.turn))
    strength = _full_strength(campaign, season, saga.turns, threat) * season.final_factor
    return _raiders(rules, season.final, strength).model_copy(update={"to_the_death": True})


def _raiders(rules: Rulebook, plan: RaidPlan, strength: float) -> Force:
    return levy(rules, plan.mix, min(strength, plan.most_strength or strength), plan.leaders, plan.level)


def announce_raid(ctx: CommandContext, saga: SeasonState) -> None:
    """As a turn opens. A raid that the master has already set takes the place of the season's."""
    campaign, rules, season = ctx.campaign, ctx.rules, season_of(ctx.rules)
    if campaign.raid:
        return
    if is_last_turn(campaign) and (assault := final_assault(campaign, rules)):
        saga.raid_plan, campaign.raid = "final", (assault,)
    elif campaign.settings.raids_by_threat and campaign.turn % season.raid_every == 0:
        draw_raid(ctx, saga)


def draw_raid(ctx: CommandContext, saga: SeasonState) -> None:
    """Announces one of the season's raids for this turn."""
    campaign, rules, season = ctx.campaign, ctx.rules, season_of(ctx.rules)
    saga.raid_plan = drawn = _draw(ctx, season, saga)
    campaign.raid = (_raiders(rules, season.raids[drawn], raid_strength(campaign, rules, saga)),)


def next_raid_turn(campaign: Campaign, rules: Rulebook) -> int | None:
    """The first turn after this one that the season has a raid for."""
    if campaign.saga is None:
        return None
    every = season_of(rules).raid_every
    usual = (campaign.turn // every + 1) * every if campaign.settings.raids_by_threat else None
    return min(filter(None, [usual, campaign.saga.turns]), default=None)


def _draw(ctx: CommandContext, season: Season, saga: SeasonState) -> int:
    """One of the two gravest raids that have not come yet, or else the one that came longest ago."""
    ready = [number for number, each in enumerate(season.raids) if each.from_threat <= saga.threat] or [0]
    if fresh := [number for number in ready if number not in saga.raids_met]:
        drawn = ctx.roll_for("raid").pick(sorted(fresh, key=lambda n: season.raids[n].from_threat)[-2:])
    else:
        drawn = min(ready, key=saga.raids_met.index)
    saga.raids_met = [*(number for number in saga.raids_met if number != drawn), drawn]
    return drawn
