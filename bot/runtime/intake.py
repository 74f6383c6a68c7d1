"""Taking a platform's updates into the inbox: fetch, save, and only then confirm."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from bot.chat.incoming import Said
from bot.chat.platform import Platform, PlatformError, Updates
from bot.runtime.process.backoff import LONGEST_PAUSE, retry
from bot.runtime.process.database_thread import DatabaseThread
from storage.errors import StorageError
from storage.transaction import Transaction

PATIENCE = 15.0
"""For how many seconds a platform that does not answer may hold up deadlines."""

FULL_PAGE = 100
"""So many updates at once mean that more are waiting at the platform."""

_NEXT_PAGE_SECONDS = 0.05
_IDLE_PAUSE = 0.05


class Intake:
    """The loop that fetches one platform's updates and saves them to the inbox."""

    def __init__(self, platform: Platform, thread: DatabaseThread, on_news: Callable[[], None]) -> None:
        self._platform = platform
        self._thread = thread
        self._on_news = on_news
        self._mark = f"{platform.name}.bookmark"
        self._caught_up = False
        self._patient_until = time.monotonic() + PATIENCE
        self._heard_at = time.monotonic()
        self._resumed_at: datetime | None = None
        self._pouring_until = -math.inf

    @property
    def behind(self) -> bool:
        """Whether orders sent in time may still be at the platform, and are worth waiting for."""
        return not self._caught_up and time.monotonic() < self._patient_until

    @property
    def pouring(self) -> bool:
        """Whether another page of a flood is about to be saved."""
        return time.monotonic() < self._pouring_until

    def well_at(self) -> float:
        """When the platform last answered."""
        return self._heard_at

    async def run(self) -> None:
        platform = self._platform
        platform.bookmark = await retry(f"find where {platform.name} was left", self._saved_bookmark)
        while True:
            before = platform.bookmark
            updates = await retry(f"fetch updates from {platform.name}", self._fetch)
            self._heard_at = time.monotonic()
            if updates or platform.bookmark != before:
                await self._save_page(updates)
            if self._caught_up:
                if not updates:
                    # A server that ignores the request to wait must not be asked in a tight loop.
                    await asyncio.sleep(_IDLE_PAUSE)
            elif updates and not self._reach_the_present(updates):
                self._patient_until = time.monotonic() + PATIENCE
            else:
                self._caught_up = True
                self._on_news()

    def give_up(self) -> None:
        """The platform will not be served, so nothing is to wait for it."""
        self._patient_until = self._heard_at = -math.inf
        self._on_news()

    async def save(self, updates: Updates, bookmark: str | None = None) -> None:
        """Returns only once the updates are on disk."""
        await retry(f"save updates from {self._platform.name}", partial(self._store, updates, bookmark))
        self._on_news()

    async def _save_page(self, updates: Updates) -> None:
        full = len(updates) >= FULL_PAGE
        self._pouring_until = math.inf if full else -math.inf
        try:
            await self.save(updates, self._platform.bookmark)
        finally:
            if full:
                self._pouring_until = time.monotonic() + _NEXT_PAGE_SECONDS

    def _reach_the_present(self, updates: Updates) -> bool:
        """While some group talks without a pause no fetch is empty, though the backlog is long over."""
        self._resumed_at = self._resumed_at or datetime.now(UTC)
        with suppress(Exception):  # the referee reports a malformed update
            last = self._platform.decode([*updates.values()][-1])
            return isinstance(last, Said) and last.sent_at > self._resumed_at
        return False

    async def _saved_bookmark(self) -> str | None:
        return await self._thread.transact(lambda transaction: transaction.mark(self._mark))

    async def _fetch(self) -> Updates:
        try:
            return await self._platform.fetch(wait=self._caught_up)
        except PlatformError:
            self._resumed_at = None
            if self._caught_up:
                self._fall_behind(PATIENCE)
            raise

    async def _store(self, updates: Updates, bookmark: str | None) -> None:
        def store(transaction: Transaction) -> None:
            transaction.inbox.add(self._platform.name, updates, datetime.now(UTC))
            if bookmark:
                transaction.set_mark(self._mark, bookmark)

        try:
            await self._thread.transact(store)
        except StorageError:
            # The orders are in hand, so deadlines wait for them however long the disk is away.
            self._fall_behind(LONGEST_PAUSE + PATIENCE)
            raise

    def _fall_behind(self, seconds: float) -> None:
        self._caught_up, self._resumed_at = False, None
        self._patient_until = time.monotonic() + seconds
