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
from bot.failure import Failure, WrongSetting
from content.texts import Voice, voice

log = logging.getLogger(__name__)

M = TypeVar("M", bound=BaseModel)

_API = "Управление → Работа с API"
_OLDEST_EVENTS = (5, 103)
_RIGHTS = {
    "manage": "«управление сообществом»",
    "messages": "«сообщения сообщества»",
    "photos": "«фотографии»",
    "docs": "«документы»",
}
_EVENTS = {
    "message_new": "«Входящее сообщение»",
    "message_event": "«Действие с сообщением»",
    "message_edit": "«Редактирование сообщения»",
    "message_allow": "«Разрешение на получение»",
}
_VITAL = {"manage", "messages", "message_new", "message_event"}


class Advice(NamedTuple):
    """A step for the operator to take in VK's menus."""

    step: str
    loss: str | None = None
    """What does not work until then. None: the bot cannot work at all."""


class _Right(BaseModel):
    name: str


class _Rights(BaseModel):
    permissions: list[_Right]


class _LongPoll(BaseModel):
    is_enabled: bool
    api_version: str = VERSION
    events: dict[str, Any] = {}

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
        await self.identify()
        await self.check()
        log.info("Serving VK as «%s», vk.ru/club%d.", self.me.name, self.me.id)

    async def identify(self) -> None:
        try:
            answer = await self._client.call("groups.getById")
            self.me = Identity.model_validate((answer["groups"] if isinstance(answer, dict) else answer)[0])
        except (Rejected, WrongAddress) as fault:
            raise WrongSetting(
                "KEEPER_VK_TOKEN" if isinstance(fault, Rejected) else "KEEPER_VK_API_URL",
                "No VK community was found with this key at this address. KEEPER_VK_TOKEN must be a "
                "community's key, not a person's or an app's. Check KEEPER_VK_API_URL if you have set it.",
            ) from fault
        except (LookupError, TypeError, ValidationError):
            raise Outage("The answer to groups.getById does not describe a community.") from None

    async def switch_on(self) -> bool:
        """Switches on all that a bot needs, and nothing off. Says whether VK allowed it all."""
        changes: dict[str, dict[str, str | int]] = {
            "groups.setSettings": {"messages": 1, "bots_capabilities": 1, "bots_add_to_chat": 1},
            "groups.setLongPollSettings": {"enabled": 1, "api_version": VERSION, **dict.fromkeys(_EVENTS, 1)},
        }
        allowed = True
        for method, values in changes.items():
            try:
                await self._client.call(method, group_id=self.me.id, **values)
            except Rejected:
                allowed = False
        return allowed

    async def advice(self, say: Voice) -> list[Advice]:
        rights = await self._ask(_Rights, "groups.getTokenPermissions")
        long_poll = await self._ask(_LongPoll, "groups.getLongPollSettings", group_id=self.me.id)
        return [
            *(_on_rights(rights, say) if rights else ()),
            *(_on_long_poll(long_poll, say) if long_poll else ()),
        ]

    async def check(self) -> None:
        """Fails with every step that the operator must take, or only warns if the bot can do without them."""
        advice = await self.advice(voice("en"))
        if any(each.loss is None for each in advice):
            steps = "".join(f"\n{number}. {each.step}" for number, each in enumerate(advice, start=1))
            heading = f"The VK community «{self.me.name}» is not set up for the bot yet."
            raise Failure(f"{heading} Run `keeper setup`, or take these steps:{steps}")
        for each in advice:
            log.warning("In VK, %s. %s", each.loss, each.step)

    async def _ask(self, model: type[M], method: str, **values: int) -> M | None:
        try:
            return model.model_validate(await self._client.call(method, **values))
        except (Rejected, ValidationError):
            log.warning("VK did not answer %s, so those settings are not checked.", method)
            return None


def bot_features(say: Voice) -> str:
    """The step that lets a community send buttons."""
    return say(
        "vk-step-features", menu="Управление → Сообщения → Настройки для бота", label="«Возможности ботов»"
    )


def _on_rights(rights: _Rights, say: Voice) -> Iterator[Advice]:
    held = {right.name for right in rights.permissions}
    if lacking := [name for name in _RIGHTS if name not in held]:
        labels, needed = ", ".join(_RIGHTS[name] for name in lacking), ", ".join(_RIGHTS.values())
        step = say("vk-step-rights", lacking=labels, menu=f"{_API} → Ключи доступа", needed=needed)
        yield Advice(step, _loss(lacking, say))


def _on_long_poll(long_poll: _LongPoll, say: Voice) -> Iterator[Advice]:
    settings, events = f"{_API} → Long Poll API → Настройки", f"{_API} → Long Poll API → Типы событий"
    if not long_poll.is_enabled:
        yield Advice(say("vk-step-enable", menu=settings, label="«Включено»"))
    if long_poll.outdated:
        yield Advice(say("vk-step-version", menu=settings, version=VERSION))
    for event, label in _EVENTS.items():
        # VK's schema does not list every event, so one that is not reported may well be on.
        if not long_poll.events.get(event, True):
            yield Advice(say("vk-step-event", menu=events, label=label, event=event), _loss([event], say))


def _loss(lacking: list[str], say: Voice) -> str | None:
    return None if _VITAL.intersection(lacking) else ", ".join(say(f"vk-loss-{name}") for name in lacking)
