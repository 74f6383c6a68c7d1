"""Models of the VK records in the inbox, with only the fields that the bot reads.

A record is an event as it came, with notes of ours beside it: whatever had to be asked of VK, since
the inbox must be readable while VK is out of reach.
"""

import hashlib
import json
import secrets
from typing import Any

from pydantic import BaseModel

from bot.chat.downloads import Download
from bot.chat.incoming import Where
from bot.chat.platform import Updates

PLATFORM = "vk"

_FIRST_CONVERSATION = 2_000_000_000


class Identity(BaseModel):
    """The id and names of the bot's community."""

    id: int
    name: str = ""
    screen_name: str = ""


class Document(BaseModel):
    title: str = ""
    ext: str = ""
    size: int = 0
    url: str = ""

    @property
    def name(self) -> str:
        """A document's title can be changed, and need not keep the extension."""
        whole = not self.ext or self.title.lower().endswith(f".{self.ext.lower()}")
        return self.title if whole else f"{self.title}.{self.ext}"


class Attached(BaseModel):
    doc: Document | None = None


class Action(BaseModel):
    """What a service message is about."""

    type: str
    member_id: int | None = None


class Quoted(BaseModel):
    from_id: int = 0
    conversation_message_id: int | None = None


class Message(BaseModel):
    peer_id: int
    from_id: int
    conversation_message_id: int
    date: int
    update_time: int | None = None
    text: str = ""
    payload: Any = None
    action: Action | None = None
    reply_message: Quoted | None = None
    attachments: list[Attached] = []
    fwd_messages: Any = None
    geo: Any = None


class Press(BaseModel):
    peer_id: int
    user_id: int
    event_id: str
    conversation_message_id: int | None = None
    payload: Any = None


class Notes(BaseModel):
    """What the adapter has looked up for an event, saved beside it."""

    me: Identity
    name: str = ""
    """The author's. Empty if VK would not say."""
    username: str = ""
    title: str = ""
    file: Download | None = None
    backlog: bool = False
    """The event was waiting at VK while the bot was away."""


class Record(BaseModel):
    """One inbox record: a VK event, with the adapter's notes."""

    type: str
    """One of VK's events, or what the bot found out itself: `shut_out`, `admin`, `not_admin`, `missed`."""
    object: dict[str, Any]
    notes: Notes


def read_event(kind: Any, body: Any) -> Message | Press | None:
    """An event as a message or a press, or None if it is neither. A malformed one raises."""
    match kind:
        case "message_new" | "message_edit":
            return Message.model_validate(body.get("message", body) if isinstance(body, dict) else body)
        case "message_event":
            return Press.model_validate(body)
    return None


def write_record(event: dict[str, Any], notes: Notes) -> str:
    """ASCII only, since a database may refuse the NULs and lone surrogates that a text can hold."""
    return json.dumps(event | {"notes": notes.model_dump(exclude_defaults=True)}, separators=(",", ":"))


def record_key(event: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(event.get("event_id") or event, sort_keys=True).encode()).hexdigest()[
        :32
    ]


def finding(me: Identity, kind: str, where: Where | None = None) -> Updates:
    event = {"type": kind, "object": {"chat": where.chat} if where else {}}
    return {f"finding:{secrets.token_hex(8)}": write_record(event, Notes(me=me))}


def is_conversation(peer: int) -> bool:
    return peer > _FIRST_CONVERSATION


def chat_id(me: Identity, peer: int) -> str:
    """Our id for a VK chat.

    Each community numbers its conversations from 1, so the number alone may name a stranger's.
    """
    return f"{me.id}:{peer}" if is_conversation(peer) else str(peer)


def peer_of(chat: str) -> int:
    return int(chat.rpartition(":")[2])
