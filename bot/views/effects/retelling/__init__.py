"""Rewrites an effect for its explanation, so that its bookkeeping is told by what it achieves.

Each rewriting knows one shape of rule, whoever wrote it, and applies only if that accounts for every use of
the counter, status or number concerned. The result is only fit to be explained.
"""

from bot.views.effects.retelling.counters import without_helper_counters
from bot.views.effects.retelling.numbers import without_helper_numbers
from bot.views.effects.retelling.statuses import without_helper_statuses
from content.language.shapes import shapes
from engine.effects.effect import Effect
from engine.effects.flow import Step
from engine.effects.grammar import entries_in


def retold(effect: Effect) -> Effect:
    for retell in (without_helper_counters, without_helper_statuses, without_helper_numbers):
        if not _is_hollow(told := retell(effect)):
            effect = told
    return effect


def _is_hollow(effect: Effect) -> bool:
    """Whether a clause or a step was all bookkeeping, so that nothing is left to say of it."""
    return any(not (it.do or it.cost) for it in effect.every_clause()) or any(
        shape.model is Step and shape.default is None and not getattr(entry, shape.attribute)
        for entry in entries_in(effect)
        for shape in shapes(type(entry)).values()
    )
