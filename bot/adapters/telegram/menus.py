"""Telegram's menus of commands: a short one for each role, set by scope."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from aiogram.methods import DeleteMyCommands, SetMyCommands
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChatMember,
    BotCommandScopeDefault,
    BotCommandScopeUnion,
)

from bot.adapters.telegram.client import Client
from bot.chat.incoming import Where
from bot.chat.platform import MenuKind, PlatformError, Rejected

log = logging.getLogger(__name__)

Menu = Callable[[MenuKind, str], Sequence[tuple[str, str]]]
"""One menu's commands, each with its description in a language."""

_LANGUAGES = {None: "ru", "en": "en"}
"""By the language of a person's app; None stands for all the others."""


class Menus:
    """Publishes the menus. Typed commands work whether or not they are in one."""

    def __init__(self, client: Client, menu: Menu) -> None:
        self._client = client
        self._menu = menu

    async def publish(self) -> None:
        try:
            await self._set("group", BotCommandScopeDefault())
            await self._set("private", BotCommandScopeAllPrivateChats())
        except PlatformError as fault:
            log.warning("The command menus were not set; typed commands work. %s", fault)

    async def appoint(self, where: Where, masters: Collection[str], former: Collection[str]) -> None:
        member = partial(BotCommandScopeChatMember, chat_id=int(where.chat))
        for account in {*masters} ^ {*former}:
            scope = member(user_id=int(account))
            with suppress(Rejected):  # they are not in this group
                await (self._set("master", scope) if account in masters else self._clear(scope))

    async def _set(self, kind: MenuKind, scope: BotCommandScopeUnion) -> None:
        for app_language, language in _LANGUAGES.items():
            commands = [
                BotCommand(command=name, description=text) for name, text in self._menu(kind, language)
            ]
            await self._client.call(SetMyCommands(commands=commands, scope=scope, language_code=app_language))

    async def _clear(self, scope: BotCommandScopeUnion) -> None:
        for app_language in _LANGUAGES:
            await self._client.call(DeleteMyCommands(scope=scope, language_code=app_language))
