"""`keeper import`. It writes in one transaction: all or nothing, and safe while the bot runs."""

import json
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from bot.adapters.console.room import CLOCK, CONSOLE
from bot.chat.message import Message
from bot.cli.service import REALM
from bot.cli.transfer.bundle import Bundle, ChatRow, CrawlRow, EntryRow, MessageRow, PersonRow, Save
from bot.cli.transfer.checking import check
from bot.cli.transfer.documents import Embedded, Flaw, Unknown, renumbered_order
from bot.cli.transfer.reading import read_bundle
from bot.failure import Failure
from bot.parsing.text import clean_name
from bot.runtime.games.campaigns import KIND
from bot.runtime.games.crawls import KIND as CRAWL_KIND
from engine.campaign.state import Campaign
from engine.campaign.tasks.crawl_task import free_strays
from engine.crawl.state import Tavern
from engine.data import State
from storage.database import Database
from storage.outbox import status_board
from storage.tables import Account, Checkpoint, Game, HeldOrder, Post
from storage.transaction import Transaction


def run(file: Path, location: str) -> None:
    try:
        bundle = read_bundle(file)
        written, personal = bundle.campaign.document, check(bundle)
    except Unknown as flaw:
        raise Failure(f"{file} was not imported ({flaw}). {flaw.ADVICE}") from None
    except Flaw as flaw:
        raise Failure(f"{file} is damaged, and nothing was imported. Look at {flaw}.") from None
    with closing(Database(location)) as database, database.transaction() as transaction:
        importer = _Importer(transaction, bundle)
        importer.require_room(database.name)
        campaign = importer.settle(personal)
    game = bundle.campaign
    print(f"Imported campaign {game.id}, {clean_name(game.title)}: {campaign.state}, turn {campaign.turn}.")
    # Dice pick from the content by its order, which a tool that sorts keys does not keep.
    if (keys := list(json.loads(written))) == sorted(keys):
        print("The file's keys have been sorted, so its dice may fall otherwise than in the original.")
    for note in importer.notes:
        print(note)


class _Importer:
    """Writes a checked bundle into a database, under that database's ids for people and chats."""

    def __init__(self, transaction: Transaction, bundle: Bundle) -> None:
        self._transaction, self._bundle, self._id = transaction, bundle, bundle.campaign.id
        self._chats = {each.id: each for each in bundle.chats}
        self.notes: list[str] = []

    def require_room(self, database: str) -> None:
        transaction = self._transaction
        if transaction.transfers.game(self._id):
            raise Failure(f"{database} already has campaign {self._id}. Nothing was imported.")
        tables = [each.address for each in self._bundle.chats if each.table]
        for chat in transaction.directory.load_chats(tables):
            if chat.campaign_id and transaction.games.get(chat.campaign_id).live:
                raise Failure(
                    f"The {chat.platform} chat {chat.title or chat.external_id} is playing campaign "
                    f"{chat.campaign_id}. Nothing was imported: /end that one, or choose another database."
                )

    def settle(self, personal: list[Embedded]) -> Campaign:
        bundle = self._bundle
        people = {each.id: self._person(each) for each in bundle.people}
        for embedded in personal:
            embedded.renumber(people.__getitem__)
        if ahead := self._agree_clocks():
            for save in (bundle.campaign, *bundle.checkpoints):
                _shift(save, ahead)
        crawls = [each for each in bundle.crawls if self._has_room(each)]
        campaign = self._game(crawls)
        chats = {each.id: self._chat(each) for each in bundle.chats}
        self._journal(self._id, bundle.journal, people, chats)
        for crawl in crawls:
            self._crawl(crawl, ahead, people, chats)
        self._transaction.transfers.add(
            HeldOrder(
                game_id=self._id,
                chat_id=chats[each.chat],
                person_id=people[each.person],
                text=renumbered_order(each.text, lambda id: people.get(id, 0)),
            )
            for each in bundle.held_orders
        )
        self._transaction.transfers.add(
            _post(each, self._id, chats[each.chat]) for each in bundle.messages if self._is_fresh(each)
        )
        return campaign

    def _person(self, row: PersonRow) -> int:
        """Finds or adds a person. A known one gains no account, or a file would open their other games."""
        transfers, name = self._transaction.transfers, clean_name(row.name)
        owners = [transfers.owner(*each.address) for each in row.accounts]
        if known := next(filter(None, owners), None):
            if set(owners) != {known}:
                self.notes.append(f"{name} is known here by one account only, and can /link the other again.")
            return known
        id = transfers.add_person(name)
        transfers.add(Account(person_id=id, **each.model_dump()) for each in row.accounts)
        return id

    def _agree_clocks(self) -> timedelta:
        """A database has one console clock. Returns how far ahead it is, if other games keep it as it is."""
        ours, theirs = self._transaction.mark(CLOCK), self._bundle.campaign.console_clock
        if theirs and ours and self._transaction.games.next_wake(CONSOLE):
            return datetime.fromisoformat(ours) - theirs
        if theirs:
            self._transaction.set_mark(CLOCK, theirs.isoformat())
        return timedelta(0)

    def _has_room(self, crawl: CrawlRow) -> bool:
        """A chat that has had a crawl here keeps its heroes, who are newer than the file's."""
        row = self._chats[crawl.chat]
        chat = self._transaction.directory.find_chat(row.address)
        if (chat and chat.tavern_id) or self._transaction.transfers.game(crawl.id):
            name = clean_name(row.title or row.external_id)
            self.notes.append(f"The {row.platform} chat {name} has heroes here already, and keeps them.")
            return False
        return True

    def _crawl(self, row: CrawlRow, ahead: timedelta, people: dict[int, int], chats: dict[int, int]) -> None:
        transaction, tavern = self._transaction, Tavern.model_validate_json(row.document)
        chat = transaction.directory.chat_by_id(chats[row.chat])
        if tavern.crawl and chat.platform == CONSOLE:
            _shift_moments(tavern.crawl, ahead)
        transaction.games.add(
            Game(
                id=row.id,
                kind=CRAWL_KIND,
                realm=CONSOLE if chat.platform == CONSOLE else REALM,
                title=chat.title,
                created_at=row.created_at,
                secret=row.seed,
                content_hash=transaction.games.keep_content(row.book),
                version=row.version,
                document=tavern.model_dump_json(),
                wake_at=tavern.wake_at,
            )
        )
        chat.tavern_id = row.id
        self._journal(row.id, row.journal, people, chats)
        if row.board and self._is_fresh(row.board):
            post = _post(row.board, row.id, chat.id)
            post.board, post.thread = row.board.key, chat.thread
            transaction.transfers.add([post])

    def _game(self, crawls: list[CrawlRow]) -> Campaign:
        games, row = self._transaction.games, self._bundle.campaign
        hashes = [games.keep_content(each) for each in self._bundle.contents]
        campaign = Campaign.model_validate_json(row.document)
        taverns = (Tavern.model_validate_json(it.document) for it in crawls if self._chats[it.chat].table)
        free_strays(campaign, [id for it in taverns if it.crawl and it.crawl.cells for id in it.crawl.party])
        games.add(
            Game(
                id=row.id,
                kind=KIND,
                realm=CONSOLE if row.console_clock else REALM,
                title=clean_name(row.title),
                created_at=row.created_at,
                secret=row.seed,
                content_hash=hashes[row.content],
                version=row.version,
                document=campaign.model_dump_json(),
                live=campaign.live,
                wake_at=campaign.wake_at,
            )
        )
        games.set_members(row.id, campaign.people())
        self._transaction.transfers.add(
            Checkpoint(**dict(each), game_id=row.id, content_hash=hashes[each.content])
            for each in self._bundle.checkpoints
        )
        return campaign

    def _chat(self, row: ChatRow) -> int:
        """Finds or adds a chat. What the database knows of it is newer than the file."""
        directory = self._transaction.directory
        chat = directory.chat(row.address, private=row.private)
        chat.title = chat.title or (row.title and clean_name(row.title))
        chat.language, chat.hearing = chat.language or row.language, chat.hearing or row.hearing
        if row.table:
            directory.link(chat, self._id, row.thread)
        return chat.id

    def _journal(
        self, game_id: str, entries: list[EntryRow], people: dict[int, int], chats: dict[int, int]
    ) -> None:
        for entry in entries:
            self._transaction.journal.add(
                game_id,
                entry.turn,
                entry.at,
                entry.kind,
                entry.document,
                person_id=None if entry.person is None else people[entry.person],
                private=entry.private,
                text=entry.text,
                source=f"{chats[entry.source[0]]}:{entry.source[1]}" if entry.source else None,
            )

    def _is_fresh(self, message: MessageRow) -> bool:
        return not self._transaction.outbox.by_key(message.key)


def _post(message: MessageRow, game_id: str, chat_id: int) -> Post:
    return Post(
        key=message.key,
        chat_id=chat_id,
        game_id=game_id,
        turn=message.turn,
        document=message.document,
        replaces=message.external_id,
        board=status_board(chat_id) if Message.model_validate_json(message.document).pinned else None,
        created_at=message.at,
        status="sent",
        external_id=message.external_id,
        spent=message.spent,
    )


def _shift(save: Save, by: timedelta) -> None:
    """Moves a save's clock, so that the turn keeps the time that it had left."""
    campaign = Campaign.model_validate_json(save.document)
    _shift_moments(campaign.clock, by)
    if claim := campaign.rights.claim:
        campaign.rights.claim = claim.model_copy(update={"due": claim.due + by})
    save.document = campaign.model_dump_json()


def _shift_moments(state: State, by: timedelta) -> None:
    for name, moment in state:
        if isinstance(moment, datetime):
            setattr(state, name, moment + by)
