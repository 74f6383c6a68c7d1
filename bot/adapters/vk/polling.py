"""VK's Bots Long Poll, resumed from a position that is saved across restarts.

vk_api's own poller starts from the present and keeps its place in memory, so it would skip whatever
was said while the bot was down.
"""

import logging
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.adapters.vk.client import Client
from bot.adapters.vk.community import Community
from bot.adapters.vk.lookups import Lookups
from bot.adapters.vk.records import finding, record_key, write_record
from bot.adapters.vk.web import Web
from bot.chat.platform import Outage, PlatformError, Rejected, Updates

log = logging.getLogger(__name__)

POLL_SECONDS = 25

_GLANCE_SECONDS = 1
_SLACK_SECONDS = 10
_HISTORY_LOST, _KEY_EXPIRED = 1, 2


class _Server(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    server: str
    key: str
    ts: str


class _Answer(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    failed: int | None = None
    ts: str | None = None
    updates: list[Any] = []


class Poller:
    """Fetches VK's events by long polling, as records for the inbox."""

    def __init__(self, client: Client, community: Community, web: Web) -> None:
        self._client = client
        self._community = community
        self._web = web
        self._lookups = Lookups(client, web)
        self._server: _Server | None = None

    async def fetch(self, bookmark: str | None, *, wait: bool) -> tuple[Updates, str]:
        """The events after the bookmark, and the bookmark after them."""
        me = self._community.me
        owner, _, place = (bookmark or "").partition(":")
        if owner != str(me.id):  # the first start, or the first with this community
            return {}, f"{me.id}:{(await self._find_server()).ts}"
        answer = await self._check(place, POLL_SECONDS if wait else _GLANCE_SECONDS)
        bookmark = f"{me.id}:{answer.ts}"
        if answer.failed and answer.ts != place:
            log.warning("VK no longer has some events that the bot had not fetched. The games are told.")
            return finding(me, "missed"), bookmark
        events = [event for event in answer.updates if isinstance(event, dict)]
        notes = await self._lookups.notes(events, me, backlog=not wait)
        return dict(zip(map(record_key, events), map(write_record, events, notes), strict=True)), bookmark

    async def probe(self) -> str:
        """Polls once from the present, which it returns. Reading takes no event from another reader."""
        place = (await self._find_server()).ts
        await self.unread(place)
        return place

    async def unread(self, place: str) -> int:
        """How many events there are after a place."""
        return len((await self._check(place, _GLANCE_SECONDS)).updates)

    async def _check(self, place: str, seconds: int) -> _Answer:
        """The answer has a `ts`, and has `failed` only if the history is gone."""
        answer = await self._ask(self._server or await self._find_server(), place, seconds)
        if answer.failed not in (None, _HISTORY_LOST):
            server = await self._find_server()
            if answer.failed != _KEY_EXPIRED:
                return _Answer(failed=answer.failed, ts=server.ts)
            answer = await self._ask(server, place, seconds)
        if answer.ts is None:
            self._server = None
            raise Outage("VK's Long Poll server answered with neither events nor a place to go on from.")
        return answer

    async def _ask(self, server: _Server, place: str, seconds: int) -> _Answer:
        query: dict[str, str | int] = {"act": "a_check", "key": server.key, "ts": place, "wait": seconds}
        try:
            answer = await self._web.poll(server.server, query, seconds + _SLACK_SECONDS)
        except PlatformError:
            self._server = None  # it may have moved
            raise
        try:
            return _Answer.model_validate(answer)
        except ValidationError:
            return _Answer()

    async def _find_server(self) -> _Server:
        try:
            answer = await self._client.call("groups.getLongPollServer", group_id=self._community.me.id)
            self._server = _Server.model_validate(answer)
        except Rejected:
            await self._community.check()  # most likely a setting has been switched off
            raise
        except ValidationError:
            raise Outage("The answer to groups.getLongPollServer names no server.") from None
        return self._server
