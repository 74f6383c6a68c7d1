"""The bot's own account: who it is, and its menu of commands."""

import logging
from collections.abc import Callable, Sequence

from aiogram.methods import GetMe, SetMyCommands
from aiogram.types import BotCommand
from pydantic import ValidationError

from bot.adapters.telegram.client import Client
from bot.adapters.telegram.records import Identity
from bot.chat.platform import Outage, PlatformError, Rejected, WrongAddress
from bot.failure import Failure

log = logging.getLogger(__name__)

Menu = Callable[[str], Sequence[tuple[str, str]]]
"""A language's commands, each with its description."""

_MENU_LANGUAGES = {None: "ru", "en": "en"}
"""By the language of a person's app; None stands for all the others."""


class Account:
    """The bot's Telegram account: signs in, and publishes the menu of commands."""

    me: Identity
    """Known once `sign_in` has succeeded."""

    def __init__(self, client: Client) -> None:
        self._client = client

    async def sign_in(self) -> None:
        try:
            await self.refresh()
        except (Rejected, WrongAddress) as fault:
            raise Failure(
                "No Telegram bot was found with this token at this address. "
                "Check KEEPER_TELEGRAM_TOKEN, and KEEPER_TELEGRAM_API_URL if you have set it."
            ) from fault
        log.info("Serving Telegram as @%s.", self.me.username)

    async def refresh(self) -> None:
        """Privacy mode can be switched in @BotFather at any time, and no update tells of it."""
        try:
            self.me = Identity.model_validate(await self._client.call(GetMe()))
        except ValidationError:
            raise Outage("The answer to getMe does not describe a bot.") from None

    async def publish_menu(self, menu: Menu) -> None:
        for app_language, language in _MENU_LANGUAGES.items():
            commands = [BotCommand(command=name, description=text) for name, text in menu(language)]
            try:
                await self._client.call(SetMyCommands(commands=commands, language_code=app_language))
            except PlatformError as fault:
                log.warning("The command menu (%s) was not set; typed commands work. %s", language, fault)
