"""How often scripted parties win the season. Run `python -m tests.benchmarks.season [SEASONS [SERIES]]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from engine.campaign.lords.seats import Attend
from engine.campaign.state.summary import HeartStruck
from engine.motivation import Seat
from tests.benchmarks.council import plan_turn, speakers
from tests.benchmarks.parties import COMPARISONS, NEVER, PLANS, RECIPES
from tests.engine.campaign.driver import CampaignDriver

SEASONS = 96
"""For the sensible parties. The others play a quarter as many."""
SERIES = "measured"
"""It names the seeds. Tune on another."""
WINS, STRUCK, PROJECTS_GAIN, RECIPE_WINS = (0.5, 0.8), (0.25, 0.6), 0.2, 0.35

PARTIES = {
    **PLANS,
    **{f"{name}, no projects": habits._replace(builds_on=()) for name, habits in PLANS.items()},
    **RECIPES,
    **COMPARISONS,
}


class Result(NamedTuple):
    won: float
    struck: float
    """The Heart lost a life before the final assault."""


def play(seats, habits, seed, rules=None):
    """One season through the engine's own commands. Returns the game as it ended, and each close."""
    game, closes = CampaignDriver(seed, sandbox=False, seats=seats, rules=rules), []
    game.campaign.settings.battle_mode = "auto"
    game.campaign.locked = [each for each in game.campaign.locked if each != habits.only]
    while game.campaign.live:
        for seat in speakers(game.campaign, habits):
            game.lord(Attend(), seat)
        for seat, command in plan_turn(game.campaign, game.rules, habits, seed):
            game.lord(command, seat) if seat else game.master(command)
        closes.append(game.close())
    return game, closes


def line_up(name, lords, number):
    """Each choice of classes comes in turn, but only a Mage can poison the air."""
    choices = [it for it in combinations(Seat, lords) if "Poisoned Air" not in name or Seat.MAGE in it]
    return choices[number % len(choices)]


def season(name, lords, number, series):
    seed = f"{series}/{SEASONS * (lords - 1) + number}"
    game, closes = play(line_up(name, lords, number), PARTIES[name], seed)
    early = (each for close in closes[: game.rules.season.turns - 1] for each in close.summary.happenings)
    return Result(game.campaign.state == "won", any(isinstance(each, HeartStruck) for each in early))


def measure(pool, name, lords, seasons, series):
    jobs = [pool.submit(season, name, lords, number, series) for number in range(seasons)]
    return Result(*map(fmean, zip(*(job.result() for job in jobs), strict=True)))


def misses(name, result, results, lords):
    if name in PLANS:
        return not (WINS[0] <= result.won <= WINS[1] and STRUCK[0] <= result.struck <= STRUCK[1])
    if name in RECIPES:
        return result.won > RECIPE_WINS
    plan = name.removesuffix(", no projects")
    return plan in PLANS and results[plan, lords].won - result.won < PROJECTS_GAIN


def main(seasons=SEASONS, series=SERIES):
    print("| Party | One Lord: wins | a life lost | Four: wins | a life lost |\n|---|--:|--:|--:|--:|")
    results, missed = {}, []
    with ProcessPoolExecutor() as pool:
        for name in PARTIES:
            sizes = (1, len(Seat)) if PARTIES[name].silent_from == NEVER else (len(Seat),)
            for lords in sizes:
                count = int(seasons) if name in PLANS else max(1, int(seasons) // 4)
                results[name, lords] = result = measure(pool, name, lords, count, series)
                missed += [f"{name} ({lords})"] * misses(name, result, results, lords)
            cells = [f"{share:.0%}" for lords in sizes for share in results[name, lords]]
            print(f"| {name} | {' | '.join(['', '', *cells][-4:])} |", flush=True)
        for lords in (2, 3):
            each = [measure(pool, name, lords, max(1, int(seasons) // 8), series) for name in PLANS]
            won, struck = map(fmean, zip(*each, strict=True))
            print(f"{lords} Lords, over the three plans: {won:.0%} won, a life lost in {struck:.0%}.")
    print(f"Off target: {', '.join(missed) or 'none'}.")
    return not missed


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
