"""Removes the campaign's references to whatever a changed or ended effect no longer defines."""

from typing import TypeVar

from engine.battle.tactics.orders import Conduct, Orders
from engine.campaign.army import mounts, pool
from engine.campaign.command import CommandContext
from engine.campaign.projects.rules import can_serve, with_plans
from engine.campaign.state import Campaign, Force, Lord, tally
from engine.campaign.war import mustering
from engine.motivation import Amounts
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Counts

SomeConduct = TypeVar("SomeConduct", bound=Conduct)


def tidy(ctx: CommandContext) -> tuple[Counts, Amounts]:
    """Returns the creatures who had to go, and their refund."""
    campaign, rules = ctx.campaign, ctx.rules
    gone = [creature for creature in campaign.army if not can_serve(rules, creature.species)]
    campaign.take_from_cells([each for each in campaign.prisoners if not can_serve(rules, each.species)])
    for creature in campaign.army:
        if creature.doctrine not in rules.in_force:
            creature.doctrine = None
    for lord in campaign.lords.values():
        _tidy_lord(campaign, rules, lord)
    _tidy_species(campaign, with_plans(rules, campaign.projects.plans))
    mounts.dismount(campaign, rules)
    _tidy_books(ctx)
    return tally(gone), pool.release(campaign, gone)


def _tidy_lord(campaign: Campaign, rules: Rulebook, lord: Lord) -> None:
    lord.picks = tuple(pick for pick in lord.picks if _can_be_picked(rules, pick))
    lord.consents = tuple(id for id in lord.consents if id in rules.effects)
    lord.orders = _tidy_orders(with_plans(rules, campaign.projects.plans), lord.orders)
    opening = lord.opening
    if opening and opening.ability:
        is_ahead = opening.ability not in rules.effects and campaign.projects.plan(opening.ability)
        if not is_ahead and opening.setting not in rules.settings_of(opening.ability):
            lord.opening = None


def _can_be_picked(rules: Rulebook, pick: str) -> bool:
    try:
        rules.check_trait(pick)
    except Refusal:
        return pick in (mustering.HP, mustering.ARMOR)
    return True


def _tidy_orders(rules: Rulebook, orders: Orders) -> Orders:
    kinds, orders = {None, *rules.creatures, *rules.groups}, orders.limited_to(rules.settings_of)

    def tidied(conduct: SomeConduct) -> SomeConduct:
        targets = conduct.targets and tuple(aim for aim in conduct.targets if aim.kind in kinds)
        return conduct.model_copy(update={"targets": targets})

    directives = (tidied(each) for each in orders.directives if each.when.enemy_has in kinds)
    return tidied(orders).model_copy(update={"directives": tuple(it for it in directives if it.stated())})


def _tidy_species(campaign: Campaign, rules: Rulebook) -> None:
    known, tactics = rules.creatures, campaign.tactics
    tactics.orders = _tidy_orders(rules, tactics.orders)
    tactics.species_orders = {
        id: _tidy_orders(rules, orders) for id, orders in tactics.species_orders.items() if id in known
    }
    tactics.minion_orders = {id: _tidy_orders(rules, it) for id, it in tactics.minion_orders.items()}
    tactics.pins = tuple(pin for pin in tactics.pins if pin.species in known)
    campaign.hired = {id: count for id, count in campaign.hired.items() if id in known}
    campaign.dismissed = {id: count for id, count in campaign.dismissed.items() if id in known}

    def tidied(force: Force | None) -> Force | None:
        bands = tuple(band for band in force.bands if band.species in known) if force else ()
        if not (force and bands):
            return None
        told = (force.orders or {}).items()
        present = {"", *known, *(band.name for band in bands)}
        orders = {who: _tidy_orders(rules, it) for who, it in told if who in present}
        return force.model_copy(update={"bands": bands, "orders": orders or None})

    campaign.raid = tuple(filter(None, map(tidied, campaign.raid)))
    if delayed := campaign.delayed_raid:
        waves = tuple(filter(None, map(tidied, delayed.waves)))
        campaign.delayed_raid = delayed.model_copy(update={"waves": waves})
    for venture in campaign.ventures:
        venture.enemy = tidied(venture.enemy)


def _tidy_books(ctx: CommandContext) -> None:
    campaign, projects, effects = ctx.campaign, ctx.campaign.projects, ctx.rules.effects
    if projects.doctrine not in effects:
        projects.doctrine = None
    projects.gained = {id: amounts for id, amounts in projects.gained.items() if id in effects}
    campaign.boons = [boon for boon in campaign.boons if boon.effect is None or boon.effect in effects]
    projects.timers = [timer for timer in projects.timers if timer.effect in effects]
    projects.raid_errands = [errand for errand in projects.raid_errands if errand.effect in effects]
    projects.picks = {id: pick for id, pick in projects.picks.items() if id in effects}
    for key, change in projects.altered.items():
        traits = tuple(trait for trait in change.traits if _can_be_picked(ctx.rules, trait))
        projects.altered[key] = change.model_copy(update={"traits": traits})
    for rite in [rite for rite in projects.rites if rite.effect not in effects]:
        campaign.call_off(rite)
    projects.day_tallies, projects.lasting_tallies = (
        {key: value for key, value in tallies.items() if key.partition("/")[0] in effects}
        for tallies in (projects.day_tallies, projects.lasting_tallies)
    )
    statuses = {f"{id}.{name}" for id, effect in effects.items() for name in effect.statuses}
    for key, wear in campaign.wear.items():
        active = {id: stacks for id, stacks in wear.statuses.items() if id in statuses}
        campaign.wear[key] = wear.model_copy(update={"statuses": active})
