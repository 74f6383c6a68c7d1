"""Backoff for retries: a longer pause after each failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

from bot.chat.platform import PlatformError, Throttled
from storage.errors import StorageError

log = logging.getLogger(__name__)

T = TypeVar("T")

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 15.0


def pauses() -> Iterator[float]:
    pause = FIRST_PAUSE
    while True:
        yield pause
        pause = min(pause * 2, LONGEST_PAUSE)


async def retry(task: str, attempt: Callable[[], Awaitable[T]]) -> T:
    """Repeats an attempt for as long as a platform or the database fails it."""
    backoff = pauses()
    while True:
        try:
            return await attempt()
        except (PlatformError, StorageError) as fault:
            pause = fault.seconds if isinstance(fault, Throttled) else next(backoff)
            log.warning("Cannot %s; next attempt in %g s. %s", task, pause, fault)
            await asyncio.sleep(pause)
