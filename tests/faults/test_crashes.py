"""`keeper run` as a process, while it, its database or its disk fails under players who play on."""

import asyncio
import os
import resource
import signal
from contextlib import closing
from pathlib import Path

import pytest

from storage.database import Database
from tests.fakes.postgres import PASSWORD
from tests.fakes.sql import break_lock, sql
from tests.fakes.waiting import until

PRIMARY, STANDBY, STEPPED_DOWN = "This process is the primary", "Standing by", "has stopped serving"


async def stand_by(standby):
    await standby.launch()
    await until(lambda: STANDBY in standby.log)


async def test_fifty_kills_at_random_moments_lose_no_order_and_repeat_none(workload, host, location):
    async with workload.playing():
        for _ in range(50):
            before = workload.replies
            if workload.chance.random() < 0.7:  # or else while it is still starting
                await until(lambda: workload.replies > before)  # noqa: B023
            workload.order(workload.chance.randint(0, 12))
            await asyncio.sleep(workload.chance.uniform(0, 0.1))
            await host.kill()
            await host.start()
    # Downtime is given back, so on a slow machine no deadline may have come yet.
    await until(
        lambda: sql(location, "SELECT id FROM journal WHERE kind = 'TurnClosed' AND person_id IS NULL")
    )
    await workload.audit()
    assert "ERROR" not in host.log


async def test_a_standby_keeps_silent_and_takes_over_when_the_primary_dies_or_stops(workload, host, standby):
    async with workload.playing():
        await stand_by(standby)
        await workload.goes_on()
        assert "Serving" not in standby.log
        await host.kill()
        await until(lambda: PRIMARY in standby.log)
        await workload.goes_on()

        await stand_by(host)
        assert await standby.stop() == 0
        await until(lambda: host.log.count(PRIMARY) == 2)
    await workload.audit()
    assert "ERROR" not in host.log + standby.log


async def test_a_clean_stop_repeats_no_reply_and_a_standby_stops_cleanly_too(
    workload, host, standby, location
):
    await stand_by(standby)
    assert await standby.stop() == 0
    async with workload.playing():
        for _ in range(3):
            workload.order(30)
            await workload.goes_on()
            assert await host.stop() == 0
            await host.start()
    await workload.audit()
    assert await host.stop() == 0
    replies = "SELECT count(*) FROM outbox WHERE status = 'sent' AND board IS NULL"
    assert [(workload.replies,)] == sql(location, replies)
    assert host.log.count("Stopped.") == 4


async def test_a_primary_that_loses_its_lock_gives_way(workload, host, standby, location):
    async with workload.playing():
        await workload.goes_on()
        # It will wake with an update in hand, believing itself the primary.
        with closing(Database(location)) as database, database.connection():
            os.kill(host.pid, signal.SIGSTOP)  # between two transactions of its own
            break_lock(location)
        await standby.launch()
        await until(lambda: PRIMARY in standby.log)
        await workload.goes_on()
        os.kill(host.pid, signal.SIGCONT)
        await until(lambda: STANDBY in host.log)
    await workload.audit()
    assert (host.log.count(PRIMARY), host.log.count(STEPPED_DOWN)) == (1, 1)


@pytest.mark.parametrize("halt", ["stop", "crash"])
async def test_after_postgresql_restarts_exactly_one_of_two_serves(postgres, workload, host, standby, halt):
    await stand_by(standby)
    async with workload.playing():
        await workload.goes_on()
        await asyncio.to_thread(getattr(postgres, halt))
        try:
            await until(lambda: STEPPED_DOWN in host.log)
            workload.order(20)
        finally:
            await asyncio.to_thread(postgres.start)
        await workload.goes_on()
    await workload.audit()
    log = host.log + standby.log
    assert (log.count(PRIMARY), log.count(STEPPED_DOWN)) == (2, 1)
    assert PASSWORD not in log
    assert "Traceback" not in log


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to limit another process")
async def test_a_full_disk_confirms_nothing_that_was_not_saved(workload, host, telegram, location, request):
    async with workload.playing():
        await workload.goes_on()
        free_space = fill_disk(request, host, location)
        try:
            await until(lambda: "Cannot use the database" in host.log)
            stranger = telegram.user("Вера")
            telegram.say(stranger, stranger.chat, "/бросок к6")
            update = telegram.pending[-1]
            await asyncio.sleep(1)  # several attempts
            assert update in telegram.pending
            assert stranger.chat.posts == []
        finally:
            await asyncio.to_thread(free_space)
        await until(lambda: stranger.chat.posts)
    await workload.audit()
    assert "Traceback" not in host.log


def fill_disk(request, host, location):
    """By a limit on the size of files, which fails a write as a full disk does. Returns the remedy."""
    if "://" in location:
        postgres = request.getfixturevalue("postgres")
        postgres.fill_disk()
        return lambda: (postgres.crash(), postgres.start())
    unlimited = resource.prlimit(host.pid, resource.RLIMIT_FSIZE)
    room = Path(f"{location}-wal").stat().st_size
    resource.prlimit(host.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
    return lambda: resource.prlimit(host.pid, resource.RLIMIT_FSIZE, unlimited)
