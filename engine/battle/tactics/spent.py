"""Finds the abilities that a Lord has used up or cannot pay for."""

from engine.battle.state.fighter import Fighter
from engine.effects.interpreter import Rule

_ACTIONS = ("action", "instead_of_attack")


def spent_abilities(lord: Fighter) -> set[str]:
    """Between rounds: the actions whose limit or cost rules out using them in the next one."""
    field, actions = lord.field, [rule for rule in lord.kit.rules if rule.trigger in _ACTIONS]
    # A limit is read as of the round to come, which has no tallies yet.
    now = field.round, field.round_tallies
    field.round, field.round_tallies = field.round + 1, {}
    left = {rule.effect for rule in actions if _can_pay(lord, rule)}
    field.round, field.round_tallies = now
    return {rule.effect for rule in actions if rule.settings is not None} - left


def _can_pay(lord: Fighter, rule: Rule) -> bool:
    return max(0, lord.dice) >= rule.dice and (rule.ration is None or rule.ration(lord.ctx))
