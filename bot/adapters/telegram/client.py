"""Requests to the Bot API through aiogram, with every fault named in the runtime's terms."""

import json
import re
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlsplit

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import TelegramNetworkError
from aiogram.methods import GetFile, Response, TelegramMethod
from aiohttp import ClientError, ClientTimeout
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from pydantic_core import to_json
from yarl import URL

from bot.chat.downloads import read_file
from bot.chat.platform import Outage, PlatformError, Rejected, ShutOut, Throttled, foreign_answer
from bot.chat.tls import tls_context
from bot.chat.urls import base_url, is_url
from bot.failure import Failure, WrongSetting
from bot.settings import Settings

WEBHOOK_ADVICE = (
    "Another service receives this bot's messages by a webhook. Remove it with `keeper setup` or the "
    "Bot API's deleteWebhook, or give this program a bot of its own."
)

_TWO_PROGRAMS = "Another program is running with the same token. Stop one of the two."
_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
_PROXY_SCHEMES = {
    "http": "http",
    "socks4": "socks4",
    "socks4a": "socks4",
    "socks5": "socks5",
    "socks5h": "socks5",
}
"""Each with aiogram's name for it. It always has the proxy look the host up, which `socks5h` asks for."""
_TIMEOUT_SECONDS = 30
_USUAL_RETRY_AFTER = 5
_PROXY_FAULTS = (ProxyError, ProxyConnectionError, ProxyTimeoutError)
_NETWORK_FAULTS = (ClientError, OSError, EOFError, UnicodeError, *_PROXY_FAULTS)
_SHUT_OUT = (
    "chat not found",
    "peer_id_invalid",
    "chat_write_forbidden",
    "chat_restricted",
    "rights to send",
    "group chat was deactivated",
)

_RawResponse = Response[Any]


class Migrated(PlatformError):
    """Telegram's error for a group that has become a supergroup with a new id."""

    def __init__(self, new_chat: int) -> None:
        super().__init__(f"The group is now the supergroup {new_chat}.")
        self.new_chat = new_chat


class Contested(Outage):
    """Another program, or a webhook, takes the bot's updates."""


class SendText(dict[str, Any]):
    """The fields of a `sendMessage`, as plain JSON."""


Method = TelegramMethod[Any] | SendText


class Client:
    """The Bot API client, which turns aiogram's errors into `PlatformError`s."""

    def __init__(self, settings: Settings) -> None:
        token = settings.telegram_token.get_secret_value().strip() if settings.telegram_token else ""
        if not _TOKEN.fullmatch(token):
            raise WrongSetting(
                "KEEPER_TELEGRAM_TOKEN",
                "KEEPER_TELEGRAM_TOKEN is not a bot token. Copy the whole of it from @BotFather: "
                "digits, a colon, then letters and digits, with no spaces or quotes.",
            )
        self._session = _session(settings)
        self._bot = Bot(token, self._session)

    async def call(self, method: Method, seconds: int = _TIMEOUT_SECONDS) -> Any:
        """One attempt. The result is plain JSON."""
        try:
            if isinstance(method, SendText):
                return await self._send_text(method, seconds)
            return await self._bot(method, request_timeout=seconds)
        except TelegramNetworkError as fault:
            raise Outage(f"No answer from Telegram ({fault.message}).") from None
        except _NETWORK_FAULTS as fault:
            raise Outage(f"No answer from Telegram ({type(fault).__name__}: {fault}).") from None

    async def _send_text(self, fields: SendText, seconds: int) -> Any:
        """The same request as aiogram's, whose models and forms take over a tenth of an order's time."""
        form = {
            name: value if isinstance(value, str) else to_json(value).decode()
            for name, value in fields.items()
            if value is not None
        }
        async with (await self._session.create_session()).post(
            self._session.api.api_url(self._bot.token, "sendMessage"),
            data=URL.build(query=form).raw_query_string.encode(),
            headers={"Content-Type": "application/x-www-form-urlencoded"},
            timeout=ClientTimeout(seconds),
        ) as response:
            return _result(response.status, await response.read())

    async def read(self, file_id: str) -> bytes:
        """One attempt at a file, which comes from the API's own host or not at all."""
        file = await self.call(GetFile(file_id=file_id))
        if not (isinstance(file, dict) and file.get("file_path")):
            raise Rejected("The answer to getFile names no file.")
        url = self._session.api.file_url(self._bot.token, quote(str(file["file_path"]), errors="replace"))
        try:
            http = await self._session.create_session()
            async with http.get(url, allow_redirects=False) as response:
                return await read_file(response)
        except _NETWORK_FAULTS as fault:
            raise Outage(f"No answer from Telegram ({type(fault).__name__}).") from None

    async def close(self) -> None:
        await self._session.close()


class _RawSession(AiohttpSession):
    """Leaves results as JSON.

    aiogram's models refuse a whole answer over one field that they do not expect. One odd update
    would then stall polling for good, and a message that did arrive would be sent again.
    """

    def __init__(self, proxy: str | None, api: TelegramAPIServer) -> None:
        super().__init__(proxy=proxy, api=api)
        # Set here, since with a proxy aiogram forgets both. No cap on connections: polling must never
        # queue behind sends, which the outbox loop bounds.
        self._connector_init |= {"ssl": tls_context(), "limit": 0}

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        return _RawResponse(ok=True, result=_result(status_code, content))


def _result(status: int, content: str | bytes) -> Any:
    try:
        answer = json.loads(content)
    except ValueError:
        answer = None
    if not isinstance(answer, dict) or "ok" not in answer:
        raise foreign_answer(status, "the Bot API")
    if not answer["ok"]:
        raise _refusal(answer.get("error_code") or status, answer)
    return answer.get("result")


def _refusal(status: int, answer: dict[str, Any]) -> PlatformError | Failure:
    description = str(answer.get("description", ""))
    parameters = answer.get("parameters") or {}
    text = f"Telegram answered {status}: {description}."
    if status == HTTPStatus.UNAUTHORIZED:
        return WrongSetting(
            "KEEPER_TELEGRAM_TOKEN",
            "Telegram rejected the bot token: it is mistyped or has been revoked. "
            "Get the current one from @BotFather and set KEEPER_TELEGRAM_TOKEN.",
        )
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return Throttled(parameters.get("retry_after") or _USUAL_RETRY_AFTER)
    if new_chat := parameters.get("migrate_to_chat_id"):
        return Migrated(new_chat)
    if status == HTTPStatus.CONFLICT:
        return Contested(f"{text} {WEBHOOK_ADVICE if 'webhook' in description.lower() else _TWO_PROGRAMS}")
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
        return Outage(text)
    if status == HTTPStatus.FORBIDDEN or any(sign in description.lower() for sign in _SHUT_OUT):
        return ShutOut(text)
    return Rejected(text)


def _session(settings: Settings) -> _RawSession:
    base = base_url("KEEPER_TELEGRAM_API_URL", settings.telegram_api_url)
    proxy = settings.telegram_proxy.get_secret_value().strip() if settings.telegram_proxy else ""
    return _RawSession(_proxy_url(proxy) if proxy else None, TelegramAPIServer.from_base(base))


def _proxy_url(text: str) -> str:
    if not (is_url(text, _PROXY_SCHEMES) and urlsplit(text).port):
        raise WrongSetting(
            "KEEPER_TELEGRAM_PROXY",
            "KEEPER_TELEGRAM_PROXY must look like socks5://user:password@host:1080 or http://host:3128. "
            "Signs such as / # ? in the password are written as %2F %23 %3F. "
            "An MTProto proxy, as Telegram's apps use, cannot carry a bot.",
        )
    scheme, _, rest = text.partition(":")
    return f"{_PROXY_SCHEMES[scheme.lower()]}:{rest}"
