"""What a crawl's fights cost by the moves chosen. Run `python -m tests.benchmarks.crawl_fights [RUNS]`."""

import sys

from tests.engine.crawl import simulated_fights as fights

RUNS = 500
HABITS = (fights.attack, fights.smash, fights.distract_and_smash, fights.choose_well)
FIGHTS = (
    ("fat_rat", [10]),
    ("cellar_spider", [10, 10, 10]),
    ("barrel_mimic", [10, 10, 10]),
    ("late_cellarer", [10, 6, 2]),
)


def main(runs):
    print("Hit points lost by", ", ".join(habit.__name__ for habit in HABITS))
    totals = dict.fromkeys(HABITS, 0)
    for card, hp in FIGHTS:
        costs = {habit: fights.cost(fights.situation(card, hp), habit, runs) for habit in HABITS}
        totals = {habit: total + costs[habit] for habit, total in totals.items()}
        print(f"| {card} {hp} | {' | '.join(f'{cost:.1f}' for cost in costs.values())} |", flush=True)
    holds = min(totals, key=totals.get) is fights.choose_well
    print("Hit points lost after opening with", ", ".join(fights.MOVES))
    for best, setting in fights.BEST_AT.items():
        costs = fights.openings(fights.situation(*setting), 4 * runs)
        holds &= min(costs, key=costs.get) == best
        print(f"| {setting} | {' | '.join(f'{cost:.1f}' for cost in costs.values())} |", flush=True)
    return holds


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else RUNS) else 1)
