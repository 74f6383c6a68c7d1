"""The stack: the bonuses in force that a proposal's own would add to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.battle.fighter import Fighter
from engine.effects.effect import Effect
from engine.effects.modifiers import Stat
from engine.effects.quantities import Amount
from engine.effects.steps import Modify
from engine.effects.triggers import Trigger
from engine.rulebook import Rulebook

_WELCOME: dict[Trigger, tuple[Stat, ...]] = {
    "always": ("hit", "damage", "armor", "hp", "attacks"),
    "stance": ("hit", "damage", "armor", "attacks"),
    "attacking": ("hit",),
    "attacked": ("armor",),
    "dealing_damage": ("damage",),
}
"""The stats that a holder is glad to have more of."""


class Stack(NamedTuple):
    effects: tuple[str, ...]
    """Those in force that give a bonus to somebody whom the proposal gives one."""
    totals: dict[Stat, int]
    """With the proposal, for the fighter who gets the most, when every condition holds. No cap is applied."""


def stack_under(rules: Rulebook, id: str, holders: Sequence[Fighter]) -> Stack | None:
    """`rules` has the proposal in force as `id`, and `holders` are those whom it touches."""
    given = {key: _of(it) for key, it in rules.in_force.items() if it.kind != "ruling" and not it.species}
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
    return Stack(others, {stat: totals[stat] for stat in _WELCOME["always"] if totals[stat]})


def _of(effect: Effect) -> Counter[Stat]:
    """What it always adds, and the best of what it sometimes does, since conditions may exclude others."""
    always, sometimes = Counter[Stat](), Counter[Stat]()
    for clause in effect.clauses:
        for step in clause.do if effect.holder_of(clause) != "enemies" else ():
            if isinstance(step, Modify) and step.modify in _WELCOME.get(clause.when, ()):
                if clause.if_:
                    sometimes[step.modify] = max(sometimes[step.modify], _at_least(step.add))
                else:
                    always[step.modify] += _at_least(step.add)
    always.update(sometimes)
    return always


def _at_least(amount: Amount | None) -> int:
    """A bonus that is counted or rolled is taken for 1."""
    return amount if isinstance(amount, int) else int(amount is not None)
