"""The handler for a button's press. A button carries an order as text, and gets the same checks."""

from datetime import datetime

from bot.chat.incoming import Pressed, read_payload
from bot.chat.message import Button, Message, message, shorten
from bot.orders.order import Impact
from bot.orders.routing.posts.detection import read_text
from bot.orders.routing.resolve import resolve
from bot.orders.routing.split import Phrase
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.crawls import OpenCrawl
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.chats import chat_at, with_advice
from bot.runtime.handlers.dispatch import close_if_overdue, dispatch, send_replies
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.master.narration import keep_remark
from bot.runtime.handlers.outcome import Outcome, Status
from bot.runtime.handlers.replies import news_of, post_news
from bot.runtime.handlers.rights.membership import check_in
from bot.views.lords.seats import setup_card
from storage.tables import Post

LONGEST_TOAST = 190


def handle_press(uow: UnitOfWork, pressed: Pressed, received_at: datetime) -> None:
    chat = chat_at(uow, pressed.where)
    person = uow.person(chat, pressed.who)
    exchange = Exchange(uow, chat, person, received_at, received_at, pressed.where.thread)
    excess = uow.flood_limit.excess(person.id, chat.id, pressed.press, received_at)
    if excess and not pressed.undated:
        toast = uow.voice(chat)("too-fast-toast", seconds=excess.seconds)
    else:
        toast = _handle(exchange, pressed)
    uow.post(chat, message(shorten(toast, LONGEST_TOAST) or None), press=pressed.press)


def _handle(exchange: Exchange, pressed: Pressed) -> str:
    """Returns the toast, which may be empty."""
    key, index = read_payload(pressed.payload)
    post = exchange.uow.transaction.outbox.by_key(key)
    shown = Message.model_validate_json(post.document) if post and post.chat_id == exchange.chat.id else None
    if post is None or shown is None or index >= len(shown.buttons):
        return exchange.ctx.say("button-unknown-toast")
    if post.merged_into:  # its message holds other replies too, so nothing may replace it
        shown = shown.model_copy(update={"menu_of": None})
    button = shown.buttons[index]
    phrases = read_text(button.order, addressed=True)
    if any(phrase.order and phrase.order.starts_afresh for phrase in phrases):
        exchange.find_game()
    else:
        exchange.turn_to(post)
    exchange.wait_its_turn()
    check_in(exchange, phrases, wrote=False)
    if exchange.barred_from and not exchange.chat.private:
        return exchange.ctx.say("gone-toast")
    game = exchange.crawls.game if exchange.prompted_by == "crawl" else exchange.game
    phrases = [resolve(phrase, situation_of(exchange)) for phrase in phrases]
    if not pressed.undated:
        close_if_overdue(exchange)
        exchange.wait_its_turn()
    if objection := _objection(exchange, game, post, button, phrases):
        return exchange.ctx.say(objection)
    exchange.source = shown.source
    exchange.label = button.label if len(phrases) == 1 else None
    exchange.from_card = shown.card and exchange.ctx.campaign.state == "setup"
    if not shown.pinned:
        exchange.crawls.pressed_on(post, own_menu=shown.menu_of == exchange.person.id)
    outcomes = dispatch(exchange, phrases, one_reply=False)
    if shown.venture and exchange.game and outcomes:
        outcomes += keep_remark(exchange, shown.venture, "", outcomes)
    if exchange.unfinished or any(
        each.status is Status.DONE and each.order and each.order.impact is Impact.ADDS for each in outcomes
    ):
        post.spent = True
    return _answer(exchange, outcomes, shown, pressed.message)


def _objection(
    exchange: Exchange,
    game: OpenCampaign | OpenCrawl | None,
    post: Post,
    button: Button,
    phrases: list[Phrase],
) -> str | None:
    orders = [phrase.order for phrase in phrases if phrase.order]
    if button.owner not in (None, exchange.person.id):
        return "button-foreign-toast"
    if game and post.turn not in (None, game.state.turn) and not all(order.timeless for order in orders):
        return "button-old-toast" if game is exchange.game else "crawl-button-old-toast"
    if post.spent and Message.model_validate_json(post.document).runs_on:
        return "button-part-toast"
    if post.spent and any(phrase.order and phrase.order.adds(phrase.arguments) for phrase in phrases):
        return "button-spent-toast"
    return None


def _answer(exchange: Exchange, outcomes: list[Outcome], shown: Message, message_id: str) -> str:
    own_menu = shown.menu_of == exchange.person.id and not shown.card
    statuses = {each.status for each in outcomes}
    replies = [reply for each in outcomes for reply in each.replies]
    done = Status.DONE in statuses
    # A refusal is a toast, unless it has a way out to offer and somewhere quiet to offer it.
    if Status.REFUSED in statuses and not (
        done or (replies[-1].rows and (own_menu or exchange.chat.private))
    ):
        return " ".join(replies[-1].text.split())
    if exchange.from_card and done:
        _redraw_card(exchange, setup_card(exchange.ctx), message_id)
        news = news_of(outcomes)
        post_news(
            exchange, [(chat, told) for chat, told in news if not (told.card and chat is exchange.chat)]
        )
        return replies[0].lines[0].text if replies else ""
    # Only a menu may take the card's place. Anything else, such as a link code, is posted under it.
    if exchange.from_card and (replies[-1].card or replies[-1].menu_of is not None):
        _redraw_card(exchange, replies[-1].model_copy(update={"card": True}), message_id)
        post_news(exchange, news_of(outcomes))
    else:
        send_replies(exchange, outcomes, replaces=message_id if own_menu else None)
    return ""


def _redraw_card(exchange: Exchange, card: Message, message_id: str) -> None:
    uow, chat = exchange.uow, exchange.chat
    if exchange.ctx.campaign.state == "setup":
        uow.post(
            chat, with_advice(uow, chat, card), exchange.game, thread=exchange.thread, replaces=message_id
        )
