"""Views of the pool of motivation, and of what changes it."""

from bot.chat.message import Message, capital, message, title
from bot.views.audience import Audience, event_view
from bot.views.context import SIGNS, ViewContext, plain
from engine.campaign.army import pool
from engine.campaign.execute import NeedsChanged
from engine.campaign.state.summary import Repriced
from engine.motivation import Amounts

_BAR = 10


def pool_view(ctx: ViewContext) -> Message:
    say, numbers = ctx.say, ctx.rules.campaign
    balances = pool.balances(ctx.campaign, numbers)
    lines = []
    for currency, balance in balances.items():
        filled = round(_BAR * max(0, balance.free) / (balance.capacity or 1))
        lines += [
            say(
                "pool-line",
                currency=capital(say(f"currency-{currency}")),
                sign=SIGNS[currency],
                free=plain(balance.free),
                capacity=str(balance.capacity),
            ),
            "▰" * filled + "▱" * (_BAR - filled),
        ]
    return message(
        title(say("pool-title")),
        *lines,
        *deficit_lines(ctx, balances),
        "",
        say("pool-how", each=numbers.motivation_per_level),
        rows=[[ctx.button("hire", "hire"), ctx.button("army", "army"), ctx.button("turn", "turn")]],
        menu_of=ctx.reader_id,
    )


def shortfall(balances: pool.Pool) -> Amounts:
    return {currency: -balance.free for currency, balance in balances.items() if balance.free < 0}


def deficit_lines(ctx: ViewContext, balances: pool.Pool) -> list[str]:
    short = shortfall(balances)
    return [ctx.say("deficit", amounts=ctx.amounts(short))] if short else []


def pool_lines(ctx: ViewContext, balances: pool.Pool) -> list[str]:
    """What is free, and a warning if something is short."""
    return [ctx.free(balances), *deficit_lines(ctx, balances)]


def repriced_line(ctx: ViewContext, change: Repriced) -> str:
    effects = ", ".join(map(ctx.effect, change.effects))
    return ctx.say(
        "repriced-by" if effects else "repriced", changes=ctx.changes(change.freed), effects=effects
    )


@event_view(NeedsChanged)
def needs_changed(ctx: ViewContext, event: NeedsChanged) -> Message:
    return message(repriced_line(ctx, event.change), *pool_lines(ctx, event.pool))


@event_view(pool.Granted, Audience.PUBLIC)
def granted(ctx: ViewContext, event: pool.Granted) -> Message:
    changes = ctx.changes(event.amounts)
    return message(ctx.say("granted", changes=changes), *pool_lines(ctx, event.pool))
