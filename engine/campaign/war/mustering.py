"""Builds a battle's muster from the campaign's army, Lords and tactics."""

from collections import Counter
from collections.abc import Sequence

from engine.battle.setup import gear
from engine.battle.setup.deployment import max_hp
from engine.battle.setup.formation import CARRIER, arrange, rearrange
from engine.battle.setup.muster import FRONT, Army, CampaignFacts, Combatant, Muster, creature_key
from engine.battle.state.kit import CompiledRules
from engine.battle.tactics.orders import Aim, Orders
from engine.campaign.army import pool
from engine.campaign.army.mounts import seat_riders
from engine.campaign.projects.consequences.alterations import as_altered
from engine.campaign.state import (
    ByName,
    Campaign,
    Creature,
    Force,
    Lord,
    Stand,
    Tactics,
    Wear,
    added,
    by_seniority,
    first_of,
    tally,
)
from engine.campaign.war import lessons
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Counts

HP, ARMOR = "hp", "armor"
"""The picks that are not traits."""

_FRESH = Wear()


def traits_of(lord: Lord) -> tuple[str, ...]:
    return tuple(pick for pick in lord.picks if pick not in (HP, ARMOR))


def stand_of(lord: Lord, rules: Rulebook) -> Stand:
    return lord.stand or Stand(weapon=rules.creatures[rules.campaign.lord_species].weapon)


def require_wieldable(rules: Rulebook, weapon: str) -> None:
    if weapon not in rules.weapons:
        raise Refusal("no-longer-in-game", name=weapon)
    if rules.weapons[weapon].natural:
        raise Refusal("natural-weapon", weapon=weapon)


def lord_combatant(campaign: Campaign, rules: Rulebook, seat: Seat) -> Combatant:
    lord, numbers = campaign.lords[seat], rules.campaign
    stand = stand_of(lord, rules)
    combatant = Combatant(
        id=seat,
        name=lord.name,
        species=numbers.lord_species,
        level=lord.level,
        rank=stand.rank,
        weapon=stand.weapon,
        traits=traits_of(lord),
        hp_bonus=numbers.pick_hp * lord.picks.count(HP),
        armor_bonus=numbers.pick_armor * lord.picks.count(ARMOR),
        orders=lord.orders.limited_to(rules.settings_of),
        consents=lord.consents,
        # It may be of a project that starts only at the close.
        choice=lord.opening if lord.opening and lord.opening.ability in (None, *rules.effects) else None,
        doctrine=campaign.doctrine_of(seat),
    )
    return as_altered(campaign, combatant)


def tactics_in_force(campaign: Campaign, rules: Rulebook) -> Tactics:
    """The campaign's tactics, without the orders about projects that have yet to start."""
    tactics, known = campaign.tactics, rules.settings_of
    by_species = {id: orders.limited_to(known) for id, orders in tactics.species_orders.items()}
    by_id = {id: orders.limited_to(known) for id, orders in tactics.minion_orders.items()}
    return tactics.model_copy(
        update={
            "orders": tactics.orders.limited_to(known),
            "species_orders": by_species,
            "minion_orders": by_id,
        }
    )


def campaign_facts(campaign: Campaign, rules: Rulebook, at_home: bool = True) -> CampaignFacts:
    return CampaignFacts(
        turn=campaign.turn,
        battles=campaign.closing.fought if campaign.closing else campaign.skirmishes,
        at_home=at_home,
        raided=bool(campaign.raid),
        picks=campaign.projects.picks,
        capacity=pool.capacity(campaign, rules.campaign),
        free=pool.free(campaign, rules.campaign),
        levels={seat: lord.level for seat, lord in campaign.lords.items()},
        day_tallies=campaign.projects.day_tallies,
        lasting_tallies=campaign.projects.lasting_tallies,
    )


def fielded(campaign: Campaign, rules: Rulebook) -> Counts:
    """The minions and the engines."""
    engines = gear.engines(rules, campaign_facts(campaign, rules), ())
    return added(tally(campaign.army), dict(Counter(engine.species for engine in engines)))


def require_legal_pins(campaign: Campaign, rules: Rulebook, seats: Sequence[Seat]) -> None:
    arrange(rules, pinned_army(campaign, rules, seats, campaign.army))


def pinned_army(
    campaign: Campaign,
    rules: Rulebook,
    seats: Sequence[Seat],
    creatures: Sequence[Creature],
    at_home: bool = True,
) -> Army:
    """Everyone where the Lords have asked, whether or not that is legal."""
    tactics = tactics_in_force(campaign, rules)
    fighters = {str(seat): lord_combatant(campaign, rules, seat) for seat in seats}
    mounts: dict[str, str | None] = {seat: stand_of(campaign.lords[seat], rules).rides for seat in seats}
    unpinned = by_seniority(creatures)
    ranks: dict[int, int | None] = {}
    for pin in tactics.pins:
        kin = [it for it in unpinned if it.species == pin.species and pin.creature in (None, it.id)]
        for creature in kin[: pin.count]:
            unpinned.remove(creature)
            ranks[creature.id] = pin.rank
            mounts[creature_key(creature.id)] = pin.rides
    for each in creatures:
        key = creature_key(each.id)
        combatant = Combatant(
            id=key,
            species=each.species,
            name=each.name,
            orders=tactics.minion_orders.get(each.id),
            level=each.level,
            rank=ranks.get(each.id),
            doctrine=each.doctrine,
            served=campaign.turn - each.hired_turn,
        )
        fighters[key] = as_altered(campaign, combatant)
    seat_riders(rules, fighters, mounts)
    _seat_on_lords(campaign, rules, fighters, seats)
    for engine in gear.engines(rules, campaign_facts(campaign, rules, at_home), list(fighters.values())):
        rank = next((pin.rank for pin in tactics.pins if pin.species == engine.species), None)
        fighters[engine.id] = engine.model_copy(update={"rank": rank})
    return Army(
        combatants=tuple(fighters.values()),
        orders=tactics.orders,
        species_orders=tactics.species_orders,
        takes_prisoners=tactics.takes_prisoners,
    )


def ridden_lord(stand: Stand, rules: Rulebook) -> Seat | None:
    """The other Lord whom this one rides, if the mount is not a species."""
    return next((seat for seat in Seat if seat == stand.rides and seat not in rules.creatures), None)


def can_be_ridden(campaign: Campaign, rules: Rulebook, seat: Seat) -> bool:
    return CARRIER in CompiledRules(rules).kit(lord_combatant(campaign, rules, seat), "dungeon").tags


def kept_mount(campaign: Campaign, rules: Rulebook, seat: Seat) -> str | None:
    """What the Lord rode last, if it is still there to be ridden."""
    stand = stand_of(campaign.lords[seat], rules)
    if carrier := ridden_lord(stand, rules):
        is_there = carrier in campaign.seated() and _can_carry(campaign, rules, carrier, seat)
    else:
        is_there = stand.rides in tally(campaign.army)
    return stand.rides if is_there else None


def _can_carry(campaign: Campaign, rules: Rulebook, carrier: Seat, rider: Seat) -> bool:
    return can_be_ridden(campaign, rules, carrier) and not can_be_ridden(campaign, rules, rider)


def _seat_on_lords(
    campaign: Campaign, rules: Rulebook, fighters: dict[str, Combatant], seats: Sequence[Seat]
) -> None:
    """A Lord carries one other, in the carrier's own rank. A rider whose carrier is absent or taken walks."""
    free = set(seats)
    for seat in seats:
        carrier = ridden_lord(stand_of(campaign.lords[seat], rules), rules)
        if carrier in free and _can_carry(campaign, rules, carrier, seat):
            free.remove(carrier)
            place = {"rides": str(carrier), "rank": fighters[carrier].rank}
            fighters[seat] = fighters[seat].model_copy(update=place)


def drawn_up(
    campaign: Campaign,
    rules: Rulebook,
    seats: Sequence[Seat],
    creatures: Sequence[Creature] | None = None,
    at_home: bool = True,
    compiled: CompiledRules | None = None,
) -> Army:
    """The army as it will stand, with its gear. Pins that losses or hires have made illegal give way."""
    minions = campaign.army if creatures is None else creatures
    compiled = compiled or CompiledRules(rules)
    army = rearrange(rules, pinned_army(campaign, rules, seats, minions, at_home), compiled)
    wishes = {id: it.carriers for id, it in campaign.projects.in_force.items() if it.carriers is not None}
    equipped = gear.equip(rules, campaign_facts(campaign, rules, at_home), army, wishes)
    # Gear can change how much room its carrier takes.
    return army if equipped is army else rearrange(rules, equipped, compiled)


def ranks_of(
    campaign: Campaign, rules: Rulebook, seats: Sequence[Seat], species: str, creature: int | None = None
) -> Counter[int]:
    """How many of a species will stand in each rank, or where one `creature` will. It refuses if none."""
    army = drawn_up(campaign, rules, seats)
    meant = (it for it in army.combatants if creature is None or it.id == creature_key(creature))
    if ranks := Counter(each.rank or FRONT for each in meant if each.species == species):
        return ranks
    raise Refusal("none-in-army", species=species)


def breaking_point(rules: Rulebook, trophies: int) -> float:
    """The share of losses at which raiders run, with so many trophies in sight."""
    numbers = rules.campaign
    fright = numbers.trophy_fright * min(trophies, numbers.frightening_trophies)
    return round(numbers.raiders_withdraw_at - fright, 2)


def enemy_army(rules: Rulebook, force: Force, trophies: int = 0) -> Army:
    borne = lessons.raiders_statuses(rules, force)
    bands = [band for band in force.bands for _ in range(band.count)]
    told = {who: orders.limited_to(rules.settings_of) for who, orders in (force.orders or {}).items()}
    return Army(
        combatants=tuple(
            Combatant(
                id=f"e{number}",
                species=band.species,
                level=band.level,
                name=band.name,
                orders=told.get(band.name) if band.name else None,
                statuses=borne,
            )
            for number, band in enumerate(bands, start=1)
        ),
        orders=Orders(targets=(Aim(at="lords"),) if force.hunts_lords else None).under(told.get("")),
        species_orders={species: orders for species, orders in told.items() if species in rules.creatures},
        withdraws_at=None if force.to_the_death else breaking_point(rules, trophies),
    )


def muster(
    campaign: Campaign,
    rules: Rulebook,
    force: Force,
    seats: Sequence[Seat],
    creatures: Sequence[Creature] | None = None,
    at_home: bool = True,
    compiled: CompiledRules | None = None,
) -> Muster:
    """Both sides of a battle against this force.

    `compiled` spares a forecast, which musters thousands of times, compiling `rules` for each.
    """
    return Muster(
        dungeon=lessons.studied(rules, force, mustered(campaign, rules, seats, creatures, at_home, compiled)),
        enemy=enemy_army(rules, force, len(campaign.trophies) if at_home else 0),
        realm=campaign_facts(campaign, rules, at_home),
    )


def mustered(
    campaign: Campaign,
    rules: Rulebook,
    seats: Sequence[Seat],
    creatures: Sequence[Creature] | None = None,
    at_home: bool = True,
    compiled: CompiledRules | None = None,
) -> Army:
    """The army drawn up, with what the day has done to it so far."""
    compiled = compiled or CompiledRules(rules)
    army = drawn_up(campaign, rules, seats, creatures, at_home, compiled)
    worn = tuple(_worn(compiled, each, campaign.wear.get(each.id)) for each in army.combatants)
    return army.model_copy(update={"combatants": worn})


def _worn(compiled: CompiledRules, combatant: Combatant, wear: Wear | None) -> Combatant:
    if wear is None or wear == _FRESH:
        return combatant
    # Gear that gave it HP in the last battle may be in other hands now.
    wounds = wear.wounds and min(wear.wounds, max_hp(compiled, combatant, "dungeon") - 1)
    return combatant.model_copy(update=dict(wear) | {"wounds": wounds})


def detachment(campaign: Campaign, troops: Counts | None, by_name: ByName | None = None) -> list[Creature]:
    """The most seasoned of each species, as far as they are still there. Of equals, the named stay."""
    if troops is None:
        return campaign.army
    queue = sorted(campaign.army, key=lambda each: (-each.level, bool(each.name), each.id))
    return first_of(queue, troops, by_name)
