"""The loop that sends one platform's outbox: each chat in order, and no chat waiting for another."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from bot.chat.incoming import Where
from bot.chat.platform import ChatChanged, Outgoing, Overloaded, Part, Platform, PlatformError, Updates
from bot.failure import Failure
from bot.runtime.delivery.outbox_cursor import BATCH, Fittings, OutboxCursor, Progress, QueuedPost
from bot.runtime.delivery.sender import Sender, Stopped
from bot.runtime.process.backoff import retry

log = logging.getLogger(__name__)

_MOST_CHATS = 500
"""Served at once. Far more than any platform's overall rate can keep busy."""
_HOLD_SECONDS = 1.0
_GRACE_SECONDS = 5.0
_IDLE_SECONDS = 5.0
"""Between looks that nothing has asked for, since a `keeper` command may post from another process."""

_Tasks = dict[int, asyncio.Task[None]]


class OutboxLoop:
    """Sends one platform's queued posts, several chats at a time."""

    def __init__(
        self,
        platform: Platform,
        cursor: OutboxCursor,
        sender: Sender,
        report: Callable[[Updates], Awaitable[None]],
    ) -> None:
        """`report` puts what the loop learns about a chat into the inbox."""
        self._platform = platform
        self._cursor = cursor
        self._sender = sender
        self._report = report
        self._woken = asyncio.Event()
        self._chats: _Tasks = {}
        self._toasts: _Tasks = {}
        self._surveyed: set[int] = set()
        self._backed_up: dict[int, int] = {}
        """The chats that have just waited for their rate, with the room for buttons on a merged message."""
        self._fatal: BaseException | None = None

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        """Runs until cancelled; then lets the requests under way end, and saves what was sent."""
        await retry("read the outbox", self._cursor.open)
        try:
            while self._fatal is None:
                self._woken.clear()
                queued_posts = await retry("read the outbox", self._exchange)
                self._dispatch(queued_posts)
                if len(queued_posts) < BATCH:
                    look = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.wake)
                    await self._woken.wait()
                    look.cancel()
            raise self._fatal
        finally:
            await self._finish()

    async def _exchange(self) -> list[QueuedPost]:
        full = len(self._chats) >= _MOST_CHATS
        backed_up, self._backed_up = self._backed_up, {}
        return await self._cursor.exchange(self._chats, self._toasts, backed_up, toasts_only=full)

    def _dispatch(self, queued_posts: Sequence[QueuedPost]) -> None:
        queues: defaultdict[int, list[QueuedPost]] = defaultdict(list)
        for queued in queued_posts:
            if queued.press is None:
                queues[queued.chat].append(queued)
            else:
                self._start(self._toasts, queued.post, self._toast(queued, queued.press))
        for chat, queue in queues.items():
            self._start(self._chats, chat, self._serve_chat(queue))

    def _start(self, tasks: _Tasks, key: int, work: Coroutine[None, None, None]) -> None:
        tasks[key] = asyncio.create_task(work)
        tasks[key].add_done_callback(partial(self._end, tasks, key))

    def _end(self, tasks: _Tasks, key: int, task: asyncio.Task[None]) -> None:
        del tasks[key]
        if not task.cancelled() and (error := task.exception()):
            self._fatal = error
        self.wake()

    async def _finish(self) -> None:
        self._sender.stop()
        if tasks := [*self._chats.values(), *self._toasts.values()]:
            await asyncio.wait(tasks, timeout=_GRACE_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        await self._cursor.close()

    async def _toast(self, queued: QueuedPost, press: str) -> None:
        # One attempt: by the time of a second, the press would be too old to answer.
        try:
            await self._platform.toast(press, queued.outgoing.message.text)
        except PlatformError as fault:
            log.info("A press in %s went unanswered. %s", self._platform.name, fault)
            self._cursor.mark_failed(queued)
        else:
            self._cursor.mark_sent(queued, None)

    async def _serve_chat(self, queue: Sequence[QueuedPost]) -> None:
        """Stops where the chat's rate makes it wait, so that the rest is merged with what comes meanwhile."""
        first, where = queue[0], queue[0].outgoing.where
        with suppress(Stopped):
            try:
                for queued in queue:
                    await self._deliver(queued)
                    self.wake()
                    if self._sender.chat_delay(where):
                        break
            except ChatChanged as change:
                log.info("Posts for %s wait. %s", _name(where), change)
                await self._report(change.updates)
                # Time for the referee to park or readdress them before they are read again.
                await self._sender.pause(_HOLD_SECONDS)
            else:
                await self._survey(first)
                if delay := self._sender.chat_delay(where):
                    await self._sender.pause(delay)
                    self._backed_up[first.chat] = self._platform.limits.buttons

    async def _deliver(self, queued: QueuedPost) -> None:
        try:
            message = await self._send_parts(queued)
        except (ChatChanged, Stopped, Failure):
            raise
        except Exception as fault:
            _log_loss(f"Post {queued.post}", queued.outgoing.where, fault)
            self._cursor.mark_failed(queued)
        else:
            self._cursor.mark_sent(queued, message)
            if queued.fittings and message:
                await self._fit_out(queued, queued.fittings, message)

    async def _fit_out(self, queued: QueuedPost, fittings: Fittings, message: str) -> None:
        """Pins the status, and hands out the master's menu. What fails is tried again at the next redraw."""
        where, masters = queued.outgoing.where, frozenset(queued.outgoing.accounts.values())
        if fittings.masters != masters:
            with _optional("set the master's menu", where):
                await self._platform.appoint(where, masters, fittings.masters)
                fittings = fittings._replace(masters=masters)
        if fittings.pinned != message:
            with _optional("pin the status", where):
                await self._platform.pin(where, message, fittings.pinned)
                fittings = fittings._replace(pinned=message)
        if fittings != queued.fittings:
            self._cursor.mark_fitted(queued, fittings)

    async def _send_parts(self, queued: QueuedPost) -> str | None:
        """Sends those that have not gone yet. Returns the id of the message with the buttons."""
        parts = self._platform.parts(queued.outgoing)
        done, message = self._cursor.progress(queued)
        for number, part in enumerate(parts[done:], start=done + 1):
            if part.stand_in:
                message = await self._attach(part, queued)
                if message is None:
                    message = await self._sender.send(part.stand_in, queued.outgoing.where)
            elif part.attachment:
                lost = await self._attach(part, queued) is None
                if lost and queued.outgoing.message.file and number == len(parts):
                    message = await self._own_up(queued.outgoing, message)
            else:
                message = await self._sender.send(part, queued.outgoing.where)
            if number < len(parts):
                self._cursor.advance(queued, Progress(number, message))
                self.wake()
        return message

    async def _attach(self, part: Part, queued: QueuedPost) -> str | None:
        try:
            return await self._sender.send(part, queued.outgoing.where)
        except (Stopped, Failure):
            raise
        except Overloaded as reason:
            log.info("Post %d goes without its picture. %s", queued.post, reason)
            return None
        except Exception as fault:
            _log_loss(f"An attachment of post {queued.post}", queued.outgoing.where, fault)
            return None

    async def _own_up(self, outgoing: Outgoing, message: str | None) -> str | None:
        """Rewrites a message whose file is lost, so that it sends nobody to look for it."""
        amended = replace(outgoing, message=outgoing.message.without_file(), replaces=message)
        for part in self._platform.parts(amended):
            if not part.attachment:
                message = await self._sender.send(part, outgoing.where)
        return message

    async def _survey(self, queued: QueuedPost) -> None:
        if queued.hearing_known or queued.chat in self._surveyed:
            return
        self._surveyed.add(queued.chat)
        try:
            await self._report(await self._platform.survey(queued.outgoing.where))
        except PlatformError as fault:
            log.info("Cannot tell what the bot hears in %s. %s", _name(queued.outgoing.where), fault)


def _name(where: Where) -> str:
    return f"{where.platform} chat {where.chat}"


@contextmanager
def _optional(task: str, where: Where) -> Iterator[None]:
    try:
        yield
    except PlatformError as fault:
        log.info("Cannot %s in %s. %s", task, _name(where), fault)


def _log_loss(what: str, where: Where, fault: Exception) -> None:
    bug = None if isinstance(fault, PlatformError) else fault
    log.error("%s cannot be sent to %s, and is set aside. %s", what, _name(where), fault, exc_info=bug)
