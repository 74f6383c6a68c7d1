"""The steps that give, pass on and store extra dice, and say how they are spent."""

from engine.battle.tactics import extra_dice
from engine.battle.tactics.orders import DicePolicy
from engine.effects.flow import Deed, Step
from engine.effects.grammar import Role, Scope
from engine.effects.quantities import Amount, reading


class GiveDice(Step):
    """More extra dice for the day, or fewer. Each one below zero spoils a hit or a top damage roll."""

    give_dice: Amount
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "give_dice")
        amount, who, by = reading(self.give_dice, scope), scope.role(self.who), scope.agent()
        effect = scope.effect_id
        return lambda ctx: extra_dice.give(who(ctx), amount(ctx), by(ctx), effect)


class LendDie(Step):
    """An extra die that is lost if it is not spent this round."""

    lend_die: Role

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "lend_die")
        who, effect = scope.role(self.lend_die), scope.effect_id
        return lambda ctx: extra_dice.lend(who(ctx), effect)


class PassDice(Step):
    """One fighter hands another so many of its own dice, or all that it has left."""

    pass_dice: Amount
    who: Role
    giver: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "pass_dice")
        scope.require("battle", "pass_dice")
        amount, who, giver = reading(self.pass_dice, scope), scope.role(self.who), scope.role(self.giver)
        effect = scope.effect_id
        return lambda ctx: extra_dice.hand_over(giver(ctx), who(ctx), amount(ctx), effect)


class StoreDice(Step):
    """Puts up to so many of a fighter's dice by, to be added to its next day's."""

    store_dice: Amount
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "store_dice")
        amount, who, effect = reading(self.store_dice, scope), scope.role(self.who), scope.effect_id
        return lambda ctx: extra_dice.store(who(ctx), amount(ctx), effect)


class Spending(Step):
    """A fighter spends its dice in this way for the rest of the battle, unless its orders say another."""

    spending: DicePolicy
    who: Role = "self"

    def compile(self, scope: Scope) -> Deed:
        scope.require("fray", "spending")
        who, policy, effect = scope.role(self.who), self.spending, scope.effect_id
        return lambda ctx: extra_dice.change_temper(who(ctx), policy, effect)
