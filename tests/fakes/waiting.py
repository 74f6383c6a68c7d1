"""Helpers that wait for a condition, never for a length of time."""

import asyncio
from contextlib import asynccontextmanager, suppress

PATIENCE = 60
"""Reached only by a failing test, so it can be generous to a loaded machine."""


async def until(condition):
    """Returns the condition's first true value."""
    async with asyncio.timeout(PATIENCE):
        while True:
            if value := condition():
                return value
            await asyncio.sleep(0.01)


@asynccontextmanager
async def running(*jobs):
    """Runs endless jobs for the length of a block. One that fails interrupts the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
