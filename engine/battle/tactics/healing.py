"""Standing orders on whom to heal first."""

from collections.abc import Callable
from operator import attrgetter

from engine.battle.state.fighter import Fighter
from engine.battle.tactics.orders import Choice
from engine.battle.tactics.targets import HEALER
from engine.effects.interpreter import Rule, choose_action


def heal_as_ordered(healer: Fighter, price: Callable[[Fighter, Rule], bool] | None) -> bool:
    """Heals the first of its named patients whom its ability would heal at all. Returns whether it did.

    A patient is named to the ability as a Lord's choice names one, so its own conditions and limits hold.
    """
    if healer.choice:
        return False
    effects = healer.field.compiled.rulebook.effects
    abilities = dict.fromkeys(rule.effect for rule in healer.sheet.rules["instead_of_attack"])
    try:
        for patient in _patients(healer):
            for ability in (id for id in abilities if HEALER in effects[id].tags):
                healer.choice = Choice(action="ability", ability=ability, target=patient.id)
                if choose_action(healer, "instead_of_attack", price):
                    return True
    finally:
        healer.choice = None
    return False


def _patients(healer: Fighter) -> list[Fighter]:
    """For each name in the orders, the worst hurt in the healer's rank and the worst hurt elsewhere."""
    hurt = sorted(
        (each for each in healer.host.present() if each.wounds), key=attrgetter("wounds"), reverse=True
    )
    patients = []
    for name in healer.conduct.heals or ():
        named = [each for each in hurt if name == each.id or name in each.sheet.tags]
        patients += [each for each in named if each.rank == healer.rank][:1]
        patients += [each for each in named if each.rank != healer.rank][:1]
    return patients
