"""Models of the Telegram records in the inbox, with only the fields that the bot reads.

A record is an update as it came, with notes of ours beside it. The models are lenient on purpose:
an order must not be lost over a field that nobody here looks at.
"""

import json
import secrets
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from bot.chat.downloads import Download
from bot.chat.incoming import Where
from bot.chat.platform import Updates

PLATFORM = "telegram"
START_PAYLOAD = "play"
"""A link must carry some payload for the app to show its Start button in a chat opened before."""

_MEDIA = frozenset(
    {"photo", "live_photo", "video", "video_note", "animation", "sticker", "story", "paid_media"}
    | {"voice", "audio", "checklist", "contact", "dice", "game", "poll", "location"}
)


class Identity(BaseModel):
    """The bot, as `getMe` describes it."""

    id: int
    username: str = ""
    can_read_all_group_messages: bool | None = None
    can_join_groups: bool = Field(default=True, exclude=True)


class User(BaseModel):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str | None = None
    username: str | None = None


class Chat(BaseModel):
    id: int
    type: str
    title: str | None = None


class Quoted(BaseModel):
    message_id: int
    sender: User | None = Field(default=None, alias="from")
    forum_topic_created: Any = None


class Document(BaseModel):
    file_id: str
    file_name: str = ""
    file_size: int = 0


class Shown(BaseModel):
    """The fields that Telegram always gives for the message under a pressed button."""

    message_id: int
    chat: Chat
    message_thread_id: int | None = None
    is_topic_message: bool | None = None


class Message(Shown):
    """A person's message, or a service message."""

    model_config = ConfigDict(extra="allow")

    date: int
    edit_date: int | None = None
    sender: User | None = Field(default=None, alias="from")
    sender_chat: Any = None
    text: str | None = None
    entities: Any = None
    caption: str | None = None
    caption_entities: Any = None
    rich_message: Any = None
    document: Document | None = None
    reply_to_message: Quoted | None = None
    via_bot: Any = None
    forward_origin: Any = None
    forward_date: int | None = None
    is_automatic_forward: bool | None = None
    new_chat_members: list[User] | None = None
    left_chat_member: User | None = None
    group_chat_created: bool | None = None
    forum_topic_reopened: Any = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    @property
    def has_media(self) -> bool:
        """Whether a person sent something other than text. A service message has none."""
        return bool(self.document or self.rich_message or _MEDIA.intersection(self.model_extra or ()))


class CallbackQuery(BaseModel):
    id: str = Field(coerce_numbers_to_str=True)
    sender: User = Field(alias="from")
    message: Shown | None = None
    data: str | None = None


class Member(BaseModel):
    status: str
    user: User | None = None
    is_member: bool = True
    can_send_messages: bool = True

    @property
    def present(self) -> bool:
        return self.status not in ("left", "kicked") and self.is_member

    @property
    def admin(self) -> bool:
        return self.status in ("administrator", "creator")


class Membership(BaseModel):
    """A change in the bot's or a person's membership of a chat."""

    chat: Chat
    date: int = 0
    old_chat_member: Member = Member(status="left")
    new_chat_member: Member

    @property
    def joined(self) -> bool:
        return self.new_chat_member.present and not self.old_chat_member.present


class Finding(BaseModel):
    """What the bot learnt about a chat from the answer to a request of its own."""

    chat: Chat
    moved_to: int | None = None
    shut_out: bool = False
    standing: Member | None = None


class Record(BaseModel):
    """One inbox record: a Telegram update, with what the adapter has added to it."""

    me: Identity
    """Saved with each update, so that the inbox can be read while Telegram is out of reach."""
    arrival: bool = False
    """This is the one update that stands for the bot's being added to a group."""
    repeat: bool = False
    """Another message of the same album stands for this one's caption, or for its lack of one."""
    file: Download | None = None
    finding: Finding | None = None
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: CallbackQuery | None = None
    my_chat_member: Membership | None = None
    chat_member: Membership | None = None


KINDS = ("message", "edited_message", "callback_query", "my_chat_member", "chat_member")
"""The kinds of update that the bot asks for."""


def write_record(
    me: Identity,
    update: dict[str, Any],
    *,
    arrival: bool = False,
    repeat: bool = False,
    file: Download | None = None,
) -> str:
    """ASCII only, since a database may refuse the NULs and lone surrogates that a text can hold."""
    notes = {"me": me.model_dump(), "arrival": arrival, "repeat": repeat, "file": file and file.model_dump()}
    return json.dumps(update | notes, separators=(",", ":"))


def record_key(update: dict[str, Any]) -> str:
    """The key by which a repeated update is known.

    `update_id` alone is not enough: after a quiet week it starts again from a random number.
    """
    body: dict[str, Any] = next((update[kind] for kind in KINDS if isinstance(update.get(kind), dict)), {})
    marks = [update.get("update_id"), body.get("id") or body.get("message_id"), body.get("date")]
    return json.dumps(marks, separators=(",", ":"))


def finding(me: Identity, where: Where, **facts: Any) -> Updates:
    chat = Chat(id=int(where.chat), type="private" if where.private else "group", title=where.title)
    update = {"finding": Finding(chat=chat, **facts).model_dump()}
    return {f"finding:{secrets.token_hex(8)}": write_record(me, update)}
