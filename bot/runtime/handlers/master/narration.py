"""The story in a message: narration with no slash or cut in two by an app, and what is said in a scene."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from bot.chat.incoming import Said
from bot.chat.message import Message, Question, RunOn
from bot.orders.routing.exact import exact_order
from bot.orders.routing.homonyms import as_lords
from bot.orders.routing.posts.detection import read_answer
from bot.orders.routing.split import Phrase, read_message
from bot.parsing.stat_blocks.answers import has_stats
from bot.parsing.text import is_yes
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, Status
from engine.campaign.command import Event
from engine.campaign.story.narration import Narrated, OpeningWritten, Whispered
from engine.campaign.tasks.ventures import Remark
from engine.refusal import Refusal
from storage.tables import Chat

_SHORTEST_CUT = 2000
"""In characters. An app cuts a long text at a break in the second half of the 4096 that a message holds."""
_PIECES_APART = timedelta(seconds=5)
_POSTS_BETWEEN = 3


def by_role(exchange: Exchange, text: str, phrases: list[Phrase], *, addressed: bool) -> list[Phrase]:
    """The phrases as their author means them. To the bot, a master may put a colon for the slash."""
    if phrases and phrases[-1].order and phrases[-1].order.exact:
        return [*phrases[:-1], *as_lords(phrases[-1], exchange.ctx)]
    found = exact_order(text.lstrip()) if addressed else None
    if not (found and exchange.ctx.is_master):
        return phrases
    if found[0].name in ("creature", "enemy"):
        return read_message(f"/{text.lstrip()}", addressed=True) if has_stats(found[1]) else phrases
    # "Рассказать, как играть" and "сцена 1: 2 рыцаря" are about something else, and must not be published.
    (order, arguments), first_line = found, text.strip().partition("\n")[0]
    is_addressed = ":" in first_line and not (order.name == "scene" and arguments[:1].isdigit())
    if is_addressed or not arguments or order.name == "whisper":
        return as_lords(read_message(f"/{text.lstrip()}", addressed=True)[0], exchange.ctx)
    if order.name in ("scene", "check") or exchange.ctx.seats:
        return phrases
    return [Phrase(text, None, arguments, (order,))]


def narration_in_doubt(question: Question, text: str) -> list[Phrase]:
    """Reads an answer to a prompt, turning narration into a question of what was meant.

    "Набег близко" may answer a prompt or give an order, so it is not published unasked.
    """
    phrase, *rest = read_answer(question, text)
    if phrase.order and phrase.order.name in ("announce", "herald", "scene"):
        return [Phrase(phrase.order.name, None, phrase.arguments, (phrase.order,))]
    return [phrase, *rest]


def _going_on(event: Event) -> str | None:
    """The order that adds to what the event has told."""
    match event:
        case Narrated():
            return "/announce"
        case Whispered():
            return f"/whisper {' '.join(event.seats)}:"
        case OpeningWritten():
            return f"/opening {event.turn} more:"
    return None


def awaiting_the_rest(exchange: Exchange, text: str, outcomes: list[Outcome]) -> list[Outcome]:
    """Marks what is told of a narration, a sheet or stat blocks so long that more of it may follow."""
    if len(text) < _SHORTEST_CUT or not outcomes:
        return outcomes
    last = outcomes[-1]
    if not (order := last.goes_on or next(filter(None, map(_going_on, last.events)), None)):
        return outcomes
    mark = {"runs_on": RunOn(person=exchange.person.id, order=order, until=exchange.sent_at + _PIECES_APART)}
    news = (
        (chat, it.model_copy(update=mark) if chat is exchange.chat or last.goes_on else it)
        for chat, it in last.news
    )
    replies = (each.model_copy(update=mark) for each in last.replies)
    return [*outcomes[:-1], replace(last, replies=tuple(replies), news=tuple(news))]


def rest_of_narration(uow: UnitOfWork, chat: Chat, said: Said, text: str) -> list[Phrase]:
    """The order that this message amounts to, if it is the next piece of a long text."""
    if said.edited or said.who is None or not text.strip() or text.startswith("/"):
        return []
    for document in uow.transaction.outbox.latest_documents(chat.id, _POSTS_BETWEEN):
        mark = Message.model_validate_json(document).runs_on if '"runs_on"' in document else None
        if mark and said.sent_at <= mark.until and mark.person == uow.person(chat, said.who).id:
            if is_yes(text):
                return []
            _retire(uow, chat, mark)
            return read_message(f"{mark.order} {text}", addressed=True)
    return []


def _retire(uow: UnitOfWork, chat: Chat, mark: RunOn) -> None:
    """The buttons under the answer to a part of the text would take only that part."""
    for each in (chat, *uow.transaction.directory.private_chats(mark.person)):
        for post in islice(uow.transaction.outbox.newest_first([each.id]), _POSTS_BETWEEN):
            if Message.model_validate_json(post.document).runs_on == mark:
                post.spent = True


def keep_remark(exchange: Exchange, venture: int, text: str, outcomes: list[Outcome]) -> list[Outcome]:
    """Adds a remark to its scene, with no reply. Of orders, only a roll belongs there, with its result."""
    assert exchange.game
    if outcomes:
        rolled = all(each.order and each.order.in_story and not each.stumbled for each in outcomes)
        shown = (reply for each in outcomes if not each.secret for reply in each.replies if not reply.rows)
        text = "\n".join(reply.text for reply in shown) if rolled else ""
    if text.strip():
        with suppress(Refusal):  # the venture is over, and this is talk
            author = Author(exchange.player, exchange.in_secret)
            remarked, *_ = exchange.uow.campaigns.run(
                exchange.game, Remark(number=venture, text=text), author
            )
            news = exchange.uow.private_messages(exchange.game, remarked, exchange.chat)
            return [Outcome(Status.ANSWERED, news=tuple(news))]
    return []
