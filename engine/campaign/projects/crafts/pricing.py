"""Estimates a new species' cost from the minions that the content already has."""

from math import sqrt
from statistics import fmean
from typing import NamedTuple

from engine.rulebook import Rulebook
from engine.species import Species


class Price(NamedTuple):
    least: int
    """At the rate of its tier's best bargain."""
    usual: int


def price_of(rules: Rulebook, species: Species) -> Price:
    """Its traits and weapon are taken to be no better than its peers'."""
    floor, _ = rules.projects.tier_costs[species.tier]
    peers = [it for it in rules.content.creatures.values() if it.role == "minion" and it.tier == species.tier]
    rates = [peer.cost / _strength(rules, peer) for peer in peers] or [0]
    least, usual = (
        max(floor, round(rate * _strength(rules, species))) for rate in (min(rates), fmean(rates))
    )
    return Price(least, usual)


def _strength(rules: Rulebook, species: Species) -> float:
    """The root of the blows that it outlasts, since twice the creatures have twice the attacks as well."""
    sides = rules.battle.hit_die
    hitting_faces = min(sides, max(1, sides + 1 - species.armor))
    return sqrt(species.hp * sides / hitting_faces)
