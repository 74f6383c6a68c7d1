"""Runs the background jobs of draft messages in a worker process, so that no reply waits for a forecast."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial

from bot.runtime.process.backoff import retry
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.process.worker import Worker
from bot.views import jobs
from storage.tables import Post
from storage.transaction import Transaction

log = logging.getLogger(__name__)


class DraftWorker:
    """The loop that finishes the outbox's drafts, which are messages that wait for a slow job."""

    def __init__(self, thread: DatabaseThread, platforms: Sequence[str]) -> None:
        self._thread = thread
        self._platforms = platforms
        self._listeners: list[Callable[[], None]] = []
        self._woken = asyncio.Event()
        self._worker = Worker(niceness=10)
        self._served_chat = 0

    def after_work(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        try:
            while True:
                self._woken.clear()
                if draft := await retry("read the drafts", partial(self._thread.transact, self._oldest)):
                    await self._finish(draft)
                else:
                    await self._woken.wait()
        finally:
            self._worker.close()

    def _oldest(self, transaction: Transaction) -> Post | None:
        return transaction.outbox.oldest_draft(self._platforms, self._served_chat)

    async def _finish(self, draft: Post) -> None:
        self._served_chat = draft.chat_id
        try:
            document = await self._worker.run(jobs.finish, draft.document)
        except Exception:
            log.exception("Post %d goes out without its slow part.", draft.id)
            document = jobs.give_up(draft.document)

        def save(transaction: Transaction) -> None:
            transaction.outbox.finish_draft(draft.id, document)

        await retry("save a finished draft", partial(self._thread.transact, save))
        for listener in self._listeners:
            listener()
