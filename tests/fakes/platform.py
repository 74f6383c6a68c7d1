"""A platform with no network, for testing the runtime alone."""

import asyncio
from collections import Counter
from functools import partial

from bot.chat.pacing import Limits
from bot.chat.platform import Part


class FakePlatform:
    """An in-memory `Platform`. Each line of a message is one part, and its file is an attachment."""

    name = "fake"
    bookmark = retention = None
    limits = Limits()

    def __init__(self):
        self.sent = []
        self.edited = []
        self.toasts = []
        self.attempts = Counter()
        self.faults = {}
        """By text: an exception to raise, or an event to wait for."""
        self.batches = asyncio.Queue()
        """What `fetch` returns or raises next."""
        self.fetches = 0

    async def fetch(self, *, wait):
        self.fetches += 1
        batch = await self.batches.get()
        if isinstance(batch, Exception):
            raise batch
        return batch

    def parts(self, outgoing):
        if outgoing.replaces:
            return [Part(partial(self._edit, outgoing.replaces, outgoing.message.text))]
        parts = [Part(partial(self._send, line.text)) for line in outgoing.message.lines]
        if file := outgoing.message.file:
            parts.append(Part(partial(self._send, file.name), attachment=True))
        return parts

    async def toast(self, press, text):
        await self._attempt(text)
        self.toasts.append((press, text))

    async def survey(self, where):
        return {"survey": where.chat}

    async def _send(self, text):
        await self._attempt(text)
        self.sent.append(text)
        return f"id of {text}"

    async def _edit(self, message, text):
        self.edited.append((message, text))
        return message

    async def _attempt(self, text):
        self.attempts[text] += 1
        fault = self.faults.get(text)
        if isinstance(fault, asyncio.Event):
            await fault.wait()
        elif fault:
            raise fault
