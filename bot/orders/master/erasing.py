"""The order that deletes a campaign's data."""

import re

from bot.chat.message import message
from bot.orders.order import Request, order
from bot.orders.readings import Erasing, Reading
from bot.parsing.text import tokens, words

_GAME_ID = re.compile(r"\b[0-9a-f]{10}\b")


@order(
    "erase",
    "стереть",
    "сотри, удалить кампанию, удалить данные, delete campaign, delete data",
    needs_campaign=False,
    literal=True,
)
def erase(request: Request) -> Reading:
    """Only the answer to the bot's question names the campaign, so no first message can erase one."""
    if request.arguments == "keep":
        return message(request.ctx.say("erase-kept"))
    named = _GAME_ID.search(request.arguments)
    if named is None:
        return Erasing()
    answer = set(tokens(request.arguments[named.end() :]))
    return Erasing(named[0], sure=bool(answer) and answer <= words("yes"))
