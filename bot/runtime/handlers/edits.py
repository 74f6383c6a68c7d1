"""The handler for an edited message. An edit is never carried out: its new orders are offered."""

from itertools import islice

from bot.chat.message import Message, grid, message, shorten
from bot.orders.order import Impact
from bot.orders.routing.doubts import offer
from bot.orders.routing.split import Phrase
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, answered
from bot.runtime.handlers.posts import take_post

_CARDS_IN_REACH = 200
"""How far back in a chat a post's card is looked for."""


def notice_edit(exchange: Exchange, phrases: list[Phrase]) -> list[Outcome]:
    assert exchange.source
    ctx, entries = exchange.ctx, exchange.uow.transaction.journal.from_source(exchange.source)
    if phrases and phrases[0].is_post:
        if ctx.campaign.closing or any(each.turn != ctx.campaign.turn for each in entries):
            return [answered(message(ctx.say("post-too-late")))]
        outcome = take_post(exchange, phrases[0], edited=True)
        _void_cards(exchange)
        return [outcome]
    if not ctx.private and any(each.private for each in entries):
        return [answered(message(ctx.say("edit-of-secret")))]
    stands = [each.text for each in entries if each.text]
    changing = [each for each in phrases if each.order and each.order.impact is not Impact.LOOKS]
    if [phrase.text for phrase in changing] == stands:
        return []
    fresh = [
        offer(ctx, each.order, each.arguments).only_for(exchange.person.id)
        for each in changing
        if each.order and each.text not in stands
    ]
    told = ctx.say("edit-stands", text=shorten("; ".join(stands), 200)) if stands else ctx.say("edit-nothing")
    return [answered(message(told, ctx.say("edit-offer") if fresh else None, rows=grid(fresh, 1)))]


def _void_cards(exchange: Exchange) -> None:
    """Whatever still waited on the post's earlier cards is on the new one, and must not be ordered twice."""
    for post in islice(exchange.uow.transaction.outbox.newest_first([exchange.chat.id]), _CARDS_IN_REACH):
        if (
            post.turn == exchange.ctx.campaign.turn
            and Message.model_validate_json(post.document).source == exchange.source
        ):
            post.spent = True
