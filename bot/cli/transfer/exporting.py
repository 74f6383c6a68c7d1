"""`keeper export`. It reads in one transaction, so a running bot neither waits for it nor tears it."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime

from pydantic import ValidationError

from bot.adapters.console.room import CLOCK, CONSOLE
from bot.chat.message import Message
from bot.cli.transfer import bundle as rows
from bot.cli.transfer.documents import Flaw, Unknown, embedded_documents, upgrade_saves
from bot.failure import Failure
from bot.runtime.games.campaigns import KIND, read_campaign
from bot.runtime.games.entries import MARK
from storage.database import Database
from storage.tables import Chat, Entry, Game, Post
from storage.transaction import Transaction


def run(game_id: str, location: str) -> None:
    with closing(Database(location, read_only=True)) as database, database.transaction() as transaction:
        game = transaction.transfers.game(game_id.strip().lower()) if game_id.isascii() else None
        if game is None or game.kind != KIND:
            raise Failure(f"{database.name} has no campaign {game_id!a}. `keeper status` lists their ids.")
        try:
            bundle = gather(transaction, game)
        except Unknown as flaw:
            raise Failure(f"Campaign {game.id} cannot be exported ({flaw}). {flaw.ADVICE}") from None
        except (Flaw, ValueError) as error:
            cause = Flaw.of(error.title, error) if isinstance(error, ValidationError) else error
            raise Failure(f"Campaign {game.id} is damaged, and cannot be exported ({cause}).") from None
    if _print(bundle.written()) > rows.LARGEST_FILE:
        raise Failure("It is exported, but is too large for `keeper import`. Move it with `keeper backup`.")


def gather(transaction: Transaction, game: Game) -> rows.Bundle:
    transfers = transaction.transfers
    checkpoints = transfers.checkpoints(game.id)
    hashes = list(dict.fromkeys([game.content_hash, *(each.content_hash for each in checkpoints)]))
    clock = transaction.mark(CLOCK) if game.realm == CONSOLE else None
    bundle = rows.Bundle(
        campaign=rows.GameRow(
            id=game.id,
            title=game.title,
            created_at=game.created_at,
            seed=game.secret,
            console_clock=datetime.fromisoformat(clock) if clock else None,
            content=0,
            version=game.version,
            document=json.loads(game.document),
        ),
        people=[],
        chats=[],
        held_orders=[
            rows.HeldRow(chat=each.chat_id, person=each.person_id, text=each.text)
            for each in transfers.held_orders(game.id)
        ],
        messages=list(_messages(transaction, game)),
        checkpoints=[
            rows.CheckpointRow(
                **each.model_dump(include={"turn", "mark", "closes", "act", "version"}),
                content=hashes.index(each.content_hash),
                document=json.loads(each.document),
            )
            for each in checkpoints
        ],
        contents=[json.loads(transaction.games.content(each)) for each in hashes],
        journal=[_entry(each) for each in transfers.journal(game.id)],
    )
    upgrade_saves(bundle)
    bundle.people = list(_people(transaction, bundle))
    # The campaign's people bring their private chats' crawls, and a table's crawl may bring more people.
    theirs = (chat for chat in _chats(transaction, bundle) if chat.private or chat.campaign_id == game.id)
    bundle.crawls = [_crawl(transaction, chat, chat.tavern_id) for chat in theirs if chat.tavern_id]
    upgrade_saves(bundle)
    bundle.people += list(_people(transaction, bundle))
    bundle.chats = [_chat(each, game) for each in _chats(transaction, bundle)]
    return bundle


def _crawl(transaction: Transaction, chat: Chat, game_id: str) -> rows.CrawlRow:
    game, board = transaction.games.get(game_id), transaction.outbox.latest_board(chat.id)
    return rows.CrawlRow(
        id=game.id,
        chat=chat.id,
        created_at=game.created_at,
        seed=game.secret,
        version=game.version,
        document=json.loads(game.document),
        book=json.loads(transaction.games.content(game.content_hash)),
        board=_message(board) if board and board.status == "sent" else None,
        # Nothing reads a crawl's `source`, which may name a chat that has since moved.
        journal=[
            _entry(each).model_copy(update={"source": None})
            for each in transaction.transfers.journal(game.id)
        ],
    )


def _entry(entry: Entry) -> rows.EntryRow:
    chat, _, message = (entry.source or "").partition(":")
    return rows.EntryRow(
        turn=entry.turn,
        at=entry.at,
        kind=entry.kind,
        person=entry.person_id,
        private=entry.private,
        text=entry.text,
        source=(int(chat), message) if message else None,
        document=entry.document if entry.kind == MARK else json.loads(entry.document),
    )


def _messages(transaction: Transaction, game: Game) -> Iterator[rows.MessageRow]:
    """The messages still in use: this turn's, the last one's in case of an undo, and open ventures'."""
    campaign = read_campaign(game)
    recent, ventures = campaign.turn - 1, {each.number: each.opened for each in campaign.ventures}
    for post in transaction.transfers.messages(game.id, min([recent, *ventures.values()])):
        venture = Message.model_validate_json(post.document).venture
        if (row := _message(post)) and (row.turn >= recent or venture in ventures):
            yield row


def _message(post: Post) -> rows.MessageRow | None:
    if not post.external_id or post.turn is None:
        return None
    message = Message.model_validate_json(post.document)
    return rows.MessageRow(
        key=post.key,
        chat=post.chat_id,
        external_id=post.external_id,
        turn=post.turn,
        at=post.created_at,
        spent=post.spent,
        document=json.loads(message.model_dump_json(exclude={"picture", "file"})),
    )


def _people(transaction: Transaction, bundle: rows.Bundle) -> Iterator[rows.PersonRow]:
    """Those whom the bundle names, and does not list yet."""
    ids = {id for embedded in embedded_documents(bundle) for id in embedded.people()}
    ids |= {each.person for journal in bundle.journals for each in journal if each.person}
    ids |= {each.person for each in bundle.held_orders}
    for id in sorted(ids - {each.id for each in bundle.people}):
        accounts = transaction.transfers.accounts(id)
        yield rows.PersonRow(
            id=id,
            name=transaction.directory.person_by_id(id).name,
            accounts=[rows.AccountRow(**each.model_dump(exclude={"person_id"})) for each in accounts],
        )


def _chats(transaction: Transaction, bundle: rows.Bundle) -> list[Chat]:
    """The campaign's chats, its people's private ones, and any other that a row names."""
    directory = transaction.directory
    private = directory.load_chats([each.address for person in bundle.people for each in person.accounts])
    ids = {each.id for each in (*directory.chats_of(bundle.campaign.id), *private)}
    ids |= {each.chat for each in bundle.held_orders} | {each.chat for each in bundle.messages}
    ids |= {each.source[0] for each in bundle.journal if each.source}
    return [directory.chat_by_id(id) for id in sorted(ids)]


def _chat(chat: Chat, game: Game) -> rows.ChatRow:
    facts = chat.model_dump(include=set(rows.ChatRow.model_fields))
    return rows.ChatRow(**facts, table=chat.campaign_id == game.id)


def _print(pieces: Iterable[str]) -> int:
    try:
        size = sum(map(sys.stdout.write, pieces))
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # the reader has had enough, which Typer takes quietly
    except OSError as error:
        raise Failure(f"Cannot write the campaign out: {error.strerror}.") from None
    return size
