"""The outbox loop's database access: reads the posts to send next, and records the results."""

import json
import logging
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pydantic import ValidationError

from bot.chat.incoming import Where
from bot.chat.message import Message
from bot.chat.platform import Outgoing
from bot.runtime.delivery.merging import MOST_MERGED, merge, mergeable
from bot.runtime.process.database_thread import DatabaseThread
from storage.errors import StorageError
from storage.tables import Chat, Post
from storage.transaction import Transaction

log = logging.getLogger(__name__)

BATCH = 400


class Progress(NamedTuple):
    """How far a post of several parts has got."""

    parts: int = 0
    message: str | None = None
    """The platform's id of the latest text among them."""


class Fittings(NamedTuple):
    """What the bot has set up in a group: its pinned message, and the accounts with the master's menu."""

    pinned: str | None
    masters: frozenset[str]


@dataclass(frozen=True, slots=True)
class QueuedPost:
    """An outbox row that is ready to be sent."""

    post: int
    chat: int
    outgoing: Outgoing
    press: str | None
    hearing_known: bool
    merged: Sequence[int] = ()
    """The later posts that go out in its message."""
    fittings: Fittings | None = None
    """Set on the group's status."""


@dataclass(slots=True)
class _Marks:
    sent: dict[int, str | None] = field(default_factory=dict)
    failed: set[int] = field(default_factory=set)
    progress: str | None = None
    """Every half-sent post's progress as JSON, if it has changed."""
    fittings: dict[int, Fittings] = field(default_factory=dict)


class OutboxCursor:
    """Reader and updater of one platform's outbox.

    It gathers results in memory and writes them in one transaction with the next read.
    """

    def __init__(self, platform: str, thread: DatabaseThread) -> None:
        self._platform = platform
        self._thread = thread
        self._progress_mark = f"{platform}.half_sent"
        self._progress: dict[str, Progress] = {}
        self._marks = _Marks()

    async def open(self) -> None:
        saved = await self._thread.transact(lambda transaction: transaction.mark(self._progress_mark))
        self._progress = {key: Progress(*progress) for key, progress in json.loads(saved or "{}").items()}

    def progress(self, queued: QueuedPost) -> Progress:
        return self._progress.get(queued.outgoing.key, Progress())

    def advance(self, queued: QueuedPost, progress: Progress) -> None:
        self._progress[queued.outgoing.key] = progress
        self._marks.progress = json.dumps(self._progress)

    def mark_sent(self, queued: QueuedPost, message: str | None) -> None:
        self._marks.sent |= dict.fromkeys((queued.post, *queued.merged), message)
        self._forget_progress(queued)

    def mark_failed(self, queued: QueuedPost) -> None:
        self._marks.failed |= {queued.post, *queued.merged}
        self._forget_progress(queued)

    def mark_fitted(self, queued: QueuedPost, fittings: Fittings) -> None:
        self._marks.fittings[queued.chat] = fittings

    async def exchange(
        self,
        busy_chats: Collection[int],
        busy_toasts: Collection[int],
        backed_up: Mapping[int, int],
        *,
        toasts_only: bool = False,
    ) -> list[QueuedPost]:
        """Saves the results so far, and returns the oldest waiting posts that nobody has in hand.

        The queues of the `backed_up` chats are merged first, each with room for so many buttons. That is
        saved before the message is sent, so another attempt, even after a crash, sends the very same one.
        """
        read = partial(self._read, list(busy_chats), list(busy_toasts), 0 if toasts_only else BATCH)
        marks, self._marks = self._marks, _Marks()

        def write_and_read(transaction: Transaction) -> list[QueuedPost]:
            self._write(marks, transaction)
            for chat, most_buttons in backed_up.items():
                _merge_queue(transaction, chat, most_buttons)
            return read(transaction)

        try:
            return await self._thread.transact(write_and_read)
        except BaseException:
            self._marks.sent |= marks.sent
            self._marks.failed |= marks.failed
            self._marks.progress = self._marks.progress or marks.progress
            self._marks.fittings = marks.fittings | self._marks.fittings
            raise

    async def close(self) -> None:
        try:
            await self._thread.transact(partial(self._write, self._marks))
        except StorageError as fault:
            if sent := len(self._marks.sent):
                log.warning("Messages that will be sent again, as they cannot be marked: %d. %s", sent, fault)

    def _forget_progress(self, queued: QueuedPost) -> None:
        if self._progress.pop(queued.outgoing.key, None):
            self._marks.progress = json.dumps(self._progress)

    def _write(self, marks: _Marks, transaction: Transaction) -> None:
        transaction.outbox.mark_sent(marks.sent)
        if marks.failed:
            transaction.outbox.mark_failed(marks.failed)
        if marks.progress:
            transaction.set_mark(self._progress_mark, marks.progress)
        for chat_id, fittings in marks.fittings.items():
            chat = transaction.directory.chat_by_id(chat_id)
            if chat.campaign_id and chat.pinned != fittings.pinned:  # the status may be asking to be pinned
                transaction.games.redraw_at_once(chat.campaign_id)
            chat.pinned, chat.menu_holders = fittings.pinned, " ".join(fittings.masters)

    def _read(
        self, busy_chats: Sequence[int], busy_toasts: Sequence[int], limit: int, transaction: Transaction
    ) -> list[QueuedPost]:
        outbox = transaction.outbox
        queued_posts = []
        for post, chat in (
            *outbox.waiting_toasts(self._platform, BATCH, busy_toasts),
            *outbox.waiting_messages(self._platform, limit, busy_chats),
        ):
            try:
                queued_posts.append(_queued_post(post, chat, transaction))
            except ValidationError:
                log.exception("Post %d cannot be read, and is set aside.", post.id)
                outbox.mark_failed([post.id])
        return queued_posts


def _merge_queue(transaction: Transaction, chat_id: int, most_buttons: int) -> None:
    with suppress(ValidationError):  # an unreadable post is set aside when its turn comes
        posts = mergeable(transaction.outbox.queue_of(chat_id, MOST_MERGED), most_buttons)
        for post in posts if len(posts) > 1 else ():
            post.merged_into = posts[0].id


def _queued_post(post: Post, chat: Chat, transaction: Transaction) -> QueuedPost:
    later = transaction.outbox.merged_with(post) if post.merged_into else ()
    message, payloads = merge([post, *later]) if later else (Message.model_validate_json(post.document), [])
    people = {mention.person for line in message.lines for mention in line.mentions}.union(message.masters)
    outgoing = Outgoing(
        # Never the first post's own key, or VK could drop them all as a repeat of that one.
        key=f"{post.key}+" if later else post.key,
        where=Where(chat.platform, chat.external_id, chat.private, chat.title, post.thread),
        message=message,
        accounts=transaction.directory.accounts_of(chat.platform, people) if people else {},
        replaces=post.replaces,
        quotes=post.quotes,
        payloads=payloads,
    )
    return QueuedPost(
        post.id,
        chat.id,
        outgoing,
        post.press,
        hearing_known=chat.private or chat.hearing is not None,
        merged=[each.id for each in later],
        fittings=Fittings(chat.pinned, frozenset((chat.menu_holders or "").split()))
        if message.pinned
        else None,
    )
