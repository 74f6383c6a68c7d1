"""The loop that redraws pinned statuses, apart from the orders, so that no order pays for it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from bot.runtime.process.backoff import retry
from bot.runtime.process.clock import Clock
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.referee.batches import Referee

_ROUND_SECONDS = 1.0


async def keep_redrawing(
    referee: Referee, thread: DatabaseThread, clock: Clock, listeners: Sequence[Callable[[], None]]
) -> None:
    """Calls the listeners whenever there may be an edit to send."""
    redraw = partial(thread.call, lambda: referee.redraw_statuses(clock.now()))
    while True:
        await asyncio.sleep(_ROUND_SECONDS)
        while await retry("redraw the pinned statuses", redraw):
            for listener in listeners:
                listener()
