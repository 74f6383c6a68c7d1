"""Fetching a message's file before its update is saved, so that the referee needs no network."""

import asyncio
import logging
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Literal

from aiohttp import ClientResponse
from pydantic import BaseModel

from bot.chat.incoming import LARGEST_ATTACHMENT, Attachment
from bot.chat.platform import Outage, PlatformError, Rejected

log = logging.getLogger(__name__)

SECONDS = 8.0
"""For both attempts together. The updates that came with the file wait this long at most."""

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
"""The last two only so that their senders can be told how to save them."""
_ENDINGS = (".yaml", ".yml", ".txt", *SPREADSHEETS)


class Download(BaseModel):
    """An attachment as the inbox keeps it."""

    name: str
    base64: str = ""
    trouble: Literal["too-large", "unavailable"] | None = None

    def attachment(self) -> Attachment:
        return Attachment(self.name, self.trouble or b64decode(self.base64))


def worth_downloading(name: str) -> bool:
    return name.lower().endswith(_ENDINGS)


async def download(name: str, size: int, fetch: Callable[[], Awaitable[bytes]]) -> Download:
    """A failure is part of the result: the message still counts, and its author can be told."""
    if size > LARGEST_ATTACHMENT:
        return Download(name=name, trouble="too-large")
    try:
        content = await asyncio.wait_for(_tried_twice(fetch), SECONDS)
    except (PlatformError, TimeoutError) as fault:
        log.warning("A file from a chat was not downloaded. %s", str(fault) or "It took too long.")
        return Download(name=name, trouble="unavailable")
    if len(content) > LARGEST_ATTACHMENT:
        return Download(name=name, trouble="too-large")
    return Download(name=name, base64=b64encode(content).decode())


async def read_file(response: ClientResponse) -> bytes:
    """Stops one byte past the limit, whatever size the platform has declared."""
    if response.status != HTTPStatus.OK or response.content_type == "text/html":
        fault = Outage if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR else Rejected
        raise fault(f"The server answered HTTP {response.status}, and not with the file.")
    try:
        return await response.content.readexactly(LARGEST_ATTACHMENT + 1)
    except asyncio.IncompleteReadError as ended:
        return ended.partial


async def _tried_twice(fetch: Callable[[], Awaitable[bytes]]) -> bytes:
    try:
        return await fetch()
    except Outage:
        return await fetch()
