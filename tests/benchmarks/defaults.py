"""What each trait and stock project does to its own side's chance when nobody gives an order about it.

Run `python -m tests.benchmarks.defaults [RUNS [ID...]]`. Each match is fought with and without the effect,
on the same dice.
"""

import sys
from functools import cache
from math import sqrt

from content.rulebook import bundled_rulebook
from engine.battle.forecast import forecast
from engine.battle.setup import gear
from engine.battle.setup.formation import arrange
from engine.battle.setup.muster import Army, CampaignFacts, Combatant, Muster
from engine.dice import Dice
from engine.effects.counters import STOCK, tally_key
from engine.motivation import Currency

ARMIES = {
    "mob": "goblin goblin goblin goblin goblin",
    "mixed": "knight knight spearman archer archer",
    "archers": "skeleton skeleton skeleton",
    "lord": "lord",
    "retinue": "lord goblin goblin archer",
}
"""Where there is a Lord, only the Lord takes the trait. Elsewhere everyone does."""

ENEMIES = {
    "militia": "militia",
    "bowmen": "militia archer",
    "knights": "knight priest knight",
    "champion": "paladin fire_mage",
    "undead": "skeleton zombie",
}
"""Each list is repeated up to the enemy's number."""

MATCHES = {
    ("mob", "militia"): (1, 6, 1),
    ("mob", "bowmen"): (1, 7, 1),
    ("mob", "knights"): (2, 3, 1),
    ("mob", "champion"): (4, 2, 1),
    ("mob", "undead"): (1, 3, 1),
    ("mixed", "militia"): (1, 10, 1),
    ("mixed", "bowmen"): (1, 10, 1),
    ("mixed", "knights"): (1, 4, 1),
    ("mixed", "champion"): (2, 2, 1),
    ("mixed", "undead"): (1, 5, 1),
    ("archers", "militia"): (1, 6, 1),
    ("archers", "bowmen"): (1, 8, 2),
    ("archers", "knights"): (1, 3, 1),
    ("archers", "champion"): (3, 1, 1),
    ("archers", "undead"): (1, 2, 1),
    ("lord", "militia"): (6, 6, 1),
    ("lord", "bowmen"): (5, 6, 1),
    ("lord", "knights"): (7, 3, 1),
    ("lord", "champion"): (10, 1, 1),
    ("lord", "undead"): (5, 4, 1),
    ("retinue", "militia"): (3, 8, 2),
    ("retinue", "bowmen"): (3, 10, 1),
    ("retinue", "knights"): (4, 4, 1),
    ("retinue", "champion"): (6, 2, 1),
    ("retinue", "undead"): (3, 5, 1),
}
"""Our level, the enemy's number and its level, chosen so that each match is about even without the effect."""

PRICED = {("individuality", enemy) for enemy in ENEMIES} | {("undead", "champion")}
"""Prices that the book sets: friendly fire, and the dice that enmity gives a paladin against the undead."""

RUNS = 400


def combatants(side, species, level):
    return [
        Combatant(id="mage" if id == "lord" else f"{side}{n}", species=id, level=level)
        for n, id in enumerate(species)
    ]


def battle(army, enemy, id):
    rules = bundled_rulebook()
    our_level, count, their_level = MATCHES[army, enemy]
    ours = combatants("d", ARMIES[army].split(), our_level)
    theirs = combatants("e", (ENEMIES[enemy].split() * count)[:count], their_level)
    stock = {}
    if id in rules.traits:
        bearers = [each for each in ours if each.species == "lord"] or ours
        ours = [each.model_copy(update={"traits": (id,)}) if each in bearers else each for each in ours]
    elif effect := rules.stock.get(id):
        rules = rules.extended({id: effect})
        if effect.kind == "doctrine":
            ours = [each.model_copy(update={"doctrine": id}) for each in ours]
        if effect.item:
            stock[tally_key(id, STOCK)] = effect.item.at_once or 3
    facts = CampaignFacts(capacity=dict.fromkeys(Currency, 15), lasting_tallies=stock)
    dungeon = arrange(rules, Army(combatants=[*ours, *gear.engines(rules, facts, ours)]))
    raiders = Army(combatants=theirs, withdraws_at=rules.campaign.raiders_withdraw_at)
    return rules, Muster(dungeon=gear.equip(rules, facts, dungeon), enemy=raiders, realm=facts)


@cache
def chance(army, enemy, id, runs):
    return forecast(*battle(army, enemy, id), runs, Dice(f"{army}/{enemy}")).chance("dungeon").share


def gain(army, enemy, id, runs):
    """In points of the chance to win."""
    return 100 * (chance(army, enemy, id, runs) - chance(army, enemy, None, runs))


def noise(runs):
    """Three standard errors of the difference between two even chances, in points."""
    return 300 * sqrt(0.5 / runs)


def main(runs=RUNS, *ids):
    rules, runs, hurtful = bundled_rulebook(), int(runs), []
    print(f"{len(MATCHES)} matches, {runs} battles each; a change within ±{noise(runs):.1f} points is noise")
    print("| Effect | Worst | Mean | Best | Worst match |\n|---|---|---|---|---|")
    for id in ids or rules.traits | rules.stock:
        gains = {match: gain(*match, id, runs) for match in MATCHES}
        worst, mean = min(gains, key=gains.get), sum(gains.values()) / len(gains)
        figures = f"{gains[worst]:+.0f} | {mean:+.0f} | {max(gains.values()):+.0f}"
        print(f"| `{id}` | {figures} | {' v '.join(worst)} |", flush=True)
        if any(it < -noise(runs) and (id, enemy) not in PRICED for (_, enemy), it in gains.items()):
            hurtful.append(id)
    print(f"Hurtful by default: {', '.join(hurtful) or 'none'}")
    return not hurtful


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
