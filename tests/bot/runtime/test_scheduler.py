import asyncio
from contextlib import closing
from datetime import datetime, timedelta
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.runtime.process import backoff, clock
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.scheduler import Scheduler
from storage.errors import StorageError
from tests.fakes.waiting import running, until


class Referee:
    """Works through scripted batches: a name is noted as done, and an exception is raised."""

    def __init__(self):
        self.inbox, self.timers, self.done = [], [], []

    def handle_waiting(self, now, read_to):
        return self._take(self.inbox)

    def fire_timers(self, now, read_to):
        return self._take(self.timers)

    def awaited_platforms(self, now, read_to):
        return set()

    def plan_shifting(self, jump):
        return []

    def _take(self, batches):
        if not batches:
            return 0
        batch = batches.pop(0)
        if isinstance(batch, Exception):
            raise batch
        self.done.append(batch)
        return 1


def an_intake(read_to=True, pouring=False):
    return SimpleNamespace(
        name="fake", read_to=read_to, pouring=pouring, tick=AsyncMock(), silent=False, listened_at=None
    )


@pytest.fixture
def referee():
    return Referee()


@pytest.fixture
def scheduler(referee, monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.001)
    with closing(DatabaseThread(database=None)) as thread:
        yield Scheduler(referee, thread, clock.Clock())


async def test_updates_and_timers_take_turns_and_listeners_hear_of_each_batch(scheduler, referee):
    referee.inbox, referee.timers = ["orders", "more orders"], ["close", "another close"]
    heard = []
    scheduler.after_work(lambda: heard.append(referee.done[-1]))
    async with running(scheduler.run()):
        await until(lambda: len(heard) == 2)
    assert referee.done == ["orders", "close", "more orders", "another close"]
    assert heard == ["close", "another close"]


async def test_a_tick_fires_a_deadline_that_nobody_announced(scheduler, referee):
    referee.timers = ["first"]
    async with running(scheduler.run()):
        await until(lambda: referee.done)
        referee.timers.append("second")
        await until(lambda: len(referee.done) == 2)
    assert referee.done == ["first", "second"]


async def test_it_ticks_on_after_the_system_clock_has_jumped_back(scheduler, referee, monkeypatch):
    class Earlier(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) - timedelta(hours=1)

    monkeypatch.setattr("bot.runtime.scheduler._TICK_SECONDS", 0.02)
    referee.timers = ["first"]
    async with running(scheduler.run()):
        await until(lambda: referee.done)
        for module in (
            "bot.runtime.process.clock",
            "apscheduler.schedulers.base",
            "apscheduler.triggers.interval",
        ):
            monkeypatch.setattr(f"{module}.datetime", Earlier)
        await asyncio.sleep(0.1)
        referee.timers.append("second")
        await until(lambda: referee.done == ["first", "second"])


async def test_the_start_waits_for_the_backlogs_but_not_for_long(scheduler, referee, monkeypatch):
    monkeypatch.setattr("bot.runtime.scheduler.GATHERING_SECONDS", 0.5)
    scheduler.read_from(an_intake(read_to=None))
    referee.inbox = ["orders"]
    async with running(scheduler.run()):
        await asyncio.sleep(0.05)
        assert referee.done == []
        await until(lambda: referee.done == ["orders"])


async def test_a_batch_waits_for_a_flood_to_be_saved(scheduler, referee, monkeypatch):
    monkeypatch.setattr("bot.runtime.scheduler.FLOOD_SECONDS", 3600)
    backlog = an_intake(pouring=True)
    scheduler.read_from(backlog)
    referee.inbox = ["orders"]
    async with running(scheduler.run()):
        await asyncio.sleep(0.05)
        assert referee.done == []
        backlog.pouring = False
        await until(lambda: referee.done == ["orders"])


async def test_a_flood_that_never_ends_stops_neither_orders_nor_timers(scheduler, referee, monkeypatch):
    monkeypatch.setattr("bot.runtime.scheduler.FLOOD_SECONDS", 0.01)
    scheduler.read_from(an_intake(pouring=True))
    referee.inbox, referee.timers = ["orders", "more orders"], ["close"]
    async with running(scheduler.run()):
        await until(lambda: referee.done == ["orders", "close", "more orders"])


@pytest.mark.parametrize("fault", [StorageError("The disk is full."), KeyError("a bug")])
async def test_a_failed_batch_is_logged_and_tried_again(scheduler, referee, fault, caplog):
    referee.inbox = [fault, "orders"]
    async with running(scheduler.run()):
        await until(lambda: referee.done)
    assert str(fault) in caplog.text
