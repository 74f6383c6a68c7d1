from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.chat.incoming import Said, Where
from bot.chat.platform import Outage
from bot.runtime import intake
from bot.runtime.process import backoff
from bot.runtime.process.clock import Clock
from bot.runtime.process.database_thread import DatabaseThread
from storage.database import Database
from storage.errors import StorageError
from storage.inbox import Inbox
from tests.fakes.outbox import column
from tests.fakes.platform import FakePlatform
from tests.fakes.waiting import running, until


@pytest.fixture
def platform():
    return FakePlatform()


@pytest.fixture
def saved(tmp_path):
    return lambda: column(tmp_path / "keeper.db", "inbox", "raw")


@pytest.fixture
def gaps():
    return []


@pytest.fixture
def new_intake(tmp_path, platform, gaps, monkeypatch):
    async def on_gap(gap):
        gaps.append(gap)

    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.001)
    with (
        closing(Database(str(tmp_path / "keeper.db"))) as database,
        closing(DatabaseThread(database)) as thread,
    ):
        yield lambda: intake.Intake(platform, thread, Clock(), on_news=lambda: None, on_gap=on_gap)


async def test_it_is_behind_until_the_whole_backlog_is_saved_once(new_intake, platform, saved):
    for batch in ({"1": "a"}, Outage("502"), {"1": "a", "2": "b"}):
        platform.batches.put_nowait(batch)
    taker = new_intake()
    async with running(taker.run()):
        await until(lambda: platform.fetches == 4)
        assert not taker.read_to
        platform.batches.put_nowait({})
        await until(lambda: taker.read_to)
    assert saved() == ["a", "b"]


async def test_talk_that_never_pauses_does_not_keep_it_behind(new_intake, platform):
    def sent(hours):
        moment = datetime.now(UTC) + timedelta(hours=hours)
        return Said(Where("fake", "1", private=False), None, "talk", "1", moment)

    platform.decode = {"old": sent(-1), "new": sent(+1)}.get
    platform.batches.put_nowait({"1": "old"})
    taker = new_intake()
    async with running(taker.run()):
        await until(lambda: platform.fetches == 2)
        assert not taker.read_to
        platform.batches.put_nowait({"2": "old", "3": "new"})
        await until(lambda: taker.read_to)


async def test_only_a_full_page_promises_another(new_intake, platform, monkeypatch):
    monkeypatch.setattr(intake, "_NEXT_PAGE_SECONDS", 3600)
    platform.batches.put_nowait({str(key): "a" for key in range(intake.FULL_PAGE)})
    taker = new_intake()
    assert not taker.pouring
    async with running(taker.run()):
        await until(lambda: platform.fetches == 2)
        assert taker.pouring
        platform.batches.put_nowait({"last": "a"})
        await until(lambda: platform.fetches == 3)
        assert not taker.pouring


async def test_only_a_fetch_begun_after_it_was_asked_moves_it_on(new_intake, platform, gaps):
    platform.batches.put_nowait({})
    taker = new_intake()
    async with running(taker.run()):
        await until(lambda: platform.fetches == 2)
        asked = datetime.now(UTC)
        taker.catch_up()
        await until(lambda: platform.fetches == 3)
        platform.batches.put_nowait(Outage("502"))
        await until(lambda: platform.fetches == 4)
        assert (taker.read_to < asked, gaps) == (True, [])
        platform.batches.put_nowait({})
        await until(lambda: taker.read_to > asked)
    assert [gap.since < asked for gap in gaps] == [True]


async def test_nothing_is_confirmed_while_the_disk_fails(new_intake, platform, saved, monkeypatch):
    failures = []

    def full_disk(*_):
        failures.append(platform.fetches)
        raise StorageError("The disk is full.")

    platform.batches.put_nowait({})
    platform.batches.put_nowait({"1": "a"})
    taker = new_intake()
    async with running(taker.run()):
        with monkeypatch.context() as patch:
            patch.setattr(Inbox, "add", full_disk)
            await until(lambda: len(failures) >= 3)
        await until(lambda: platform.fetches == 3)
    assert (set(failures), saved()) == ({2}, ["a"])
