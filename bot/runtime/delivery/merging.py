"""Merging the replies that queue for one chat into one message.

The posts stay as they are in the outbox, so each button keeps its own post's owner, turn and once-only mark.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.incoming import button_payload
from bot.chat.message import LONGEST_LABEL, Button, Line, Message, grid, shorten
from storage.tables import Post

MOST_MERGED = 20
_LONGEST_MERGED = 3000
"""In characters. With the names, it still makes one chat message on every platform."""
_LONGEST_NAME = 16


class Merged(NamedTuple):
    message: Message
    payloads: list[str]
    """Of its buttons, in reading order."""


def merge(posts: Sequence[Post]) -> Merged:
    """One message can quote only one order, so each reply is headed by the name of whom it answers."""
    replies = [Message.model_validate_json(post.document) for post in posts]
    lines: list[Line] = []
    offered: dict[tuple[str, int | None, str], tuple[Button, str, str]] = {}
    for post, reply in zip(posts, replies, strict=True):
        name = shorten(reply.addressee, _LONGEST_NAME)
        lines += [Line(text=""), *([Line(text=f"{name}:", style="title")] if name else []), *reply.lines]
        for place, button in enumerate(reply.buttons):
            # A bare order, such as "ready", acts for whoever presses it. Any other is its reply's own.
            whose = name if " " in button.order else ""
            offered[button.order, button.owner, whose] = button, whose, button_payload(post.key, place)
    labels = Counter(button.label for button, _, _ in offered.values())
    buttons = [
        _signed(button, name) if name and labels[button.label] > 1 else button
        for button, name, _ in offered.values()
    ]
    message = Message(lines=tuple(lines[1:]), rows=tuple(grid(buttons)))
    return Merged(message, [payload for _, _, payload in offered.values()])


def mergeable(queue: Sequence[Post], most_buttons: int) -> Sequence[Post]:
    """As many of a chat's next posts as make one message that loses nothing."""
    for size, post in enumerate(queue):
        if not (_is_plain(post) and _setting(post) == _setting(queue[0])):
            return queue[:size]
        whole = merge(queue[: size + 1]).message
        labels = [button.label for button in whole.buttons]
        if len(whole.text) > _LONGEST_MERGED or len(labels) > min(most_buttons, len(set(labels))):
            return queue[:size]
    return queue


def _is_plain(post: Post) -> bool:
    """It is new, and nothing will look for it by its message: no answer, no edit of a card or a board."""
    if post.replaces or post.board or post.merged_into:
        return False
    reply = Message.model_validate_json(post.document)
    return not (reply.question or reply.venture or reply.card or reply.picture or reply.file or reply.rings)


def _setting(post: Post) -> tuple[object, ...]:
    return post.thread, post.game_id, post.turn


def _signed(button: Button, name: str) -> Button:
    return button.model_copy(update={"label": shorten(f"{name}: {button.label}", LONGEST_LABEL)})
