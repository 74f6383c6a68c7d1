"""Rewrites an effect for its explanation, so that its bookkeeping is told by what it achieves.

Each rewriting knows one shape of rule, whoever wrote it, and applies only if that accounts for every use of
the counter, status or number concerned. The result is only fit to be explained.
"""

from bot.views.effects.retelling.counters import without_helper_counters
from bot.views.effects.retelling.numbers import without_helper_numbers
from bot.views.effects.retelling.statuses import without_helper_statuses
from engine.effects.effect import Effect


def retold(effect: Effect) -> Effect:
    return without_helper_numbers(without_helper_statuses(without_helper_counters(effect)))
