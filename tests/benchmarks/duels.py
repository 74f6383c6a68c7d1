"""Every species against every enemy at equal cost. Run `python -m tests.benchmarks.duels [RUNS]`."""

import sys

from content.rulebook import bundled_rulebook
from engine.battle.forecast import forecast
from engine.battle.setup.muster import Army, Combatant, Muster
from engine.dice import Dice

RUNS = 100
BUDGET = 84
"""Nearly every cost divides it."""


def of_role(role):
    return [key for key, species in bundled_rulebook().creatures.items() if species.role == role]


def margin(minion, enemy, runs):
    """The share of the enemy that falls, less the share of the minions: from -1 to 1."""
    rules = bundled_rulebook()

    def army(species):
        count = round(BUDGET / rules.creatures[species].cost)
        return Army(combatants=[Combatant(id=f"{species}{n}", species=species) for n in range(count)])

    ours, theirs = army(minion), army(enemy)
    odds = forecast(rules, Muster(dungeon=ours, enemy=theirs), runs, Dice(f"{minion}/{enemy}"))
    return odds.losses("enemy") / len(theirs.combatants) - odds.losses("dungeon") / len(ours.combatants)


def margins(runs):
    """By enemy, then by minion."""
    return {enemy: {key: margin(key, enemy, runs) for key in of_role("minion")} for enemy in of_role("enemy")}


def champions(table):
    return {enemy: max(column, key=column.get) for enemy, column in table.items()}


def main(runs):
    table = margins(runs)
    best = champions(table)
    print(f"| | {' | '.join(table)} |\n|---{'|--:' * len(table)}|")
    for minion in of_role("minion"):
        cells = (
            ("**{}**" if best[enemy] == minion else "{}").format(round(column[minion] * 100))
            for enemy, column in table.items()
        )
        print(f"| {minion} | {' | '.join(cells)} |")
    return len(set(best.values())) > 1


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else RUNS) else 1)
