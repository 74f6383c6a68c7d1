"""How strong a season's enemies are, and whom that strength buys."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from statistics import fmean

from engine.campaign.projects.state import SEAT_OF
from engine.campaign.season_content import ByParty, Mix, Season
from engine.campaign.state import Band, Campaign, Force, SeasonState
from engine.data import Same
from engine.motivation import Seat
from engine.rulebook import Rulebook

_Shares = tuple[tuple[str, int], ...]


def renown(campaign: Campaign, rules: Rulebook, season: Season, turn: int) -> dict[Seat, float]:
    """How much each Lord counts for that turn's enemy, from 0 to 1, by their experience and projects.

    Who sits on the throne, and whether anybody does, makes no difference.
    """
    works = Counter(SEAT_OF.get(each.effect.kind) for each in campaign.projects.in_force.values())
    built = {seat: sum(range(lord.level)) + lord.xp + works[seat] for seat, lord in campaign.lords.items()}
    full = max(1, min(turn, sum(range(rules.campaign.top_level)) - season.unnoticed))
    return {seat: min(1, max(0, each - season.unnoticed) / full) for seat, each in built.items()}


def _party_factor(season: Season, shares: dict[Seat, float], factors: ByParty) -> float:
    """A part of a Lord counts for that part of the step between two of the factors."""
    lords = sum(shares.values())
    if not lords:
        return factors[0]
    classes = fmean([season.class_factors.get(seat, 1) for seat in shares], list(shares.values()))
    steps = enumerate(pairwise(factors), start=1)
    growth = sum((more - less) * min(1, max(0, lords - size)) for size, (less, more) in steps)
    return (factors[0] + growth) * classes


def raid_strength(campaign: Campaign, rules: Rulebook, season: Season, saga: SeasonState) -> float:
    """A party that has fallen behind still gets fights worth fighting, until the final assault."""
    party = _party_factor(season, renown(campaign, rules, season, campaign.turn), season.party_factors)
    full = _full_strength(season, campaign.turn, saga.threat, party)
    if season.most_per_motivation is None:
        return full
    levels = sum(lord.level for lord in campaign.lords.values())
    built = rules.campaign.motivation_per_level * levels + sum(campaign.grants.values())
    return min(full, season.most_per_motivation * built)


def assault_strength(
    campaign: Campaign, rules: Rulebook, season: Season, saga: SeasonState, turn: int
) -> float:
    """The strength of a final assault on that turn, if the threat grows by time alone."""
    threat = saga.threat + season.threat_per_turn * (turn - max(1, campaign.turn))
    factors = season.final_party_factors or season.party_factors
    party = _party_factor(season, renown(campaign, rules, season, turn), factors)
    return _full_strength(season, turn, threat, party) * season.final_factor * (1 - saga.sabotage / 100)


def _full_strength(season: Season, turn: int, threat: int, party: float) -> float:
    """Every party starts with the same pool, so only the growth depends on who is in it."""
    growth = season.strength_per_turn * (turn - 1) + season.strength_per_threat * threat
    return season.base_strength + growth * party


def levy(rules: Rulebook, mix: Mix, strength: float, leaders: Mix | None = None, level: int = 1) -> Force:
    """The leaders, and then the mix in its proportions, for as long as another fits the strength."""
    cost = strength / (1 + (rules.season.strength_per_level * (level - 1) if rules.season else 0))
    return _levy(Same(rules), tuple(mix.items()), cost, tuple((leaders or {}).items()), level)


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
