"""Detects that the bot has been added to a group.

One adding may come as a change of membership, as a service message, or as both. A group that turns
into a supergroup sends the same change of membership, though nobody added anything.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from bot.adapters.telegram.records import Identity, Record

_SAME_EVENT_SECONDS = 60
_SIGNS = {"new_chat_members", "group_chat_created", "migrate_to_chat_id", "migrate_from_chat_id"}

Batch = Sequence[dict[str, Any]]


class Arrivals:
    """Picks out the updates that really mean that the bot was added to a group."""

    def __init__(self) -> None:
        self._entered: dict[int, int] = {}
        """When the bot last came into each group, by Telegram's clock."""

    def among(self, batch: Batch, me: Identity) -> set[int]:
        """The places in the batch of one update for each adding. Give it each batch once, in order."""
        records = list(_service_records(batch, me))
        for _, record in records:
            if (message := record.message) and (message.migrate_to_chat_id or message.migrate_from_chat_id):
                self._entered[message.migrate_to_chat_id or message.chat.id] = message.date
        places = set()
        for place, record in records:
            if (change := record.my_chat_member) and not change.new_chat_member.present:
                self._entered.pop(change.chat.id, None)
            elif entry := _entry(record):
                chat, date = entry
                if chat not in self._entered or date - self._entered[chat] > _SAME_EVENT_SECONDS:
                    self._entered[chat] = date
                    places.add(place)
        return places


def has_entry(batch: Batch, me: Identity) -> bool:
    """Whether anything in the batch looks like the bot's coming into a group."""
    return any(_entry(record) for _, record in _service_records(batch, me))


def _entry(record: Record) -> tuple[int, int] | None:
    """The group that the bot came into, and when."""
    if (change := record.my_chat_member) and change.joined and change.chat.type in ("group", "supergroup"):
        return change.chat.id, change.date
    if message := record.message:
        newcomers = {user.id for user in message.new_chat_members or ()}
        if message.group_chat_created or record.me.id in newcomers:
            return message.chat.id, message.date
    return None


def _service_records(batch: Batch, me: Identity) -> Iterator[tuple[int, Record]]:
    for place, update in enumerate(batch):
        message = update.get("message")
        if "my_chat_member" in update or (isinstance(message, dict) and _SIGNS & message.keys()):
            with suppress(ValidationError):  # it is saved all the same, and the referee sets it aside
                yield place, Record.model_validate({**update, "me": me})
