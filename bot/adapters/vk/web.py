"""HTTP requests to the addresses that VK hands out: the Long Poll server and people's files.

These waits are long, so they are made on the event loop, where they can be cancelled.
"""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any

from aiohttp import ClientError, ClientResponse, ClientSession, ClientTimeout, DummyCookieJar, TCPConnector
from yarl import URL

from bot.chat.downloads import read_file
from bot.chat.platform import Outage, Rejected, foreign_answer
from bot.chat.tls import tls_context

_MOST_REDIRECTS = 3
_FILE_DOMAINS = ("vk.ru", "vk.com", "userapi.com", "vkuserphoto.ru", "vkuser.net", "vk-cdn.net")


class Web:
    """The asynchronous HTTP client for Long Poll and for downloads."""

    def __init__(self) -> None:
        self._http: ClientSession | None = None

    async def poll(self, server: str, query: Mapping[str, str | int], seconds: float) -> Any:
        async with self._get(server, params=query, timeout=ClientTimeout(seconds)) as response:
            if response.status != HTTPStatus.OK:
                raise foreign_answer(response.status, "VK's Long Poll")
            return json.loads((await response.read()).decode(errors="replace"))

    async def read(self, url: str) -> bytes:
        for _ in range(_MOST_REDIRECTS + 1):
            async with self._get(url) as response:
                if "Location" not in response.headers:
                    return await read_file(response)
                target = response.url.join(URL(response.headers["Location"]))
                if not may_follow(response.url, target):
                    raise Rejected(f"Its link leads away from VK, to {target.host}.")
                url = str(target)
        raise Rejected("Its link leads in circles.")

    async def close(self) -> None:
        if self._http:
            await self._http.close()

    @asynccontextmanager
    async def _get(self, url: str, **options: Any) -> AsyncIterator[ClientResponse]:
        self._http = self._http or ClientSession(
            connector=TCPConnector(ssl=tls_context()), cookie_jar=DummyCookieJar()
        )
        try:
            async with self._http.get(url, allow_redirects=False, **options) as response:
                yield response
        except (ClientError, OSError, ValueError) as fault:
            # Only the kind of fault: its text may quote the address, and with it the key.
            raise Outage(f"No answer from VK ({type(fault).__name__}).") from None


def may_follow(source: URL, target: URL) -> bool:
    """A document's link redirects to one of VK's file servers."""
    ours = any(f".{target.host}".endswith(f".{domain}") for domain in _FILE_DOMAINS)
    return target.origin() == source.origin() or (ours and target.scheme == "https")
