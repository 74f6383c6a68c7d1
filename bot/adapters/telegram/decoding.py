"""Decodes a Telegram record from the inbox into a platform-neutral incoming update."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime

from bot.adapters.telegram.records import (
    PLATFORM,
    START_PAYLOAD,
    CallbackQuery,
    Chat,
    Finding,
    Identity,
    Member,
    Membership,
    Message,
    Quoted,
    Record,
    Shown,
    User,
)
from bot.adapters.telegram.texts import text_of
from bot.chat.incoming import (
    Arrived,
    Hearing,
    HearingKnown,
    Incoming,
    MembersChanged,
    Moved,
    Pressed,
    Reachable,
    Said,
    Where,
    Who,
)
from bot.chat.marked_text import MarkedText

_ADDRESSED_COMMAND = re.compile(r"^[^\S\n]*/\w+(@[A-Za-z0-9_]+).*\n?", re.MULTILINE)
_USERNAME = re.compile(r"(?<![\w/])@([A-Za-z0-9_]{1,32})(?!\w)")


def decode(raw: str) -> Incoming | None:
    """What a saved record holds for the referee, or None. A malformed one raises."""
    record = Record.model_validate(json.loads(raw))
    if record.finding:
        return _found(record.finding, record.me)
    if record.my_chat_member:
        return _membership(record.my_chat_member, record.me, record.arrival)
    if change := record.chat_member:
        new = change.new_chat_member
        return _members(change.chat, [new.user], present=new.present)
    if record.callback_query:
        return _pressed(record.callback_query)
    if record.edited_message:
        return _said(record.edited_message, record, edited=True)
    if record.message is None:
        return None
    if record.arrival:
        return Arrived(_where(record.message.chat), _hearing_on_arrival(record.me, admin=False))
    if record.message.forum_topic_reopened is not None:
        return Reachable(_where(record.message.chat), reachable=True)
    if newcomers := record.message.new_chat_members:
        return _members(record.message.chat, newcomers, present=True)
    if leaver := record.message.left_chat_member:
        return _members(record.message.chat, [leaver], present=False)
    return _moved(record.message) or _said(record.message, record)


def _found(finding: Finding, me: Identity) -> Incoming:
    where = _where(finding.chat)
    if finding.moved_to:
        return Moved(replace(where, chat=str(finding.moved_to)), old_chat=where.chat)
    if finding.standing:
        return HearingKnown(where, _hearing(finding.standing, me))
    return Reachable(where, reachable=not finding.shut_out)


def _membership(change: Membership, me: Identity, arrival: bool) -> Incoming | None:
    if change.chat.type == "channel":
        return None
    where, old, new = _where(change.chat), change.old_chat_member, change.new_chat_member
    if arrival:
        return Arrived(where, _hearing_on_arrival(me, admin=new.admin))
    if not (new.present and new.can_send_messages):
        return Reachable(where, reachable=False)
    if where.private or not old.can_send_messages:
        return Reachable(where, reachable=True)
    if new.admin != old.admin:
        return HearingKnown(where, _hearing(new, me))
    return None


def _members(chat: Chat, users: Iterable[User | None], *, present: bool) -> MembersChanged | None:
    people = tuple(str(user.id) for user in users if user and not user.is_bot)
    return MembersChanged(_where(chat), people, present) if people else None


def _hearing(standing: Member, me: Identity) -> Hearing:
    if standing.admin:
        return "all"
    # Privacy mode applies as it stood when the bot joined, which may not be as it stands now.
    return "commands" if me.can_read_all_group_messages is False else "unsure"


def _hearing_on_arrival(me: Identity, *, admin: bool) -> Hearing:
    if admin or me.can_read_all_group_messages:
        return "all"
    return _hearing(Member(status="member"), me)


def _moved(message: Message) -> Moved | None:
    where = _where(message.chat)
    if message.migrate_to_chat_id:
        return Moved(replace(where, chat=str(message.migrate_to_chat_id)), old_chat=where.chat)
    if message.migrate_from_chat_id:
        return Moved(where, old_chat=str(message.migrate_from_chat_id))
    return None


def _pressed(query: CallbackQuery) -> Pressed | None:
    if query.message is None:
        return None
    return Pressed(
        where=_place(query.message),
        who=_who(query.sender),
        press=query.id,
        message=str(query.message.message_id),
        payload=query.data or "",
    )


def _said(message: Message, record: Record, *, edited: bool = False) -> Said | None:
    me, file, where, quoted = record.me, record.file, _place(message), _quoted(message)
    whole = MarkedText("") if record.repeat else text_of(message)
    written, ours = whole.text.strip(), whole.without(_addressing(whole.text, me))
    wordless = where.private and not (written or file or edited or record.repeat) and message.has_media
    if not (ours.text.strip() or file or wordless) or not speaks_for_itself(message):
        return None
    handles = _handles(ours.text, me)
    marked = ours.without(handles).stripped().with_usernames(_USERNAME)
    text = marked.text
    answers_us = quoted and quoted.sender and quoted.sender.id == me.id
    # In doubt, say no: taking a deaf bot for a hearing one would leave its group without advice.
    privacy_may_pass = written.startswith("/") or text != written or quoted or message.via_bot
    return Said(
        where=where,
        who=_who(message.sender) if message.sender and not message.sender_chat else None,
        text="/start" if text == f"/start {START_PAYLOAD}" else text,
        message=str(message.message_id),
        sent_at=datetime.fromtimestamp(message.edit_date or message.date, UTC),
        mentioned=bool(handles),
        reply_to=str(quoted.message_id) if quoted and answers_us else None,
        edited=edited,
        overheard=not (where.private or edited or privacy_may_pass),
        attachment=file.attachment() if file else None,
        mentions=marked.mentions,
        wordless=wordless,
    )


def speaks_for_itself(message: Message) -> bool:
    """A bot's words are no order, and nor are somebody's old words forwarded to a group."""
    if message.is_automatic_forward or message.chat.type == "channel":
        return False
    if (message.forward_origin or message.forward_date) and message.chat.type != "private":
        return False
    # Anonymous admins and channels write through stand-ins that are marked as bots.
    return bool(message.sender_chat) or not (message.sender and message.sender.is_bot)


def _addressing(text: str, me: Identity) -> Iterator[tuple[int, int]]:
    """The spans of the lines that are other bots' commands, and of the handle in each command of ours."""
    for line in _ADDRESSED_COMMAND.finditer(text):
        yield line.span(1) if line[1][1:].lower() == me.username.lower() else line.span()


def _handles(text: str, me: Identity) -> list[tuple[int, int]]:
    """The spans that mention the bot."""
    handle = rf"(?<![A-Za-z0-9_])@{re.escape(me.username)}(?![A-Za-z0-9_])[,:]? *"
    return [found.span() for found in re.finditer(handle, text, re.IGNORECASE)] if me.username else []


def _quoted(message: Message) -> Quoted | None:
    """Every message in a forum topic comes as a reply to the topic's opening, which is no reply."""
    quoted = message.reply_to_message
    if quoted is None or quoted.forum_topic_created is not None:
        return None
    return None if message.is_topic_message and quoted.message_id == message.message_thread_id else quoted


def _place(message: Shown) -> Where:
    # Reply threads of ordinary supergroups have a thread id too, but nothing can be sent to it.
    topic = message.message_thread_id if message.is_topic_message else None
    return _where(message.chat, str(topic) if topic else None)


def _where(chat: Chat, thread: str | None = None) -> Where:
    return Where(PLATFORM, str(chat.id), chat.type == "private", chat.title or "", thread)


def _who(user: User) -> Who:
    return Who(str(user.id), " ".join(filter(None, (user.first_name, user.last_name))), user.username or "")
