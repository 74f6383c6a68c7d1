"""No game is lost to an outage, a sleeping host, a jumping clock or silence. On every platform."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from bot.runtime import intake, scheduler
from tests.bot.chat_driver import START
from tests.fakes.server import FOREVER
from tests.fakes.waiting import until

HOUR, TURN = timedelta(hours=1), timedelta(hours=48)
LORDS = {"telegram": "Аня", "vk": "Борис"}
PAIRS = pytest.mark.parametrize(("down", "up"), [("vk", "telegram"), ("telegram", "vk")])


async def ticks():
    """Long enough for a due timer to fire."""
    await asyncio.sleep(4 * scheduler._TICK_SECONDS)


@asynccontextmanager
async def unreachable(server):
    await ticks()
    fault = server.fail("*", "html", times=FOREVER)
    await until(lambda: fault.hits > 1)
    yield
    await ticks()
    fault.lift()


async def notice(chat, group):
    """What the bot says once it is back."""
    told = len(group.texts)
    await until(lambda: any("Я был недоступен" in text for text in group.texts[told:]))
    return await chat.settled()


async def test_an_outage_closes_no_turn_and_is_given_back_up_to_one_turn(table, messenger):
    group, keeps = table.groups[messenger.name], messenger.name == "telegram"
    async with unreachable(messenger):
        table.act("Аня: /нанять крысу\nБорис: [Тренировка]")
        table.now += 3 * HOUR
    answer = await notice(table, group)
    assert ("примерно 3" in answer, "нажатия кнопок могли пропасть" in answer) == (True, keeps)
    assert (table.campaign.clock.deadline, table.army) == (START + TURN + 3 * HOUR, {"giant_rat": 1})
    assert (table.campaign.lords["mage"].strategy is None) == keeps

    async with unreachable(messenger):
        table.act("Аня: /нанять гоблина")
        table.now += 6 * TURN
        table.act("Аня: /тренировка")
    answer = await notice(table, group)
    assert ("с начала перерыва" in answer, "Не ручаюсь" in answer) == (keeps, not keeps)
    assert ("goblin" in table.army) != keeps
    assert (table.campaign.turn, table.campaign.clock.deadline) == (1, table.now + TURN)
    await table("wait 48h")
    assert (table.campaign.turn, table.campaign.lords["fighter"].level) == (2, 2)


async def test_downtime_is_given_back_once_and_a_restart_is_not_mentioned(table, messenger):
    async with table.downtime():
        table.act("Аня: /нанять крысу")
        table.now += 3 * TURN
    await notice(table, table.groups[messenger.name])
    deadline = table.now + TURN
    async with table.downtime():
        table.now += timedelta(seconds=30)
    assert len(await table("Аня: /тренировка")) == 1
    assert (table.campaign.turn, table.campaign.clock.deadline) == (1, deadline)


@pytest.mark.parametrize("frozen", [False, True], ids=["awake", "frozen"])
async def test_a_deadline_waits_for_a_fetch_begun_after_it_and_not_for_a_dead_poll(
    table, messenger, monkeypatch, frozen
):
    await table("wait 47h")
    dead = messenger.fail(messenger.POLL, "hang")
    await until(lambda: dead.hits)
    table.act("Аня: /тренировка")
    table.now += 2 * HOUR
    if frozen:
        with monkeypatch.context() as patch:
            patch.setattr(intake, "FROZEN_SECONDS", 0)
            await until(lambda: "Я был недоступен" in table.groups[messenger.name].texts[-1])
        await table.settled()
        assert (table.campaign.turn, table.campaign.clock.deadline) == (1, table.now + 2 * HOUR)
    else:
        await table.settled()
        assert (table.campaign.turn, table.campaign.lords["fighter"].level) == (2, 2)


async def test_a_clock_that_jumps_either_way_leaves_the_time_left(table, messenger):
    group = table.groups[messenger.name]
    await table("wait 40h")
    for skew in (10 * TURN, -HOUR):
        table.skew = skew
        await until(lambda: table.campaign.clock.deadline == START + TURN + table.skew)
        assert "столько же" in await table.settled()
    await table("Аня: /ход")
    async with table.downtime():
        table.skew = -10 * TURN
    await until(lambda: table.campaign.clock.deadline == START + TURN + table.skew)
    assert "Итоги" not in await table("wait 479m")
    assert "Итоги хода 1" in await table("wait 1m")
    assert not any("недоступен" in text for text in group.texts)


async def test_a_battles_pause_and_a_crawls_wait_outlast_an_outage(table, messenger):
    await table("Аня: /поход\nБорис: /поход")
    await table("Аня: /сражаться\nАня: /раунды каждый\nМастер: /набег 4 ополченца\nМастер: /закрыть")
    paused = table.campaign.battle
    assert paused
    async with unreachable(messenger):
        table.now += 2 * TURN
    await notice(table, table.groups[messenger.name])
    assert (table.campaign.battle, table.campaign.clock.deadline) == (paused, table.now + 4 * HOUR)
    with table.database.transaction() as transaction:
        (tavern,) = transaction.games.all("tavern")
        assert tavern.wake_at == table.now + 24 * HOUR


@PAIRS
async def test_a_dead_messenger_holds_only_its_own_campaigns_and_the_master_can_close(
    linked, monkeypatch, down, up
):
    shared, server = linked.groups[up], linked.servers[up]
    await linked(f"Мастер: /соведущий {LORDS[up]}")
    other = server.group()
    server.say(server.user("Вера"), other, "/новая песочница\n/играть воин\n/начать")
    await linked.settled()
    async with unreachable(linked.servers[down]):
        monkeypatch.setattr(intake, "SILENT_SECONDS", 0)
        linked.now += TURN + HOUR
        await until(lambda: any("Итоги хода 1" in text for text in other.texts))
        await until(lambda: "Я не слышу" in shared.texts[-1])
        linked.act(f"{LORDS[up]}: /нанять крысу")
        await until(lambda: "крыса" in shared.texts[-1])
        assert linked.campaign.turn == 1
        linked.act(f"{LORDS[up]}: /закрыть")
        await until(lambda: linked.campaign.turn == 2)
        opened = linked.now
        linked.now += HOUR
    await notice(linked, shared)
    assert linked.campaign.clock.deadline == opened + TURN + HOUR
    assert sum("Я не слышу" in text for text in shared.texts) == 1
    assert not any("Я не слышу" in text or "недоступен" in text for text in other.texts)


async def test_a_messenger_without_a_token_holds_its_campaign_until_it_is_back(linked):
    group = linked.groups["telegram"]
    async with linked.downtime():
        vk = linked.servers.pop("vk")
    await linked("Аня: /ход")
    linked.now += TURN
    await until(lambda: "Я не слышу VK" in group.texts[-1])
    await ticks()
    async with linked.downtime():
        linked.servers["vk"] = vk
    await notice(linked, group)
    assert (linked.campaign.turn, linked.campaign.clock.deadline) == (1, linked.now + TURN)


async def test_a_silent_game_pauses_itself_and_a_press_wakes_it(table):
    assert "впадает в спячку" in await table("wait 365d")
    assert (table.campaign.state, table.campaign.turn) == ("paused", 5)
    assert "просыпается" in await table("Борис: [Разбудить]")
    assert table.campaign.clock.deadline == table.now + TURN
