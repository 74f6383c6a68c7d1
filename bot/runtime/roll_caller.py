"""The loop that puts the referee's roll calls to the platforms."""

import asyncio
import logging
from collections.abc import Callable, Collection

from bot.chat.incoming import Where
from bot.chat.platform import Platform, PlatformError
from bot.failure import Failure
from bot.runtime.games.roll_calls import RollCall, Standings

log = logging.getLogger(__name__)

PATIENCE = 3.0
"""For how many seconds a game's orders wait for a platform's answer."""


class RollCaller:
    """Asks the platforms who is in a group. It makes one attempt, since someone is waiting for a reply."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._calls: asyncio.Queue[RollCall] = asyncio.Queue()
        self._platforms: dict[str, Platform] = {}

    def add(self, platform: Platform) -> None:
        """Give it a platform once that is connected."""
        self._platforms[platform.name] = platform

    def ask(self, call: RollCall) -> None:
        """For any thread."""
        self._loop.call_soon_threadsafe(self._calls.put_nowait, call)

    async def run(self, on_answer: Callable[[], None]) -> None:
        async with asyncio.TaskGroup() as jobs:
            while True:
                jobs.create_task(self._answer(await self._calls.get(), on_answer))

    async def _answer(self, call: RollCall, on_answer: Callable[[], None]) -> None:
        answer: Standings = {}
        await asyncio.gather(*(self._ask(where, users, answer) for where, users in call.users.items()))
        call.answer = answer
        on_answer()

    async def _ask(self, where: Where, users: Collection[str], answer: Standings) -> None:
        if platform := self._platforms.get(where.platform):
            try:
                async with asyncio.timeout(PATIENCE):
                    answer[where] = await platform.standings(where, users)
            # A rejected token is the intake's to report.
            except (PlatformError, Failure, TimeoutError) as fault:
                log.info("Cannot tell who is in %s chat %s. %r", where.platform, where.chat, fault)
