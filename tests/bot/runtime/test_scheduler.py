import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.runtime.process import backoff
from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.scheduler import Scheduler
from storage.errors import StorageError
from tests.fakes.waiting import running, until


class Referee:
    """Works through scripted batches: a name is noted as done, and an exception is raised."""

    def __init__(self):
        self.inbox, self.timers, self.done = [], [], []

    def handle_waiting(self, now):
        return self._take(self.inbox)

    def fire_timers(self, now):
        return self._take(self.timers)

    def has_timers_due(self, now):
        return bool(self.timers)

    def _take(self, batches):
        if not batches:
            return 0
        batch = batches.pop(0)
        if isinstance(batch, Exception):
            raise batch
        self.done.append(batch)
        return 1


@pytest.fixture
def referee():
    return Referee()


@pytest.fixture
def scheduler(referee, monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.001)
    with closing(DatabaseThread(database=None)) as thread:
        yield Scheduler(referee, thread)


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


async def test_a_backlog_holds_everything_at_the_start_and_only_timers_later(scheduler, referee):
    backlog = SimpleNamespace(behind=True, pouring=False)
    scheduler.wait_for(backlog)
    referee.inbox = ["early"]
    async with running(scheduler.run()):
        await asyncio.sleep(0.05)
        assert referee.done == []
        backlog.behind = False
        await until(lambda: scheduler.wake() or referee.done)

        backlog.behind = True
        referee.inbox.append("later")
        await until(lambda: scheduler.wake() or "later" in referee.done)
        referee.timers.append("close")
        referee.inbox.append("last")
        await until(lambda: scheduler.wake() or "last" in referee.done)
        assert referee.timers == ["close"]

        backlog.behind = False
        await until(lambda: "close" in referee.done)


@pytest.mark.parametrize(("timers", "done"), [([], ["orders"]), (["close"], [])])
async def test_a_silent_platform_holds_the_start_only_for_a_deadline(
    scheduler, referee, monkeypatch, timers, done
):
    monkeypatch.setattr("bot.runtime.scheduler.GATHERING_SECONDS", 0)
    scheduler.wait_for(SimpleNamespace(behind=True, pouring=False))
    referee.inbox, referee.timers = ["orders"], timers
    async with running(scheduler.run()):
        await asyncio.sleep(0.05)
        await until(lambda: len(referee.done) >= len(done))
    assert referee.done == done


async def test_a_batch_waits_for_a_flood_to_be_saved(scheduler, referee, monkeypatch):
    monkeypatch.setattr("bot.runtime.scheduler.FLOOD_SECONDS", 3600)
    backlog = SimpleNamespace(behind=False, pouring=True)
    scheduler.wait_for(backlog)
    referee.inbox = ["orders"]
    async with running(scheduler.run()):
        await asyncio.sleep(0.05)
        assert referee.done == []
        backlog.pouring = False
        await until(lambda: referee.done == ["orders"])


async def test_a_flood_that_never_ends_stops_neither_orders_nor_timers(scheduler, referee, monkeypatch):
    monkeypatch.setattr("bot.runtime.scheduler.FLOOD_SECONDS", 0.01)
    scheduler.wait_for(SimpleNamespace(behind=False, pouring=True))
    referee.inbox, referee.timers = ["orders", "more orders"], ["close"]
    async with running(scheduler.run()):
        await until(lambda: referee.done == ["orders", "close", "more orders"])


@pytest.mark.parametrize("fault", [StorageError("The disk is full."), KeyError("a bug")])
async def test_a_failed_batch_is_logged_and_tried_again(scheduler, referee, fault, caplog):
    referee.inbox = [fault, "orders"]
    async with running(scheduler.run()):
        await until(lambda: referee.done)
    assert str(fault) in caplog.text
