"""Rules for when a fighter spends one of the day's extra dice.

A Lord's plan for the round comes first, then orders on what to reroll, then a lent die, which is lost unless
spent, then the policy.
"""

from typing import TYPE_CHECKING

from engine.battle.campaign_entries import DiceStored
from engine.battle.log import DiceGiven, DicePassed, DieSpent, Purchase, TemperChanged
from engine.battle.tactics.orders import DicePolicy, Reroll

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter


def spend(fighter: "Fighter", on: Purchase) -> None:
    lender = None
    if fighter.lent:
        lender, fighter.lent = fighter.lent[0], fighter.lent[1:]
    else:
        fighter.dice -= 1
        fighter.spent_in = fighter.field.round
        if on == "reroll" and fighter.planned_rerolls:
            fighter.planned_rerolls -= 1
    if fighter.field.log is not None:
        fighter.field.log.append(DieSpent(who=fighter.id, on=on, left=fighter.dice, effect=lender))


def lend(fighter: "Fighter", effect: str) -> None:
    fighter.lent += (effect,)
    fighter.field.borrowers.append(fighter)


def give(fighter: "Fighter", amount: int, by: "Fighter", effect: str) -> None:
    most = fighter.field.numbers.most_dice
    amount = max(-most, min(fighter.dice + amount, most)) - fighter.dice
    if not amount or fighter.fate != "standing":
        return
    fighter.dice += amount
    if (log := fighter.field.log) is not None:
        log.append(DiceGiven(who=fighter.id, by=by.id, amount=amount, left=fighter.dice, effect=effect))


def hand_over(giver: "Fighter", taker: "Fighter", amount: int, effect: str) -> None:
    amount = min(amount, giver.dice, taker.field.numbers.most_dice - taker.dice)
    if amount < 1 or giver is taker or taker.fate != "standing":
        return
    giver.dice -= amount
    taker.dice += amount
    if (log := giver.field.log) is not None:
        log.append(DicePassed(who=giver.id, target=taker.id, amount=amount, effect=effect))


def store(fighter: "Fighter", amount: int, effect: str) -> None:
    """Keeps a fighter's extra dice for the next day. Only the army's own have one."""
    amount, field = min(amount, fighter.dice), fighter.field
    if amount > 0 and fighter.hp and fighter.host is field.dungeon and not fighter.combatant.summoned:
        fighter.dice -= amount
        field.tell_campaign(DiceStored(who=fighter.id, amount=amount, effect=effect))


def change_temper(fighter: "Fighter", policy: DicePolicy, effect: str) -> None:
    field, before = fighter.field, fighter.usual_policy
    field.tempers[fighter.id] = policy
    if fighter.usual_policy != before:
        fighter.policy = policy
        if field.log is not None:
            field.log.append(TemperChanged(who=fighter.id, policy=policy, effect=effect))


def suffer_curse(fighter: "Fighter") -> None:
    """A die below zero is used up on spoiling a good roll."""
    fighter.dice += 1
    if fighter.field.log is not None:
        fighter.field.log.append(DieSpent(who=fighter.id, on="curse", left=fighter.dice))


def rerolls_miss(fighter: "Fighter", for_a_kill: bool) -> bool:
    if "miss" in fighter.conduct.rerolls and fighter.planned_rerolls is None:
        return _rerolls_as_ordered(fighter, "miss")
    if _uses_lent_die(fighter):
        return True
    if fighter.planned_rerolls is not None:
        return _plan_allows_reroll(fighter)
    if fighter.policy == "burn":
        return fighter.dice > fighter.attacks_to_buy
    return _can_spare(fighter, for_a_kill)


def rerolls_damage(fighter: "Fighter", natural: int, sides: int, for_a_kill: bool) -> bool:
    """Whether a fighter rerolls this damage die.

    `for_a_kill`: this roll leaves the victim alive, and a middling one would not.
    """
    if not for_a_kill and not _is_low(fighter, natural, sides):
        return False
    if "damage" in fighter.conduct.rerolls and fighter.planned_rerolls is None:
        return _rerolls_as_ordered(fighter, "damage")
    if _uses_lent_die(fighter) and not fighter.attacks_to_buy:
        return True
    if fighter.planned_rerolls is not None:
        return _plan_allows_reroll(fighter)
    return fighter.policy == "thrifty" and _can_spare(fighter, for_a_kill)


def rerolls_ability(fighter: "Fighter", natural: int, sides: int) -> bool:
    """A low roll on an ability is weighed as a miss is."""
    return _is_low(fighter, natural, sides) and rerolls_miss(fighter, for_a_kill=False)


def buys_attack(fighter: "Fighter", for_a_kill: bool) -> bool:
    if _uses_lent_die(fighter):
        return True
    if fighter.planned_rerolls is not None or fighter.policy == "burn":
        return fighter.dice > 0
    return _can_spare(fighter, for_a_kill)


def resists(fighter: "Fighter") -> bool:
    return fighter.policy != "never" and (fighter.dice > 0 or bool(fighter.lent))


def _rerolls_as_ordered(fighter: "Fighter", roll: Reroll) -> bool:
    return fighter.conduct.rerolls[roll] and (fighter.dice > 0 or bool(fighter.lent))


def _uses_lent_die(fighter: "Fighter") -> bool:
    return bool(fighter.lent) and (fighter.policy != "never" or fighter.planned_rerolls is not None)


def _plan_allows_reroll(fighter: "Fighter") -> bool:
    return bool(fighter.planned_rerolls) and fighter.dice > fighter.attacks_to_buy


def _can_spare(fighter: "Fighter", for_a_kill: bool) -> bool:
    if fighter.dice <= 0:
        return False
    if fighter.policy == "steady":
        return fighter.spent_in != fighter.field.round
    return fighter.policy == "thrifty" and (for_a_kill or fighter.below_half)


def _is_low(fighter: "Fighter", natural: int, sides: int) -> bool:
    return natural <= sides * fighter.field.compiled.low_roll_share
