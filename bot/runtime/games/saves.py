"""Persistence that campaigns and crawls share: creating a game's row, writing its journal, and the cache."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, TypeVar

from pydantic import BaseModel, ValidationError

from bot.failure import Failure
from content.crawlbook import bundled_crawlbook
from content.rulebook import bundled_rulebook
from engine.campaign.state import Campaign
from engine.crawl.book import Crawlbook
from engine.people import Player
from engine.rulebook import Rulebook
from storage.tables import Game
from storage.transaction import Transaction

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

_MOST_CAMPAIGNS = 256
"""About 200 KB each in mid-season."""
_MOST_BOOKS = 64
"""About 2 MB each. Every master's pack makes another."""


class DamagedSave(Failure):
    """One game's saved document or journal cannot be read. It is left as it is."""


class GameCache:
    """LRU cache of what is slow to read: content, and the campaigns in play. It outlives transactions."""

    _books: ClassVar[dict[str, BaseModel]] = {}
    """A hash always names the same book, so all caches share them."""

    def __init__(self) -> None:
        self._campaigns: dict[str, tuple[int, str, Campaign]] = {}
        self._is_sweeping = False

    @contextmanager
    def sweeping(self) -> Iterator[None]:
        """For work that may visit every campaign once, and should not push out those in play."""
        self._is_sweeping = True
        try:
            yield
        finally:
            self._is_sweeping = False

    def take_campaign(self, game: Game) -> Campaign | None:
        """The saved document stays the truth: a state is handed out only if it is still that document.

        It leaves the cache, so that a command that fails halfway through it spoils nothing.
        """
        version, document, state = self._campaigns.pop(game.id, (None, None, None))
        return state if (version, document) == (game.version, game.document) else None

    def put_campaign(self, game: Game, state: Campaign) -> None:
        if self._is_sweeping and len(self._campaigns) >= _MOST_CAMPAIGNS:
            return
        self._campaigns[game.id] = game.version, game.document, state
        _make_room(self._campaigns, _MOST_CAMPAIGNS)

    def rulebook(self, transaction: Transaction, game: Game) -> Rulebook:
        return self._book(transaction, game, Rulebook, lambda saved: saved.with_rules_of(bundled_rulebook()))

    def crawlbook(self, transaction: Transaction, game: Game) -> Crawlbook:
        """As it was saved, since the monsters in play were grown by its numbers. Only portraits are added."""
        return self._book(transaction, game, Crawlbook, lambda it: it.with_portraits_of(bundled_crawlbook()))

    def _book(self, transaction: Transaction, game: Game, model: type[M], updated: Callable[[M], M]) -> M:
        """The stored row never changes: this version's rules are laid over it as it is read."""
        book = self._books.pop(game.content_hash, None)
        if not isinstance(book, model):
            try:
                book = updated(model.model_validate_json(transaction.games.content(game.content_hash)))
            except ValidationError:
                raise DamagedSave(f"the rulebook of {game.kind} {game.id} is damaged") from None
        self._books[game.content_hash] = book
        _make_room(self._books, _MOST_BOOKS)
        return book


def _make_room(cached: dict[str, T], most: int) -> None:
    """Evicts the least recently used entry."""
    if len(cached) > most:
        del cached[next(iter(cached))]


@dataclass(frozen=True)
class Author:
    """Who gave a command, and in what words."""

    player: Player
    private: bool = False
    text: str | None = None
    source: str | None = None


class Saves:
    """Base class for the games of one kind that a transaction has loaded."""

    def __init__(
        self, transaction: Transaction, cache: GameCache, realm: str, seed: int | None, now: datetime
    ) -> None:
        self._transaction = transaction
        self._cache = cache
        self._realm = realm
        self._seed = seed
        self._now = now
        self.milestones: list[str] = []
        """For the operator's log, once they are saved."""

    def _add(self, kind: str, title: str, content: BaseModel, state: BaseModel, version: int) -> Game:
        games = self._transaction.games
        row = Game(
            id=secrets.token_hex(5),
            kind=kind,
            realm=self._realm,
            title=title,
            created_at=self._now,
            secret=secrets.token_hex(16) if self._seed is None else f"{self._seed}/{games.count()}",
            content_hash=games.keep_content(content.model_dump_json()),
            version=version,
            document=state.model_dump_json(),
        )
        games.add(row)
        self.milestones.append(f"{kind.capitalize()} {row.id} is created.")
        return row

    def _journal(
        self, game_id: str, turn: int, entries: Sequence[BaseModel], author: Author | None, command: type
    ) -> None:
        """The author's own words go with the entry that is a `command`."""
        for entry in entries:
            spoken = author if isinstance(entry, command) else None
            self._transaction.journal.add(
                game_id,
                turn,
                self._now,
                type(entry).__name__,
                entry.model_dump_json(),
                person_id=author.player.id if author else None,
                private=bool(author and author.private),
                text=spoken.text if spoken else None,
                source=spoken.source if spoken else None,
            )
