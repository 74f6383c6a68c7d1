"""The bot's own account: who it is, and what it may read."""

import logging

from aiogram.methods import GetMe
from pydantic import ValidationError

from bot.adapters.telegram.client import Client
from bot.adapters.telegram.records import Identity
from bot.chat.platform import Outage, Rejected, WrongAddress
from bot.failure import Failure

log = logging.getLogger(__name__)


class Account:
    """The bot's Telegram account, to which it signs in."""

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
