"""Finds a forum topic that takes the bot's messages, when the one that they were meant for does not."""

from collections.abc import Sequence
from typing import Any

from bot.chat.incoming import Where

_CLOSED = ("thread not found", "topic_closed", "topic_deleted")


class Topics:
    """A memory of the topic in which each forum last spoke."""

    def __init__(self) -> None:
        self._latest: dict[str, int] = {}

    def note(self, batch: Sequence[dict[str, Any]]) -> None:
        for update in batch:
            match update.get("callback_query", update):
                case {
                    "message": {
                        "is_topic_message": True,
                        "message_thread_id": int(topic),
                        "chat": {"id": chat},
                    }
                }:
                    self._latest[str(chat)] = topic

    def to_try(self, where: Where) -> list[int | None]:
        """The message's own topic, then General, which is None, then wherever people are talking."""
        own = int(where.thread) if where.thread else None
        return list(dict.fromkeys((own, None, self._latest.get(where.chat))))


def is_closed_topic(refusal: Exception) -> bool:
    return any(sign in str(refusal).lower() for sign in _CLOSED)
