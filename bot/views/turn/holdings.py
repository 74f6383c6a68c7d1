"""Builds the data for the picture on a turn's summary: the pool and the army."""

from collections import Counter

from bot.chat.message import Picture, capital
from bot.views.context import ViewContext
from bot.views.pictures.holdings_data import Company, HoldingsData, Purse, Stakes
from bot.views.portraits import Portrait, portrait_of
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.war.threat import season_of
from engine.motivation import CURRENCY_OF, Seat
from engine.species import Counts

MOST_COMPANIES = 15


def holdings_picture(ctx: ViewContext, event: TurnClosed) -> Picture:
    say, turn, size = ctx.say, event.summary.turn, sum(event.army.values())
    ledger = HoldingsData(
        heading=say("holdings-title", turn=turn),
        stakes=_stakes(ctx, event),
        purses=tuple(_purse(ctx, event, seat) for seat in Seat),
        army=say("holdings-army"),
        strength=say("holdings-strength", count=size),
        companies=_companies(ctx, event.army),
    )
    return Picture(name=f"turn-{turn}.png", kind="holdings", data=ledger.model_dump(mode="json"))


def _stakes(ctx: ViewContext, event: TurnClosed) -> Stakes | None:
    if event.heart is None or event.threat is None:
        return None
    return Stakes(
        lives=event.heart,
        lost=max(0, season_of(ctx.rules).heart - event.heart),
        heart=ctx.say("holdings-heart"),
        threat=ctx.say("holdings-threat", threat=event.threat),
    )


def _purse(ctx: ViewContext, event: TurnClosed, seat: Seat) -> Purse:
    say, currency = ctx.say, CURRENCY_OF[seat]
    capacity, free = event.pool[currency].capacity, event.pool[currency].free
    return Purse(
        currency=currency,
        name=capital(say(f"currency-{currency}")),
        lord=say("holdings-lord", seat=say(f"seat-{seat}"), level=event.levels[seat]),
        portrait=Portrait(emoji=emoji) if (emoji := ctx.rules.campaign.lord_portraits.get(seat)) else None,
        capacity=capacity,
        free=free,
        verdict=say("holdings-short", amount=-free)
        if free < 0
        else say("holdings-free", free=free, capacity=capacity),
    )


def _companies(ctx: ViewContext, army: Counts) -> tuple[Company, ...]:
    """The most numerous first."""
    ranked = Counter(army).most_common()
    named = ranked if len(ranked) <= MOST_COMPANIES else ranked[: MOST_COMPANIES - 1]
    companies = [
        Company(
            portrait=portrait_of(key, ctx.rules.creatures, ctx.species), count=count, name=ctx.species(key)
        )
        for key, count in named
    ]
    if others := sum(count for _, count in ranked[len(named) :]):
        companies.append(Company(emblem="crowd", count=others, name=ctx.say("picture-others")))
    return tuple(companies)
