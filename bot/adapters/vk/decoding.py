"""Decodes a VK record from the inbox into a platform-neutral incoming update."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from bot.adapters.vk.records import (
    PLATFORM,
    Identity,
    Message,
    Notes,
    Press,
    Record,
    chat_id,
    is_conversation,
    peer_of,
    read_event,
)
from bot.chat.incoming import (
    Arrived,
    HearingKnown,
    Incoming,
    MembersChanged,
    MentionSpan,
    Missed,
    Pressed,
    Reachable,
    Said,
    Where,
    Who,
)
from bot.chat.marked_text import MarkedText

_LINK = re.compile(r"\[(?:id(\d{1,19})|(?:club|public)\d+)\|([^\]\n]*)\]")
_USERNAME = re.compile(r"(?<![\w/])@([A-Za-z0-9_](?:\.?[A-Za-z0-9_]){0,31})(?!\w)")
_TO_A_COMMUNITY = re.compile(r"\s*\[(?:club|public)(\d+)\|")


def decode(raw: str) -> Incoming | None:
    """What a saved record holds for the referee, or None. A malformed one raises."""
    record = Record.model_validate(json.loads(raw))
    match read_event(record.type, record.object):
        case Press() as press:
            return _pressed(press, record.notes)
        case Message() as message if message.action:
            return _membership(message, record.notes)
        case Message() as message:
            return _said(message, record.notes, edited=record.type == "message_edit")
    return _standing(record)


def _standing(record: Record) -> Incoming | None:
    match record.type:
        case "message_allow" | "message_deny":
            where = _where(str(int(record.object["user_id"])))
            return Reachable(where, reachable=record.type == "message_allow")
        case "shut_out":
            return Reachable(_where(record.object["chat"]), reachable=False)
        case "admin":
            return HearingKnown(_where(record.object["chat"]), "all")
        case "not_admin":
            # It may have been given access to the whole conversation, which no method shows.
            return HearingKnown(_where(record.object["chat"]), "unsure")
        case "missed":
            return Missed(PLATFORM)
    return None


def _membership(message: Message, notes: Notes) -> Incoming | None:
    action, where = message.action, _place(message, notes)
    if action is None or not action.type.startswith(("chat_invite_user", "chat_kick_user")):
        return None
    # Whoever comes by a link is the service message's author. Leaving is kicking oneself.
    member, present = action.member_id or message.from_id, action.type.startswith("chat_invite_user")
    if member == -notes.me.id:
        return Arrived(where, "commands") if present else Reachable(where, reachable=False)
    return MembersChanged(where, (str(member),), present) if member > 0 else None


def _pressed(press: Press, notes: Notes) -> Pressed:
    return Pressed(
        where=_place(press, notes),
        who=Who(str(press.user_id), notes.name, notes.username),
        press=f"{press.peer_id}:{press.user_id}:{press.event_id}",
        message=str(press.conversation_message_id or ""),
        payload=_payload_field(press.payload, "button"),
        undated=notes.backlog,
    )


def _said(message: Message, notes: Notes, *, edited: bool) -> Said | None:
    me = notes.me
    addressee = _TO_A_COMMUNITY.match(message.text)
    if message.from_id == -me.id or (addressee and addressee[1] != str(me.id)):
        return None
    text, mentioned = _without_handle(message.text, me)
    # VK's own Start button types «Начать», which here would open the first turn.
    if _payload_field(message.payload, "command") == "start":
        text = "/start"
    where, quoted = _place(message, notes), message.reply_message
    has_media = bool(message.attachments or message.fwd_messages or message.geo)
    wordless = where.private and not (text or notes.file or edited) and has_media
    if not (text or mentioned or notes.file or wordless):
        return None
    marked = _without_links(text).with_usernames(_USERNAME)
    answered = quoted.conversation_message_id if quoted and quoted.from_id == -me.id else None
    return Said(
        where=where,
        who=Who(str(message.from_id), notes.name, notes.username) if message.from_id > 0 else None,
        text=marked.text,
        message=str(message.conversation_message_id),
        sent_at=datetime.fromtimestamp(message.update_time or message.date, UTC),
        mentioned=mentioned,
        reply_to=str(answered) if answered else None,
        edited=edited,
        overheard=not (where.private or edited or mentioned or quoted),
        attachment=notes.file.attachment() if notes.file else None,
        mentions=marked.mentions,
        wordless=wordless,
    )


def _without_links(text: str) -> MarkedText:
    """Leaves of each `[id85|Аня]` its label, which for a person is marked as a mention."""
    links = list(_LINK.finditer(text))
    mentions = tuple(MentionSpan(*link.span(2), user=link[1]) for link in links if link[1])
    markup = (span for link in links for span in ((link.start(), link.start(2)), (link.end(2), link.end())))
    return MarkedText(text, mentions).without(markup)


def _without_handle(text: str, me: Identity) -> tuple[str, bool]:
    """The text, and whether it mentioned the bot."""
    names = "|".join(map(re.escape, filter(None, (f"club{me.id}", f"public{me.id}", me.screen_name))))
    handle = rf"(?:\[(?:{names})\|[^\]\n]*\]|[@*](?:{names})(?![\w.]))[,:]?( *)"

    def remove(found: re.Match[str]) -> str:
        # In "/hire@bot 3 imps" the space after the handle is the only one.
        return found[1] if text[: found.start()][-1:].strip() else ""

    cleared, mentions = re.subn(handle, remove, text, flags=re.IGNORECASE)
    return cleared.strip(), mentions > 0


def _payload_field(payload: Any, name: str) -> str:
    """A payload comes as an object or as its JSON, and a person can put anything in it."""
    if isinstance(payload, str):
        with suppress(ValueError):
            payload = json.loads(payload)
    value = payload.get(name) if isinstance(payload, dict) else None
    return value if isinstance(value, str) else ""


def _place(event: Message | Press, notes: Notes) -> Where:
    return _where(chat_id(notes.me, event.peer_id), notes.title)


def _where(chat: str, title: str = "") -> Where:
    return Where(PLATFORM, chat, not is_conversation(peer_of(chat)), title)
