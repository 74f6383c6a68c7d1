"""The order of a round, where effects have a say in who acts first."""

from collections import Counter

from engine.battle.log import Outpaced
from engine.battle.setup.muster import Side
from engine.battle.state.field import Field
from engine.battle.state.fighter import Fighter
from engine.effects.interpreter import weigh
from engine.effects.modifiers import modified


def by_initiative(field: Field, shuffled: list[Fighter]) -> list[Fighter]:
    """The highest initiative first. Equals keep the order that the dice gave them."""
    if "initiative" not in field.compiled.triggers:
        return shuffled
    scores: dict[Fighter, int] = {}
    outpaced: Counter[tuple[str, Side, bool]] = Counter()
    for fighter in shuffled:
        if rules := fighter.sheet.rules.get("initiative"):
            modifiers = weigh(fighter, rules)
            scores[fighter] = score = modified(0, "initiative", modifiers)
            for effect in dict.fromkeys(each.effect for each in modifiers) if score else ():
                outpaced[effect, fighter.host.side, score > 0] += 1
    if field.log is not None:
        for (effect, side, earlier), count in outpaced.items():
            field.log.append(Outpaced(side=side, count=count, earlier=earlier, effect=effect))
    return sorted(shuffled, key=lambda fighter: -scores.get(fighter, 0))
