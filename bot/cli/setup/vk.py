"""The steps of `keeper setup` for VK."""

from contextlib import AsyncExitStack

from bot.adapters.vk.client import Client
from bot.adapters.vk.community import Community, bot_features
from bot.adapters.vk.polling import Poller
from bot.adapters.vk.web import Web
from bot.cli.setup.dialogue import Dialogue, GivenUp
from bot.cli.setup.hearing import hear_a_word
from bot.settings import Settings


async def set_up(settings: Settings, dialogue: Dialogue, *, running: bool) -> str:
    """Returns how to add the bot to a conversation. A bot that is `running` needs no test message."""
    async with AsyncExitStack() as stack:
        client, web = Client(settings), Web()
        stack.callback(client.close)
        stack.push_async_callback(web.close)
        community = Community(client)
        await community.identify()
        dialogue.say("setup-vk-found", name=community.me.name)
        if await community.switch_on():
            dialogue.say("setup-vk-switched")
        else:
            dialogue.say("setup-vk-by-hand", step=bot_features(dialogue.voice))
        advice = await community.advice(dialogue.voice)
        for each in advice:
            print("•", each.step, *([dialogue.voice("setup-vk-loss", loss=each.loss)] if each.loss else []))
        if any(each.loss is None for each in advice):
            raise GivenUp
        poller = Poller(client, community, web)
        place = await poller.probe()
        if not running:
            await hear_a_word(dialogue, f"https://vk.me/club{community.me.id}", lambda: poller.unread(place))
    return dialogue.voice("setup-vk-add", link=f"https://vk.ru/club{community.me.id}")
