"""Rules for the forge's plain steps, which need no approval."""

from typing import NamedTuple

from engine.effects.effect import Effect
from engine.effects.holders import Holder, Wielders
from engine.effects.validation import read_effect
from engine.naming import Names

ARMOR = "armor"
"""Stands beside the weapons' ids for the army's armour."""


class Gains(NamedTuple):
    """What a step adds to each stat."""

    hit: int = 0
    damage: int = 0
    armor: int = 0


WEAPON_STEPS = {"damage": Gains(0, 1), "hit": Gains(1, 0), "heavy": Gains(-1, 2), "keen": Gains(2, -1)}
ARMOR_STEPS = {"plate": Gains(armor=1)}


def steps_for(what: str) -> dict[str, Gains]:
    return ARMOR_STEPS if what == ARMOR else WEAPON_STEPS


def holder_of(what: str) -> Holder:
    return "army" if what == ARMOR else Wielders(weapon=what)


def plain_step(name: Names, what: str, gains: Gains) -> Effect:
    steps = [{"modify": stat, "add": add} for stat, add in gains._asdict().items() if add]
    clauses = [{"when": "always", "do": steps}]
    return read_effect({"name": name, "kind": "forge", "holder": holder_of(what), "clauses": clauses})
