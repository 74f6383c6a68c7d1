"""One game, with the same dice, ends the same wherever its players sit."""

import shutil
from contextlib import AsyncExitStack, closing

import pytest

from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.bot.messenger_driver import MessengerDriver
from tests.fakes.telegram import FakeTelegram
from tests.fakes.vk import FakeVk

FOUNDING = "Мастер: /start\nМастер: [Я мастер]"
GAME = """
    Аня: [Файтер]
    Борис: /играть маг
    Мастер: /выдать 20 каждой
    Мастер: /начать
    Аня: /нанять трёх гоблинов и крысу
    Аня (dm): тренировка
    Борис: /нанять
    Борис: [Зомби]
    Борис (reply): два
    Борис: /уволить гоблина
    Аня: [Разрешить]
    Борис: [Тренировка]
    Аня: /готов
    Борис: [Готов]

    Мастер: /набег 4 ополченца, 2 лучника
    Борис: [Шансы]
    Аня: /сражаться
    wait 49h

    Аня: /бой
    Борис (dm): /тренировка
    Мастер: /пауза
    wait 30d
    Мастер: /продолжить
    Мастер: /закрыть
    Мастер: /завершить
    Мастер: [Да, завершить]
"""
NEWS = ("Подземелье открыто", "Итоги хода 1", "Набег!", "Потери врага:", "Итоги хода 2", "Итоги хода 3")


@pytest.fixture(scope="module")
def at_the_console(migrated, tmp_path_factory):
    with closing(Database(str(shutil.copy(migrated, tmp_path_factory.mktemp("console"))))) as database:
        table = ChatDriver(database)
        table(FOUNDING + GAME)
        yield table


def times_told(heard):
    return [heard.text.count(each) for each in NEWS]


def test_at_the_console(at_the_console):
    campaign = at_the_console.campaign
    assert (campaign.state, campaign.turn, campaign.lords["mage"].level) == ("ended", 4, 2)
    assert all(times_told(at_the_console.heard.to("group")))
    assert "Шанс победы" in at_the_console.heard


@pytest.mark.parametrize(
    "fakes", [[FakeTelegram], [FakeVk], [FakeTelegram, FakeVk]], ids=["telegram", "vk", "split"]
)
async def test_in_messengers(at_the_console, database, monkeypatch, faults_are_failures, fakes):
    async with AsyncExitStack() as stack:
        servers = [await stack.enter_async_context(fake()) for fake in fakes]
        table = await stack.enter_async_context(MessengerDriver(database, servers, monkeypatch))
        await table(FOUNDING)
        if len(servers) > 1:
            table.homes["Борис"] = "vk"
            code = table.code_in(await table("Мастер (dm): связать"))
            # Аня speaks first, so that everyone gets the same id as at the console.
            await table(f"Аня: /статус\nБорис: {code}")
        await table(GAME)
    # Rights name the chats, which differ.
    assert table.campaign.model_dump(exclude={"rights"}) == at_the_console.campaign.model_dump(
        exclude={"rights"}
    )
    assert "Шанс победы" in table.heard
    assert any(post.upload for group in table.groups.values() for post in group.posts)
    for group in ("group", "group@vk")[: len(servers)]:
        assert times_told(table.heard.to(group)) == times_told(at_the_console.heard.to("group"))
