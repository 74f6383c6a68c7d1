"""`Lookups` answered from the database: the journal, the outbox and the chat's crawl."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

from bot.chat.message import Button, Message
from bot.orders.lookups import Undoable
from bot.orders.routing.situation import Situation
from bot.runtime.games import battle_logs
from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.chronicle import read_source
from bot.runtime.games.history import standing_events, standing_of
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome
from bot.views.chronicle.source import ChronicleSource
from bot.views.crawl.context import CrawlViewContext
from engine.campaign.command import Event
from engine.refusal import Refusal

T = TypeVar("T")
E = TypeVar("E", bound=Event)

_POSTS_IN_SIGHT = 5


class StoredLookups:
    """The `Lookups` implementation that reads the database."""

    def __init__(self, exchange: Exchange, earlier: Sequence[Outcome]) -> None:
        self._earlier = earlier
        self._exchange = exchange
        self._transaction = exchange.uow.transaction

    @property
    def _game(self) -> OpenCampaign:
        assert self._exchange.game
        return self._exchange.game

    def events(self, turn: int, kind: type[E]) -> Sequence[E]:
        entries = standing_of(self._transaction.journal, self._game.row.id, kind, turn)
        return [kind.model_validate_json(each.document) for each in entries]

    def history(self, kind: type[E]) -> Sequence[E]:
        return standing_events(self._transaction.journal, self._game.row.id, kind)

    def battle(self, turn: int | None, number: int | None) -> tuple[int, int, str]:
        return battle_logs.find(self._transaction.journal, self._game.row.id, turn, number)

    def aside(self, read: Callable[[str, Situation], T], text: str) -> T:
        result: T = self._exchange.aside(_read_in_situation, read, text)
        return result

    def has_room_for_draft(self) -> bool:
        return self._exchange.uow.has_room_for_draft(self._exchange.chat)

    def chronicle(self, last_turn: int | None) -> ChronicleSource:
        # Reading is the dear part, and a reply has room for only one file.
        replies = (reply for outcome in self._earlier for reply in outcome.replies)
        if any(each.unfinished for each in replies) or not self.has_room_for_draft():
            raise Refusal("chronicler-busy")
        return read_source(self._transaction.journal, self._game, last_turn)

    def undoable(self) -> Undoable | None:
        last = self._transaction.games.last_checkpoint(self._game.row.id)
        return Undoable(last.turn, last.closes, last.act) if last else None

    def buttons_in_sight(self) -> Sequence[Button]:
        exchange = self._exchange
        latest = islice(self._transaction.outbox.newest_first([exchange.chat.id]), _POSTS_IN_SIGHT)
        current = (exchange.game.row.id, exchange.game.state.turn) if exchange.game else (None, None)
        return [
            button
            for post in latest
            if (post.game_id, post.turn) == current and not post.spent
            for button in Message.model_validate_json(post.document).buttons
            if button.owner in (None, exchange.person.id)
        ]

    def reaches(self, person: int) -> bool:
        chats = [chat.id for chat in self._transaction.directory.private_chats(person) if chat.reachable]
        return next(self._transaction.outbox.newest_first(chats), None) is not None

    def games(self) -> dict[str, str]:
        return self._exchange.games()

    def crawl_context(self) -> CrawlViewContext:
        return self._exchange.crawls.ctx(self._exchange.ctx)


def _read_in_situation(exchange: Exchange, read: Callable[[str, Situation], T], text: str) -> T:
    return read(text, situation_of(exchange))


def situation_of(exchange: Exchange, earlier: Sequence[Outcome] = ()) -> Situation:
    """What an order's reader may know of this exchange.

    `earlier` is what came of the orders before this one in the same message.
    """
    return Situation(
        exchange.ctx,
        StoredLookups(exchange, earlier),
        has_campaign=exchange.has_campaign,
        has_heroes=exchange.crawls.chat.tavern_id is not None,
        prompted_by=exchange.prompted_by,
        in_secret=exchange.in_secret,
    )
