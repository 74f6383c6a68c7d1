"""The engine's results against exact probabilities, and the forecast that reports them."""

from collections import Counter
from math import sqrt

import pytest

from content.rulebook import bundled_rulebook
from engine.battle.battle import Battle
from engine.battle.forecast import Chance, forecast
from engine.battle.setup.muster import Army, Combatant, Muster
from engine.dice import Dice
from tests.dice import ScriptedDice
from tests.engine.battle.arena import HIT, dummy, lord, muster, refused, unit
from tests.engine.battle.exact import Duellist, exact_odds

WINNERS = ("dungeon", "enemy", "draw")
RUNS = 3000

DUELS = {
    "plain": (Duellist(5, 11), Duellist(4, 10)),
    "armour against bulk": (Duellist(5, 16), Duellist(10, 9)),
    "burn against never": (Duellist(6, 12, tier=3, dice="burn"), Duellist(12, 12)),
    "steady against burn": (Duellist(9, 13, tier=2, dice="steady"), Duellist(9, 12, tier=2, dice="burn")),
    "regeneration": (Duellist(7, 11, traits=("regeneration",)), Duellist(10, 11)),
    "incorporeal attack": (Duellist(6, 10, traits=("incorporeal_attack",)), Duellist(6, 18)),
    "holey, often a draw": (Duellist(14, 19, weapon="bow"), Duellist(4, 10, traits=("holey",))),
}


def duel(first, second):
    def team(id, duellist):
        details = duellist._asdict()
        return [unit(id, *details.pop("traits"), **details)]

    return muster(team("a", first), team("x", second))


def agrees(times, runs, chance):
    """Within four standard errors, which a right engine fails for about one seed in 16,000."""
    return abs(times / runs - chance) <= 4 * sqrt(chance * (1 - chance) / runs) + 1 / runs


def test_the_exact_calculation_matches_a_duel_solved_on_paper():
    # Any hit kills. The first hits half the time and the second a quarter, so a round gives the first
    # 1/2 * (1/2 + 3/4 * 1/2) = 7/16 and the second 3/16.
    assert exact_odds(Duellist(1, 16), Duellist(1, 11)) == pytest.approx((0.7, 0.3, 0))


@pytest.mark.parametrize("name", DUELS)
def test_simulated_duels_agree_with_exact_probabilities(name):
    exact = exact_odds(*DUELS[name])
    assert sum(exact) == pytest.approx(1)
    runs = RUNS // 8 if exact[-1] > 0.01 else RUNS
    odds = forecast(*duel(*DUELS[name]), runs, Dice(name))
    for winner, chance in zip(WINNERS, exact, strict=True):
        assert agrees(odds.wins[winner], runs, chance), (odds.wins, exact)


def test_battles_with_a_log_have_the_same_odds_as_a_forecast():
    pair, runs, wins = DUELS["burn against never"], 1000, Counter()
    rulebook, drawn_up = duel(*pair)
    for seed in range(runs):
        battle = Battle.start(rulebook, drawn_up, Dice(seed))
        battle.fight()
        wins[battle.winner] += 1
    assert agrees(wins["dungeon"], runs, exact_odds(*pair)[0])


MIRRORS = {
    "goblins": (["goblin"] * 5, 2000),
    # Two healers who are left alone mend faster than they wound, and draw.
    "every minion but the healer": (
        [
            id
            for id, each in bundled_rulebook().creatures.items()
            if each.role == "minion" and "healing" not in each.traits
        ],
        200,
    ),
}


def mirror(species):
    def army(side):
        return Army(combatants=[Combatant(id=f"{side}{n}", species=id) for n, id in enumerate(species)])

    return bundled_rulebook(), Muster(dungeon=army("d"), enemy=army("e"))


@pytest.mark.parametrize("name", MIRRORS)
def test_a_mirror_battle_is_even(name):
    species, runs = MIRRORS[name]
    wins = forecast(*mirror(species), runs, Dice(name)).wins
    assert agrees(wins["dungeon"], wins["dungeon"] + wins["enemy"], 0.5), wins
    assert wins["draw"] < runs / 2


def test_the_same_seed_gives_the_same_forecast():
    first, again, other = (forecast(*mirror(["goblin"] * 3), 50, Dice(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_forecast_counts_losses_by_species_and_lords_apart():
    ours = [dummy("a", species="grunt", hp=1), dummy("b", species="grunt", hp=1), lord("lord", wounds=9)]
    dice = ScriptedDice(*[1, HIT, 1] * 3, then=HIT)
    odds = forecast(*muster([*ours, dummy("c", rank=4)], [unit("x", armor=30)]), 2, dice)
    assert odds.wins == {"dungeon": 0, "enemy": 2, "draw": 0}
    assert odds.species_losses == {"dungeon": {"grunt": 2, "c": 0}, "enemy": {"x": 0}}
    assert (odds.losses("dungeon"), odds.lords_down["lord"].share) == (2, 1)
    assert (odds.rounds, odds.attacks) == (6, 12)


def test_a_forecast_reports_its_progress():
    done = []
    forecast(*mirror(["goblin"]), 3, Dice(0), progress=done.append)
    assert done == [1, 2, 3]


def test_a_budget_cuts_the_runs_short_but_leaves_at_least_one():
    assert forecast(*mirror(["goblin"]), 1000, Dice(0), budget=0).runs == 1
    odds = forecast(*mirror(["goblin"]), 1000, Dice(0), budget=200)
    assert 1 < odds.runs == sum(odds.wins.values()) < 100


def test_a_forecast_of_no_runs_or_of_too_large_a_side_is_refused():
    with refused("no_runs"):
        forecast(*mirror(["goblin"]), 0, Dice(0))
    with refused("side_too_large", count=501):
        forecast(*mirror(["goblin"] * 501), 1, Dice(0))


@pytest.mark.parametrize(("times", "low", "high"), [(50, 0.4038, 0.5962), (0, 0, 0.0370), (100, 0.9630, 1)])
def test_the_margin_of_error_is_a_95_percent_wilson_interval(times, low, high):
    chance = Chance.of(times, 100)
    assert (chance.low, chance.high) == pytest.approx((low, high), abs=1e-4)
    assert chance.margin == pytest.approx(max(high - times / 100, times / 100 - low), abs=1e-4)
