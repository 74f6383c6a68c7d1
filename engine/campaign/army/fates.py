"""Tells the turn's summary what has become of creatures that have names."""

from collections.abc import Iterable

from engine.battle.setup.muster import Combatant
from engine.campaign.command import CommandContext
from engine.campaign.state import Creature, Prisoner
from engine.campaign.state.summary import Fared, Fate

Namesakes = dict[str, str]
"""Species, by the names of some of the creatures that an event counts."""


def namesakes(creatures: Iterable[Creature | Prisoner | Combatant]) -> Namesakes:
    return {each.name: each.species for each in creatures if each.name}


def note(ctx: CommandContext, fate: Fate, creatures: Iterable[Creature | Prisoner | Combatant]) -> None:
    if named := namesakes(creatures):
        ctx.report(Fared(fate=fate, named=named))
