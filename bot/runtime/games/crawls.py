"""Crawls loaded for one transaction: the one place where a crawl's command is run and saved.

A chat's document is a `Tavern`, which holds its heroes and the crawl under way.
"""

from collections.abc import Iterable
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
from engine.crawl.party.owners import passed
from engine.crawl.renewal import forget_missing, with_numbers
from engine.crawl.state import Tavern
from engine.dice import Dice
from engine.people import Player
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
            game = self._open[game_id] = OpenCrawl(row, read_tavern(row), book)
            if book.numbers != (today := bundled_crawlbook().numbers):
                self._take(game, with_numbers(game.state, book, today))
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

    def people_below(self, chats: Iterable[Chat]) -> set[int]:
        """Everyone whose party has set out from one of these chats, and has not come back."""
        crawls = (game.state.crawl for chat in chats if (game := self.of(chat)))
        return {id for crawl in crawls if crawl and crawl.cells for id in crawl.party}

    def book_to_extend(self, chat: Chat) -> Crawlbook:
        if self.people_below([chat]):
            raise Refusal("pack-party-underground")
        game = self.of(chat)
        return (game.book if game else bundled_crawlbook()).extended(bundled_crawlbook())

    def own_cards(self, chat: Chat) -> Expansion:
        """All that packs have added to the chat's deck."""
        game = self.of(chat)
        return game.book.beyond(bundled_crawlbook()) if game else Expansion()

    def set_own_cards(self, chat: Chat, cards: Expansion) -> None:
        """Nobody may be underground."""
        game = self._of_or_new(chat)
        self._take(game, bundled_crawlbook().extended(cards))
        forget_missing(game.state, game.book)

    def knowing(self, person_id: int) -> list[OpenCrawl]:
        """The chats' crawls in which a person has a hero, or is the host."""
        marks = f'"{person_id}":{{"player"', f'"host":{person_id},'
        ids = dict.fromkeys([*self._transaction.games.containing(KIND, marks), *self._open])
        games = map(self.open, ids)
        return [game for game in games if person_id in (*game.state.heroes, game.state.host)]

    def pass_hero(self, game: OpenCrawl, giver: int, taker: Player) -> None:
        game.state, game.changed = passed(game.state, giver, taker), True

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
            game.book, game.changed = book, True
            game.row.content_hash = self._transaction.games.keep_content(book.model_dump_json())

    def save(self) -> None:
        for game in self._open.values():
            if game.changed:
                TAVERN.write(game.row, game.state)
                game.row.wake_at = game.state.wake_at
