"""Whether the odds come true. Run `python -m tests.benchmarks.odds [SET-UPS [CLOSES]]`."""

import sys
from math import hypot
from statistics import fmean

from bot.views.war.odds import RUNS
from engine.campaign.war.forecast import forecast_close
from tests.engine.campaign.war.random_closes import random_turn, really_holds

LEAST_WITHIN = 0.9
"""The margins are at 95% confidence, so about one set-up in twenty falls outside by chance."""


def main(set_ups=60, closes=500):
    gaps, within = [], 0
    for seed in range(set_ups):
        game = random_turn(seed)
        told, real = forecast_close(game.campaign, game.content, RUNS).holds, really_holds(game, closes)
        gaps.append(told.share - real.share)
        within += abs(gaps[-1]) <= hypot(told.margin, real.margin)
        print(
            f"{seed:3}: told {told.share:4.0%} ±{told.margin:.0%}, held {real.share:4.0%} ±{real.margin:.0%}"
        )
    print(f"Within the margins: {within} of {set_ups} (at least {LEAST_WITHIN:.0%})")
    print(f"Told less held: {fmean(gaps):+.1%} on average, and {max(gaps, key=abs):+.1%} at most")
    return within >= LEAST_WITHIN * set_ups


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else 1)
