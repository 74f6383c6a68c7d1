"""Telegram long polling. Updates are confirmed only by the next fetch."""

import asyncio
from contextlib import suppress
from typing import Any

from aiogram.methods import GetUpdates

from bot.adapters.telegram.account import Account
from bot.adapters.telegram.albums import Albums
from bot.adapters.telegram.arrivals import Arrivals, has_entry
from bot.adapters.telegram.client import Client
from bot.adapters.telegram.files import file_in, has_document
from bot.adapters.telegram.records import KINDS, record_key, write_record
from bot.adapters.telegram.topics import Topics
from bot.chat.platform import Outage, PlatformError, Updates

POLL_SECONDS = 25
SETTLE_SECONDS = 0.5
_SLACK_SECONDS = 10


class Poller:
    """Fetches Telegram's updates by long polling, as records for the inbox."""

    def __init__(self, client: Client, account: Account, topics: Topics) -> None:
        self._client = client
        self._account = account
        self._topics = topics
        self._arrivals = Arrivals()
        self._albums = Albums()
        # Never saved: without one Telegram repeats all that is unconfirmed, and the inbox drops repeats.
        self._offset: int | None = None

    async def fetch(self, *, wait: bool) -> Updates:
        batch = await self._get(POLL_SECONDS if wait else 0)
        if has_entry(batch, self._account.me):
            batch = await self._settle(batch)
        downloads = {place: file_in(it, self._client) for place, it in enumerate(batch) if has_document(it)}
        files = dict(zip(downloads, await asyncio.gather(*downloads.values()), strict=True))

        # Nothing is awaited from here on, so a fetch that is cancelled has moved nothing.
        ids = [update["update_id"] for update in batch if isinstance(update.get("update_id"), int)]
        if ids:
            self._offset = ids[-1] + 1
        elif wait:
            # It has done its confirming. Kept, it could swallow updates when the ids start again lower.
            self._offset = None

        self._topics.note(batch)
        me = self._account.me
        arrivals, repeats = self._arrivals.among(batch, me), self._albums.repeats(batch)
        return {
            record_key(update): write_record(
                me, update, arrival=place in arrivals, repeat=place in repeats, file=files.get(place)
            )
            for place, update in enumerate(batch)
        }

    async def _settle(self, batch: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """An adding and a migration start alike, so look again once the rest of the signs are in."""
        await asyncio.sleep(SETTLE_SECONDS)
        with suppress(PlatformError):  # a stale privacy mode is no reason to keep orders waiting
            await self._account.refresh()
        seen = {record_key(update) for update in batch}
        return batch + [update for update in await self._get(0) if record_key(update) not in seen]

    async def _get(self, seconds: int) -> list[dict[str, Any]]:
        request = GetUpdates(offset=self._offset, timeout=seconds, allowed_updates=list(KINDS))
        batch = await self._client.call(request, seconds + _SLACK_SECONDS)
        if not isinstance(batch, list):
            raise Outage("The answer to getUpdates is not a list of updates.")
        return [update for update in batch if isinstance(update, dict)]
