"""The community whose key the bot holds: which it is, and whether it is set up for a bot.

The advice names VK's menus in Russian, as nearly every operator sees them.
"""

import logging
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from bot.adapters.vk.client import VERSION, Client
from bot.adapters.vk.records import Identity
from bot.chat.platform import Outage, Rejected, WrongAddress
from bot.failure import Failure

log = logging.getLogger(__name__)

M = TypeVar("M", bound=BaseModel)

BOT_FEATURES = "Under Управление → Сообщения → Настройки для бота, switch on «Возможности ботов»."

_API = "Управление → Работа с API"
_OLDEST_EVENTS = (5, 103)
_RIGHTS = {
    "manage": ("управление сообществом", None),
    "messages": ("сообщения сообщества", None),
    "photos": ("фотографии", "pictures are not sent"),
    "docs": ("документы", "files are not sent"),
}
_EVENTS = {
    "message_new": ("Входящее сообщение", None),
    "message_event": ("Действие с сообщением", None),
    "message_edit": ("Редактирование сообщения", "an edited order gets no answer"),
    "message_allow": ("Разрешение на получение", "held private messages wait until their reader writes"),
}
"""Each with its label at VK, and what is lost without it. None: the bot cannot work at all."""


class _Advice(NamedTuple):
    step: str
    loss: str | None = None


class _Right(BaseModel):
    name: str


class _Rights(BaseModel):
    permissions: list[_Right]


class _LongPoll(BaseModel):
    is_enabled: bool
    api_version: str = VERSION
    events: dict[str, Any]

    @property
    def outdated(self) -> bool:
        return tuple(int(part) for part in self.api_version.split(".") if part.isdecimal()) < _OLDEST_EVENTS


class Community:
    """The bot's VK community: signs in, and checks its settings."""

    me: Identity
    """Known once `sign_in` has succeeded."""

    def __init__(self, client: Client) -> None:
        self._client = client

    async def sign_in(self) -> None:
        try:
            answer = await self._client.call("groups.getById")
            self.me = Identity.model_validate((answer["groups"] if isinstance(answer, dict) else answer)[0])
        except (Rejected, WrongAddress) as fault:
            raise Failure(
                "No VK community was found with this key at this address. KEEPER_VK_TOKEN must be a "
                "community's key, not a person's or an app's. Check KEEPER_VK_API_URL if you have set it."
            ) from fault
        except (LookupError, TypeError, ValidationError):
            raise Outage("The answer to groups.getById does not describe a community.") from None
        await self.check()
        log.info("Serving VK as «%s», vk.ru/club%d.", self.me.name, self.me.id)

    async def check(self) -> None:
        """Fails with every step that the operator must take, or only warns if the bot can do without them."""
        rights = await self._ask(_Rights, "groups.getTokenPermissions")
        long_poll = await self._ask(_LongPoll, "groups.getLongPollSettings", group_id=self.me.id)
        advice = [*(_on_rights(rights) if rights else ()), *(_on_long_poll(long_poll) if long_poll else ())]
        if any(each.loss is None for each in advice):
            steps = "".join(f"\n{number}. {each.step}" for number, each in enumerate(advice, start=1))
            raise Failure(f"The VK community «{self.me.name}» is not set up for the bot yet.{steps}")
        for each in advice:
            log.warning("In VK, %s. %s", each.loss, each.step)

    async def _ask(self, model: type[M], method: str, **values: int) -> M | None:
        try:
            return model.model_validate(await self._client.call(method, **values))
        except (Rejected, ValidationError):
            log.warning("VK did not answer %s, so those settings are not checked.", method)
            return None


def _on_rights(rights: _Rights) -> Iterator[_Advice]:
    held = {right.name for right in rights.permissions}
    if lacking := [about for name, about in _RIGHTS.items() if name not in held]:
        losses = [loss for _, loss in lacking if loss]
        yield _Advice(
            f"The key lacks {', '.join(f'«{label}»' for label, _ in lacking)}. Under {_API} → Ключи доступа, "
            f"create one with {', '.join(f'«{label}»' for label, _ in _RIGHTS.values())}, "
            "and set KEEPER_VK_TOKEN.",
            " and ".join(losses) if len(losses) == len(lacking) else None,
        )


def _on_long_poll(long_poll: _LongPoll) -> Iterator[_Advice]:
    if not long_poll.is_enabled:
        yield _Advice(f"Under {_API} → Long Poll API → Настройки, choose «Включено».")
    if long_poll.outdated:
        yield _Advice(f"Under {_API} → Long Poll API → Настройки, choose the version {VERSION}.")
    for event, (label, loss) in _EVENTS.items():
        if not long_poll.events.get(event):
            yield _Advice(f"Under {_API} → Long Poll API → Типы событий, tick «{label}» ({event}).", loss)
