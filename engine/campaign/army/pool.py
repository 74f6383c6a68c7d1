"""The pool of motivation: capacity, not income. Only grants and receipts are stored; the rest is derived."""

from dataclasses import dataclass

from pydantic import Field

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.numbers import Numbers
from engine.campaign.season_content import LONGEST_BOON
from engine.campaign.state import Boon, Campaign, Creature
from engine.campaign.state.summary import BoonsEnded
from engine.data import Value
from engine.motivation import CURRENCY_OF, Amounts, Currency
from engine.refusal import Refusal
from engine.rulebook import Rulebook

Rates = dict[Currency, int]
"""What a point of one creature's need costs in each currency, cheapest first."""

_NOTHING = dict.fromkeys(Currency, 0)


class Balance(Value):
    """One currency's capacity, and how much of it no creature holds."""

    capacity: int
    free: int
    """Negative in a deficit."""


Pool = dict[Currency, Balance]


def lasting_capacity(campaign: Campaign, numbers: Numbers) -> Amounts:
    amounts = dict(campaign.grants)
    for seat, lord in campaign.lords.items():
        if lord.player or campaign.settings.regents_motivate:
            amounts[CURRENCY_OF[seat]] += numbers.motivation_per_level * lord.level
    return {currency: max(0, amount) for currency, amount in amounts.items()}


def capacity(campaign: Campaign, numbers: Numbers) -> Amounts:
    amounts = total([lasting_capacity(campaign, numbers), *(boon.amounts for boon in campaign.boons)])
    return {currency: max(0, amount) for currency, amount in amounts.items()}


def total(receipts: list[Amounts]) -> Amounts:
    sums = dict(_NOTHING)
    for receipt in receipts:
        for currency, amount in receipt.items():
            sums[currency] += amount
    return sums


def held_by(creatures: list[Creature]) -> Amounts:
    return total([creature.receipt for creature in creatures])


def balances(campaign: Campaign, numbers: Numbers) -> Pool:
    committed = held_by(campaign.army)
    return {
        currency: Balance(capacity=amount, free=amount - committed[currency])
        for currency, amount in capacity(campaign, numbers).items()
    }


def free(campaign: Campaign, numbers: Numbers) -> Amounts:
    committed = held_by(campaign.army)
    return {
        currency: amount - committed[currency] for currency, amount in capacity(campaign, numbers).items()
    }


def shortfalls(campaign: Campaign, numbers: Numbers) -> Amounts:
    return {currency: -amount for currency, amount in free(campaign, numbers).items() if amount < 0}


def rates_of(species: str, rules: Rulebook) -> Rates:
    return dict(zip(rules.creatures[species].prefers, rules.campaign.rates, strict=True))


@dataclass(frozen=True)
class Payment:
    """What was paid towards a need, and the points of it that nothing covered."""

    receipt: Amounts
    unmet: int


def pay(need: int, rates: Rates, purse: Amounts) -> Payment:
    """Covers a need from the purse in order of preference, and takes what it spends out of the purse."""
    receipt: Amounts = {}
    for currency, rate in rates.items():
        if points := min(need, max(0, purse[currency]) // rate):
            receipt[currency] = points * rate
            purse[currency] -= points * rate
            need -= points
    return Payment(receipt, need)


def reprice(creature: Creature, need: int, rates: Rates, purse: Amounts) -> None:
    """Rewrites a receipt: a fall in need refunds the dearest currency first, a rise is paid like a hire."""
    receipt = dict(creature.receipt)
    change = need - sum(amount // rates[currency] for currency, amount in receipt.items())
    for currency, rate in reversed(rates.items()):
        if points := min(max(0, -change), receipt.get(currency, 0) // rate):
            receipt[currency] -= points * rate
            purse[currency] += points * rate
            change += points
    payment = pay(change, rates, purse)
    # What nothing can cover is owed in the first preference, and shows there as a deficit.
    first = next(iter(rates))
    owed = payment.unmet * rates[first]
    purse[first] -= owed
    creature.receipt = nonzero(total([receipt, payment.receipt, {first: owed}]))


def charge(campaign: Campaign, rules: Rulebook, creature: Creature) -> None:
    """Writes a receipt from scratch, for one who serves whether or not the pool can pay."""
    creature.receipt, creature.discount, creature.discount_rate = {}, 0, 1
    need, rates = rules.creatures[creature.species].cost, rates_of(creature.species, rules)
    reprice(creature, need, rates, free(campaign, rules.campaign))


def nonzero(amounts: Amounts) -> Amounts:
    return {currency: amount for currency, amount in amounts.items() if amount}


def less(first: Amounts, second: Amounts) -> Amounts:
    return nonzero({currency: amount - second[currency] for currency, amount in first.items()})


def release(campaign: Campaign, creatures: list[Creature]) -> Amounts:
    """Takes creatures out of the army, and returns the motivation that this frees."""
    gone = {creature.id for creature in creatures}
    campaign.army = [creature for creature in campaign.army if creature.id not in gone]
    campaign.drop_from_petitions(creatures)
    tactics = campaign.tactics
    if any(pin.creature in gone for pin in tactics.pins):
        tactics.pins = tuple(pin for pin in tactics.pins if pin.creature not in gone)
    for id in gone & tactics.minion_orders.keys():
        del tactics.minion_orders[id]
    return nonzero(held_by(creatures))


def require_grantable(numbers: Numbers, amounts: Amounts) -> None:
    if any(abs(amount) > numbers.largest_grant for amount in amounts.values()):
        raise Refusal("grant-too-large", largest=numbers.largest_grant)


def grant(
    ctx: CommandContext, amounts: Amounts, through: int | None = None, effect: str | None = None
) -> Amounts:
    """Changes capacity, for good or through a turn, and returns the change really made."""
    campaign = ctx.campaign
    before = (lasting_capacity if through is None else capacity)(campaign, ctx.numbers)
    # Capacity stops at zero, so taking more than there is must not leave a hidden debt.
    amounts = {currency: max(amount, -before[currency]) for currency, amount in amounts.items()}
    if through is None:
        campaign.grants = total([campaign.grants, amounts])
    elif nonzero(amounts):
        alike = [boon for boon in campaign.boons if (boon.through, boon.effect) == (through, effect)]
        merged = total([amounts, *(boon.amounts for boon in alike)])
        campaign.boons = [boon for boon in campaign.boons if boon not in alike]
        campaign.boons.append(Boon(amounts=nonzero(merged), through=through, effect=effect))
    return amounts


def expire_boons(campaign: Campaign) -> BoonsEnded | None:
    ended = nonzero(total([boon.amounts for boon in campaign.boons if boon.through <= campaign.turn]))
    campaign.boons = [boon for boon in campaign.boons if boon.through > campaign.turn]
    return BoonsEnded(amounts=ended) if ended else None


class Granted(Event):
    amounts: Amounts
    pool: Pool


class GrantedForTurns(Event):
    amounts: Amounts
    turns: int
    pool: Pool


class Grant(Command):
    """The master's change to the pool's capacity."""

    role = Role.MASTER
    amounts: Amounts
    turns: int | None = Field(default=None, ge=1, le=LONGEST_BOON)
    """How long it lasts, counting the open turn. None is for good."""

    def apply(self, ctx: CommandContext) -> None:
        if not self.amounts or not all(self.amounts.values()):
            raise Refusal("grant-nothing")
        require_grantable(ctx.numbers, self.amounts)
        amounts = grant(ctx, self.amounts, self.turns and max(1, ctx.campaign.turn) + self.turns - 1)
        pool = balances(ctx.campaign, ctx.numbers)
        if self.turns:
            ctx.tell(GrantedForTurns(amounts=amounts, turns=self.turns, pool=pool))
        else:
            ctx.tell(Granted(amounts=amounts, pool=pool))
