"""Putting posts into an outbox as the referee would, and seeing what became of them."""

from datetime import UTC, datetime

from bot.chat.message import message
from tests.fakes.sql import sql


def post(database, chat, *contents, platform="telegram", private=False, **fields):
    """Each content is a text or a whole message."""
    with database.transaction() as transaction:
        row = transaction.directory.chat((platform, str(chat)), private=private)
        row.hearing = "all"
        for content in contents:
            document = (message(content) if isinstance(content, str) else content).model_dump_json()
            transaction.outbox.add(row.id, document, datetime.now(UTC), **fields)


def column(location, table, name):
    """Read from outside, as it is on disk."""
    return [value for (value,) in sql(location, f"SELECT {name} FROM {table} ORDER BY id")]
