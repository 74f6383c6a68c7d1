"""Upkeep: applies effects to the motivation that the army needs."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from engine.battle.setup.muster import creature_key
from engine.battle.state.fighter import Fighter
from engine.campaign.army import pool
from engine.campaign.army.needs import Member, Need, count_needs, scratch_field
from engine.campaign.command import CommandContext
from engine.campaign.projects.consequences.alterations import as_altered
from engine.campaign.state import Campaign, Creature, Wear
from engine.campaign.state.summary import Repriced
from engine.campaign.war.mustering import campaign_facts, mustered, traits_of
from engine.data import Same
from engine.dice import Dice
from engine.effects.campaign_steps import Discount
from engine.effects.effect import split_trait
from engine.effects.grammar import entries_in
from engine.effects.quantities import Die
from engine.effects.selectors import Census
from engine.motivation import Amounts, Seat
from engine.rulebook import Rulebook

_STANDING = itemgetter("id", "species", "level", "doctrine", "discount", "receipt")
"""For a creature's `vars`, which are faster to read than a model's attributes.

A receipt needs no copy, since it is only ever replaced whole.
"""

_MOST_RECOUNTS = 8
"""Rates only rise, so shared discounts settle sooner. This stops an invented effect that never does."""

_lord = lru_cache(maxsize=256)(Member)


def members(campaign: Campaign, rules: Rulebook, army: Sequence[Creature]) -> list[Member]:
    lords = [
        _lord(
            id=seat,
            species=rules.campaign.lord_species,
            level=lord.level,
            weapon=lord.stand.weapon if lord.stand else None,
            traits=traits_of(lord),
            consents=lord.consents,
            doctrine=campaign.doctrine_of(seat),
        )
        for seat, lord in campaign.lords.items()
        if lord.player
    ]
    rates = {species: pool.rates_of(species, rules) for species in {each.species for each in army}}
    minions = [
        _minion(
            each.id,
            each.species,
            each.level,
            each.doctrine,
            campaign.turn - each.hired_turn,
            0 if each.sent_by and not each.receipt else _dearest(rates[each.species], each),
        )
        for each in army
    ]
    everyone, wear = lords + minions, campaign.wear
    if campaign.projects.altered:
        everyone = [as_altered(campaign, member) for member in everyone]
    return [_worn(member, wear.get(member.id)) for member in everyone] if wear else everyone


@lru_cache(maxsize=4096)
def _minion(id: int, species: str, level: int, doctrine: str | None, served: int, rate: int) -> Member:
    """One hire or close has the same army counted several times."""
    return Member(
        id=creature_key(id), species=species, level=level, doctrine=doctrine, served=served, rate=rate
    )


def _worn(member: Member, wear: Wear | None) -> Member:
    return (
        member.model_copy(update={"dice_spent": wear.dice_spent, "statuses": wear.statuses})
        if wear
        else member
    )


def _dearest(rates: pool.Rates, creature: Creature) -> int:
    return max([creature.discount_rate, *map(rates.__getitem__, creature.receipt)])


def _upkeep_entries(campaign: Campaign, rules: Rulebook, army: Sequence[Creature]) -> frozenset[type]:
    """What this army's upkeep clauses are made of. A quick look, which spares most armies the full count."""
    picked = frozenset(trait for lord in campaign.lords.values() for trait in traits_of(lord))
    if altered := campaign.projects.altered:
        picked = picked.union(*(change.traits for change in altered.values()))
    return _entries_among(Same(rules), frozenset(each.species for each in army), picked)


@lru_cache(maxsize=512)
def _entries_among(book: Same[Rulebook], species: frozenset[str], picked: frozenset[str]) -> frozenset[type]:
    rules = book.it
    traits = {*picked, *(trait for each in species for trait in rules.creatures[each].traits)}
    traits.update(trait for it in rules.in_force.values() for giver in it.givers() for trait in giver.traits)
    effects = (*(rules.traits[split_trait(trait)[0]] for trait in traits), *rules.in_force.values())
    clauses = tuple(each for effect in effects for each in effect.every_clause() if each.when == "upkeep")
    return frozenset(map(type, entries_in(clauses)))


def steady_need(
    campaign: Campaign, rules: Rulebook, army: Sequence[Creature], recruits: Sequence[Creature]
) -> Need | None:
    """The need of each of these alike recruits, if it is the same for all and they change nobody else's."""
    first = recruits[0]
    entries = _upkeep_entries(campaign, rules, [*army, first])
    if not entries:
        return Need(amount=rules.creatures[first.species].cost)
    if Census in entries:
        return None  # a head count may matter at any size between the first recruit and the last
    if Discount not in entries:
        return _needs(campaign, rules, [first])[creature_key(first.id)]
    if needs := _needs_apart(campaign, rules, army, [first]):
        return needs[creature_key(first.id)]
    needs = _needs(campaign, rules, [*army, *recruits])
    theirs = [needs[creature_key(each.id)] for each in recruits]
    untouched = all(needs[creature_key(each.id)].discount == each.discount for each in army)
    return theirs[0] if untouched and all(need == theirs[0] for need in theirs) else None


def _needs_apart(
    campaign: Campaign, rules: Rulebook, others: Sequence[Creature], creatures: Sequence[Creature]
) -> dict[str, Need] | None:
    """The needs of creatures that neither give nor claim a discount, counted without most of the army."""
    everyone = [*others, *creatures]
    if not _upkeep_entries(campaign, rules, everyone).isdisjoint((Census, Die)):
        return None
    book, species = Same(rules), {each.species for each in everyone}
    giving = {each for each in species if Discount in _entries_among(book, frozenset([each]), frozenset())}

    changed = {*campaign.wear, *campaign.projects.altered}

    def may_give(creature: Creature) -> bool:
        return creature.species in giving or bool(changed and creature_key(creature.id) in changed)

    if any(map(may_give, creatures)):
        return None
    needs = _needs(campaign, rules, [*filter(may_give, others), *creatures])
    return None if any(needs[creature_key(each.id)].claimant for each in creatures) else needs


def release(ctx: CommandContext, creatures: list[Creature]) -> Amounts:
    """Like `pool.release`, and spares the recount if those who stay cannot be affected."""
    campaign, rules = ctx.campaign, ctx.rules
    was_settled = _upkeep_entries(campaign, rules, campaign.army) and is_settled(ctx)
    freed = pool.release(campaign, creatures)
    if was_settled and _needs_apart(campaign, rules, campaign.army, creatures):
        ctx.counted_from = needs_key(campaign, rules)
    return freed


def _needs(campaign: Campaign, rules: Rulebook, army: Sequence[Creature]) -> dict[str, Need]:
    return count_needs(rules, members(campaign, rules, army), campaign_facts(campaign, rules))


def reprice_all(
    campaign: Campaign, rules: Rulebook, army: Sequence[Creature], purse: Amounts
) -> tuple[str, ...]:
    """Brings these creatures' receipts in line with their needs. Returns the effects behind new discounts."""
    needs = _needs(campaign, rules, army)
    changed = [
        (each, need) for each in army if (need := needs[creature_key(each.id)]).discount != each.discount
    ]
    # Refunds come first, since they may pay for the rises.
    for creature, need in sorted(changed, key=lambda pair: pair[0].discount - pair[1].discount):
        rates = pool.rates_of(creature.species, rules)
        creature.discount_rate = _dearest(rates, creature) if need.discount > 0 else 1
        creature.discount = need.discount
        if creature.receipt:
            pool.reprice(creature, need.amount, rates, purse)
    return tuple(dict.fromkeys(effect for _, need in changed for effect in need.effects))


def needs_key(campaign: Campaign, rules: Rulebook) -> object:
    """A key of all that needs are counted from.

    Most orders leave it as it was, and counting is their dearest part.
    """
    return (
        Same(rules),
        campaign.turn,
        pool.capacity(campaign, rules.campaign),
        list(map(_STANDING, map(vars, campaign.army))),
        dict(campaign.projects.altered),
        [(it.player, it.level, it.stand, it.picks, it.consents) for it in campaign.lords.values()],
        campaign.projects.doctrine,
        dict(campaign.wear),
        dict(campaign.projects.day_tallies),
        dict(campaign.projects.lasting_tallies),
    )


def is_settled(ctx: CommandContext) -> bool:
    return ctx.counted_from == needs_key(ctx.campaign, ctx.rules)


def settle(ctx: CommandContext) -> Repriced | None:
    campaign, rules = ctx.campaign, ctx.rules
    army = campaign.army
    if not any(each.discount for each in army) and not _upkeep_entries(campaign, rules, army):
        return None
    before = pool.free(campaign, ctx.numbers)
    purse = dict(before)
    effects: tuple[str, ...] = ()
    # One who loses a shared discount may pay the rise at a dearer rate, and so have the best claim to it.
    for _ in range(_MOST_RECOUNTS):
        discounts = [each.discount for each in army]
        effects = tuple(dict.fromkeys(effects + reprice_all(campaign, rules, army, purse)))
        if all(each.discount >= old for each, old in zip(army, discounts, strict=True)):
            break
    freed = pool.less(purse, before)
    return Repriced(freed=freed, effects=effects) if freed else None


def as_they_fight(campaign: Campaign, rules: Rulebook, seats: Sequence[Seat]) -> dict[str, Fighter]:
    """These Lords and the army by their ids in a battle, with their gear and all that always applies."""
    army = mustered(campaign, rules, seats)
    return scratch_field(rules, army.combatants, Dice(0), campaign_facts(campaign, rules)).fighters
