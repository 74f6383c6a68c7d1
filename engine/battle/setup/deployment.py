"""Deployment: turns a muster into a field that is ready for round 1."""

from engine.battle.fighting import statuses
from engine.battle.setup.formation import draw_up
from engine.battle.setup.muster import KEEPER, REAR, SIDES, Army, Combatant, Muster, Side
from engine.battle.state.field import Field
from engine.battle.state.fighter import NO_ORDERS, ActiveStatus, Fighter
from engine.battle.state.kit import CompiledRules
from engine.battle.tactics.order_intake import brief, check_army_orders
from engine.battle.tactics.orders import Orders
from engine.battle.tactics.targets import aimed
from engine.dice import Dice
from engine.refusal import Refusal


class Deployment:
    """A muster that is checked and drawn up. It takes no dice, so one serves every run of a forecast."""

    def __init__(self, compiled: CompiledRules, muster: Muster) -> None:
        self.compiled = compiled
        self.muster = muster.model_copy(
            update={side: self._prepare(side, muster.army(side)) for side in SIDES}
        )
        self._orders: dict[str, Orders] = {}
        for side in SIDES:
            army = self.muster.army(side)
            for combatant in army.combatants:
                if combatant.id in self._orders or combatant.id == KEEPER:
                    raise Refusal("duplicate_combatant", who=combatant.id, side=side)
                self._orders[combatant.id] = army.orders_of(combatant)
        self._orders = {id: orders for id, orders in self._orders.items() if orders != NO_ORDERS}
        self._choices = {each.id: each.choice for each in self.muster.dungeon.combatants if each.choice}

    def _prepare(self, side: Side, army: Army) -> Army:
        rulebook = self.compiled.rulebook
        try:
            army = draw_up(self.compiled, army, side)
            check_army_orders(rulebook, army)
            for each in army.combatants:
                if each.level > rulebook.campaign.top_level:
                    raise Refusal("level_too_high", who=each.id, limit=rulebook.campaign.top_level)
                if each.wounds and each.wounds >= max_hp(self.compiled, each, side):
                    raise Refusal("too_wounded", who=each.id)
                for status in each.statuses:
                    self.compiled.status(status)
        except Refusal as refusal:
            raise Refusal(refusal.code, **refusal.facts, side=side) from None
        return army

    def take_the_field(self, dice: Dice, log: bool) -> Field:
        field = self.form_up(dice, log)
        field.announce("deployed")
        return field

    def form_up(self, dice: Dice, log: bool) -> Field:
        """Everyone in place and under orders, before anything has happened."""
        field = line_up(self.compiled, self.muster, dice, log)
        for fighter in field.fighters.values():
            if fighter.id in self._orders:
                brief(fighter, self._orders[fighter.id])
            if "stance" in fighter.sheet.rules:
                fighter.take_stance()
        for id, choice in self._choices.items():
            field.fighters[id].choose(aimed(field.fighters[id], choice))
        return field


def max_hp(compiled: CompiledRules, combatant: Combatant, side: Side) -> int:
    key = compiled.kit(combatant, side), combatant.level, combatant.hp_bonus
    if key not in compiled.max_hps:
        parade = Field.parade(compiled)
        compiled.max_hps[key] = parade.enlist(combatant, parade.host(side)).max_hp
    return compiled.max_hps[key]


def line_up(compiled: CompiledRules, muster: Muster, dice: Dice, log: bool) -> Field:
    """Everyone in place as the muster has them, before any order or effect."""
    field = Field(compiled, muster, dice, log)
    for host in (field.dungeon, field.enemy):
        for combatant in host.army.combatants:
            field.enlist(combatant, host)
    for fighter in field.fighters.values():
        combatant = fighter.combatant
        fighter.holds_back = fighter.rank == REAR
        if combatant.wounds:
            field.blood_seen = True
        if combatant.rides:
            seat(fighter, field.fighters[combatant.rides])
        for id, stacks in combatant.statuses.items():
            status = compiled.status(id).status
            statuses.lay_on(fighter, id, ActiveStatus(fighter, stacks, status.hp, status.activations))
    return field


def seat(rider: Fighter, mount: Fighter) -> None:
    rider.mount = mount
    mount.riders += (rider,)
    rider.refresh()
