"""Putting a message through the real renderers and the fake servers' checks, with no network."""

import json

from bot.adapters.telegram import rendering as telegram
from bot.adapters.vk import rendering as vk
from bot.chat.incoming import Where
from bot.chat.platform import Outgoing
from tests.fakes import telegram_chats, vk_chats


def check_limits(message, private):
    accounts = {each.person: "2000000000" for line in message.lines for each in line.mentions}
    outgoing = Outgoing("0123456789abcdef", Where("any", "1", private), message, accounts)
    for text in vk.render(outgoing, community=220000001):
        vk_chats.check_text(text.text)
        if text.keyboard:
            vk_chats.check_keyboard(json.loads(text.keyboard))
    for text in telegram.render(outgoing, "Keeper_test_bot"):
        telegram_chats.check_text(text.text, text.entities)
        telegram_chats.check_markup(text.markup or {})
