"""The heartbeat that the serving bot writes to its database, and the health check that reads it."""

from datetime import UTC, datetime

from pydantic import BaseModel

from storage.database import Database
from storage.transaction import Transaction

MARK = "pulse"
BEAT_SECONDS = 10
_SILENT_SECONDS = 45


class Heartbeat(BaseModel):
    """When the serving bot last reported, and what was wrong then."""

    at: datetime
    troubles: list[str]


def last_beat(transaction: Transaction) -> Heartbeat | None:
    saved = transaction.mark(MARK)
    return Heartbeat.model_validate_json(saved) if saved else None


def troubles(database: Database) -> list[str]:
    """What is wrong with the bot that serves the database, from whichever process or machine."""
    with database.transaction() as transaction:
        heartbeat = last_beat(transaction)
    if heartbeat is None or not database.has_primary():
        return [f"No bot is serving {database.name}."]
    silence = (datetime.now(UTC) - heartbeat.at).total_seconds()
    if silence > _SILENT_SECONDS:
        return [f"The bot has saved nothing for {silence:.0f} s: it is stuck, or its disk is full."]
    return heartbeat.troubles
