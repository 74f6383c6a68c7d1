"""The scheduler, which runs the referee when the inbox has updates or a deadline is due."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.chat.platform import Gap
from bot.runtime.intake import Intake
from bot.runtime.process.backoff import pauses, retry
from bot.runtime.process.clock import Clock
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.referee.batches import Referee
from bot.runtime.referee.work import WorkItem

log = logging.getLogger(__name__)

GATHERING_SECONDS = 3.0
"""The longest that the start waits for the backlogs, so as to take their orders as they were sent."""
FLOOD_SECONDS = 0.5
"""The longest that a batch waits for a flood to be saved."""

_TICK_SECONDS = 1
_GLANCE_SECONDS = 0.01
_LONG_BATCH_SECONDS = 0.05


class Scheduler:
    """The loop that runs the referee's batches of updates and timers.

    A timer fires only once each of its game's platforms has been read past it.
    """

    def __init__(self, referee: Referee, thread: DatabaseThread, clock: Clock) -> None:
        self._referee = referee
        self._thread = thread
        self._clock = clock
        self._intakes: list[Intake] = []
        self._listeners: list[Callable[[], None]] = []
        self._woken = asyncio.Event()
        self._timers_due = True
        self._read_to: dict[str, datetime] = {}
        self._worked_at = time.monotonic()

    def read_from(self, intake: Intake) -> None:
        self._intakes.append(intake)

    def after_work(self, listener: Callable[[], None]) -> None:
        """Calls the listener whenever the referee has saved something."""
        self._listeners.append(listener)

    def wake(self) -> None:
        self._woken.set()

    def well_at(self) -> float:
        """When the referee last got through a batch, or found nothing to do."""
        return self._worked_at

    async def give_back(self, gap: Gap) -> None:
        """Returns once every game on the platform has had the gap made good."""
        await self._do_all(lambda now: self._referee.plan_giving_back(gap, now))

    async def run(self) -> None:
        if left_at := [intake.listened_at for intake in self._intakes if intake.listened_at]:
            self._clock.go_on_from(min(left_at))
        ticker = AsyncIOScheduler(timezone=UTC)
        job = ticker.add_job(
            self._tick, "interval", seconds=_TICK_SECONDS, misfire_grace_time=None, coalesce=True
        )
        ticker.start()
        try:
            await self._gather_backlogs()
            while True:
                if jump := self._clock.jump():
                    await self._follow(jump)
                    job.reschedule("interval", seconds=_TICK_SECONDS)
                if not await self._work():
                    await self._rest()
        finally:
            ticker.pause()  # a tick that slipped in now would be cancelled, and logged as a fault
            ticker.shutdown(wait=False)

    async def _gather_backlogs(self) -> None:
        until = time.monotonic() + GATHERING_SECONDS
        while time.monotonic() < until and not all(intake.read_to for intake in self._intakes):
            await self._rest()

    async def _let_floods_in(self) -> None:
        """Games take turns only among saved updates. The more of those, the fewer times each is written."""
        until = time.monotonic() + FLOOD_SECONDS
        while time.monotonic() < until:
            if not any(intake.pouring for intake in self._intakes):
                return
            await asyncio.sleep(_GLANCE_SECONDS)

    async def _tick(self) -> None:
        # A coroutine, since APScheduler would run a plain function on another thread.
        self._timers_due = True
        self.wake()

    async def _rest(self) -> None:
        # APScheduler goes by the system's clock, so a jump back silences it until it is rescheduled.
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * _TICK_SECONDS):
                await self._woken.wait()
        self._woken.clear()

    async def _follow(self, jump: timedelta) -> None:
        log.warning(
            "The clock has jumped by %+.0f s, or the host slept. Timers follow.", jump.total_seconds()
        )
        await self._do_all(lambda _now: self._referee.plan_shifting(jump), ahead=jump)
        self._clock.follow(jump)
        await asyncio.gather(*(intake.follow(jump) for intake in self._intakes))

    async def _do_all(
        self, plan: Callable[[datetime], Sequence[WorkItem]], ahead: timedelta = timedelta(0)
    ) -> None:
        """In batches, so that a failing disk repeats none that was saved."""
        items = await retry("find the timers", partial(self._thread.call, partial(plan, self._clock.now())))
        while items:
            batch = partial(self._referee.do_some, items, self._clock.now() + ahead)
            items = await retry("move the timers", partial(self._thread.call, batch))
            self._worked_at = time.monotonic()
            self._tell_listeners()

    async def _work(self) -> int:
        """Runs one batch, and returns how many things it dealt with."""
        backoff = pauses()
        while True:
            await self._let_floods_in()
            began = time.monotonic()
            try:
                done = await retry("run the games", self._run_batch)
            except Exception:
                log.exception("The referee failed, and saved nothing of that batch.")
                await asyncio.sleep(next(backoff))
            else:
                self._worked_at = time.monotonic()
                if done:
                    self._tell_listeners()
                if done and self._worked_at - began > _LONG_BATCH_SECONDS:
                    await asyncio.sleep(_GLANCE_SECONDS)  # for the replies to be read before the next
                return done

    def _tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

    async def _run_batch(self) -> int:
        """Updates and timers take turns, so that a stream of either does not stop the other."""
        # Taken before the inbox is read, which therefore holds all that it vouches for.
        read_to = {intake.name: intake.read_to for intake in self._intakes if intake.read_to}
        call, referee, now = self._thread.call, self._referee, self._clock.now()
        done = await call(partial(referee.handle_waiting, now, read_to))
        if not self._timers_due and read_to == self._read_to:
            return done
        self._timers_due, self._read_to = False, read_to
        awaited = await call(partial(referee.awaited_platforms, now, read_to))
        for intake in self._intakes:
            await intake.tick()
            if intake.name in awaited:
                intake.catch_up()
        answering = {intake.name for intake in self._intakes if not intake.silent}
        if silent := awaited - answering:
            done += await call(partial(referee.explain_waiting, now, silent, answering & read_to.keys()))
        fired = await call(partial(referee.fire_timers, now, read_to))
        self._timers_due |= fired > 0
        return done + fired
