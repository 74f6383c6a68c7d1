"""Estimates a new species' cost from the minions that the content already has."""

from math import sqrt
from statistics import fmean

from engine.rulebook import Rulebook
from engine.species import Species


def price_of(rules: Rulebook, species: Species) -> int:
    """The cost of an invented species, whose traits and weapon are taken to be no better than its peers'."""
    floor, _ = rules.projects.tier_costs[species.tier]
    peers = [it for it in rules.content.creatures.values() if it.role == "minion" and it.tier == species.tier]
    rates = [peer.cost / _strength(rules, peer) for peer in peers] or [0]
    return max(floor, round(fmean(rates) * _strength(rules, species)))


def _strength(rules: Rulebook, species: Species) -> float:
    """The root of the blows that it outlasts, since twice the creatures have twice the attacks as well."""
    sides = rules.battle.hit_die
    hitting_faces = min(sides, max(1, sides + 1 - species.armor))
    return sqrt(species.hp * sides / hitting_faces)
