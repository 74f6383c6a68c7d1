"""`keeper run` as a process, against the fake Bot API."""

import pytest

from tests.fakes.host import Host
from tests.fakes.waiting import until

SEATS = {"Аня": "Файтер", "Борис": "Клирик", "Вера": "Маг", "Глеб": "Вор"}


@pytest.fixture
async def host(tmp_path, telegram):
    async with Host(tmp_path, telegram) as host:
        yield host


def told(chat, text):
    return until(lambda: next((post for post in chat.posts if text in (post.text or "")), None))


async def test_a_master_and_four_players_play_three_turns(telegram, host):
    master, players = telegram.user("Мастер"), [telegram.user(name) for name in SEATS]
    group = telegram.group(status="left")
    await host.start()
    telegram.add_bot(master, group, "administrator")
    card = await told(group, "Сначала выберите мастера")
    for person, label in [(master, "Я мастер"), *zip(players, SEATS.values(), strict=True)]:
        telegram.press(person, card, label)
        await told(group, f"{label.removeprefix('Я ').capitalize()}: {person.name}")
    telegram.press(master, card, "Начать")
    begun = await told(group, "Подземелье открыто")

    for player in players:
        telegram.press(player, begun, "Тренировка")
        telegram.say(player, group, "/нанять двух гоблинов")
        telegram.press(player, begun, "Готов")
    await told(group, "Итоги хода 1")

    telegram.say(master, group, "/набег 6 ополченцев, 3 лучника")
    telegram.press(players[0], await told(group, "Набег!"), "Шансы")
    await told(group, "Шанс победы")
    telegram.say(players[1], players[1].chat, "тренируюсь")
    telegram.say(master, group, "/срок 5с")
    assert "Клирик (Борис) тренируется" in (await told(group, "Итоги хода 2")).text

    telegram.say(master, group, "/срок 24ч\n/закрыть")
    await told(group, "Итоги хода 3")
    campaign = await host.campaign()
    assert [lord["level"] for lord in campaign["lords"].values()] == [2, 2, 2, 2]
    assert sum("Потери врага:" in (post.text or "") for post in group.posts) == 1
    assert "sendPhoto" in telegram.calls
    assert await host.stop() == 0
    assert "ERROR" not in host.log


async def test_a_bad_token_is_named_and_never_logged(telegram, host):
    await host.start(KEEPER_TELEGRAM_TOKEN="123456:not-the-right-secret")
    assert await host.exit_code() == 1
    assert "KEEPER_TELEGRAM_TOKEN" in host.log
    assert "not-the-right-secret" not in host.log
    assert "Traceback" not in host.log


async def test_a_damaged_database_stops_the_bot_before_it_takes_any_order(telegram, host):
    host.database.write_text("rubbish" * 999)
    telegram.say(telegram.user("Аня"), telegram.group(), "/новая")
    await host.start()
    assert await host.exit_code() == 1
    assert "is damaged" in host.log
    assert (len(telegram.pending), host.database.read_text()) == (1, "rubbish" * 999)
