"""The platform-neutral incoming updates that every adapter reports."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Hearing = Literal["all", "commands", "unsure"]
"""How much of a group's talk the platform passes to the bot."""

Standing = Literal["admin", "member", "gone"]
"""A person's place in a group."""

LARGEST_ATTACHMENT = 256 * 1024
"""In bytes."""


@dataclass(frozen=True, slots=True)
class Where:
    """The chat, and the thread in it, that an update came from."""

    platform: str
    chat: str
    private: bool
    title: str = ""
    thread: str | None = None
    """A forum topic."""


@dataclass(frozen=True, slots=True)
class Who:
    """The author of a message or a press."""

    user: str
    """The platform's id."""
    name: str
    """Empty if the platform would not say."""
    username: str = ""
    """Without the `@`."""


@dataclass(frozen=True, slots=True)
class MentionSpan:
    """A piece of a message's text that points at a person, by the platform's id or by username."""

    start: int
    end: int
    user: str = ""
    username: str = ""


@dataclass(frozen=True, slots=True)
class Attachment:
    """A text file that came with a message, already downloaded."""

    name: str
    content: bytes | Literal["too-large", "unavailable"]
    """Or why there is none: it is over `LARGEST_ATTACHMENT`, or the platform did not hand it over."""


@dataclass(frozen=True, slots=True)
class Said:
    """A person sent or edited a message."""

    where: Where
    who: Who | None
    """None for an anonymous admin or a channel."""
    text: str
    """With the bot's own handle taken out. It may be empty beside an attachment."""
    message: str
    sent_at: datetime
    mentioned: bool = False
    reply_to: str | None = None
    """The message of the bot's that this one answers."""
    edited: bool = False
    overheard: bool = False
    """Only a bot that hears the whole group could have been given this."""
    attachment: Attachment | None = None
    mentions: tuple[MentionSpan, ...] = ()
    """Of people, from left to right. They never overlap."""
    wordless: bool = False
    """A voice message, a sticker or the like, with no text. Only a private chat's are reported."""


@dataclass(frozen=True, slots=True)
class Pressed:
    """A person pressed a button."""

    where: Where
    who: Who
    press: str
    """What the platform needs to show a toast."""
    message: str
    payload: str
    """From `button_payload`, unless forged."""
    undated: bool = False
    """It waited at the platform, which does not say since when. It may have been made in time."""


@dataclass(frozen=True, slots=True)
class Arrived:
    """The bot was added to a group."""

    where: Where
    hearing: Hearing


@dataclass(frozen=True, slots=True)
class HearingKnown:
    """The adapter has learnt how much of a group's talk the bot can read."""

    where: Where
    hearing: Hearing


@dataclass(frozen=True, slots=True)
class Moved:
    """A group got a new id. It may be reported several times."""

    where: Where
    old_chat: str


@dataclass(frozen=True, slots=True)
class Reachable:
    """The bot was blocked or removed, or is welcome again."""

    where: Where
    reachable: bool


@dataclass(frozen=True, slots=True)
class MembersChanged:
    """People have come into a group, or have left it or been removed. It may be reported several times."""

    where: Where
    users: tuple[str, ...]
    present: bool


@dataclass(frozen=True, slots=True)
class Missed:
    """The platform dropped some updates before the bot had fetched them. Nobody knows whose."""

    platform: str


Incoming = Said | Pressed | Arrived | HearingKnown | Moved | Reachable | MembersChanged | Missed


def button_payload(post_key: str, index: int) -> str:
    return f"{post_key}:{index}"


def read_payload(payload: str) -> tuple[str, int]:
    """The post's key and the button's place. A forged payload gives a key that no post has."""
    key, _, index = payload.partition(":")
    if key.isascii() and key.isalnum() and index.isascii() and index.isdigit() and len(index) <= 2:
        return key, int(index)
    return "", 0
