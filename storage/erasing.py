"""Removing every trace of one game.

It follows the schema's foreign keys, so a new table is covered as soon as it points at a game.
"""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, Connection, delete, exists, select, union, update
from sqlmodel import SQLModel, col

from storage.tables import Chat, Checkpoint, Content, Game, Post, Update

_OUTLIVE_GAMES = ("chat", "person")


def erase(connection: Connection, game_id: str) -> None:
    present = select(col(Game.content_hash)).where(col(Game.id) == game_id)
    past = select(col(Checkpoint.content_hash)).where(col(Checkpoint.game_id) == game_id)
    rulebooks = connection.scalars(union(present, past)).all()
    _erase_loose_messages(connection, game_id)
    for column in _pointing_at("game"):
        table = column.table
        if table.name in _OUTLIVE_GAMES:
            connection.execute(update(table).where(column == game_id).values({column: None}))
        else:
            connection.execute(delete(table).where(column == game_id))
    connection.execute(delete(Game).where(col(Game.id) == game_id))
    unused = (~exists().where(column == Content.hash) for column in _pointing_at("content"))
    connection.execute(delete(Content).where(col(Content.hash).in_(rulebooks), *unused))


def _erase_loose_messages(connection: Connection, game_id: str) -> None:
    """Erases toasts and failed messages from the game's chats, since those rows name no game."""
    tables = select(col(Chat.id)).where(col(Chat.campaign_id) == game_id)
    posted_to = select(col(Post.chat_id)).where(col(Post.game_id) == game_id)
    chats = connection.scalars(union(tables, posted_to)).all()
    failed = col(Update.status) == "failed", col(Update.chat_id).in_(chats)
    connection.execute(update(Update).where(*failed).values(raw=""))
    loose = col(Post.game_id).is_(None), col(Post.chat_id).in_(chats), col(Post.status) != "waiting"
    connection.execute(delete(Post).where(*loose))


def _pointing_at(name: str) -> Iterator[Column[Any]]:
    """The columns that refer to a table, dependent tables first."""
    for table in reversed(SQLModel.metadata.sorted_tables):
        yield from (key.parent for key in table.foreign_keys if key.column.table.name == name)
