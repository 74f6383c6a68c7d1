"""The one thread on which the service touches the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from storage.database import Database
from storage.transaction import Transaction

T = TypeVar("T")


class DatabaseThread:
    """Executor that runs all database work on one thread.

    Work runs in the order given, so no two transactions ever wait for each other's lock.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database")

    async def call(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work)

    async def transact(self, work: Callable[[Transaction], T]) -> T:
        def run() -> T:
            with self._database.transaction() as transaction:
                return work(transaction)

        return await self.call(run)

    def close(self) -> None:
        """Waits for the work in hand, even if whoever asked for it was cancelled."""
        self._executor.shutdown()
