"""`keeper end` and `keeper erase`. Each writes in one transaction, and is safe while the bot runs."""

import sys
from contextlib import closing
from datetime import UTC, datetime

import typer

from bot.chat.message import message
from bot.failure import Failure
from bot.runtime.games.campaigns import KIND, Campaigns
from bot.runtime.games.saves import GameCache
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.pinned import blank_status
from content.texts import voice
from engine.campaign.lords.seats import End
from storage.database import Database
from storage.tables import Game
from storage.transaction import Transaction


def end(game_id: str, location: str) -> None:
    title = _title(game_id, location)
    with closing(Database(location)) as database, database.transaction() as transaction:
        row = _campaign(transaction, game_id, database.name)
        campaigns = Campaigns(transaction, GameCache(), row.realm, None, datetime.now(UTC))
        game = campaigns.open(game_id)
        if game.state.live:
            campaigns.run(game, End())
            _announce(transaction, row, "ended-by-host")
        # Or its master could bring it back with an undo.
        while checkpoint := transaction.games.last_checkpoint(game_id):
            transaction.games.drop_checkpoint(checkpoint)
        campaigns.save()
    print(f"Campaign {game_id}, {title}, is ended. Its chronicle is kept.")


def erase(game_id: str, location: str, *, sure: bool) -> None:
    """Erases a campaign for good. It never reads the save, so a damaged one can be erased too."""
    title = _title(game_id, location)
    if not (sure or sys.stdin.isatty()):
        raise Failure(f"Nothing was erased. To erase campaign {game_id}, {title}, for good, add --yes.")
    # Asked outside the transaction, which would hold up a running bot.
    if not (sure or typer.confirm(f"Erase campaign {game_id}, {title}, and all its history for good?")):
        raise Failure("Nothing was erased.")
    with closing(Database(location)) as database, database.transaction() as transaction:
        row = _campaign(transaction, game_id, database.name)
        uow = UnitOfWork.for_reading(transaction, row.realm, datetime.now(UTC))
        for table in transaction.directory.chats_of(game_id):
            blank_status(uow, table)
        _announce(transaction, row, "erased-by-host")
        transaction.erase_game(game_id)
    print(f"Campaign {game_id}, {title}, is erased.")


def _title(game_id: str, location: str) -> str:
    """Only reads, so that a mistyped location makes no new database."""
    with closing(Database(location, read_only=True)) as database, database.transaction() as transaction:
        return _campaign(transaction, game_id, database.name).title


def _campaign(transaction: Transaction, game_id: str, database: str) -> Game:
    row = transaction.transfers.game(game_id)
    if row is None or row.kind != KIND:
        raise Failure(f"{database} has no campaign {game_id}. `keeper status` lists the campaigns.")
    return row


def _announce(transaction: Transaction, game: Game, key: str) -> None:
    for chat in transaction.directory.chats_of(game.id):
        notice = message(voice(chat.language)(key, title=game.title)).model_dump_json(exclude_defaults=True)
        transaction.outbox.add(chat.id, notice, datetime.now(UTC), thread=chat.thread)
