"""The handler for a pack that somebody has sent as a file."""

import re
from dataclasses import dataclass

from bot.chat.incoming import LARGEST_ATTACHMENT, Attachment
from bot.chat.message import Message, message
from bot.orders.general.common import which_game
from bot.parsing.declension import with_forms
from bot.parsing.text import clean_name
from bot.runtime.games.saves import Author
from bot.runtime.handlers.crawl.decks import change_deck, decks_of
from bot.runtime.handlers.dispatch import close_if_overdue
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, Status, answered, asked
from bot.runtime.handlers.replies import told
from bot.views.master import packs as views
from bot.views.refusals import refusal_view
from content.crawlbook import bundled_crawlbook
from content.user_files.pack_file import PackFile, looks_like_a_pack
from content.user_files.yaml import Mistake
from engine.campaign.command import Role, require_role
from engine.campaign.master.packs import AddPack
from engine.crawl.book import Expansion
from engine.data import changes
from engine.refusal import Refusal
from engine.rulebook import Pack

_LARGEST_READ_AT_ONCE = 16 * 1024
"""In bytes. A larger file is read by a worker process."""


@dataclass(frozen=True)
class _Contents:
    """A pack that has been read and checked."""

    pack: Pack | None
    expansions: list[Expansion]
    """One for each of the chats whose decks it adds to."""
    for_campaign: bool


def is_a_pack(file: Attachment) -> bool:
    """A text with a heading such as "Enemies:" is no pack, unless it has indents or braces."""
    if not (isinstance(file.content, bytes) and looks_like_a_pack(file.content)):
        return file.name.lower().endswith((".yaml", ".yml"))
    return bool(re.search(rb"\{|^[ \t\xc2\xa0]+\S", file.content.replace(b"\0", b""), re.MULTILINE))


def is_meant_for_us(exchange: Exchange, file: Attachment) -> bool:
    """Whether a group's file that does not address the bot is a pack.

    People share all sorts of files there.
    """
    recognised = isinstance(file.content, bytes) and looks_like_a_pack(file.content)
    if not _has_campaign(exchange):
        return recognised
    return exchange.ctx.is_master and (recognised or file.name.lower().endswith((".yaml", ".yml")))


def take_pack(exchange: Exchange, file: Attachment) -> list[Outcome]:
    """Reads a pack file and adds it to the game: all of it or none."""
    ctx = exchange.ctx
    if exchange.must_choose_game():
        return [asked(message(ctx.say("pack-which-game")).followed_by(which_game(ctx, exchange.games())))]
    if exchange.barred_from:
        return [asked(refusal_view(ctx, exchange.why_no_game))]
    close_if_overdue(exchange)
    exchange.wait_its_turn()
    is_large = len(file.content) > _LARGEST_READ_AT_ONCE
    read = exchange.aside(_read, file) if is_large else _read(exchange, file)
    try:
        return [asked(read)] if isinstance(read, Message) else _take(exchange, clean_name(file.name), read)
    except Refusal as refusal:
        return [asked(refusal_view(ctx, refusal))]


def _read(exchange: Exchange, file: Attachment) -> _Contents | Message:
    """What the file holds, or what is wrong with it."""
    try:
        if _has_campaign(exchange) and not exchange.chat.private:
            require_role(exchange.ctx.campaign, exchange.person.id, Role.MASTER)
        return _contents(exchange, PackFile(_content(file)))
    except Mistake as mistake:
        return views.mistaken(exchange.ctx, clean_name(file.name), mistake)
    except Refusal as refusal:
        return refusal_view(exchange.ctx, refusal)


def _has_campaign(exchange: Exchange) -> bool:
    return bool(exchange.game and exchange.game.state.live and exchange.game.state.master)


def _content(file: Attachment) -> bytes:
    if isinstance(file.content, str):
        raise Mistake(file.content, limit=LARGEST_ATTACHMENT // 1024)
    return file.content


def _contents(exchange: Exchange, file: PackFile) -> _Contents:
    game = exchange.game if _has_campaign(exchange) else None
    if file.for_campaign and game:
        require_role(game.state, exchange.person.id, Role.MASTER)
        if game.state.closing:
            raise Refusal("pack-during-battle")
    elif file.for_campaign and not file.for_crawl:
        raise Refusal("pack-needs-campaign")
    books = (
        [exchange.uow.crawls.book_to_extend(chat) for chat in decks_of(exchange)] if file.for_crawl else []
    )
    rules = game.content if file.for_campaign and game else None
    pack, expansions = file.read(rules, books)
    return _Contents(with_forms(pack) if rules else None, expansions, file.for_campaign)


def _take(exchange: Exchange, name: str, file: _Contents) -> list[Outcome]:
    uow, game = exchange.uow, exchange.game if _has_campaign(exchange) else None
    chats = decks_of(exchange) if file.expansions else []
    books = [uow.crawls.book_to_extend(chat) for chat in chats]
    author, outcomes = Author(exchange.player, exchange.in_secret, name), []
    if (
        (pack := file.pack)
        and game
        and changes(game.content, game.content.with_pack(pack), Pack.model_fields)
    ):
        outcomes.append(told(exchange, game, uow.campaigns.run(game, AddPack(file=name, pack=pack), author)))
    for chat, book, expansion in zip(chats, books, file.expansions, strict=True):
        if entries := changes(book, expansion, Expansion.model_fields):
            cards = book.extended(expansion).beyond(bundled_crawlbook())
            change_deck(exchange, chat, cards, author, begins_act=not outcomes)
            receipt = views.dealt_in(exchange.ctx, name, expansion, entries)
            notice = chat, views.dealt_in(uow.ctx(chat, exchange.game), name, expansion, entries)
            replies = () if any(receipt in each.replies for each in outcomes) else (receipt,)
            outcomes.append(Outcome(Status.ANSWERED, replies, () if chat is exchange.chat else (notice,)))
    if not outcomes:
        raise Refusal("pack-changes-nothing")
    if file.for_campaign and not game:
        outcomes.append(answered(message(exchange.ctx.say("pack-crawl-only"))))
    return outcomes
