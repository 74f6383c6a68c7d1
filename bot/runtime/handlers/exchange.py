"""One message or press: who sent it, which game it is for, and what its author and the table are told."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache, reduce
from itertools import count

from bot.chat.message import Message, message
from bot.orders.order import Order
from bot.orders.routing.homonyms import as_joining, as_reinforcing, as_swap, as_taking, in_battle
from bot.orders.routing.split import Phrase
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.crawls import OpenCrawl
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.crawl import CrawlHandler
from bot.views.audience import Audience
from bot.views.context import ViewContext
from bot.views.general.next_step import guided
from bot.views.registry import EVENT_VIEWS, audience_of
from bot.views.turn.catchup import welcome_back
from engine.campaign.command import Event
from engine.people import Player
from storage.tables import Chat, Person, Post

_player = lru_cache(maxsize=64)(Player)
"""One order asks who gave it a dozen times."""


@dataclass
class Exchange:
    uow: UnitOfWork
    chat: Chat
    person: Person
    sent_at: datetime
    received_at: datetime
    thread: str | None = None
    source: str | None = None
    game: OpenCampaign | None = None
    """Found from the chat, unless a button or a question has said which."""
    label: str | None = None
    """Of the button that was pressed."""
    from_card: bool = False
    """On the set-up card, until there is a master, anyone may set the table."""

    replies: list[Message] = field(default_factory=list)
    news: list[tuple[Chat, Message]] = field(default_factory=list)
    done: list[Order] = field(default_factory=list)
    """The orders that changed something."""
    refused: bool = False
    stumbled: bool = False
    """Some order was refused or asked about."""
    turn_opened: bool = False
    missed_from: int | None = None
    """The first turn that a player who is back knows nothing of."""
    rolls: Iterator[int] = field(default_factory=lambda: count(1))
    """Numbers the throws, so that two in one message differ."""
    _answers_campaign: bool = False
    """The orders come from a campaign's own button or question, so none of them is a crawl's."""
    _answers_crawl: bool = False
    about_crawl: bool = False
    """The last order was the crawl's, and so is the reply."""

    @cached_property
    def crawling(self) -> CrawlHandler:
        return CrawlHandler(self.uow, self.chat, self.thread)

    @property
    def player(self) -> Player:
        return _player(id=self.person.id, name=self.person.name)

    @property
    def ctx(self) -> ViewContext:
        return self.uow.ctx(self.chat, self.game, self.player)

    def games(self) -> dict[str, str]:
        return {game.id: game.title for game in self.uow.transaction.games.played_by(self.person.id)}

    def find_game(self) -> None:
        game_id = self.chat.campaign_id
        if self.chat.private and (games := self.games()):
            chosen = self.person.game_id if self.person.game_id in games else None
            game_id = chosen or (next(iter(games)) if len(games) == 1 else None)
        self.game = self.uow.campaigns.open(game_id) if game_id else None

    def recall_last_campaign(self) -> None:
        if played := self.uow.transaction.games.ever_played_by(self.person.id, "campaign"):
            self.game = self.uow.campaigns.open(played[-1])

    def open_table(self) -> None:
        """Gives the chat a campaign, unless it has a live one."""
        current = self.uow.campaigns.open(self.chat.campaign_id) if self.chat.campaign_id else None
        if current is None or not current.state.live:
            current = self.uow.campaigns.create(self.chat.title or self.person.name)
            self.uow.transaction.directory.link(self.chat, current.row.id, self.thread)
        self.game = current

    def turn_to(self, post: Post) -> OpenCampaign | OpenCrawl | None:
        """Takes up the game that a pressed or answered message belongs to."""
        if post.game_id and self.uow.transaction.games.get(post.game_id).kind == "campaign":
            self.game, self._answers_campaign = self.uow.campaigns.open(post.game_id), True
            return self.game
        self.find_game()
        self._answers_crawl = bool(post.game_id)
        return self.crawling.game if post.game_id else self.game

    def as_meant(self, phrase: Phrase) -> Phrase:
        """Some words serve both games. They are the crawl's where the campaign has no claim on them."""
        ctx = self.ctx
        if self._answers_campaign:
            return as_swap(phrase, ctx)
        stand_in = phrase.order and self.crawling.stand_in(
            phrase.order, self.person.id, has_campaign=self.has_campaign
        )
        if stand_in:
            phrase = replace(phrase, order=stand_in)
        if not self._answers_crawl:
            phrase = self.crawling.as_said(ctx, phrase)
        if (joining := as_joining(phrase, ctx)) is not phrase and not self.crawling.ctx(ctx).in_party:
            return joining
        if stand_in or phrase.order is None:
            return phrase
        if ctx.campaign.battle and not (self._answers_crawl or self.crawling.ctx(ctx).in_party):
            phrase = in_battle(phrase, ctx)
        return as_taking(as_swap(as_reinforcing(phrase), ctx), ctx)

    @property
    def has_campaign(self) -> bool:
        return self.game.state.live if self.game else self.chat.private and bool(self.games())

    def must_choose_game(self) -> bool:
        return self.game is None and self.chat.private and len(self.games()) > 1

    def stumble(self, reply: Message) -> None:
        self.stumbled = True
        self.replies.append(reply)

    def author(self, phrase: Phrase) -> Author:
        """An undo quotes these words, and what a button carries is not meant for people to read."""
        text = phrase.text
        if self.label and phrase.order:
            # A button that offers an order back carries its author's own words.
            words = phrase.arguments if self.label.startswith("/") else f"[{self.label}]"
            text = f"{phrase.order.spelling(self.ctx.say.language)} {words}".strip()
        return Author(self.player, self.in_secret, text, self.source)

    @property
    def in_secret(self) -> bool:
        """A solitary game's own chat is its table, where nothing is secret."""
        return self.chat.private and self.game is not None and self.chat.campaign_id != self.game.row.id

    def tell(self, game: OpenCampaign, events: list[Event], notes: list[str]) -> None:
        ctx = self.ctx
        receipts = [
            EVENT_VIEWS[type(event)].view(ctx, event)
            for event in events
            if audience_of(event) in (Audience.RECEIPT, Audience.PUBLIC)
        ]
        if not receipts and self.chat.campaign_id != game.row.id:
            receipts = [message(ctx.say("told-the-table"))]
        if receipts and notes:
            receipts[0] = receipts[0].model_copy(update={"lines": receipts[0].lines + message(*notes).lines})
        self.replies += receipts or ([message(*notes)] if notes else [])
        self.news += self.uow.news(game, events, self.player, self.chat)

    def reply(self) -> Message | None:
        """Everything that the author is told, as one message."""
        if not self.replies:
            return None
        reply = reduce(Message.followed_by, self.replies)
        if self.about_crawl:
            return reply
        followed = any(chat is self.chat for chat, _ in self.news) or self.turn_opened
        if self.game and self.done and not self.stumbled and not followed and self.done[-1].guided:
            reply = guided(self.ctx, reply)
        if self.missed_from and not self.turn_opened:
            reply = welcome_back(self.ctx, self.missed_from).followed_by(reply)
        if self.game and self.chat.private and self.done and len(self.games()) > 1:
            heading = message(self.ctx.say("in-game", title=self.game.row.title))
            reply = reply.model_copy(update={"lines": heading.lines + reply.lines})
        return reply

    def send(self, replaces: str | None = None) -> None:
        if reply := self.reply():
            about = self.crawling.game if self.about_crawl else self.game
            self.uow.post(self.chat, reply, about, thread=self.thread, replaces=replaces)
        self.send_news()

    def send_news(self) -> None:
        self.crawling.send(self.ctx)
        for chat, bulletin in self.news:
            self.uow.post(chat, bulletin, self.game, thread=chat.thread)
