"""Fetches what VK's events leave out: people's names, conversations' titles and files."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from bot.adapters.vk.client import Client
from bot.adapters.vk.records import Identity, Message, Notes, Press, is_conversation, read_event
from bot.adapters.vk.web import Web
from bot.chat.downloads import Download, download, worth_downloading
from bot.chat.platform import PlatformError, ShutOut

log = logging.getLogger(__name__)

_MEMORY_SECONDS = 3600
_PATIENCE_SECONDS = 5
_MOST_IDS = 100

T = TypeVar("T")

_UNNAMED = ("", "")


class Lookups:
    """Fetches the names, title and file for an event. If that fails, the event is saved without them."""

    def __init__(self, client: Client, web: Web) -> None:
        self._client = client
        self._web = web
        self._names = _Memory(self._ask_names)
        self._titles = _Memory(self._ask_titles)

    async def notes(self, events: Sequence[dict[str, Any]], me: Identity, *, backlog: bool) -> list[Notes]:
        read = [_read(event) for event in events]
        names, titles, files = await asyncio.gather(
            self._names.recall({_author(each) for each in read if each and _author(each) > 0}),
            self._titles.recall({each.peer_id for each in read if each and is_conversation(each.peer_id)}),
            asyncio.gather(*map(self._file, events, read)),
        )
        authors = [names.get(_author(each), _UNNAMED) if each else _UNNAMED for each in read]
        return [
            Notes(
                me=me,
                name=name,
                username=username,
                title=titles.get(each.peer_id, "") if each else "",
                file=file,
                backlog=backlog,
            )
            for each, (name, username), file in zip(read, authors, files, strict=True)
        ]

    async def _file(self, event: dict[str, Any], message: Message | Press | None) -> Download | None:
        if not (isinstance(message, Message) and event["type"] == "message_new" and message.from_id > 0):
            return None
        for document in (each.doc for each in message.attachments if each.doc):
            if worth_downloading(document.name):
                return await download(document.name, document.size, partial(self._web.read, document.url))
        return None

    async def _ask_names(self, ids: str) -> dict[int, tuple[str, str]]:
        """Each user's name and username."""
        users = await self._client.call("users.get", user_ids=ids, fields="screen_name")
        return {
            user["id"]: (
                f"{user['first_name']} {user.get('last_name', '')}".strip(),
                str(user.get("screen_name") or ""),
            )
            for user in users
        }

    async def _ask_titles(self, ids: str) -> dict[int, str]:
        try:
            answer = await self._client.call("messages.getConversationsById", peer_ids=ids)
        except ShutOut:  # only an administrator is told
            return {}
        return {each["peer"]["id"]: str(each["chat_settings"]["title"]) for each in answer["items"]}


class _Memory(Generic[T]):
    """Asks VK only about the ids that it does not know, and forgets hourly, since names change."""

    def __init__(self, ask: Callable[[str], Awaitable[dict[int, T]]]) -> None:
        self._ask = ask
        self._known: dict[int, T] = {}
        self._since = time.monotonic()

    async def recall(self, ids: Collection[int]) -> dict[int, T]:
        if time.monotonic() - self._since > _MEMORY_SECONDS:
            self._known, self._since = {}, time.monotonic()
        unknown = [str(each) for each in ids if each not in self._known]
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                for start in range(0, len(unknown), _MOST_IDS):
                    self._known |= await self._ask(",".join(unknown[start : start + _MOST_IDS]))
        except (PlatformError, TimeoutError, LookupError, TypeError) as fault:
            log.info("VK did not give some names. %r", fault)
        return self._known


def _read(event: dict[str, Any]) -> Message | Press | None:
    try:
        return read_event(event.get("type"), event.get("object"))
    except ValidationError:
        return None  # it is saved all the same, and the referee sets it aside


def _author(event: Message | Press) -> int:
    return event.from_id if isinstance(event, Message) else event.user_id
