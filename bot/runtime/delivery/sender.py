"""Sends one message, with rate limiting and retries."""

import asyncio
import logging
import time
from contextlib import suppress

from bot.chat.incoming import Where
from bot.chat.pacing import Pacer
from bot.chat.platform import Outage, Part, Rejected, Throttled
from bot.runtime.process.backoff import pauses

log = logging.getLogger(__name__)

MOST_STRIKES = 10
MOST_ATTACHMENT_STRIKES = 3


class Stopped(Exception):
    """The service is stopping, and the message was not sent."""


class Sender:
    """Makes a platform's sending requests within its rate limits, and retries those that may yet work."""

    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._stopping = asyncio.Event()
        self._delivered = 0
        self._failing_since: float | None = None

    def well_at(self) -> float:
        """Now, or the start of an outage that no message has got past."""
        return self._failing_since or time.monotonic()

    async def send(self, part: Part, where: Where) -> str:
        """Retries for as long as an outage lasts, and raises `Rejected` once the fault is the part's own.

        The two look alike, so a failure is a strike against a text only if some other message got
        through since the one before. An attachment is not worth holding its chat up for.
        """
        try:
            return await self._retry(part, where)
        finally:
            self._failing_since = None

    async def _retry(self, part: Part, where: Where) -> str:
        backoff = pauses()
        strikes_left = MOST_ATTACHMENT_STRIKES if part.attachment else MOST_STRIKES
        delivered = self._delivered
        while True:
            try:
                return await self._attempt(part, where)
            except Throttled as throttled:
                log.info("Sending to %s chat %s is %s.", where.platform, where.chat, throttled)
                await self.pause(throttled.seconds)
            except Outage as outage:
                if part.attachment or self._delivered > delivered:
                    strikes_left -= 1
                if not strikes_left:
                    raise Rejected(f"It keeps failing. {outage}") from outage
                self._failing_since = self.well_at()
                delivered = self._delivered
                log.warning("Cannot send to %s chat %s; will retry. %s", where.platform, where.chat, outage)
                await self.pause(next(backoff))

    def chat_delay(self, where: Where) -> float:
        """How long until the chat's rate allows another message."""
        return self._pacer.chat_delay(where.chat, time.monotonic(), private=where.private)

    async def pause(self, seconds: float) -> None:
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), seconds)
        if self._stopping.is_set():
            raise Stopped

    def stop(self) -> None:
        """Ends every wait. Requests under way run on, since cutting one off could post it twice."""
        self._stopping.set()

    async def _attempt(self, part: Part, where: Where) -> str:
        await self.pause(self.chat_delay(where))
        await self.pause(self._pacer.book_slot(time.monotonic()))
        message = await part.send()
        self._pacer.record(where.chat, time.monotonic())
        self._delivered += 1
        return message
