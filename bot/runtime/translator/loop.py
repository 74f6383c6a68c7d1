"""The loop that serves the texts which wait for the model, beside everything else and holding nothing up."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from bot.runtime.games.follow_ups import Errand
from bot.runtime.process.backoff import retry
from bot.runtime.process.clock import Clock
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.process.worker import Worker
from bot.runtime.referee.batches import Referee
from bot.runtime.referee.errands import run_at
from bot.runtime.translator.model import Model
from bot.runtime.translator.steps import translate
from storage.transaction import Transaction

MOST_AT_ONCE = 4


class TranslatorLoop:
    """Has a few texts translated at a time, one for each campaign. A worker process reads the answers."""

    def __init__(
        self,
        model: Model,
        referee: Referee,
        thread: DatabaseThread,
        clock: Clock,
        *,
        location: str,
        realm: str,
        platforms: Sequence[str],
    ) -> None:
        self._model = model
        self._referee = referee
        self._thread = thread
        self._clock = clock
        self._job = partial(run_at, location, realm)
        self._platforms = platforms
        self._worker = Worker(niceness=10)
        self._listeners: list[Callable[[], None]] = []
        self._woken = asyncio.Event()
        self._served: set[str | None] = set()

    def after_work(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        with closing(self._worker):
            async with asyncio.TaskGroup() as tasks:
                while True:
                    self._woken.clear()
                    busy = set(self._served)
                    waiting = await retry("read the translations", partial(self._thread.transact, self._next))
                    for game, post in waiting.items():
                        if game not in busy and len(self._served) < MOST_AT_ONCE:
                            self._served.add(game)
                            tasks.create_task(self._serve(game, post))
                    await self._woken.wait()

    def _next(self, transaction: Transaction) -> dict[str | None, int]:
        return transaction.outbox.next_translations(self._platforms)

    async def _serve(self, game: str | None, post: int) -> None:
        answer = await translate(post, self._model, self._run_errand)
        save = partial(self._thread.call, lambda: self._referee.do_some([answer], self._clock.now()))
        await retry("save a translation", save)
        self._served.remove(game)
        for listener in (self.wake, *self._listeners):
            listener()

    async def _run_errand(self, errand: Errand) -> Any:
        return await retry("read for the translator", partial(self._worker.run, self._job, errand))
