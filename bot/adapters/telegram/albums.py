"""Finds the messages of an album that add nothing to it. Telegram sends each picture as a message."""

from collections.abc import Sequence
from typing import Any

_MOST_REMEMBERED = 1000


class Albums:
    """A memory of recent albums, by which a caption is read once and a bare album is reported once."""

    def __init__(self) -> None:
        self._captions: dict[tuple[str, str], dict[str, Any]] = {}
        """By chat and album: the id of the first message with each caption, the empty one included."""

    def repeats(self, batch: Sequence[dict[str, Any]]) -> set[int]:
        """The places in the batch of messages that repeat their album's caption, or need none."""
        items = []
        for place, update in enumerate(batch):
            match update.get("message"):
                case {"media_group_id": album, "chat": {"id": chat}, "message_id": id, **rest}:
                    captions = self._captions.setdefault((str(chat), str(album)), {})
                    caption = str(rest.get("caption") or "")
                    captions.setdefault(caption, id)
                    items.append((place, id, caption, captions))
        for album in list(self._captions)[:-_MOST_REMEMBERED]:
            del self._captions[album]
        return {
            place
            for place, id, caption, captions in items
            if captions[caption] != id or (not caption and len(captions) > 1)
        }
