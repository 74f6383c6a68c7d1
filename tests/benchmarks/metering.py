"""A bot as a process against the fake Telegram, with meters on both. Linux only."""

import asyncio
import re
import time
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from tests.fakes.host import Host
from tests.fakes.server import is_status
from tests.fakes.telegram import FakeTelegram
from tests.fakes.waiting import until

_PATIENCE = 600


class Cost(NamedTuple):
    wall: float
    cpu: float


class MeteredTelegram(FakeTelegram):
    """A fake Telegram for timing replies.

    Wakes whoever waits for a message at once, since looking every so often would blur the times.
    """

    def __init__(self):
        super().__init__()
        self.sent = Counter()
        """By chat, and in all under None."""
        self._posted = asyncio.Condition()

    async def _send_message(self, form):
        return await self._noting(form, await super()._send_message(form))

    async def _send_upload(self, form):
        return await self._noting(form, await super()._send_upload(form))

    async def _noting(self, form, answer):
        if not is_status(form.get("text", "")):
            self.sent.update((None, int(form["chat_id"])))
        async with self._posted:
            self._posted.notify_all()
        return answer

    async def until_sent(self, count, chat=None):
        async with asyncio.timeout(_PATIENCE), self._posted:
            await self._posted.wait_for(lambda: self.sent[chat and chat.id] >= count)

    async def ask(self, user, chat, text):
        """Returns how many seconds the reply took."""
        began, count = time.perf_counter(), self.sent[chat.id] + 1
        self.say(user, chat, text)
        await self.until_sent(count, chat)
        return time.perf_counter() - began


class MeteredHost(Host):
    @property
    def cpu(self):
        """Seconds so far, in all its threads. The number is what `clock_getcpuclockid` gives."""
        return time.clock_gettime(~self.pid << 3 | 2)

    @property
    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[1]) / 1024

    async def measure(self, work):
        wall, cpu = time.perf_counter(), self.cpu
        await work
        return Cost(time.perf_counter() - wall, self.cpu - cpu)


class EchoHost(MeteredHost):
    MODULE = "tests.benchmarks.echo"


@asynccontextmanager
async def serving(folder, telegram, kind=MeteredHost):
    host = kind(folder, telegram)
    await host.start()
    try:
        await until(lambda: telegram.POLL in telegram.calls)
        yield host
    finally:
        await host.kill()
    assert not (errors := [line for line in host.log.splitlines() if "ERROR" in line]), errors[:3]
