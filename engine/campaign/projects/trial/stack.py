"""The stack: the bonuses in force that a proposal's own would add to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.battle.state.fighter import Fighter
from engine.effects.bonuses import WELCOME, bonuses_of
from engine.effects.modifiers import Stat
from engine.rulebook import Rulebook


class Stack(NamedTuple):
    effects: tuple[str, ...]
    """Those in force that give a bonus to somebody whom the proposal gives one."""
    totals: dict[Stat, int]
    """With the proposal, for the fighter who gets the most, when every condition holds. No cap is applied."""


def stack_under(rules: Rulebook, id: str, holders: Sequence[Fighter]) -> Stack | None:
    """How a proposal's bonuses add up with those of other projects, if they share holders.

    `rules` has the proposal in force as `id`, and `holders` are those whom it touches.
    """
    given = {key: bonuses_of(it) for key, it in rules.in_force.items()}
    bonuses = {key: some for key, some in given.items() if any(amount > 0 for amount in some.values())}
    if id not in bonuses:
        return None
    held = [
        bonuses.keys() & {rule.effect for rule in each.kit.rules if rule.gate(each.ctx)} for each in holders
    ]
    others = tuple(key for key in bonuses if key != id and any(key in some for some in held))
    if not others:
        return None
    totals = Counter[Stat]()
    for key in max(held, key=lambda some: sum(bonuses[key].total() for key in some)):
        totals.update(bonuses[key])
    return Stack(others, {stat: totals[stat] for stat in WELCOME["always"] if totals[stat]})
