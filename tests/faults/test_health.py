"""`keeper health` and `keeper doctor`, beside the whole service."""

import asyncio
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.adapters.telegram import polling
from bot.cli import service
from bot.runtime.process import backoff, health, watchdog
from bot.runtime.referee.batches import Referee
from storage.database import Database
from tests.fakes.adapters import connected, heard_by
from tests.fakes.server import FOREVER
from tests.fakes.sql import dump, sql
from tests.fakes.waiting import running, until


@pytest.fixture
def serving(location, telegram, monkeypatch):
    monkeypatch.setattr(watchdog, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(watchdog, "STUCK_SECONDS", 0.3)
    monkeypatch.setattr(polling, "POLL_SECONDS", 0)
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0.05)
    monkeypatch.setattr("bot.runtime.scheduler._TICK_SECONDS", 0.05)

    @asynccontextmanager
    async def serve():
        with closing(Database(location, primary=True)) as primary:
            async with (
                connected(telegram) as adapter,
                running(service.run(primary, [adapter], paced=False)),
            ):
                yield

    return serve


@pytest.fixture
def reports(database):
    """Waits until the check has just this to say."""
    return lambda *troubles: until(lambda: health.troubles(database) == list(troubles))


async def test_the_check_passes_only_while_a_bot_is_serving(keeper, serving, reports, location):
    assert "No bot is serving" in keeper("health", "--db", location).err
    async with serving():
        await until(lambda: keeper("health", "--db", location) == (0, "Healthy.\n", ""))
    assert keeper("health", "--db", location).code == 1


@pytest.mark.parametrize(
    ("method", "trouble"),
    [
        ("getUpdates", "No updates come from telegram."),
        ("sendMessage", "No messages get through to telegram."),
    ],
)
async def test_it_fails_for_as_long_as_a_platform_does(serving, reports, telegram, method, trouble, caplog):
    anna = telegram.user("Аня")
    async with serving():
        await reports()
        outage = telegram.fail(method, "html", FOREVER)
        telegram.say(anna, anna.chat, "/помощь")
        await reports(trouble)
        outage.lift()
        await reports()
    assert trouble in caplog.text


async def test_it_fails_when_the_scheduler_gets_nowhere(serving, reports, monkeypatch):
    async with serving():
        await reports()
        monkeypatch.setattr(Referee, "handle_waiting", lambda *_: 1 / 0)
        await reports("The scheduler is stuck.")


async def test_it_fails_when_deadlines_pass_unheeded(serving, reports, table, location, monkeypatch):
    monkeypatch.setattr(Referee, "fire_timers", lambda *_: 0)
    sql(location, "UPDATE game SET realm = 'live', wake_at = '2020-01-01 00:00:00'")
    sql(location, "UPDATE chat SET platform = 'telegram'")
    async with serving():
        await reports("Deadlines are overdue.")


def test_it_fails_when_the_bot_is_too_stuck_to_say_so(location):
    with closing(Database(location, primary=True)) as primary:
        last = health.Heartbeat(at=datetime.now(UTC) - timedelta(minutes=1), troubles=[])
        with primary.transaction() as transaction:
            transaction.set_mark(health.MARK, last.model_dump_json())
        assert "has saved nothing" in health.troubles(primary)[0]


@pytest.fixture
def doctor(keeper, telegram, vk, location):
    def run(**changes):
        settings = {"DB": location, "TELEGRAM_TOKEN": telegram.token, "VK_TOKEN": vk.token} | changes
        settings |= {"TELEGRAM_API_URL": telegram.url, "VK_API_URL": vk.url}
        Path(".env").write_text("".join(f"KEEPER_{name}={value}\n" for name, value in settings.items()))
        return asyncio.to_thread(keeper, "doctor")

    return run


async def test_the_doctor_passes_a_sound_set_up_and_touches_nothing(doctor, table, telegram, vk, location):
    before = dump(location)
    result = await doctor()
    assert result.code == 0
    for words in ("is sound", "Live games: 1", "not running", "telegram works", "vk works"):
        assert words in result.out
    assert dump(location) == before
    assert telegram.POLL not in telegram.calls


async def test_the_doctor_fails_a_deaf_bot_and_leaves_it_its_updates(doctor, telegram, vk):
    telegram.say(telegram.user("Аня"), telegram.group(), "/ход")
    telegram.webhook = "https://hooks.example/a-secret-path"
    vk.fail(vk.POLL, "html", times=FOREVER)
    result = await doctor()
    assert result.err == "Faults to mend: 2."
    for words in ("deaf in telegram. Another service", "deaf in vk. The server answered HTTP 502"):
        assert words in result.out
    assert "a-secret-path" not in result.out
    assert (len(telegram.pending), bool(telegram.webhook)) == (1, True)


async def test_the_doctor_takes_nothing_from_a_bot_that_is_listening(doctor, telegram, vk):
    async with connected(telegram) as one, connected(vk) as other:
        for server in (telegram, vk):
            server.say(server.user("Аня"), server.group(), "/ход")
        polls = telegram.calls.count(telegram.POLL)
        assert (await doctor()).code == 0
        assert telegram.calls.count(telegram.POLL) == polls
        assert [said.text for adapter in (one, other) for said in await heard_by(adapter)] == ["/ход"] * 2


async def test_the_doctor_names_every_fault_at_once_and_no_secret(doctor, table, location):
    sql(location, "UPDATE game SET document = '{'")
    result = await doctor(TELEGRAM_TOKEN="123:not-the-right-secret")
    assert (result.code, result.err) == (1, "Faults to mend: 2.")
    for words in ("is damaged", "KEEPER_TELEGRAM_TOKEN", "vk works"):
        assert words in result.out
    assert "not-the-right-secret" not in result.out


async def test_before_the_first_start_the_doctor_misses_only_a_token(doctor, tmp_path):
    result = await doctor(DB="new.db", TELEGRAM_TOKEN="", VK_TOKEN="")
    assert result.err == "Faults to mend: 1."
    assert "There is no bot token" in result.out
    assert not (tmp_path / "new.db").exists()
