"""The step of `keeper setup` in which the host writes to the bot, to see that it really hears."""

from collections.abc import Awaitable, Callable

from bot.cli.setup.dialogue import Dialogue


async def hear_a_word(dialogue: Dialogue, link: str, unread: Callable[[], Awaitable[int]]) -> None:
    """`unread` counts the messages that have reached the bot, and takes none of them."""
    dialogue.ask("setup-write", link=link)
    while not await unread():
        if not dialogue.agrees("setup-nothing-heard"):
            dialogue.say("setup-unheard")
            return
    dialogue.say("setup-heard")
