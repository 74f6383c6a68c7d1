"""Running the referee's errands, which are long battles and long readings, in worker processes."""

import asyncio
import logging
from collections.abc import Callable, Collection, Hashable
from concurrent.futures import BrokenExecutor
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bot.runtime.games.follow_ups import Errand
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.process.backoff import retry
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.process.worker import Worker
from storage.database import Database

log = logging.getLogger(__name__)

LONGEST_BATTLE = 600.0
"""In seconds. The longest with no effects takes a few."""


@dataclass(frozen=True)
class Request:
    """An errand that an update waits for."""

    update: int
    key: Hashable
    errand: Errand
    is_battle: bool


class Errands:
    """Which updates wait for an errand, and the results that have come. Only the referee's thread uses it."""

    def __init__(self) -> None:
        self.awaited: set[int] = set()
        self._new: list[Request] = []
        self._results: dict[int, dict[Hashable, Any]] = {}

    def ask(self, request: Request) -> None:
        self.awaited.add(request.update)
        self._new.append(request)

    def take_new(self) -> list[Request]:
        new, self._new = self._new, []
        return new

    def answer(self, request: Request, result: Any) -> None:
        """An exception is a result too: the update fails with it."""
        self.awaited.discard(request.update)
        self._results.setdefault(request.update, {})[request.key] = result

    def results_for(self, update: int) -> dict[Hashable, Any]:
        return self._results.get(update, {})

    def forget_all_but(self, updates: Callable[[], Collection[int]]) -> None:
        if self._results:
            waiting = updates()
            self._results = {update: each for update, each in self._results.items() if update in waiting}

    @property
    def has_new(self) -> bool:
        return bool(self._new)


def run_on(database: Database, realm: str, now: datetime, errand: Errand) -> Any:
    with database.transaction() as transaction:
        return errand(UnitOfWork.for_reading(transaction, realm, now))


def run_at(location: str, realm: str, errand: Errand) -> Any:
    with closing(Database(location, read_only=True)) as database:
        return run_on(database, realm, datetime.now(UTC), errand)


class ErrandLoop:
    """The loop that gives errands to the workers, in the order of asking. No reading waits for a battle."""

    def __init__(
        self, errands: Errands, thread: DatabaseThread, location: str, realm: str, on_done: Callable[[], None]
    ) -> None:
        self._errands = errands
        self._thread = thread
        self._job = partial(run_at, location, realm)
        self._on_done = on_done
        self._woken = asyncio.Event()
        self._fighter, self._reader = Worker(longest_job=LONGEST_BATTLE), Worker()

    def wake(self) -> None:
        if self._errands.has_new:
            self._woken.set()

    async def run(self) -> None:
        with closing(self._fighter), closing(self._reader):
            async with asyncio.TaskGroup() as tasks:
                while True:
                    await self._woken.wait()
                    self._woken.clear()
                    for request in await self._thread.call(self._errands.take_new):
                        tasks.create_task(self._serve(request))

    async def _serve(self, request: Request) -> None:
        worker = self._fighter if request.is_battle else self._reader
        attempt = partial(retry, "run an errand", partial(worker.run, self._job, request.errand))
        try:
            try:
                result = await attempt()
            except BrokenExecutor:
                log.warning("A worker has died, and update %d gets another.", request.update)
                result = await attempt()
        except Exception as error:
            result = error
        await self._thread.call(partial(self._errands.answer, request, result))
        self._on_done()
