"""Metering a battle, so that a close can put off one that would keep its caller for long."""

import math

from engine.battle.battle import Battle
from engine.campaign.command import CommandContext
from engine.rulebook import Rulebook

_TO_MUSTER = 6
"""Lining a fighter up and settling its fate cost as much as so many of its rounds."""
_WORK_A_ROUND = 100
"""So much of the effects' work costs as much as one fighter's round."""
_TRAITS = 4
"""How many are taken to be at work, beside the projects in force."""


class TooLong(Exception):
    """The battle would take more than the command's effort. It has changed nothing yet."""


class Meter:
    """Charges one battle to its command's effort.

    One round of effects can take seconds, so the battle runs on `rules` that stop an effect early. If that
    happens the battle is thrown away, and so one that is kept went just as it would have with no meter.
    """

    def __init__(self, ctx: CommandContext) -> None:
        self._ctx, self._worked = ctx, 0
        self._most_work = math.inf
        self.rules: Rulebook = ctx.rules
        if ctx.effort < math.inf:
            numbers, effects = ctx.rules.battle, _TRAITS + len(ctx.rules.in_force)
            self._most_work = min(numbers.battle_work, int(ctx.effort) * _WORK_A_ROUND // effects)
            short = numbers.model_copy(update={"battle_work": self._most_work, "work_per_fighter": 0})
            self.rules = ctx.rules.model_copy(update={"battle": short})

    def muster(self, fighters: int) -> None:
        self._spend(fighters * _TO_MUSTER)

    def fight_round(self, battle: Battle) -> None:
        self._spend(battle.field.dungeon.fighting + battle.field.enemy.fighting)
        battle.fight_round()
        self.check_effects(battle)

    def check_effects(self, battle: Battle) -> None:
        work = battle.field.chain.work.values()
        if max(work, default=0) > self._most_work:
            raise TooLong
        before, self._worked = self._worked, sum(work) // _WORK_A_ROUND
        self._spend(self._worked - before)

    def _spend(self, effort: int) -> None:
        if effort > self._ctx.effort:
            raise TooLong
        self._ctx.effort -= effort
