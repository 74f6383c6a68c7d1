"""Plays lines through the whole service and its adapters, against fake servers and on a clock of ours.

It plays the same lines as `ChatDriver`. A name may say which messenger it writes from: `Аня@vk: /ход`.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

from bot.adapters.console.script import perform
from bot.chat.message import Button, message
from bot.cli import service
from bot.runtime import intake, scheduler
from bot.runtime.delivery import outbox_loop
from bot.runtime.games.campaigns import read_campaign
from bot.runtime.games.saves import GameCache
from bot.runtime.process import backoff, clock, housekeeping, watchdog, worker
from bot.runtime.referee import redraws
from bot.runtime.referee.batches import Referee
from tests.bot.chat_driver import START, ChatDriver, Replies
from tests.fakes.adapters import adapter_for
from tests.fakes.server import is_status
from tests.fakes.sql import sql
from tests.fakes.waiting import PATIENCE, running, until

_WORK_LEFT = """
    SELECT
        EXISTS (SELECT 1 FROM inbox WHERE status = 'waiting') OR EXISTS (
            SELECT 1 FROM outbox
            WHERE status IN ('waiting', 'draft') AND chat_id IN (SELECT id FROM chat WHERE reachable)
        ),
        min(wake_at),
        min(redraw_at)
    FROM game
"""
"""One statement, since it is asked a hundred times a second, each on a new connection."""


class MessengerDriver(ChatDriver):
    """A `ChatDriver` that plays through fake messengers.

    The first server's group is "group" in what is heard, and another's is "group@vk".
    """

    def __init__(self, database, servers, monkeypatch, seed=1, model=None):
        self.database = database
        self._model = model
        self.servers = {server.name: server for server in servers}
        self.groups = {server.name: server.group() for server in servers}
        self.homes = {}
        """By name, the messenger of someone who does not use the first."""
        self.now = START
        self.skew = timedelta(0)
        """How far the host's system clock has jumped from `now`, which is the messengers' time."""
        self.heard = Replies()
        self._cache = GameCache()
        self._first = servers[0].name
        self._users = {}
        self._seen = {}
        self._pressers = {}
        self._waits_until = None
        self._service = None
        for server in servers:
            server.clock = lambda: self.now.timestamp()
        system = SimpleNamespace(now=lambda _zone: self.now + self.skew)
        for module, name, value in (
            (clock, "datetime", system),
            (clock, "time", SimpleNamespace(monotonic=lambda: (self.now - START).total_seconds())),
            (intake, "FROZEN_SECONDS", PATIENCE),
            (intake, "_IDLE_PAUSE", 0.005),
            (housekeeping, "datetime", system),
            (redraws, "_ROUND_SECONDS", 0.03),
            (watchdog, "datetime", system),
            (scheduler, "_TICK_SECONDS", 0.05),
            (backoff, "FIRST_PAUSE", 0.005),
            (backoff, "LONGEST_PAUSE", 0.02),
            (outbox_loop, "_HOLD_SECONDS", 0.05),
            (outbox_loop, "_IDLE_SECONDS", 0.2),
            (outbox_loop, "_GRACE_SECONDS", 0.1),
            (service, "Referee", partial(Referee, seed=seed)),
            (worker, "_new_pool", lambda *_: ThreadPoolExecutor()),
        ):
            monkeypatch.setattr(module, name, value)

    async def __aenter__(self):
        await self.start()
        await until(lambda: all(server.POLL in server.calls for server in self.servers.values()))
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        self._service = AsyncExitStack()
        adapters = [adapter_for(server) for server in self.servers.values()]
        for adapter in adapters:
            self._service.push_async_callback(adapter.close)
        await self._service.enter_async_context(
            running(service.run(self.database, adapters, paced=False, model=self._model))
        )

    async def stop(self):
        await self._service.aclose()

    @asynccontextmanager
    async def downtime(self):
        await self.stop()
        try:
            yield
        finally:
            await self.start()

    async def __call__(self, script):
        """Lets the bot answer each line in turn, and returns the answer to the last."""
        for line in script.strip().split("\n"):
            self.act(line)
            answer = await self.settled()
        return answer

    def act(self, script):
        """Says and presses without waiting for the bot."""
        for line in script.strip().split("\n"):
            perform(self, line)

    async def settled(self):
        """Waits until the bot has nothing left to do, and returns what it said meanwhile."""
        await until(self._idle)
        end, self._waits_until = self._waits_until, None
        while end and self.now < end:
            self.now = min(self._next_wake(), end)
            await until(self._idle)
        answer = Replies(self._news())
        self.heard += answer
        return answer

    def user(self, name):
        """Their messenger, and their account there."""
        name, _, platform = name.partition("@")
        server = self.servers[platform or self.homes.get(name, self._first)]
        if (server, name) not in self._users:
            self._users[server, name] = server.user(name)
        return server, self._users[server, name]

    def code_in(self, heard):
        return re.search(r"/link [A-Z]+", heard.text)[0]

    # What `perform` asks of a room.

    def speak(self, name, text, *, private=False, attachment=None):
        server, user = self.user(name)
        chat = user.chat if private else self.groups[server.name]
        if attachment:
            return server.send_file(user, chat, attachment.name, attachment.content)
        return server.say(user, chat, text)

    def answer(self, name, text):
        server, user = self.user(name)
        question = next(self._in_sight(name))
        server.say(user, question.chat, text, reply_to=question)

    def find_button(self, name, label):
        for post in self._in_sight(name):
            if any(label.lower() in each.lower() for each in post.labels):
                return post, label
        raise AssertionError(f"{name} sees no button {label}")

    def press(self, name, post, label):
        server, user = self.user(name)
        self._pressers[server, server.press(user, post, label)] = name

    def set_standing(self, name, standing, told="service message"):
        server, user = self.user(name)
        status = {"gone": "kicked", "member": "member", "admin": "administrator"}[standing]
        server.set_member(user, self.groups[server.name], status, told)

    def wait(self, length):
        self._waits_until = self.now + length

    def _in_sight(self, name):
        server, user = self.user(name)
        return (post for post in reversed(self._seen) if post.chat in (user.chat, self.groups[server.name]))

    def _idle(self):
        if any(server.pending for server in self.servers.values()):
            return False
        ((has_work, *wakes),) = sql(self.database.location, _WORK_LEFT)
        return not has_work and min(map(self._moment, wakes)) > self.now

    def _next_wake(self):
        ((_, wake_at, _),) = sql(self.database.location, _WORK_LEFT)
        return self._moment(wake_at)

    def _moment(self, stored):
        """A time of the host's as the messengers have it, or with none a very late one."""
        return datetime.fromisoformat(str(stored or "9000-01-01")).replace(tzinfo=UTC) - self.skew

    def _news(self):
        for server in self.servers.values():
            for chat in server.chats.values():
                to = chat.title if chat.type == "private" else "group"
                to += "" if server.name == self._first else f"@{server.name}"
                for post in chat.posts:
                    if not is_status(post.text) and self._seen.get(post) != (post.text, post.labels):
                        self._seen.pop(post, None)
                        self._seen[post] = (post.text, post.labels)
                        yield _shown(to, post.text, post.labels, post)
        for (server, press), name in list(self._pressers.items()):
            del self._pressers[server, press]
            if toast := server.presses[press]:
                yield _shown(name, toast)

    def load(self):
        server = self.servers[self._first]
        with self.database.transaction() as transaction:
            chat = transaction.directory.find_chat((server.name, server.address(self.groups[server.name])))
            game = transaction.games.get(chat.campaign_id)
            return read_campaign(game), self._cache.rulebook(transaction, game)


def _shown(to, text, labels=(), post=None):
    buttons = [Button(label=label, order="") for label in labels]
    return SimpleNamespace(to=to, message=message(text, rows=[buttons]), post=post, toast=post is None)
