"""The interface of the host's language model, and the dialogue in which it gets its mistakes back."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, Protocol, TypeVar

from bot.failure import WrongSetting
from bot.runtime.games.allowance import Allowance
from bot.settings import Settings
from bot.views.translator.rule_brief import Brief

T = TypeVar("T")

MOST_REPAIRS = 2

Turn = tuple[Literal["system", "user", "assistant"], str]


class ModelError(Exception):
    """The model gave no answer. The text is for the host, and has no secret in it."""


class Unreadable(Exception):
    """An answer that cannot be used. The text tells the model why."""


class Declined(Exception):
    """The model says that there is nothing to translate."""


class Model(Protocol):
    allowance: Allowance
    seconds: float
    """For one text, with its repairs."""

    async def complete(self, turns: Sequence[Turn]) -> str: ...


def open_model(settings: Settings) -> Model | None:
    """The host's model, or None if none is set. Only for one is the client library imported."""
    if not (settings.model_url or settings.model):
        return None
    if not (settings.model_url and settings.model):
        missing = "KEEPER_MODEL" if settings.model_url else "KEEPER_MODEL_URL"
        raise WrongSetting(missing, f"The translator needs {missing} too: see docs/translator.md.")
    from bot.runtime.translator.client import OpenAiModel

    return OpenAiModel(settings)


async def consult(model: Model, brief: Brief, read: Callable[[str], Awaitable[T]]) -> T:
    """What `read` makes of the first answer that it does not find `Unreadable`."""
    turns: list[Turn] = [("system", brief.instructions), ("user", brief.task)]
    deadline, repairs = asyncio.get_running_loop().time() + model.seconds, 0
    while True:
        try:
            async with asyncio.timeout_at(deadline):
                answer = await model.complete(turns)
        except TimeoutError:
            raise ModelError(f"No answer in {model.seconds:g} s (KEEPER_MODEL_SECONDS).") from None
        try:
            return await read(answer)
        except Unreadable as mistake:
            if (repairs := repairs + 1) > MOST_REPAIRS:
                raise
            again = "Send the whole answer again, mended, without changing what the author meant."
            turns += [("assistant", answer or "…"), ("user", f"The parser refused that. {mistake}\n{again}")]
