"""The scheduler, which runs the referee when the inbox has updates or a deadline is due."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Protocol

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.runtime.process.backoff import pauses, retry
from bot.runtime.process.database_thread import DatabaseThread

log = logging.getLogger(__name__)

GATHERING_SECONDS = 3.0
FLOOD_SECONDS = 0.5
"""The longest that a batch waits for a flood to be saved."""

_TICK_SECONDS = 1
_GLANCE_SECONDS = 0.01
_LONG_BATCH_SECONDS = 0.05


class Batches(Protocol):
    """The referee's interface for the scheduler.

    Each call is one transaction, and returns how many things it dealt with.
    """

    def handle_waiting(self, now: datetime) -> int: ...

    def fire_timers(self, now: datetime) -> int: ...

    def has_timers_due(self, now: datetime) -> bool: ...


class Backlog(Protocol):
    """An intake's interface for the scheduler: whether it still has updates to fetch."""

    @property
    def behind(self) -> bool: ...

    @property
    def pouring(self) -> bool: ...


class Scheduler:
    """The loop that runs the referee's batches of updates and timers."""

    def __init__(self, referee: Batches, thread: DatabaseThread) -> None:
        self._referee = referee
        self._thread = thread
        self._backlogs: list[Backlog] = []
        self._listeners: list[Callable[[], None]] = []
        self._woken = asyncio.Event()
        self._timers_due = True
        self._worked_at = time.monotonic()

    def wait_for(self, backlog: Backlog) -> None:
        """No deadline fires while this backlog is behind."""
        self._backlogs.append(backlog)

    def after_work(self, listener: Callable[[], None]) -> None:
        """Calls the listener whenever the referee has saved something."""
        self._listeners.append(listener)

    def wake(self) -> None:
        self._woken.set()

    def well_at(self) -> float:
        """When the referee last got through a batch, or found nothing to do."""
        return self._worked_at

    async def run(self) -> None:
        ticker = AsyncIOScheduler(timezone=UTC)
        ticker.add_job(self._tick, "interval", seconds=_TICK_SECONDS, misfire_grace_time=None, coalesce=True)
        ticker.start()
        try:
            await self._gather_backlogs()
            while True:
                await self._work()
                await self._rest()
        finally:
            ticker.pause()  # a tick that slipped in now would be cancelled, and logged as a fault
            ticker.shutdown(wait=False)

    async def _gather_backlogs(self) -> None:
        """After downtime the inbox waits too, or a late order would close its turn ahead of timely ones.

        With no deadline at stake it waits only briefly, so that a silent platform keeps nobody waiting.
        """
        due = partial(self._thread.call, lambda: self._referee.has_timers_due(datetime.now(UTC)))
        brief_until = time.monotonic() + GATHERING_SECONDS
        while self._behind() and (time.monotonic() < brief_until or await retry("read the deadlines", due)):
            await self._rest()

    async def _let_floods_in(self) -> None:
        """Games take turns only among saved updates. The more of those, the fewer times each is written."""
        until = time.monotonic() + FLOOD_SECONDS
        while time.monotonic() < until:
            if not any(backlog.pouring for backlog in self._backlogs):
                return
            await asyncio.sleep(_GLANCE_SECONDS)

    async def _tick(self) -> None:
        # A coroutine, since APScheduler would run a plain function on another thread.
        self._timers_due = True
        self.wake()

    async def _rest(self) -> None:
        await self._woken.wait()
        self._woken.clear()

    def _behind(self) -> bool:
        return any(backlog.behind for backlog in self._backlogs)

    async def _work(self) -> None:
        backoff = pauses()
        while True:
            await self._let_floods_in()
            began = time.monotonic()
            try:
                done = await retry("run the games", partial(self._thread.call, self._run_batch))
                self._worked_at = time.monotonic()
                if not done:
                    return
            except Exception:
                log.exception("The referee failed, and saved nothing of that batch.")
                await asyncio.sleep(next(backoff))
            else:
                for listener in self._listeners:
                    listener()
                if self._worked_at - began > _LONG_BATCH_SECONDS:
                    await asyncio.sleep(_GLANCE_SECONDS)  # for the replies to be read before the next

    def _run_batch(self) -> int:
        """Updates and timers take turns, so that a stream of either does not stop the other."""
        now = datetime.now(UTC)
        handled = self._referee.handle_waiting(now)
        if not self._timers_due or self._behind():
            return handled
        fired = self._referee.fire_timers(now)
        self._timers_due = fired > 0
        return handled + fired
