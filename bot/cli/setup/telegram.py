"""The steps of `keeper setup` for Telegram."""

from bot.adapters.telegram.account import Account
from bot.adapters.telegram.client import Client, Contested
from bot.cli.setup.dialogue import Dialogue, GivenUp
from bot.cli.setup.hearing import hear_a_word
from bot.settings import Settings


async def set_up(settings: Settings, dialogue: Dialogue, *, running: bool) -> str:
    """Returns how to add the bot to a group. A bot that is `running` is left its updates."""
    client = Client(settings)
    try:
        account = Account(client)
        await account.sign_in()
        handle = f"@{account.me.username}"
        dialogue.say("setup-telegram-found", bot=handle)
        if host := await account.webhook():
            if not dialogue.agrees("setup-webhook", host=host):
                dialogue.say("setup-webhook-kept")
                raise GivenUp
            await account.drop_webhook()
        if not account.me.can_join_groups:
            dialogue.say("setup-no-groups", bot=handle)
        if not running:
            try:
                await account.unread()  # a bot that cannot poll fails before the host is asked to write
                await hear_a_word(dialogue, f"https://t.me/{account.me.username}", account.unread)
            except Contested:
                dialogue.say("setup-contested")
        return dialogue.voice("setup-telegram-add", link=account.invitation)
    finally:
        await client.close()
