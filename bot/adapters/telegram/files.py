"""Downloads the documents that people send in Telegram."""

from functools import partial
from typing import Any

from pydantic import ValidationError

from bot.adapters.telegram.client import Client
from bot.adapters.telegram.decoding import speaks_for_itself
from bot.adapters.telegram.records import Message
from bot.chat.downloads import Download, download, worth_downloading


def has_document(update: dict[str, Any]) -> bool:
    return isinstance(body := update.get("message"), dict) and "document" in body


async def file_in(update: dict[str, Any], client: Client) -> Download | None:
    """The file of an update that `has_document`, if it is of a kind that the referee reads."""
    try:
        message = Message.model_validate(update["message"])
    except ValidationError:
        return None  # it is saved all the same, and the referee sets it aside
    document = message.document
    if not (document and worth_downloading(document.file_name) and speaks_for_itself(message)):
        return None
    return await download(document.file_name, document.file_size, partial(client.read, document.file_id))
