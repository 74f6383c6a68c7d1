"""Changes to the crawl cards that packs have added to a chat's deck: who may make them, and their undo."""

from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.saves import Author
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, Status, asked
from bot.views.master import packs as views
from engine.campaign.command import Role, require_role
from engine.campaign.master.packs import DeckChanged
from engine.crawl.book import Expansion
from engine.refusal import Refusal
from storage.tables import Chat


def clear_decks(exchange: Exchange, author: Author, *, sure: bool) -> Outcome:
    """Takes out every crawl card that packs have added, once its sender has seen which they are."""
    uow = exchange.uow
    chats = [chat for chat in decks_of(exchange) if uow.crawls.own_cards(chat) != Expansion()]
    if not chats:
        raise Refusal("deck-has-no-own-cards")
    if uow.crawls.people_below(chats):
        raise Refusal("deck-in-use")
    if not sure:
        return asked(views.clearing(exchange.ctx, [uow.crawls.own_cards(chat) for chat in chats]))
    for chat in chats:
        change_deck(exchange, chat, Expansion(), author, begins_act=chat is chats[0])
    notices = [
        (chat, views.cleared(uow.ctx(chat, exchange.game))) for chat in chats if chat is not exchange.chat
    ]
    return Outcome(Status.DONE, (views.cleared(exchange.ctx),), tuple(notices))


def _mastered(exchange: Exchange) -> OpenCampaign | None:
    """The campaign whose decks the sender changes as its master. An ended one counts only at its table."""
    game = exchange.game
    counts = game and (game.state.live or game.row.id == exchange.chat.campaign_id)
    return game if game and counts and game.state.is_master(exchange.person.id) else None


def decks_of(exchange: Exchange) -> list[Chat]:
    """A master's cards are for the table. Anybody else's are for the chat, if they may change its deck."""
    if game := _mastered(exchange):
        return exchange.uow.tables(game)
    if exchange.chat.private:
        return [exchange.chat]
    if exchange.has_campaign and exchange.ctx.campaign.master:
        require_role(exchange.ctx.campaign, exchange.person.id, Role.MASTER)
    tavern = exchange.uow.crawls.of(exchange.chat)
    if tavern is None or tavern.state.host is None:
        raise Refusal("deck-has-no-host")
    if tavern.state.host != exchange.person.id:
        host = exchange.uow.transaction.directory.person_by_id(tavern.state.host)
        raise Refusal("deck-host-only", name=host.name)
    return [exchange.chat]


def change_deck(
    exchange: Exchange, chat: Chat, cards: Expansion, author: Author, *, begins_act: bool
) -> None:
    """A master's change goes into the campaign's history, where an undo finds it."""
    uow = exchange.uow
    before = uow.crawls.own_cards(chat).model_dump_json()
    uow.crawls.set_own_cards(chat, cards)
    if game := _mastered(exchange):
        assert chat.tavern_id
        if begins_act:
            uow.campaigns.begin_act(game, author)
        uow.campaigns.journal(
            game, game.state.turn, [DeckChanged(tavern=chat.tavern_id, before=before)], author
        )
