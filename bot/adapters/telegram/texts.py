"""Extracts a message's words and mentions from its text, its caption or its rich blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bot.adapters.telegram.records import Message
from bot.chat.incoming import MentionSpan
from bot.chat.marked_text import MOST_MENTIONS, MarkedText

_CONTENT = ("summary", "text", "alternative_text", "expression", "blocks", "items", "caption", "credit")
"""The fields of a rich node that hold words, in reading order. Going by fields reads unknown types too."""
_SIGNS = {"superscript": "^", "subscript": "_"}
"""Without them "2²" would read as 22."""
_BETWEEN_CELLS = " — "
_NEW_LINE = object()


@dataclass(frozen=True, slots=True)
class _MentionEnd:
    start: int
    user: str


def text_of(message: Message) -> MarkedText:
    """Beside rich blocks, a plain text is at most a short stand-in for them."""
    if message.rich_message and (rich := _flatten(message.rich_message)).text.strip():
        return rich
    text = message.text or message.caption or ""
    entities = message.entities if message.text else message.caption_entities
    return MarkedText(text, tuple(_text_mentions(text, entities)) if isinstance(entities, list) else ())


def _text_mentions(text: str, entities: list[Any]) -> Iterator[MentionSpan]:
    def index(units: int) -> int:
        """Telegram counts in UTF-16 units."""
        head = text.encode("utf-16-le", "surrogatepass")[: 2 * units]
        return len(head.decode("utf-16-le", "surrogatepass"))

    for entity in entities[:MOST_MENTIONS]:
        match entity:
            case {"type": "text_mention", "offset": int(at), "length": int(size), "user": {"id": int(user)}}:
                yield MentionSpan(index(at), index(at + size), user=str(user))


def _flatten(rich_message: Any) -> MarkedText:
    """Puts each block, list item and table row on a line of its own.

    It keeps a stack of its own, so that no depth of nesting can overflow Python's.
    """
    pieces: list[str] = []
    mentions: list[MentionSpan] = []
    length, at_line_start, stack = 0, True, [rich_message]
    while stack:
        node = stack.pop()
        if node is _NEW_LINE:
            node = "" if at_line_start else "\n"
        match node:
            case str() if node:
                pieces.append(node)
                length, at_line_start = length + len(node), node.endswith("\n")
            case list():
                stack += reversed(node)
            case _MentionEnd(start, user):
                mentions.append(MentionSpan(start, length, user=user))
            case {"type": "text_mention", "text": text, "user": {"id": int(id)}}:
                stack += [_MentionEnd(length, str(id)), text]
            case dict():
                stack += reversed(list(_children(node)))
    return MarkedText("".join(pieces), tuple(mentions))


def _children(node: dict[str, Any]) -> Iterator[Any]:
    """A list's bullets and numbers are left out: they would hide a command, or be read as a count."""
    kind = str(node.get("type"))
    yield "\n" if kind == "divider" else _SIGNS.get(kind)
    for field in _CONTENT:
        value = node.get(field)
        if field in ("blocks", "items"):
            yield [[each, _NEW_LINE] for each in _listed(value)]
        elif value and field == "summary":
            yield [value, _NEW_LINE]
        elif value and field in ("caption", "credit"):
            yield [_NEW_LINE, value, _NEW_LINE]
        else:
            yield value
    for row in _listed(node.get("cells")):
        cells = [cell for cell in _listed(row) if isinstance(cell, dict) and cell.get("text")]
        yield [[_BETWEEN_CELLS if place else "", cell] for place, cell in enumerate(cells)] + [_NEW_LINE]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
