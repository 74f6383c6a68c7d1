"""Renders a platform-neutral message as Telegram's texts, entities and keyboards.

Formatting goes as entities and never as markup, so no player's text needs escaping. Entities and
keyboards are plain JSON, since building aiogram's models of them takes a tenth of an order's whole time.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count, groupby
from typing import Any

from bot.adapters.telegram.records import START_PAYLOAD
from bot.chat.mentions import defused, placed_mentions
from bot.chat.message import Button, Line, utf16_length
from bot.chat.platform import Outgoing
from bot.chat.splitting import Page, paginate

_LONGEST_TEXT = 4096
_MOST_ENTITIES = 100
_HANDLE = re.compile(r"@(?=[A-Za-z0-9_])")
"""Telegram finds `@name` in any text, and notifies its owner."""

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Text:
    """One chat message."""

    text: str
    entities: list[Json]
    markup: Json | None = None
    silent: bool = True
    quotes: str | None = None

    @property
    def asks_for_reply(self) -> bool:
        """Only a new message can."""
        return "force_reply" in (self.markup or ())

    def as_message(self) -> Json:
        return {
            "text": self.text,
            "entities": self.entities or None,
            "reply_markup": self.markup,
            "link_preview_options": {"is_disabled": True},
        }

    def manners(self) -> Json:
        """The fields that only a new message takes."""
        reply = self.quotes and {"message_id": int(self.quotes), "allow_sending_without_reply": True}
        return {"disable_notification": self.silent or None, "reply_parameters": reply}

    def as_caption(self) -> Json:
        return {"caption": self.text, "caption_entities": self.entities or None}


def render(outgoing: Outgoing, username: str) -> list[Text]:
    """The first text quotes and rings. The last has the buttons, or asks for the reply."""
    pages = paginate(
        (defused(line, _HANDLE) for line in outgoing.message.lines), _LONGEST_TEXT, _MOST_ENTITIES
    )
    markup = _markup(outgoing, username)
    if markup and not pages:
        pages = [[Line(text="…")]]  # a keyboard cannot be sent without a text
    return [
        Text(
            text="\n".join(line.text for line in page),
            entities=sorted(_entities(page, outgoing.accounts), key=lambda it: (it["offset"], -it["length"])),
            markup=markup if page is pages[-1] else None,
            silent=outgoing.silent or page is not pages[0],
            quotes=outgoing.quotes if page is pages[0] else None,
        )
        for page in pages
    ]


def _entities(page: Page, accounts: Mapping[int, str]) -> Iterator[Json]:
    offset = 0
    for style, run in groupby(page, key=lambda line: line.style):
        start = offset
        for line in run:
            length = utf16_length(line.text)
            if style == "title" and length:
                yield {"type": "bold", "offset": offset, "length": length}
            if line.mentions:
                yield from _mentions(line, offset, accounts)
            offset += length + len("\n")
        if style == "folded" and (length := offset - len("\n") - start):
            yield {"type": "expandable_blockquote", "offset": start, "length": length}


def _mentions(line: Line, offset: int, accounts: Mapping[int, str]) -> Iterator[Json]:
    for start, mention in placed_mentions(line):
        if mention.person in accounts:
            yield {
                "type": "text_mention",
                "offset": offset + utf16_length(line.text[:start]),
                "length": utf16_length(mention.name),
                "user": {"id": int(accounts[mention.person]), "is_bot": False, "first_name": mention.name},
            }


def _markup(outgoing: Outgoing, username: str) -> Json | None:
    places = count()

    def key(button: Button) -> Json:
        payload = outgoing.payload(next(places))
        if button.private and username and not outgoing.where.private:
            link = f"https://t.me/{username}?start={START_PAYLOAD}"
            return {"text": button.label, "url": link}
        return {"text": button.label, "callback_data": payload}

    message = outgoing.message
    if message.buttons:
        return {"inline_keyboard": [[key(button) for button in row] for row in message.rows]}
    if message.question:
        # Selective: in a group it opens the reply box only for those whom the text mentions.
        return {"force_reply": True, "selective": not outgoing.where.private}
    return None
