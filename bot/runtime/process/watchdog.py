"""The watchdog, which checks that the primary still holds its lock and that none of its jobs is stuck."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

from bot.runtime.process import health
from bot.runtime.process.database_thread import DatabaseThread
from storage.errors import LockLost, StorageError
from storage.transaction import Transaction

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
STUCK_SECONDS = 60.0
"""Longer than two long polls."""

_OVERDUE = timedelta(seconds=10)


class Watchdog:
    """The loop that checks the lock and the other jobs, and writes the heartbeat."""

    def __init__(self, thread: DatabaseThread, realm: str, platforms: Sequence[str]) -> None:
        self._thread = thread
        self._realm = realm
        self._platforms = platforms
        self._punctual_at = time.monotonic()
        self._most_overdue: Sequence[str] = ()
        self._signs: dict[str, Callable[[], float]] = {"Deadlines are overdue.": lambda: self._punctual_at}
        self._troubles: list[str] = []
        self._written: health.Heartbeat | None = None

    def expect(self, trouble: str, well_at: Callable[[], float]) -> None:
        """`well_at` gives the monotonic time at which the job was last known to be well."""
        self._signs[trouble] = well_at

    async def run(self) -> None:
        """Raises `LockLost`. Every other job only retries, and gets nowhere."""
        while True:
            self._look()
            try:
                self._written = await self._thread.transact(self._beat)
            except LockLost:
                raise
            except StorageError:
                pass  # the other jobs log it, and the health check sees the heartbeat stop
            await asyncio.sleep(LOOK_SECONDS)

    def _look(self) -> None:
        since = time.monotonic() - STUCK_SECONDS
        troubles = [trouble for trouble, well_at in self._signs.items() if well_at() < since]
        if troubles != self._troubles:
            if troubles:
                log.error("Unhealthy. %s", " ".join(troubles))
            else:
                log.info("Healthy again.")
            self._troubles = troubles

    def _beat(self, transaction: Transaction) -> health.Heartbeat:
        now, last = datetime.now(UTC), self._written
        # A game on a platform that has no token waits by design.
        most_overdue = transaction.games.due(
            self._realm, now - _OVERDUE, 1, dict.fromkeys(self._platforms, now)
        )
        # Working through thousands of closes is slow, but not stuck.
        if not most_overdue or most_overdue != self._most_overdue:
            self._punctual_at, self._most_overdue = time.monotonic(), most_overdue
        if last and last.troubles == self._troubles and abs(now - last.at).seconds < health.BEAT_SECONDS:
            return last
        beat = health.Heartbeat(at=now, troubles=self._troubles)
        transaction.set_mark(health.MARK, beat.model_dump_json())
        return beat
