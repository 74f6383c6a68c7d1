"""Crawls loaded for one transaction: the one place where a crawl's command is run and saved.

A chat's document is a `Tavern`, which holds its heroes and the crawl under way.
"""

from dataclasses import dataclass
from functools import cached_property

from bot.runtime.games.entries import CRAWL_ENTRIES, log_unknown
from bot.runtime.games.formats import TAVERN
from bot.runtime.games.saves import Author, Saves
from content.crawlbook import bundled_crawlbook
from engine.crawl.book import Crawlbook, Expansion
from engine.crawl.command import Command, CrawlContext
from engine.crawl.events import CrawlEnded, Event
from engine.crawl.execute import check, execute
from engine.crawl.state import Tavern
from engine.dice import Dice
from engine.refusal import Refusal
from storage.tables import Chat, Game
from storage.transaction import Transaction

KIND = "tavern"


def read_tavern(game: Game) -> Tavern:
    return TAVERN.read(game)


def endings(transaction: Transaction, game: Game) -> list[CrawlEnded]:
    """Every crawl that a tavern has seen end. Its document remembers only the latest."""
    log_unknown(game.id, transaction.journal.kinds(game.id), CRAWL_ENTRIES)
    documents = transaction.journal.of_kind(game.id, CrawlEnded.__name__)
    return [CrawlEnded.model_validate_json(document) for document in documents]


@dataclass
class OpenCrawl:
    """A chat's loaded crawl document: its row, its state and its cards."""

    row: Game
    state: Tavern
    book: Crawlbook
    changed: bool = False


class Crawls(Saves):
    """Repository of crawls for one transaction."""

    @cached_property
    def _open(self) -> dict[str, OpenCrawl]:
        return {}

    def open(self, game_id: str) -> OpenCrawl:
        if game_id not in self._open:
            row = self._transaction.games.get(game_id)
            book = self._cache.crawlbook(self._transaction, row)
            self._open[game_id] = OpenCrawl(row, read_tavern(row), book)
        return self._open[game_id]

    def of(self, chat: Chat) -> OpenCrawl | None:
        return self.open(chat.tavern_id) if chat.tavern_id else None

    def run(self, chat: Chat, command: Command, author: Author | None = None) -> list[Event]:
        """Runs a command and journals it. With no author it is the clock's."""
        actor = author.player if author else None
        if chat.tavern_id is None:
            # A refused order must not leave an empty tavern behind.
            check(CrawlContext(Tavern(), bundled_crawlbook(), Dice(0), self._now, actor), command)
        game = self._of_or_new(chat)
        if game.state.crawl is None:
            # A crawl keeps the cards that it began with. The next one gets whatever is new.
            self._take(game, game.book.extended(bundled_crawlbook()))
        ctx, turn = (
            CrawlContext(game.state, game.book, Dice(game.row.secret), self._now, actor),
            game.state.turn,
        )
        execute(ctx, command)
        game.changed = True
        if ctx.events:
            self._journal(game.row.id, turn, [command, *ctx.events], author, Command)
        return ctx.events

    def book_to_extend(self, chat: Chat) -> Crawlbook:
        game = self.of(chat)
        if game and game.state.crawl and game.state.crawl.phase != "gathering":
            raise Refusal("pack-party-underground")
        return (game.book if game else bundled_crawlbook()).extended(bundled_crawlbook())

    def add_pack(self, chat: Chat, pack: Expansion) -> None:
        book = self.book_to_extend(chat).extended(pack)
        self._take(self._of_or_new(chat), book)

    def latest_events(self, game: OpenCrawl) -> list[Event]:
        """The events of the last turn in which anything happened."""
        entries = self._transaction.journal.latest_turn(game.row.id)
        log_unknown(game.row.id, (kind for kind, _ in entries), CRAWL_ENTRIES)
        models = ((CRAWL_ENTRIES[kind], document) for kind, document in entries if kind in CRAWL_ENTRIES)
        return [model.model_validate_json(document) for model, document in models if issubclass(model, Event)]

    def _of_or_new(self, chat: Chat) -> OpenCrawl:
        if chat.tavern_id is None:
            book, state = bundled_crawlbook(), Tavern()
            row = self._add(KIND, chat.title, book, state, TAVERN.version)
            chat.tavern_id, self._open[row.id] = row.id, OpenCrawl(row, state, book)
        return self.open(chat.tavern_id)

    def _take(self, game: OpenCrawl, book: Crawlbook) -> None:
        if book != game.book:
            game.book = book
            game.row.content_hash = self._transaction.games.keep_content(book.model_dump_json())

    def save(self) -> None:
        for game in self._open.values():
            if game.changed:
                TAVERN.write(game.row, game.state)
                game.row.wake_at = game.state.wake_at
