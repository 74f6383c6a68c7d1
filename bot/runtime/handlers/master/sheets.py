"""The handler for the campaign sheet, which is printed, read and confirmed in private."""

from dataclasses import replace

from bot.chat.incoming import Attachment
from bot.chat.message import Button, Message, message
from bot.orders.catalogue import BY_NAME
from bot.orders.master.sheet import reader
from bot.orders.master.sheet.outline import looks_like_a_sheet
from bot.orders.routing.split import Phrase
from bot.parsing.text import clean, gist, words
from bot.runtime.games.saves import Author
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.outcome import Outcome, Status
from bot.runtime.handlers.replies import told
from bot.views.master.sheet.text import sheet_view
from content.user_files.decoding import decode
from content.user_files.pack_file import looks_like_a_pack
from engine.campaign.master.sheet.applying import ApplySheet
from engine.campaign.master.sheet.model import sheet_of
from engine.refusal import Refusal

SHEET = BY_NAME["sheet"]

_LONGEST_READ_AT_ONCE = 1500
"""In characters. A longer sheet is read by a worker process."""


def as_sheet(exchange: Exchange, text: str, phrases: list[Phrase], file: Attachment | None) -> Phrase | None:
    """The order, if the message is a sheet: after `/sheet`, in a file, or plainly one in private."""
    if file is None and phrases and phrases[0].order is SHEET and phrases[0].prefixed:
        return phrases[0]
    if file is None:
        may_be = exchange.chat.private and "\n" in text and not text.startswith(("/", "!"))
        return _phrase(text) if may_be and exchange.ctx.is_master and looks_like_a_sheet(text) else None
    if any(phrase.order is SHEET for phrase in phrases):
        return _phrase(_text_of(file))
    is_for_us = file.name.lower().endswith(".txt") and (exchange.chat.private or exchange.ctx.is_master)
    if not (is_for_us and isinstance(file.content, bytes)) or looks_like_a_pack(file.content):
        return None
    text = _decoded(file.content)
    return _phrase(text) if looks_like_a_sheet(text, is_file=True) else None


def _text_of(file: Attachment) -> str:
    if isinstance(file.content, str):
        raise reader.too_long() if file.content == "too-large" else Refusal("sheet-unavailable")
    if not (text := _decoded(file.content)).strip():
        raise Refusal("sheet-unreadable")
    return text


def _decoded(content: bytes) -> str:
    return clean("\n".join((decode(content) or "").splitlines()))


def _phrase(text: str) -> Phrase:
    return Phrase(f"{SHEET.name} {text}", SHEET, text, prefixed=True)


def carry_out_sheet(exchange: Exchange, phrase: Phrase) -> Outcome:
    ctx, game = exchange.ctx, exchange.game
    # The lines keep the numbers that their author sees.
    text = "\n" * phrase.text.removesuffix(phrase.arguments).count("\n") + phrase.arguments
    assert game
    reader.require_readable(text)
    if (said := set(gist(text))) <= words("sheet_asking", "sheet_as_file"):
        as_file = not said.isdisjoint(words("sheet_as_file"))
        return _in_private(exchange, sheet_view(ctx, SHEET.typed(ctx.say.language), as_file=as_file))
    if not game.state.live:
        raise Refusal("campaign-over")
    if game.state.closing:
        raise Refusal("sheet-during-battle")
    stamp = sheet_of(game.state).stamp
    read = exchange.aside(_read, text, stamp) if len(text) > _LONGEST_READ_AT_ONCE else _read(exchange, text)
    if isinstance(read, Message):
        return replace(_in_private(exchange, read), goes_on=f"/sheet {text}\n")
    # The table is told all that it changes, so an undo may name it.
    author = Author(exchange.player, False, SHEET.typed(ctx.say.language), exchange.source)
    outcome = told(exchange, game, exchange.uow.campaigns.run(game, read, author))
    begin = ctx.button("begin", "begin") if game.state.state == "setup" else None
    receipt = message(ctx.say("sheet-taken"), rows=[[begin, ctx.button("sheet", SHEET.on_button)]])
    return replace(outcome, replies=(receipt,)) if exchange.in_secret else outcome


def _read(exchange: Exchange, text: str, _stamp: str = "") -> ApplySheet | Message:
    """The stamp keeps a worker's answer from being used once the campaign has changed."""
    return reader.read_sheet(situation_of(exchange).request(SHEET, text), text)


def _in_private(exchange: Exchange, reply: Message) -> Outcome:
    if exchange.chat.private:
        return Outcome(Status.ANSWERED, (reply,), secret=True)
    chats = exchange.uow.transaction.directory.private_chats(exchange.person.id)
    news = tuple((chat, reply) for chat in chats if chat.platform == exchange.chat.platform)
    button = Button(label=exchange.ctx.say("button-in-private"), order="start", private=True)
    notice = message(exchange.ctx.say("sheet-in-private"), rows=[[button]])
    return Outcome(Status.ANSWERED, (notice,), news, secret=True)
