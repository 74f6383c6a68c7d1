"""The bot's own account: who it is, what it may read, and whether it can hear."""

import logging
from urllib.parse import urlsplit

from aiogram.methods import DeleteWebhook, GetMe, GetUpdates, GetWebhookInfo
from pydantic import ValidationError

from bot.adapters.telegram.client import WEBHOOK_ADVICE, Client
from bot.adapters.telegram.records import KINDS, Identity
from bot.chat.platform import Outage, Rejected, WrongAddress
from bot.failure import Failure, WrongSetting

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
            raise WrongSetting(
                "KEEPER_TELEGRAM_TOKEN" if isinstance(fault, Rejected) else "KEEPER_TELEGRAM_API_URL",
                "No Telegram bot was found with this token at this address. "
                "Check KEEPER_TELEGRAM_TOKEN, and KEEPER_TELEGRAM_API_URL if you have set it.",
            ) from fault
        log.info("Serving Telegram as @%s.", self.me.username)

    async def refresh(self) -> None:
        """Privacy mode can be switched in @BotFather at any time, and no update tells of it."""
        try:
            self.me = Identity.model_validate(await self._client.call(GetMe()))
        except ValidationError:
            raise Outage("The answer to getMe does not describe a bot.") from None

    @property
    def invitation(self) -> str:
        """The link that adds the bot to a group as an administrator, who hears everything and may pin."""
        return f"https://t.me/{self.me.username}?startgroup&admin=pin_messages"

    async def check_hearing(self) -> None:
        """Asks for no updates, since that would cut off the poll of a bot that is running."""
        if not self.me.can_join_groups:
            log.warning("The bot cannot be added to groups. Allow that with /setjoingroups in @BotFather.")
        if await self.webhook():
            raise Failure(WEBHOOK_ADVICE)

    async def webhook(self) -> str | None:
        """The host that Telegram sends the updates to. The rest of its address is often a secret."""
        match await self._client.call(GetWebhookInfo()):
            case {"url": str(url)} if url:
                return urlsplit(url).hostname or "?"
        return None

    async def drop_webhook(self) -> None:
        await self._client.call(DeleteWebhook(drop_pending_updates=False))

    async def unread(self) -> int:
        """How many updates wait at Telegram, up to a page. They stay, as only an offset confirms them."""
        updates = await self._client.call(GetUpdates(allowed_updates=list(KINDS)))
        if not isinstance(updates, list):
            raise Outage("The answer to getUpdates is not a list of updates.")
        return len(updates)
