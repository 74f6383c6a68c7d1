"""VK's methods and uploads through vk_api, which blocks, has no timeouts and knows only one host."""

import asyncio
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from io import BytesIO
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
from jconfig.memory import MemoryConfig
from vk_api import ApiError, ApiHttpError, VkUpload
from vk_api.vk_api import VkApiGroup

from bot.adapters.vk.faults import fault_for
from bot.chat.pacing import Limits, Pacer, Rate
from bot.chat.platform import Outage, Rejected, foreign_answer
from bot.chat.tls import trust_store
from bot.chat.urls import base_url
from bot.failure import WrongSetting
from bot.settings import Settings

T = TypeVar("T")

VERSION = "5.199"
TIMEOUT_SECONDS = 30.0

_TOKEN = re.compile(r"[A-Za-z0-9._-]+")
_REQUESTS = Rate(20, 1)
_MOST_AT_ONCE = 64
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError)
"""What reading an answer raises when it is not what the method promises."""


class Client:
    """The VK API client. Each call is one attempt."""

    def __init__(self, settings: Settings) -> None:
        self._token = settings.vk_token.get_secret_value().strip() if settings.vk_token else ""
        if not _TOKEN.fullmatch(self._token):
            raise WrongSetting(
                "KEEPER_VK_TOKEN",
                "KEEPER_VK_TOKEN is not an access key. Copy the whole of it from the community's settings: "
                "it starts with vk1.a. and has no spaces or quotes.",
            )
        self._api_http = _Session(base_url("KEEPER_VK_API_URL", settings.vk_api_url))
        self._upload_http = _Session()
        self._upload_http.hooks["response"].append(_check_upload)
        self._pacer = Pacer(Limits(overall=_REQUESTS if settings.send_limits == "on" else None))
        self._threads = asyncio.Semaphore(_MOST_AT_ONCE)

    async def call(self, method: str, /, **values: str | int | None) -> Any:
        """The result is plain JSON. Values that are None are left out."""
        return await self._run(method, lambda: self._api().method(method, values))

    async def upload_photo(self, name: str, image: bytes, peer: int | None) -> str:
        """Returns the attachment's id."""

        def upload() -> str:
            return _attachment("photo", self._uploader().photo_messages(_named(name, image), peer)[0])

        return await self._run("a photo's upload", upload, calls=2)

    async def upload_document(self, name: str, content: bytes, peer: int) -> str:
        def upload() -> str:
            saved = self._uploader().document(
                _named(name, content), title=name, message_peer_id=peer, doc_type="doc"
            )
            return _attachment("doc", saved["doc"])

        return await self._run("a file's upload", upload, calls=2)

    def close(self) -> None:
        self._api_http.close()
        self._upload_http.close()

    def _api(self) -> VkApiGroup:
        """A new one each time: it holds a lock throughout a request, so one hung call would stop all."""
        api = VkApiGroup(token=self._token, api_version=VERSION, session=self._api_http, config=MemoryConfig)
        api.RPS_DELAY = 0
        api.error_handlers.clear()  # they sleep and retry without end
        return api

    def _uploader(self) -> VkUpload:
        uploader = VkUpload(self._api())
        uploader.http = self._upload_http
        return uploader

    async def _run(self, what: str, work: Callable[[], T], calls: int = 1) -> T:
        await asyncio.sleep(max(self._pacer.book_slot(time.monotonic()) for _ in range(calls)))
        # vk_api's errors carry the token, so none of them is passed on, even as a cause.
        try:
            async with self._threads, asyncio.timeout(TIMEOUT_SECONDS):
                return await _on_a_thread(work)
        except ApiError as error:
            raise fault_for(error.method, error.code, error.error.get("error_msg")) from None
        except ApiHttpError as error:
            raise foreign_answer(error.response.status_code, "VK's API") from None
        except _MISSHAPEN:
            raise Outage(f"VK's answer to {what} cannot be read.") from None
        except OSError as error:
            raise Outage(f"No answer from VK to {what} ({type(error).__name__}).") from None


class _Session(requests.Session):
    """Adds a timeout and, given a base, sends every request there."""

    def __init__(self, base: str | None = None) -> None:
        super().__init__()
        self._base = base
        self.trust_env = False
        self.verify = trust_store()
        for scheme in ("http://", "https://"):
            self.mount(scheme, requests.adapters.HTTPAdapter(pool_maxsize=_MOST_AT_ONCE))

    def request(self, method: str, url: Any, *arguments: Any, **options: Any) -> requests.Response:
        if self._base:
            url = self._base + urlsplit(url).path
        options |= {"timeout": TIMEOUT_SECONDS, "allow_redirects": False}
        return super().request(method, url, *arguments, **options)


def _check_upload(response: requests.Response, **_: Any) -> None:
    """vk_api would go on to save an upload that failed, and VK's refusal of that looks final."""
    answer = response.json()
    if (answer.get("photo") or answer.get("file") or "[]") == "[]":
        error = str(answer.get("error", "an empty answer"))
        # "wrong_…" is about the file's kind. All else is the upload server's bad moment.
        raise (Rejected if error.startswith("wrong_") else Outage)(f"VK did not take an upload: {error}.")


def _on_a_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """Not an executor's thread, since Python would wait for a hung request before it exits."""
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=run, name="vk", daemon=True).start()
    return asyncio.wrap_future(result)


def _named(name: str, content: bytes) -> BytesIO:
    file = BytesIO(content)
    file.name = name  # vk_api takes a nameless one for a JPEG
    return file


def _attachment(kind: str, saved: dict[str, Any]) -> str:
    key = f"_{saved['access_key']}" if saved.get("access_key") else ""
    return f"{kind}{saved['owner_id']}_{saved['id']}{key}"
