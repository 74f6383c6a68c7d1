"""What effects do to the army's needs, and who in it hates whom."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.battle.muster import creature_key
from engine.campaign import pool
from engine.campaign.happenings import Repriced
from engine.campaign.mustering import realm, traits_of
from engine.campaign.state import Campaign, Creature, Wear
from engine.campaign.table import Table
from engine.data import Same
from engine.effects import roster
from engine.effects.clause import Clause
from engine.effects.effect import split_trait
from engine.effects.grammar import entries_in
from engine.effects.realm_steps import Discount
from engine.effects.roster import Feud, Member, Need
from engine.effects.selectors import Census
from engine.motivation import Amounts
from engine.rulebook import Rulebook

_FRESH = Wear()


def members(campaign: Campaign, rules: Rulebook, army: Sequence[Creature]) -> list[Member]:
    def member(id: str, **facts: object) -> Member:
        wear = campaign.wear.get(id, _FRESH)
        return Member.model_validate(
            {"id": id, "dice_spent": wear.dice_spent, "statuses": wear.statuses, **facts}
        )

    lords = [
        member(
            seat,
            species=rules.campaign.lord_species,
            level=lord.level,
            weapon=lord.stand and lord.stand.weapon,
            traits=traits_of(lord),
            consents=lord.consents,
            doctrine=campaign.doctrine_of(seat),
        )
        for seat, lord in campaign.lords.items()
        if lord.player
    ]
    return lords + [
        member(
            creature_key(each.id),
            species=each.species,
            level=each.level,
            doctrine=each.doctrine,
            served=campaign.turn - each.hired_turn,
            rate=0 if each.sent_by and not each.receipt else _dearest(rules, each),
        )
        for each in army
    ]


def _dearest(rules: Rulebook, creature: Creature) -> int:
    rates = pool.rates_of(creature.species, rules)
    return max([creature.discount_rate, *(rates[currency] for currency in creature.receipt)])


def _upkeep_clauses(campaign: Campaign, rules: Rulebook, army: Sequence[Creature]) -> tuple[Clause, ...]:
    """A quick look, which spares most armies the full count."""
    picked = frozenset(trait for lord in campaign.lords.values() for trait in traits_of(lord))
    return _clauses_among(Same(rules), frozenset(each.species for each in army), picked)


@lru_cache(maxsize=512)
def _clauses_among(
    book: Same[Rulebook], species: frozenset[str], picked: frozenset[str]
) -> tuple[Clause, ...]:
    rules = book.it
    traits = {*picked, *(trait for each in species for trait in rules.creatures[each].traits)}
    traits.update(trait for it in rules.in_force.values() for giver in it.givers() for trait in giver.traits)
    effects = (*(rules.traits[split_trait(trait)[0]] for trait in traits), *rules.in_force.values())
    return tuple(clause for effect in effects for clause in effect.every_clause() if clause.when == "upkeep")


def steady_need(
    campaign: Campaign, rules: Rulebook, army: Sequence[Creature], recruits: Sequence[Creature]
) -> Need | None:
    """The need of each of these alike recruits, if it is the same for all and they change nobody else's."""
    first = recruits[0]
    clauses = _upkeep_clauses(campaign, rules, [*army, first])
    if not clauses:
        return Need(amount=rules.creatures[first.species].cost)
    entries = list(entries_in(clauses))
    if any(isinstance(entry, Census) for entry in entries):
        return None  # a head count may matter at any size between the first recruit and the last
    if not any(isinstance(entry, Discount) for entry in entries):
        return _needs(campaign, rules, [first])[creature_key(first.id)]
    needs = _needs(campaign, rules, [*army, *recruits])
    theirs = [needs[creature_key(each.id)] for each in recruits]
    untouched = all(needs[creature_key(each.id)].discount == each.discount for each in army)
    return theirs[0] if untouched and all(need == theirs[0] for need in theirs) else None


def _needs(campaign: Campaign, rules: Rulebook, army: Sequence[Creature]) -> dict[str, Need]:
    return roster.needs(rules, members(campaign, rules, army), realm(campaign, rules))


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
        creature.discount_rate = _dearest(rules, creature) if need.discount > 0 else 1
        creature.discount = need.discount
        if creature.receipt:
            pool.reprice(creature, need.amount, pool.rates_of(creature.species, rules), purse)
    return tuple(dict.fromkeys(effect for _, need in changed for effect in need.effects))


def settle(table: Table) -> Repriced | None:
    campaign, rules = table.campaign, table.rules
    army = campaign.army
    if not any(each.discount for each in army) and not _upkeep_clauses(campaign, rules, army):
        return None
    before = pool.free(campaign, table.numbers)
    purse = dict(before)
    effects = reprice_all(campaign, rules, army, purse)
    freed = pool.less(purse, before)
    return Repriced(freed=freed, effects=effects) if freed else None


def feuds(campaign: Campaign, rules: Rulebook) -> tuple[Feud, ...]:
    # Two of a species are enough to show whom it hates.
    first = {each.species: each for each in reversed(campaign.army)}
    last = {each.species: each for each in campaign.army}
    samples = {each.id: each for each in (*first.values(), *last.values())}
    return roster.feuds(rules, members(campaign, rules, list(samples.values())))


def may_bring_feuds(campaign: Campaign, recruits: Sequence[Creature]) -> bool:
    """Not if two just like each of them are serving already."""
    serving = Counter((each.species, each.doctrine) for each in campaign.army)
    return any(serving[each.species, each.doctrine] < 2 for each in recruits)


def new_feuds(table: Table, before: tuple[Feud, ...]) -> tuple[Feud, ...]:
    return tuple(feud for feud in feuds(table.campaign, table.rules) if feud not in before)
