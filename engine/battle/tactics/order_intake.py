"""Checks standing orders, rolls discipline for them, and applies their conditions each round."""

from collections.abc import Iterator

from engine.battle.log import DisciplineRoll, Roll
from engine.battle.setup.muster import REAR, Army
from engine.battle.state.fighter import Fighter
from engine.battle.tactics.orders import Choice, Circumstances, Conduct, Orders
from engine.battle.tactics.spent import spent_abilities
from engine.effects.modifiers import modified
from engine.refusal import Refusal
from engine.rulebook import Rulebook

UNFAILING = "unfailing"
"""The tag of one who needs no roll to take in a change of orders that it can hold."""

HEADSTRONG = "headstrong"
"""The tag of one who keeps to the orders that it began the battle with."""


def check_orders(rulebook: Rulebook, orders: Orders) -> None:
    """Refuses orders that name what does not exist."""
    for conduct in (orders, *orders.directives):
        for trait, setting in conduct.abilities.items():
            check_setting(rulebook, trait, setting)
    for kind in _kinds_named(orders):
        if kind not in rulebook.creatures and kind not in rulebook.groups:
            raise Refusal("unknown_kind", kind=kind)


def check_army_orders(rulebook: Rulebook, army: Army) -> None:
    if strangers := army.species_orders.keys() - rulebook.creatures.keys():
        raise Refusal("unknown_species", species=min(strangers))
    for orders in (army.orders, *army.species_orders.values(), *(each.orders for each in army.combatants)):
        if orders is not None:
            check_orders(rulebook, orders)


def check_setting(rulebook: Rulebook, trait: str, setting: str) -> None:
    if trait not in rulebook.effects:
        raise Refusal("unknown_trait", trait=trait)
    if setting not in (settings := rulebook.effects[trait].settings):
        raise Refusal("unknown_setting", trait=trait, setting=setting, settings=settings)


def check_choice(fighter: Fighter, choice: Choice) -> None:
    """Refuses an ability or dice that the Lord has not got."""
    if choice.ability is not None:
        check_setting(fighter.field.compiled.rulebook, choice.ability, choice.setting)
        if all(rule.effect != choice.ability for rule in fighter.kit.rules):
            raise Refusal("trait_not_borne", who=fighter.id, trait=choice.ability)
        if choice.setting != "off" and choice.ability in spent_abilities(fighter):
            raise Refusal("ability_spent", trait=choice.ability)
    if (choice.attack_dice or 0) >= fighter.tier:
        raise Refusal("too_many_attacks", limit=fighter.tier)
    if (asked := (choice.attack_dice or 0) + (choice.reroll_dice or 0)) > max(0, fighter.dice):
        raise Refusal("not_enough_dice", asked=asked, left=max(0, fighter.dice))


def _kinds_named(orders: Orders) -> Iterator[str]:
    for conduct in (orders, *orders.directives):
        yield from (aim.kind for aim in conduct.targets or () if aim.kind)
    yield from (directive.when.enemy_has for directive in orders.directives if directive.when.enemy_has)


def brief(fighter: Fighter, orders: Orders) -> None:
    """Orders before the battle. If they are too much for it, only their unconditional part sinks in."""
    if orders.directives and not can_hold(fighter, orders) and not _obeys(fighter):
        orders = orders.model_copy(update={"directives": ()})
    fighter.obey(orders)


def countermand(fighter: Fighter, orders: Orders) -> None:
    """New orders in mid-battle."""
    if HEADSTRONG in fighter.sheet.tags:
        return
    if (UNFAILING in fighter.sheet.tags and can_hold(fighter, orders)) or _obeys(fighter):
        fighter.obey(orders)


def can_hold(fighter: Fighter, orders: Orders) -> bool:
    return orders.conditions <= modified(
        fighter.kit.species.discipline, "conditions", fighter.sheet.modifiers
    )


def _obeys(fighter: Fighter) -> bool:
    if fighter.is_lord:
        return True
    field, bonus = fighter.field, fighter.kit.species.discipline
    sides = field.numbers.discipline_die
    natural = field.dice.roll(sides)
    fighter.confused = natural == 1
    obeys = not fighter.confused and natural + bonus >= field.numbers.discipline_target
    if field.log is not None:
        field.log.append(
            DisciplineRoll(
                who=fighter.id,
                reason="changed" if field.order_changes else "too_complex",
                roll=Roll(sides=sides, natural=natural),
                bonus=bonus,
                result="obeys" if obeys else "confused" if fighter.confused else "carries_on",
            )
        )
    return obeys


def reconsider(fighter: Fighter) -> None:
    """Follows whichever of its directives hold just now."""
    conduct: Conduct = fighter.orders
    for directive in fighter.orders.directives:
        if _hold(directive.when, fighter):
            conduct = conduct.overridden_by(directive)
    fighter.follow(conduct)


def _hold(when: Circumstances, fighter: Fighter) -> bool:
    return (
        (when.hp_below is None or fighter.hp / fighter.max_hp < when.hp_below)
        and (when.hp_under is None or fighter.hp < when.hp_under)
        and (when.losses_reach is None or fighter.host.losses >= when.losses_reach)
        and (when.from_round is None or fighter.field.round >= when.from_round)
        and (
            when.enemy_has is None
            or bool(fighter.host.foe.exposed_of_kinds(REAR, frozenset([when.enemy_has])))
        )
    )
