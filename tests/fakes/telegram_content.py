"""Builders for what people send in the fake Telegram: rich blocks, media and mentions."""

_FILE = {"file_id": "file", "file_unique_id": "unique"}
_SIZE = {"width": 512, "height": 512}
_MEDIA = {
    "photo": [_FILE | _SIZE],
    "video": _FILE | _SIZE | {"duration": 5},
    "voice": _FILE | {"duration": 5},
    "sticker": _FILE | _SIZE | {"type": "regular", "is_animated": False, "is_video": False},
}


def checked(message):
    """Fails the test unless aiogram's models of the Bot API accept the message."""
    from aiogram.types import Message  # slow to import, and few tests need it

    Message.model_validate(message)
    return message


def media(kind, caption=""):
    assert not (caption and kind == "sticker"), "a sticker has no caption"
    return {kind: _MEDIA[kind]} | ({"caption": caption} if caption else {})


def mentioning(template, people):
    """A text with a mention in the place of each `{}`, and its entities."""
    text, *tails = template.split("{}")
    entities = []
    for person, tail in zip(people, tails, strict=True):
        label = f"@{person.username}" if person.username else person.name.split()[0]
        kind = {"type": "mention"} if person.username else {"type": "text_mention", "user": person.json()}
        entities.append(kind | {"offset": _units(text), "length": _units(label)})
        text += label + tail
    return {"text": text, "entities": entities}


def rich_message(blocks):
    return {"blocks": _blocks(blocks)}


def heading(text):
    return {"type": "heading", "size": 2, "text": text}


def styled(kind, text):
    return {"type": kind, "text": text}


def text_mention(person, text):
    return {"type": "text_mention", "text": text, "user": person.json()}


def numbered(*items):
    entries = enumerate(_blocks(items), start=1)
    return {"type": "list", "items": [{"label": f"{n}.", "value": n, "blocks": [it]} for n, it in entries]}


def quote(*blocks, **credit):
    return {"type": "blockquote", "blocks": _blocks(blocks)} | credit


def details(summary, *blocks):
    return {"type": "details", "summary": summary, "blocks": _blocks(blocks)}


def table(*rows):
    cells = [[{"text": text, "align": "left", "valign": "top"} for text in row] for row in rows]
    return {"type": "table", "cells": cells}


def photo(caption=None):
    return {"type": "photo", **media("photo")} | ({"caption": {"text": caption}} if caption else {})


def _blocks(blocks):
    """A string or a list of styled pieces stands for a paragraph."""
    return [each if isinstance(each, dict) else {"type": "paragraph", "text": each} for each in blocks]


def _units(text):
    return len(text.encode("utf-16-le")) // 2
