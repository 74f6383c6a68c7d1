"""A pack that somebody has sent as a file."""

from bot.chat.incoming import LARGEST_ATTACHMENT, Attachment
from bot.chat.message import message
from bot.orders.general.common import which_game
from bot.parsing.text import clean_name
from bot.runtime.games.saves import Author
from bot.runtime.handlers.dispatch import close_if_overdue
from bot.runtime.handlers.exchange import Exchange
from bot.views.master import packs as views
from bot.views.refusals import refusal_view
from content.user_files.pack_file import PackFile, looks_like_a_pack
from content.user_files.yaml import Mistake
from engine.campaign.command import Role, require_role
from engine.campaign.master.packs import AddPack
from engine.crawl.book import Expansion
from engine.data import changes
from engine.refusal import Refusal
from storage.tables import Chat


def is_meant_for_us(exchange: Exchange, file: Attachment) -> bool:
    """For a file in a group that does not address the bot. People share all sorts of files there."""
    recognised = isinstance(file.content, bytes) and looks_like_a_pack(file.content)
    if not _has_campaign(exchange):
        return recognised
    return exchange.ctx.is_master and (recognised or not file.name.lower().endswith(".txt"))


def take_pack(exchange: Exchange, file: Attachment) -> None:
    """All of it or none."""
    ctx, name = exchange.ctx, clean_name(file.name)
    if exchange.must_choose_game():
        exchange.stumble(message(ctx.say("pack-which-game")).followed_by(which_game(ctx, exchange.games())))
        return
    close_if_overdue(exchange)
    try:
        if _has_campaign(exchange) and not exchange.chat.private:
            require_role(ctx.campaign, exchange.person.id, Role.MASTER)
        _take(exchange, name, PackFile(_content(file)))
    except Mistake as mistake:
        exchange.stumble(views.mistaken(ctx, name, mistake))
    except Refusal as refusal:
        exchange.stumble(refusal_view(ctx, refusal))


def _has_campaign(exchange: Exchange) -> bool:
    return bool(exchange.game and exchange.game.state.live and exchange.game.state.master)


def _content(file: Attachment) -> bytes:
    if isinstance(file.content, str):
        raise Mistake(file.content, limit=LARGEST_ATTACHMENT // 1024)
    return file.content


def _take(exchange: Exchange, name: str, file: PackFile) -> None:
    uow, game = exchange.uow, exchange.game if _has_campaign(exchange) else None
    if file.for_campaign and game:
        require_role(game.state, exchange.person.id, Role.MASTER)
        if game.state.closing:
            raise Refusal("pack-during-battle")
    elif file.for_campaign and not file.for_crawl:
        raise Refusal("pack-needs-campaign")

    # A master's cards are for the table. Anybody else's are for the chat that they were sent to.
    chats = uow.tables(game) if game and exchange.ctx.is_master else [exchange.chat]
    expansions = [(chat, file.expansion(uow.crawls.book_to_extend(chat))) for chat in chats if file.for_crawl]
    if file.for_campaign and game:
        pack = file.pack(game.content)
        if changes(game.content, game.content.with_pack(pack), type(pack).model_fields):
            author = Author(exchange.player, exchange.in_secret, name)
            exchange.tell(game, uow.campaigns.run(game, AddPack(file=name, pack=pack), author), [])
    for chat, expansion in expansions:
        _deal_in(exchange, chat, name, expansion)
    if not exchange.replies:
        raise Refusal("pack-changes-nothing")
    if file.for_campaign and not game:
        exchange.replies.append(message(exchange.ctx.say("pack-crawl-only")))


def _deal_in(exchange: Exchange, chat: Chat, name: str, expansion: Expansion) -> None:
    uow, before = exchange.uow, exchange.uow.crawls.book_to_extend(chat)
    if not (entries := changes(before, expansion, Expansion.model_fields)):
        return
    uow.crawls.add_pack(chat, expansion)
    if chat is not exchange.chat:
        exchange.news.append((chat, views.dealt_in(uow.ctx(chat, exchange.game), name, expansion, entries)))
    if (receipt := views.dealt_in(exchange.ctx, name, expansion, entries)) not in exchange.replies:
        exchange.replies.append(receipt)
