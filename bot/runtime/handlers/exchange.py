"""The context of one message or button press: who sent it, where, and which game it is for."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache, partial
from itertools import count
from typing import TypeVar

from bot.orders.order import GameKind
from bot.orders.routing.doubts import repeats_words
from bot.orders.routing.split import Phrase
from bot.runtime.games import presence
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.follow_ups import Postponed
from bot.runtime.games.roll_calls import RollCall
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.crawl.playing import CrawlHandler
from bot.views.context import ViewContext
from engine.data import Value
from engine.people import Player
from engine.refusal import Refusal
from storage.tables import Chat, Person, Post

T = TypeVar("T")

_player = lru_cache(maxsize=64)(Player)
"""One order asks who gave it a dozen times."""


@dataclass
class Exchange:
    """One message or press, with the chat, the person and the game that it concerns."""

    uow: UnitOfWork
    chat: Chat
    person: Person
    sent_at: datetime
    received_at: datetime
    thread: str | None = None
    source: str | None = None
    """The chat message that the orders come from, by which an edit finds what it has done."""
    message: str | None = None
    """The platform's id of that message, which the reply quotes."""
    game: OpenCampaign | None = None
    """Found from the chat, unless a button or a question has said which."""
    barred_from: OpenCampaign | None = None
    """In place of `game`, for someone who has left its chats. So nothing can act on it or show it."""
    roll_call: RollCall | None = None
    """The one that was made for a takeover."""
    prompted_by: GameKind | None = None
    """The game whose button or question the orders answer."""
    label: str | None = None
    """Of the button that was pressed."""
    from_card: bool = False
    """On the set-up card, until there is a master, anyone may set the table."""
    place: int | None = None
    """For the rest of a message: its place among the follow-ups."""
    unfinished: bool = False
    """Some of its orders have been left for a follow-up."""
    translator_note: str | None = None
    """The key of the line about the translator that ends the reply."""
    rolls: Iterator[int] = field(default_factory=lambda: count(1))
    """Numbers the throws, so that two in one message differ."""

    @cached_property
    def crawls(self) -> CrawlHandler:
        if table := self._table_with_party():
            return CrawlHandler(self.uow, table, table.thread, from_afar=True)
        return CrawlHandler(self.uow, self.chat, self.thread)

    def _table_with_party(self) -> Chat | None:
        """In private, the campaign's chat whose party has this person in it, or is open to them."""
        if not (self.game and self.in_secret):
            return None
        for chat in (self.chat, *self.uow.transaction.directory.chats_of(self.game.row.id)):
            tavern = self.uow.crawls.of(chat)
            crawl = tavern.state.crawl if tavern else None
            if crawl and (self.person.id in crawl.party or crawl.phase == "gathering"):
                return None if chat is self.chat else chat
        return None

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
        self.take_up(self.uow.campaigns.open(game_id) if game_id else None)

    def take_up(self, game: OpenCampaign | None) -> None:
        is_gone = game is not None and self.person.id in game.state.rights.gone
        self.game, self.barred_from = (None, game) if is_gone else (game, None)

    @property
    def why_no_game(self) -> Refusal:
        if self.barred_from:
            return Refusal("gone", title=self.barred_from.row.title)
        return Refusal("no-games" if self.chat.private else "no-campaign")

    def recall_last_campaign(self) -> None:
        if played := self.uow.transaction.games.ever_played_by(self.person.id, "campaign"):
            self.take_up(self.uow.campaigns.open(played[-1]))

    def note_watching(self, game: OpenCampaign) -> None:
        """Remembers the campaign in whose group someone who plays none has spoken to the bot."""
        person = self.person
        if person.game_id != game.row.id and person.id not in game.state.people() and not self.games():
            person.game_id = game.row.id

    def recall_watched_campaign(self) -> None:
        if self.person.game_id and self.uow.transaction.games.get(self.person.game_id).live:
            self.take_up(self.uow.campaigns.open(self.person.game_id))

    def ensure_campaign(self) -> OpenCampaign:
        """Gives the chat a campaign, unless it has a live one."""
        current = self.uow.campaigns.open(self.chat.campaign_id) if self.chat.campaign_id else None
        if current is None or not current.state.live:
            current = self.uow.campaigns.create(self.chat.title or self.person.name)
            self.uow.transaction.directory.link(self.chat, current.row.id, self.thread)
            presence.note(current, self.person.id, presence.key_of(self.chat), present=True)
        self.game, self.barred_from = current, None
        return current

    def turn_to(self, post: Post) -> None:
        """Takes up the game that a pressed or answered message belongs to."""
        if post.game_id and self.uow.transaction.games.get(post.game_id).kind == "campaign":
            self.take_up(self.uow.campaigns.open(post.game_id))
            self.prompted_by = "campaign"
        else:
            self.find_game()
            self.prompted_by = "crawl" if post.game_id else None

    @property
    def has_campaign(self) -> bool:
        return self.game.state.live if self.game else self.chat.private and bool(self.games())

    @property
    def must_wait(self) -> bool:
        """Whether its game has to finish a close first, or to take the orders that a close held up."""
        return bool(self.game and (self.game.state.deferred or self.game.row.id in self.uow.agenda.stalled))

    def wait_its_turn(self) -> None:
        """For a handler that has yet to do anything that it could not do twice."""
        if self.game and self.must_wait:
            raise Postponed(self.game.row.id)

    def aside(self, read: Callable[..., T], *arguments: Hashable) -> T:
        """What `read` makes of this exchange and the arguments, in a worker. It may raise `Postponed`."""
        key = read, arguments, self.game and (self.game.row.id, self.game.state.turn)
        result: T = self.uow.agenda.aside(key, partial(_read, SavedExchange.of(self), read, arguments))
        return result

    def must_choose_game(self) -> bool:
        return not (self.game or self.barred_from) and self.chat.private and len(self.games()) > 1

    def author(self, phrase: Phrase) -> Author:
        """An undo quotes these words, and what a button carries is not meant for people to read."""
        text = phrase.text
        if self.label and phrase.order:
            # A button that offers an order back carries its author's own words.
            words = phrase.arguments if repeats_words(self.ctx, self.label) else f"[{self.label}]"
            text = f"{phrase.order.spelling(self.ctx.say.language)} {words}".strip()
        is_secret = self.in_secret or bool(phrase.order and phrase.order.secret)
        return Author(self.player, is_secret, text, self.source)

    @property
    def in_secret(self) -> bool:
        """A solitary game's own chat is its table, where nothing is secret."""
        return self.chat.private and self.game is not None and self.chat.campaign_id != self.game.row.id


class SavedExchange(Value):
    """An exchange, to be taken up again in another transaction or process."""

    chat: int
    person: int
    game: str | None
    sent_at: datetime
    received_at: datetime
    thread: str | None
    source: str | None
    message: str | None
    prompted_by: GameKind | None
    label: str | None
    from_card: bool

    @classmethod
    def of(cls, exchange: Exchange) -> "SavedExchange":
        taken_up = exchange.game or exchange.barred_from
        game = taken_up.row.id if taken_up else None
        ids = {"chat": exchange.chat.id, "person": exchange.person.id, "game": game}
        return cls.model_validate({name: getattr(exchange, name) for name in cls.model_fields} | ids)

    def reopen(self, uow: UnitOfWork) -> Exchange:
        directory, is_kept = uow.transaction.directory, self.game and uow.transaction.games.exists(self.game)
        exchange = Exchange(
            uow,
            directory.chat_by_id(self.chat),
            directory.person_by_id(self.person),
            **self.model_dump(exclude={"chat", "person", "game"}),
        )
        exchange.take_up(uow.campaigns.open(self.game) if self.game and is_kept else None)
        return exchange


def _read(
    saved: SavedExchange, read: Callable[..., T], arguments: tuple[Hashable, ...], uow: UnitOfWork
) -> T:
    return read(saved.reopen(uow), *arguments)
