"""The command that hires creatures into the common army, and the pricing of a hire."""

from dataclasses import dataclass
from itertools import takewhile

from engine.campaign.army import fates, pool, upkeep
from engine.campaign.army.feuds import feuds, feuds_brought
from engine.campaign.army.needs import Feud
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.projects import outside_battle
from engine.campaign.state import Campaign, Creature, added, tally
from engine.campaign.state.summary import Fought, Summary
from engine.motivation import Amounts, Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Counts


@dataclass(frozen=True)
class Quote:
    """The price now of as much of a hiring order as can be afforded."""

    recruits: list[Creature]
    veterans: list[Creature]
    """The present army, with the receipts that it would have."""
    dearest_rate: int
    effects: tuple[str, ...]
    """Those that would give a discount."""
    final: bool
    """Counting the needs again after the hire would change nothing."""

    @property
    def counts(self) -> Counts:
        return tally(self.recruits)

    @property
    def cost(self) -> Amounts:
        return pool.nonzero(pool.held_by(self.recruits))


def hireable(rules: Rulebook) -> list[str]:
    return [key for key, species in rules.creatures.items() if species.role == "minion"]


def for_hire(campaign: Campaign, rules: Rulebook) -> list[str]:
    return [key for key in hireable(rules) if key not in campaign.locked]


def quote(campaign: Campaign, rules: Rulebook, wanted: Counts, seat: Seat = Seat.FIGHTER) -> Quote:
    purse, army = pool.free(campaign, rules.campaign), campaign.army
    veterans, dearest, contested = len(army), 0, False
    effects: tuple[str, ...] = ()
    for species, count in wanted.items():
        first = campaign.last_creature + len(army) - veterans + 1
        queue = [
            Creature(id=first + place, species=species, hired_by=seat, hired_turn=campaign.turn, receipt={})
            for place in range(min(count, rules.campaign.largest_army - len(army)))
        ]
        rates, steady = pool.rates_of(species, rules), None
        for place, recruit in enumerate(queue):
            # Counting the whole army's needs for each recruit is slow, so it stops once they all cost alike.
            # Finding that out is as slow, so it is tried only at places 0, 1, 2, 4, 8 and so on.
            if steady is None and place.bit_count() <= 1:
                steady = upkeep.steady_need(campaign, rules, army, queue[place:])
            trial, left, behind = [*army, recruit], dict(purse), effects
            if steady is None:
                trial = [*(each.model_copy() for each in army), recruit]
                behind += upkeep.reprice_all(campaign, rules, trial, left)
            else:
                recruit.discount, behind = steady.discount, behind + steady.effects
            contested |= steady is None or steady.claimant
            payment = pool.pay(rules.creatures[species].cost - recruit.discount, rates, left)
            if payment.unmet:
                break
            recruit.receipt = payment.receipt
            army, purse, effects = trial, left, tuple(dict.fromkeys(behind))
            dearest = max([dearest, *(rates[currency] for currency in payment.receipt)])
    return Quote(army[veterans:], army[:veterans], dearest, effects, final=not contested)


def affordable(campaign: Campaign, rules: Rulebook, species: str) -> int:
    return len(quote(campaign, rules, {species: rules.campaign.largest_army}).recruits)


def at_plain_price(campaign: Campaign, rules: Rulebook, species: str) -> int:
    """How many their favourite motivation pays for."""
    favourite = {rules.creatures[species].prefers[0]}
    recruits = quote(campaign, rules, {species: rules.campaign.largest_army}).recruits
    return len(list(takewhile(lambda each: set(each.receipt) <= favourite, recruits)))


def spending_all(campaign: Campaign, rules: Rulebook) -> Counts:
    """The hires that would spend all the free motivation.

    Each motivation goes on those who like it best, the dearest first, unless they would be in a feud.
    """
    wanted: Counts = {}
    for species in sorted(for_hire(campaign, rules), key=lambda key: -rules.creatures[key].cost):
        if count := at_plain_price(campaign, rules, species):
            offer = quote(campaign, rules, {species: count})
            army, last = [*offer.veterans, *offer.recruits], offer.recruits[-1].id
            after = campaign.model_copy(update={"army": army, "last_creature": last})
            if not any(species in (feud.hater, feud.hated) for feud in feuds(after, rules)):
                campaign, wanted[species] = after, count
    return wanted


def replaceable(campaign: Campaign, rules: Rulebook, summary: Summary) -> Counts:
    """Those who fell in a turn's battles, if their like can be hired."""
    fallen: Counts = {}
    for happening in summary.happenings:
        if isinstance(happening, Fought):
            fallen = added(fallen, happening.lost)
    return {species: count for species, count in fallen.items() if species in for_hire(campaign, rules)}


def require_hireable(rules: Rulebook, wanted: Counts) -> None:
    if not wanted or min(wanted.values()) < 1:
        raise Refusal("count-not-positive")
    open_species = hireable(rules)
    for species in wanted:
        if species not in open_species:
            rest = {key: count for key, count in wanted.items() if key in open_species}
            raise Refusal("not-for-hire", species=species, rest=rest)


class Hired(Event):
    creatures: Counts
    ids: tuple[int, ...]
    cost: Amounts
    dearest_rate: int
    pool: pool.Pool
    discounts: tuple[str, ...]
    """The effects that lowered somebody's need."""
    freed: Amounts
    """What that gave back from earlier hires."""
    feuds: tuple[Feud, ...]
    named: fates.Namesakes | None = None


class Hire(Command):
    """Hires creatures into the army: all of those asked for, or none."""

    role = Role.LORD
    creatures: Counts

    def apply(self, ctx: CommandContext) -> None:
        require_unlocked(ctx, self.creatures)
        enlist(ctx, ctx.seats[0], self.creatures)


def require_unlocked(ctx: CommandContext, wanted: Counts) -> None:
    require_hireable(ctx.rules, wanted)
    for species in wanted:
        if species in ctx.campaign.locked:
            rest = {key: count for key, count in wanted.items() if key not in ctx.campaign.locked}
            raise Refusal("species-locked", species=species, rest=rest)


def full_quote(ctx: CommandContext, seat: Seat, wanted: Counts) -> Quote:
    offer = quote(ctx.campaign, ctx.rules, wanted, seat)
    if offer.counts != wanted:
        if len(offer.veterans) + len(offer.recruits) >= ctx.numbers.largest_army:
            raise Refusal("army-full", largest=ctx.numbers.largest_army, rest=offer.counts)
        raise Refusal("cannot-afford", wanted=wanted, rest=offer.counts)
    return offer


def enlist(ctx: CommandContext, seat: Seat, wanted: Counts, named: fates.Namesakes | None = None) -> None:
    """Prisoners who change sides come `named`."""
    campaign, offer = ctx.campaign, full_quote(ctx, seat, wanted)
    for name, species in (named or {}).items():
        next(each for each in offer.recruits if each.species == species and not each.name).name = name
    held = pool.held_by(campaign.army)
    stays_settled = offer.final and upkeep.is_settled(ctx)
    campaign.army = [*offer.veterans, *offer.recruits]
    campaign.last_creature += len(offer.recruits)
    campaign.hired = added(campaign.hired, wanted)
    if stays_settled:
        ctx.counted_from = upkeep.needs_key(campaign, ctx.rules)
    ctx.tell(
        Hired(
            creatures=wanted,
            named=named,
            ids=tuple(recruit.id for recruit in offer.recruits),
            cost=offer.cost,
            dearest_rate=offer.dearest_rate,
            pool=pool.balances(campaign, ctx.numbers),
            discounts=offer.effects,
            freed=pool.less(held, pool.held_by(offer.veterans)),
            feuds=feuds_brought(campaign, ctx.rules, offer.veterans, offer.recruits),
        )
    )
    outside_battle.announce(ctx, outside_battle.welcome(ctx, offer.recruits))
