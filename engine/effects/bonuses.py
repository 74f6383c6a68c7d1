"""The flat bonuses that an effect gives, read off its clauses."""

from collections import Counter

from engine.effects.effect import Effect
from engine.effects.modifiers import Stat
from engine.effects.quantities import Amount
from engine.effects.steps import Modify
from engine.effects.triggers import Trigger

WELCOME: dict[Trigger, tuple[Stat, ...]] = {
    "always": ("hit", "damage", "armor", "hp", "attacks"),
    "stance": ("hit", "damage", "armor", "attacks"),
    "attacking": ("hit",),
    "attacked": ("armor",),
    "dealing_damage": ("damage",),
}
"""The stats that a holder is glad to have more of."""


def bonuses_of(effect: Effect) -> Counter[Stat]:
    """What it always adds, and the best of what it sometimes does, since conditions may exclude others.

    A master's ruling has none, being for one turn, and nor has a new species, whose price covers its own.
    """
    always, sometimes = Counter[Stat](), Counter[Stat]()
    if effect.kind == "ruling" or effect.species:
        return always
    for clause in effect.clauses:
        for step in clause.do if effect.holder_of(clause) != "enemies" else ():
            if isinstance(step, Modify) and step.modify in WELCOME.get(clause.when, ()):
                if clause.if_:
                    sometimes[step.modify] = max(sometimes[step.modify], _at_least(step.add))
                else:
                    always[step.modify] += _at_least(step.add)
    always.update(sometimes)
    return always


def _at_least(amount: Amount | None) -> int:
    """A bonus that is counted or rolled is taken for 1."""
    return amount if isinstance(amount, int) else int(amount is not None)
