"""Rules for settling a deficit of motivation that has stood for a turn."""

from engine.campaign.army import fates, pool
from engine.campaign.command import CommandContext
from engine.campaign.state import Creature, tally
from engine.campaign.state.summary import Deserted, Fared, Happening, Repaid
from engine.motivation import Amounts, Currency


def settle(ctx: CommandContext, old_shortfalls: Amounts) -> list[Happening]:
    """Holders are re-paid from their other preferences; if that fails they desert, newest first."""
    happenings: list[Happening] = []
    now = pool.shortfalls(ctx.campaign, ctx.numbers)
    for currency, old in old_shortfalls.items():
        # Whatever was added to the shortfall in this very close has a turn of grace.
        grace = max(0, now.get(currency, 0) - old)
        deserters: list[Creature] = []
        while (receipts := _repayment(ctx, currency, grace)) is None:
            deserters.append(_holders(ctx, currency)[0])
            pool.release(ctx.campaign, deserters[-1:])
        if deserters:
            refund = pool.nonzero(pool.held_by(deserters))
            happenings.append(Deserted(currency=currency, creatures=tally(deserters), refund=refund))
        if named := fates.namesakes(deserters):
            happenings.append(Fared(fate="deserted", named=named))
        if repaid := [creature for creature in ctx.campaign.army if creature.id in receipts]:
            for creature in repaid:
                creature.receipt = receipts[creature.id]
            happenings.append(Repaid(currency=currency, creatures=tally(repaid)))
    return happenings


def _holders(ctx: CommandContext, currency: Currency) -> list[Creature]:
    return [creature for creature in reversed(ctx.campaign.army) if currency in creature.receipt]


def _repayment(ctx: CommandContext, currency: Currency, grace: int) -> dict[int, Amounts] | None:
    """New receipts, by creature, that end the shortfall; None if the other currencies cannot."""
    purse = pool.free(ctx.campaign, ctx.numbers)
    receipts: dict[int, Amounts] = {}
    for creature in _holders(ctx, currency):
        others = pool.rates_of(creature.species, ctx.rules)
        rate = others.pop(currency)
        while purse[currency] < -grace and currency in (
            receipt := receipts.get(creature.id, creature.receipt)
        ):
            payment = pool.pay(1, others, purse)
            if payment.unmet:
                break
            purse[currency] += rate
            receipts[creature.id] = pool.nonzero(pool.total([receipt, payment.receipt, {currency: -rate}]))
    return receipts if purse[currency] >= -grace else None
