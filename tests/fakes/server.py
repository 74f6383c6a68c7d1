"""What the fake messengers share: a server on loopback that counts broken limits, with faults on demand."""

import asyncio
import math
import time
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web

FOREVER = math.inf


@dataclass(eq=False)
class Fault:
    method: str
    answer: Exception | str
    times: float
    match: dict
    after: int
    hits: int = 0

    def lift(self):
        self.times = 0


class FakeServer:
    """Base class of the fake messengers' servers.

    Leaving its `async with` fails the test if the bot broke any limit.
    """

    def __init__(self, token):
        self.token = token
        self.tls = None
        """An `SSLContext`, to serve HTTPS."""
        self.clock = time.time
        self.chats = {}
        self.presses = {}
        """Each press's toast, or None while it is unanswered."""
        self.files = {}
        """What people have sent, by the path that serves it."""
        self.calls = []
        self.violations = []
        self._faults = []
        self._news = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=50 * 2**20)
        app.add_routes(self._routes())
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self.tls).start()
        self.url = f"{'https' if self.tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert self.violations == []

    def fail(self, method, answer, times=1, after=0, **match):
        """Spoils calls whose parameters include `match`, with an API's error, "html", "reset" or "hang".

        The method "*" stands for all of them, and "download" for fetching a file.
        The first `after` such calls are spared.
        """
        self._faults.append(
            Fault(method, answer, times, {name: str(value) for name, value in match.items()}, after)
        )
        self._news.set()
        return self._faults[-1]

    def revoke_token(self):
        self.token = None
        self._news.set()

    async def _receive(self, request, method, form):
        """Notes the call, and raises whatever fault is due."""
        self.calls.append(method)
        for fault in self._faults:
            if (
                fault.method in (method, "*")
                and fault.hits < fault.times
                and fault.match.items() <= form.items()
            ):
                if fault.after:
                    fault.after -= 1
                    continue
                fault.hits += 1
                await _spoil(request, fault.answer)

    async def _wait_for_news(self, seconds):
        self._news.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._news.wait(), seconds)

    async def _download(self, request):
        await self._receive(request, "download", {})
        if request.path not in self.files:
            raise web.HTTPNotFound
        return web.Response(body=self.files[request.path])


async def _spoil(request, answer):
    if isinstance(answer, Exception):
        raise answer
    if answer == "hang":
        await asyncio.Event().wait()
    if answer == "reset":
        request.transport.abort()
    raise web.HTTPBadGateway(text="<html><h1>502 Bad Gateway</h1></html>", content_type="text/html")


def is_status(text):
    """The pinned status answers no order and is no news: tests look at it apart from the rest."""
    return text.startswith("📌")
