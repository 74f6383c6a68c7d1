"""Composing the one reply to a message from its orders' outcomes, and putting it into the outbox."""

from collections.abc import Iterable, Sequence
from functools import reduce

from bot.chat.message import Message, message
from bot.orders.order import Impact
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import News, Outcome, Status
from bot.views.audience import Audience
from bot.views.general.next_step import guided
from bot.views.refusals import refusal_view
from bot.views.registry import EVENT_VIEWS, audience_of
from bot.views.turn.catchup import welcome_back
from engine.campaign.command import Event
from engine.campaign.lords.seats import Left
from engine.campaign.master.undo import Undone
from engine.campaign.turn.closing import TurnClosed


def told(
    exchange: Exchange, game: OpenCampaign, events: Sequence[Event], notes: Sequence[str] = ()
) -> Outcome:
    """The outcome of a command that has run: receipts for its author, and news for everyone else."""
    ctx = exchange.ctx
    receipts = [
        EVENT_VIEWS[type(event)].view(ctx, event)
        for event in events
        if audience_of(event) in (Audience.RECEIPT, Audience.PUBLIC)
    ]
    if not receipts and exchange.chat.campaign_id != game.row.id:
        receipts = [message(ctx.say("told-the-table"))]
    if notes:
        receipts[:1] = [receipts[0].with_lines(*notes) if receipts else message(*notes)]
    return Outcome(
        Status.DONE,
        tuple(receipts),
        tuple(exchange.uow.news(game, list(events), exchange.player, exchange.chat)),
        events=tuple(events),
        opens_turn=game.state.deferred or any(isinstance(event, TurnClosed | Undone) for event in events),
    )


def compose(exchange: Exchange, outcomes: Sequence[Outcome]) -> Message | None:
    """Everything that the author is told, as one message."""
    replies = [reply for outcome in outcomes for reply in outcome.replies]
    if not replies:
        return None
    reply = reduce(Message.followed_by, replies)
    if outcomes[-1].about_crawl:
        return reply
    if exchange.barred_from and all(each.order and each.order.impact is Impact.LOOKS for each in outcomes):
        # Help is given as to a stranger, which would puzzle them without the reason.
        why = refusal_view(exchange.ctx, exchange.why_no_game)
        return reply if why.text in reply.text else why.followed_by(reply)
    done = [each.order for each in outcomes if each.status is Status.DONE and each.order]
    turn_opened = any(each.opens_turn for each in outcomes)
    followed = turn_opened or any(chat is exchange.chat for chat, _ in news_of(outcomes))
    if (
        exchange.game
        and done
        and done[-1].guided
        and not followed
        and not any(each.stumbled for each in outcomes)
    ):
        reply = guided(exchange.ctx, reply)
    missed_from = next((each.missed_from for each in outcomes if each.missed_from), None)
    has_left = any(isinstance(event, Left) for each in outcomes for event in each.events)
    if missed_from and not (turn_opened or has_left):
        reply = welcome_back(exchange.ctx, missed_from).followed_by(reply)
    if exchange.game and exchange.chat.private and done and len(exchange.games()) > 1:
        heading = message(exchange.ctx.say("in-game", title=exchange.game.row.title))
        reply = reply.model_copy(update={"lines": heading.lines + reply.lines})
    return reply


def news_of(outcomes: Iterable[Outcome]) -> list[News]:
    return [news for outcome in outcomes for news in outcome.news]


def post_reply(exchange: Exchange, outcomes: Sequence[Outcome], replaces: str | None = None) -> None:
    if reply := compose(exchange, outcomes):
        about = exchange.crawls.game if outcomes[-1].about_crawl else exchange.game
        if exchange.translator_note:
            reply = reply.with_lines(exchange.ctx.say(exchange.translator_note))
        if not exchange.chat.private:
            reply = reply.model_copy(update={"addressee": exchange.person.name})
        exchange.uow.post(
            exchange.chat, reply, about, thread=exchange.thread, replaces=replaces, quotes=exchange.message
        )
    post_news(exchange, news_of(outcomes))


def post_news(exchange: Exchange, news: Iterable[News]) -> None:
    exchange.crawls.send(exchange.ctx)
    for chat, bulletin in news:
        exchange.uow.post(chat, bulletin, exchange.game, thread=chat.thread)
