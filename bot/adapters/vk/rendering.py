"""Renders a platform-neutral message as VK's texts and keyboard.

VK has no formatting, so every line is plain.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from bot.chat.mentions import defused, placed_mentions
from bot.chat.message import LONGEST_LABEL, Button, Line, grid
from bot.chat.platform import Outgoing
from bot.chat.splitting import Page, abridge, paginate

LONGEST_TEXT = 4096

_MOST_IN_ROW = 5
_MOST_MENTIONS = 50
_MARKUP = re.compile(r"[@*](?=\w)|\[(?=[^\]]*\|)|&(?=#|\w+;)|<(?=br)", re.IGNORECASE)
"""What VK acts on in any text: `@all`, `*name`, `[id1|name]`, `&#64;` and `<br>`."""
_INSIDE_MENTION = str.maketrans("[|]", "(/)")


@dataclass(frozen=True, slots=True)
class Text:
    """One chat message."""

    text: str
    notifies: bool
    keyboard: str | None
    quotes: str | None = None


def render(outgoing: Outgoing, community: int) -> list[Text]:
    """The first text quotes, and the last has the buttons."""
    lines = [_with_mentions(defused(line, _MARKUP), outgoing.accounts) for line in outgoing.message.lines]
    texts = _texts(paginate(lines, LONGEST_TEXT, _MOST_MENTIONS), _keyboard(outgoing, community))
    return [replace(text, quotes=outgoing.quotes) for text in texts[:1]] + texts[1:]


def halved(text: Text) -> list[Text]:
    """The text in pages of half the limit, for when VK counts its length otherwise than we do."""
    pages = paginate([Line(text=text.text)], LONGEST_TEXT // 2, _MOST_MENTIONS)
    return [Text(each.text, text.notifies, each.keyboard) for each in _texts(pages, text.keyboard)]


def _texts(pages: list[Page], keyboard: str | None) -> list[Text]:
    if keyboard and not pages:
        pages = [[Line(text="…")]]  # a keyboard cannot be sent without a text
    return [
        Text(
            text="\n".join(line.text for line in page),
            notifies=any(line.mentions for line in page),
            keyboard=keyboard if page is pages[-1] else None,
        )
        for page in pages
    ]


def _with_mentions(line: Line, accounts: Mapping[int, str]) -> Line:
    """Without its style, and with only the mentions of those who have an account here."""
    text = line.text
    placed = [(start, mention) for start, mention in placed_mentions(line) if mention.person in accounts]
    for start, mention in reversed(placed):
        link = f"[id{accounts[mention.person]}|{mention.name.translate(_INSIDE_MENTION)}]"
        text = text[:start] + link + text[start + len(mention.name) :]
    return Line(text=text, mentions=tuple(mention for _, mention in placed))


def _keyboard(outgoing: Outgoing, community: int) -> str | None:
    places = count()

    def key(button: Button) -> dict[str, Any]:
        payload = json.dumps({"button": outgoing.payload(next(places))})
        label = abridge(button.label, LONGEST_LABEL)
        if button.private and not outgoing.where.private:
            return {"action": {"type": "open_link", "label": label, "link": f"https://vk.me/club{community}"}}
        return {"action": {"type": "callback", "label": label, "payload": payload}}

    message = outgoing.message
    if not message.buttons:
        return None
    rows = (
        message.rows if max(map(len, message.rows)) <= _MOST_IN_ROW else grid(message.buttons, _MOST_IN_ROW)
    )
    buttons = [[key(button) for button in row] for row in rows]
    return json.dumps({"inline": True, "buttons": buttons}, ensure_ascii=False)
