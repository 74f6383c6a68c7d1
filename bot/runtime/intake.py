"""Taking a platform's updates into the inbox: fetch, save, and only then confirm."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

from bot.chat.incoming import Said
from bot.chat.platform import Gap, Platform, PlatformError, Updates
from bot.runtime.process.backoff import retry
from bot.runtime.process.clock import Clock
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.process.health import last_beat
from storage.errors import StorageError
from storage.transaction import Transaction

FULL_PAGE = 100
"""So many updates at once mean that more are waiting at the platform."""

FROZEN_SECONDS = 10.0
"""So long without a tick means that the process was not running, or could not save."""

SILENT_SECONDS = 60.0
"""A platform that has not answered for so long is named to the games that wait for it."""

_NEXT_PAGE_SECONDS = 0.05
_IDLE_PAUSE = 0.05
_NOTE_EVERY = timedelta(seconds=5)


class Intake:
    """The loop that fetches one platform's updates and saves them to the inbox.

    It knows how far the platform has been read, and reports each gap in the listening when it ends.
    """

    def __init__(
        self,
        platform: Platform,
        thread: DatabaseThread,
        clock: Clock,
        on_news: Callable[[], None],
        on_gap: Callable[[Gap], Awaitable[None]],
    ) -> None:
        self.name = platform.name
        self.read_to: datetime | None = None
        """All that was sent before this moment, and that the platform kept, is in the inbox."""
        self.listened_at: datetime | None = None
        """When the bot was last known to be listening, in this run or an earlier one."""
        self._platform = platform
        self._thread = thread
        self._clock = clock
        self._on_news = on_news
        self._on_gap = on_gap
        self._bookmark_mark, self._listened_mark = f"{self.name}.bookmark", f"{self.name}.listened"
        self._caught_up = False
        self._catching_up_since: datetime | None = None
        self._poll: asyncio.Timeout | None = None
        self._deaf = True
        self._noted_at: datetime | None = None
        self._heard_at = self._ticked_at = time.monotonic()
        self._pouring_until = -math.inf

    @property
    def pouring(self) -> bool:
        """Whether another page of a flood is about to be saved."""
        return time.monotonic() < self._pouring_until

    @property
    def silent(self) -> bool:
        return self._deaf and time.monotonic() - self._heard_at > SILENT_SECONDS

    def well_at(self) -> float:
        """When the platform last answered."""
        return self._heard_at

    async def restore(self) -> None:
        """Finds where and when the platform was left. It comes before any job is started."""

        def read(transaction: Transaction) -> None:
            self._platform.bookmark = transaction.mark(self._bookmark_mark)
            if saved := transaction.mark(self._listened_mark):
                self.listened_at = datetime.fromisoformat(saved)
            elif beat := last_beat(transaction):
                self.listened_at = beat.at

        await retry(f"find where {self.name} was left", lambda: self._thread.transact(read))

    async def run(self) -> None:
        while True:
            await retry(f"fetch updates from {self.name}", self._take_page)

    def catch_up(self) -> None:
        """Moves `read_to` up to now. A long poll that began earlier proves nothing, and may be dead."""
        if self._caught_up:
            self._caught_up = False
            if self._poll:
                self._poll.reschedule(0)

    async def tick(self) -> None:
        """Notes that the bot is still listening, so that the next start knows how long it was away."""
        self._notice_freeze()
        if self._caught_up:
            self.listened_at = self._clock.now()
        if self.listened_at and not (self._noted_at and self.listened_at < self._noted_at + _NOTE_EVERY):
            await self._note_listening()

    async def follow(self, jump: timedelta) -> None:
        """Moves the moments that it remembers along with the clock."""
        self.read_to = self._catching_up_since = self._noted_at = None
        self.listened_at = self.listened_at and self.listened_at + jump
        self.catch_up()
        await self._note_listening()

    def give_up(self) -> None:
        """The platform will not be served again before a restart."""
        self._fall_deaf()
        self._heard_at = -math.inf

    async def save(self, updates: Updates, bookmark: str | None = None) -> None:
        """Returns only once the updates are on disk."""
        await retry(f"save updates from {self.name}", lambda: self._store(updates, bookmark))
        self._on_news()

    async def _take_page(self) -> None:
        began, bookmark, waits = self._clock.now(), self._platform.bookmark, self._caught_up
        if not waits:
            self._catching_up_since = self._catching_up_since or began
        if (updates := await self._fetch(wait=waits)) is None:
            return
        await self._end_gap()
        if updates or self._platform.bookmark != bookmark:
            await self._save_page(updates)
        if since := self._catching_up_since:
            if not updates or self._reach(updates, since):
                self.read_to = since if updates else began
                self._caught_up, self._catching_up_since = True, None
                self._on_news()
        elif not updates:
            # A server that ignores the request to wait must not be asked in a tight loop.
            await asyncio.sleep(_IDLE_PAUSE)

    async def _fetch(self, *, wait: bool) -> Updates | None:
        """None if `catch_up` has cut it short."""
        try:
            async with asyncio.timeout(None) as poll:
                self._poll = poll if wait else None
                updates = await self._platform.fetch(wait=wait)
        except TimeoutError:
            return None
        except PlatformError:
            self._fall_deaf()
            raise
        finally:
            self._poll = None
        self._heard_at = time.monotonic()
        return updates

    async def _end_gap(self) -> None:
        """Before the backlog is saved, so that it meets deadlines that have already been moved."""
        self._notice_freeze()
        if self._deaf and self.listened_at:
            await self._on_gap(Gap(self.name, self.listened_at, self._platform.retention))
        self.listened_at = self._clock.now()
        if self._deaf:
            self._deaf = False
            await self._note_listening()

    def _notice_freeze(self) -> None:
        before, self._ticked_at = self._ticked_at, time.monotonic()
        if self._ticked_at - before > FROZEN_SECONDS:
            self.catch_up()
            self._fall_deaf()

    def _fall_deaf(self) -> None:
        self._deaf, self._caught_up, self._catching_up_since = True, False, None

    def _reach(self, updates: Updates, moment: datetime) -> bool:
        """While some group talks without a pause no fetch is empty, though the backlog is long over."""
        with suppress(Exception):  # the referee reports a malformed update
            last = self._platform.decode([*updates.values()][-1])
            return isinstance(last, Said) and last.sent_at > moment
        return False

    async def _save_page(self, updates: Updates) -> None:
        full = len(updates) >= FULL_PAGE
        self._pouring_until = math.inf if full else -math.inf
        try:
            await self.save(updates, self._platform.bookmark)
        finally:
            if full:
                self._pouring_until = time.monotonic() + _NEXT_PAGE_SECONDS

    async def _store(self, updates: Updates, bookmark: str | None) -> None:
        def store(transaction: Transaction) -> None:
            transaction.inbox.add(self.name, updates, self._clock.now())
            if bookmark:
                transaction.set_mark(self._bookmark_mark, bookmark)

        try:
            await self._thread.transact(store)
        except StorageError:
            self._fall_deaf()
            raise

    async def _note_listening(self) -> None:
        if moment := self.listened_at:
            with suppress(StorageError):  # the other jobs log it, and the next tick tries again
                await self._thread.transact(lambda it: it.set_mark(self._listened_mark, moment.isoformat()))
                self._noted_at = moment
