"""Hourly housekeeping: prunes the queues' old rows, and logs a status line."""

import asyncio
import logging
from datetime import UTC, datetime
from functools import partial

from bot.runtime.process.backoff import retry
from bot.runtime.process.database_thread import DatabaseThread
from storage.census import take_census
from storage.pruning import Pruner, prune_inbox, prune_outbox
from storage.transaction import Transaction

log = logging.getLogger(__name__)

_ROUND_SECONDS = 3600


async def keep_house(thread: DatabaseThread) -> None:
    while True:
        pruned = await prune(thread, datetime.now(UTC))
        count = partial(thread.transact, lambda transaction: take_census(transaction.connection()))
        log.info("Old rows pruned: %d; %s.", pruned, await retry("count the games", count))
        await asyncio.sleep(_ROUND_SECONDS)


async def prune(thread: DatabaseThread, now: datetime) -> int:
    def page(pruner: Pruner, after: int, transaction: Transaction) -> tuple[int, int | None]:
        return pruner(transaction.connection(), now, after)

    total = 0
    for pruner in (prune_inbox, prune_outbox):
        after: int | None = 0
        while after is not None:
            gone, after = await retry(
                "prune the queues", partial(thread.transact, partial(page, pruner, after))
            )
            total += gone
    return total
