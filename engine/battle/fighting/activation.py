"""A fighter's activation: the one action that it takes in a round."""

from engine.battle.fighting import movement, statuses
from engine.battle.fighting.attack import attack, tear
from engine.battle.fighting.hit_chance import is_chance_to_kill
from engine.battle.log import Waited
from engine.battle.setup.muster import REAR
from engine.battle.state import ranks
from engine.battle.state.fighter import Fighter
from engine.battle.tactics import extra_dice
from engine.battle.tactics.healing import heal_as_ordered
from engine.battle.tactics.order_intake import reconsider
from engine.battle.tactics.orders import Choice
from engine.battle.tactics.peril import in_peril
from engine.battle.tactics.targets import choose_target, choose_victim
from engine.effects.interpreter import Rule, choose_action, fire

_OWN_TURN = ("activation", "action", "instead_of_attack", "before_attacking")


def activate(fighter: Fighter) -> None:
    if fighter.directives:
        reconsider(fighter)
    active, acted = None, False
    if fighter.sheet.preamble:
        if fighter.statuses:
            active = fighter.statuses.copy()
        if fighter.stance or "stance" in fighter.sheet.rules:
            fighter.take_stance()
        if "activation" in fighter.sheet.rules and fire(fighter, "activation") and not _can_go_on(fighter):
            return
        acted = "compelled" in fighter.sheet.rules and fire(fighter, "compelled", only_one=True)
    if not acted:
        if fighter.is_lord and _is_cornered(fighter):
            fighter.policy = "burn"
            acted = _do_as_ordered(fighter)
            fighter.policy = fighter.usual_policy
        else:
            acted = (_fight(fighter) or _advance(fighter)) if fighter.routine else _do_as_ordered(fighter)
        if not acted and fighter.field.log is not None and not fighter.kit.is_object:
            fighter.field.log.append(Waited(who=fighter.id))
    if active:
        statuses.count_down(fighter, active)


def _is_cornered(lord: Fighter) -> bool:
    """Whether a Lord with no order about dice should spend them now, since there may be no later.

    One whose abilities cost dice outside their own turn keeps them for that.
    """
    if lord.dice <= 0 or lord.conduct.dice:
        return False
    if any(rule.dice and rule.trigger not in _OWN_TURN for rule in lord.kit.rules):
        return False
    return lord.below_half or in_peril(lord)


def _do_as_ordered(fighter: Fighter) -> bool:
    """Returns whether it did anything."""
    if fighter.choice:
        return _do_as_chosen(fighter, fighter.choice)
    host = fighter.host
    if host.withdraws_at is not None and host.losses >= host.withdraws_at:
        return movement.leave(fighter) or _fight(fighter)
    if fighter.fall_back != "hold" and not fighter.field.muster.nobody_withdraws:
        return _fall_back(fighter) or _fight(fighter)
    return _fight(fighter) or _advance(fighter)


def _can_go_on(fighter: Fighter) -> bool:
    host = fighter.host
    return (
        fighter.fate == "standing"
        and fighter.rose_in != fighter.field.round
        and host.fighting > 0
        and host.foe.fighting > 0
    )


def _do_as_chosen(lord: Fighter, choice: Choice) -> bool:
    match choice.action:
        case "forward" | "back" as direction:
            moved = movement.step(lord, direction, explained=True)
            if moved:
                lord.holds_back = lord.rank == REAR
            return moved
        case "leave":
            return movement.leave(lord)
        case "wait":
            return False
    return _fight(lord) or _advance(lord)


def _fall_back(fighter: Fighter) -> bool:
    if fighter.fall_back == "leave" or (fighter.fall_back == "retreat" and fighter.rank == REAR):
        return movement.leave(fighter)
    return movement.step(fighter, "back")


def _advance(fighter: Fighter) -> bool:
    """With nobody in reach it steps forward, unless that would drag along someone who is better off here."""
    if _stays_back(fighter) or any(
        ranks.has_target(each) for each in fighter.with_mount if each is not fighter
    ):
        return False
    return movement.step(fighter, "forward")


def _stays_back(fighter: Fighter) -> bool:
    """Whether it is in rank 4 on purpose."""
    return fighter.rank == REAR and any(
        each.holds_back or (each.fall_back != "hold" and not each.field.muster.nobody_withdraws)
        for each in fighter.with_mount
    )


def _fight(fighter: Fighter) -> bool:
    """Its own attacks, then those that it buys. An ability or a snare may take the place of any of them."""
    sheet = fighter.sheet
    if not sheet.plain:
        if "action" in sheet.rules and choose_action(fighter, "action"):
            return True
        if sheet.attacks < 1:
            return False
    fighter.attacks_to_buy = fighter.tier - 1
    if fighter.choice and fighter.planned_rerolls is not None:
        fighter.attacks_to_buy = min(fighter.attacks_to_buy, fighter.choice.attack_dice or 0)
    if sheet.plain and fighter.snares != "any" and (target := choose_target(fighter)):
        attack(fighter, target, "action", False)
    elif not _strike(fighter, 0, False):
        fighter.attacks_to_buy = 0
        return False
    made = own = 1
    while ((fighter.dice > 0 or fighter.lent) and fighter.attacks_to_buy) or own < fighter.sheet.attacks:
        buying = own >= fighter.sheet.attacks
        if not _can_go_on(fighter) or not _strike(fighter, made, buying):
            break
        made += 1
        own += not buying
    fighter.attacks_to_buy = 0
    return True


def _strike(fighter: Fighter, made: int, buying: bool) -> bool:
    sheet = fighter.sheet
    if "instead_of_attack" in sheet.rules:
        price = _buy_for if buying else None
        if fighter.conduct.heals and heal_as_ordered(fighter, price):
            return True
        if choose_action(fighter, "instead_of_attack", price):
            return True
    snared = _snared(fighter) if sheet.snared or fighter.snares == "any" else None
    if snared is None:
        moved = (
            "before_attacking" in sheet.rules
            and not made
            and not _stays_back(fighter)
            and fire(fighter, "before_attacking")
        )
        if moved and not _can_go_on(fighter):
            return False
        # What it could not do from where it stood, it may be able to do now.
        if moved and choose_action(fighter, "instead_of_attack"):
            return True
        if target := choose_victim(fighter) if "aiming" in fighter.sheet.rules else choose_target(fighter):
            if buying and not _buy(fighter, is_chance_to_kill(fighter, target)):
                return False
            attack(fighter, target, "extra" if made else "action")
            return True
        snared = _snared(fighter, idle=True)
    if snared is None or (buying and not _buy(fighter)):
        return False
    tear(fighter, *snared)
    return True


def _buy(fighter: Fighter, for_a_kill: bool = False) -> bool:
    if not extra_dice.buys_attack(fighter, for_a_kill):
        return False
    extra_dice.spend(fighter, "attack")
    fighter.attacks_to_buy -= 1
    return True


def _buy_for(fighter: Fighter, ability: Rule) -> bool:
    """Buys an attack to spend on an ability, if the ability's own price is still affordable after it."""
    return fighter.dice + len(fighter.lent) > ability.dice and _buy(fighter)


def _snared(fighter: Fighter, idle: bool = False) -> tuple[Fighter, str] | None:
    """Whose snare it will tear, and which. A Lord who has named a target attacks that instead."""
    if not idle and (fighter.snares == "ignore" or fighter.named_target()):
        return None
    if fighter.sheet.snared and (status := statuses.snare_on(fighter)):
        return fighter, status
    if fighter.snares == "any" or (idle and fighter.snares != "ignore"):
        for mate in fighter.host.ranks[fighter.rank]:
            if mate.sheet.snared and (status := statuses.snare_on(mate)):
                return mate, status
    return None
