"""The client of an OpenAI-compatible endpoint. It makes single attempts, and reads only so much."""

import json
from collections.abc import AsyncIterator, Sequence
from typing import Any

import httpx2
import openai

from bot.chat.message import one_line
from bot.chat.tls import tls_context
from bot.chat.urls import base_url
from bot.failure import WrongSetting
from bot.runtime.games.allowance import Allowance
from bot.runtime.process.logs import RedactingFormatter
from bot.runtime.translator.model import ModelError, Turn, Unreadable
from bot.settings import Settings

MOST_TOKENS = 4000
"""A rule takes a hundred. The rest is for a model that thinks first."""
LARGEST_RESPONSE = 256 * 1024
"""In bytes."""
LONGEST_ANSWER = 20_000
"""In characters, for a server that ignores `MOST_TOKENS`."""
_LONGEST_COMPLAINT = 300


class OpenAiModel:
    """A `Model` behind the chat completions API."""

    def __init__(self, settings: Settings) -> None:
        self.seconds = settings.model_seconds
        self.allowance = Allowance(settings.model or "", settings.model_quota, settings.model_total_quota)
        self._url = base_url("KEEPER_MODEL_URL", settings.model_url or "")
        # With no key of ours, the library would send OPENAI_API_KEY to whatever server this is.
        self._key = (settings.model_key.get_secret_value().strip() if settings.model_key else "") or "none"
        if not (self._key.isascii() and self._key.isprintable()):
            raise WrongSetting("KEEPER_MODEL_KEY", "KEEPER_MODEL_KEY has a character that no key has.")
        self._redact = RedactingFormatter(settings.secrets()).redact
        self._tls = tls_context()

    async def complete(self, turns: Sequence[Turn]) -> str:
        messages: Any = [{"role": role, "content": text} for role, text in turns]
        try:
            async with self._client() as client:
                response = await client.chat.completions.with_raw_response.create(
                    model=self.allowance.model, messages=messages, max_completion_tokens=MOST_TOKENS
                )
        except (openai.OpenAIError, httpx2.HTTPError) as error:
            cause = f"{error} {error.__cause__ or ''}"
            raise ModelError(one_line(self._redact(cause), _LONGEST_COMPLAINT)) from None
        return _text_of(response.content)

    def _client(self) -> openai.AsyncOpenAI:
        """Texts are minutes apart, so no connection is worth keeping. `consult` keeps the time."""
        http = httpx2.AsyncClient(verify=self._tls, event_hooks={"response": [_cap]})
        return openai.AsyncOpenAI(
            base_url=self._url,
            api_key=self._key,
            max_retries=0,
            timeout=None,
            default_headers={"Accept-Encoding": "identity"},
            http_client=http,
        )


def _text_of(body: bytes) -> str:
    try:
        match json.loads(body):
            case {"choices": [{"message": {"content": str() | None as text}} as choice, *_]}:
                # It is not cut short instead, since half a rule may well parse.
                if choice.get("finish_reason") == "length" or len(text or "") > LONGEST_ANSWER:
                    raise Unreadable("It is too long.")
                return (text or "").encode(errors="replace").decode()
    except (ValueError, RecursionError):
        pass
    raise ModelError("The answer is no chat completion. Does KEEPER_MODEL_URL end in /v1?")


async def _cap(response: httpx2.Response) -> None:
    if response.headers.get("Content-Encoding", "identity") != "identity":
        raise ModelError("The answer is compressed, though the bot asked that it not be.")
    assert isinstance(response.stream, httpx2.AsyncByteStream)
    response.stream = _Capped(response.stream)


class _Capped(httpx2.AsyncByteStream):
    """A response's body, which fails once it is too large."""

    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > LARGEST_RESPONSE:
                raise ModelError(f"The answer is over {LARGEST_RESPONSE // 1024} KiB.")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
