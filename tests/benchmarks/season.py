"""How often scripted parties win the season. Run `python -m tests.benchmarks.season [SEASONS]`."""

import sys
from collections import Counter
from itertools import combinations
from typing import NamedTuple

from engine.motivation import Seat
from tests.benchmarks import duels
from tests.benchmarks.parties import SENSIBLE, Habits, plan_turn
from tests.engine.campaign.driver import CampaignDriver

SEASONS = 96
SIZES = range(1, len(Seat) + 1)


class Party(NamedTuple):
    habits: Habits
    least: float = 0
    most: float = 1
    """The shares of seasons that it should win."""


PARTIES = {
    "sensible": Party(SENSIBLE, least=0.5, most=0.8),
    "no projects": Party(SENSIBLE._replace(builds=False)),
    "never drills": Party(SENSIBLE._replace(drills=False)),
    "idle": Party(Habits(), most=0.1),
    "only hires": Party(Habits(hires=True), most=0.1),
    "only trains": Party(Habits(trains=True), most=0.1),
    "hires and trains": Party(Habits(hires=True, trains=True), most=0.1),
}
LONE_LORD = Party(SENSIBLE, least=0.4, most=0.85)


def play(seats, habits, seed, rules=None):
    """One season through the engine's own commands. Returns the game as it ended, and each close."""
    game, closes = CampaignDriver(seed, sandbox=False, seats=seats, rules=rules), []
    while game.campaign.live:
        for seat, command in plan_turn(game.campaign, game.rules, habits, seed):
            game.lord(command, seat)
        closes.append(game.close())
    return game, closes


def finales(line_ups, habits, seasons):
    """The seasons are shared out among the line-ups."""
    return Counter(
        play(line_ups[number % len(line_ups)], habits, f"season/{number}")[1][-1].finale
        for number in range(seasons)
    )


def report(name, party, columns, seasons):
    """A party with no target is there for comparison, and plays a quarter as many."""
    seasons = max(1, seasons // 4) if party == Party(party.habits) else seasons
    ends = [finales(line_ups, party.habits, seasons) for line_ups in columns]
    shares = [(each["flawless"] + each["won"]) / seasons for each in ends]
    print(f"| {name} | {' | '.join(f'{share:.0%}' for share in shares)} |", flush=True)
    if party.least:
        cells = (
            " / ".join(str(each[end]) for end in ("flawless", "won", "fell_at_last", "fell")) for each in ends
        )
        print(f"| its four endings | {' | '.join(cells)} |", flush=True)
    return all(party.least <= share <= party.most for share in shares)


def main(seasons):
    print("Seasons won by one to four Lords, over every choice of classes.")
    by_size = [list(combinations(Seat, size)) for size in SIZES]
    met = [report(name, party, by_size, seasons) for name, party in PARTIES.items()]
    print(f"Seasons won by a lone {', '.join(Seat)}.")
    met.append(report("sensible", LONE_LORD, [[(seat,)] for seat in Seat], seasons))
    return all([*met, duels.main(duels.RUNS)])


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else SEASONS) else 1)
