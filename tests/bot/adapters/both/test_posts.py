"""Three turns with nothing but posts and «Всё верно»."""

import pytest

from tests.bot.messenger_driver import MessengerDriver
from tests.fakes.telegram import FakeTelegram
from tests.fakes.vk import FakeVk

SEATING = """
    Мастер: /новая
    Аня: /играть файтер
    Вера: /играть клирик
    Борис: /играть маг
    Глеб: /играть вор
    Мастер: /начать
"""
TURNS = [
    """
    Аня: Гаррук обходит казармы один.\\nСтратегия: кую мечи, +1 к урону\\nТактика: нет\\nНайм: 3 зомби\\nГотов
    Вера: #ход Морвенна вводит жертвоприношения и нанимает трёх багбиров. На этом всё.
    Вера: [Всё верно]
    Борис (dm): Зелгиус тайком листает чужой гримуар. Нанимаю трёх пауков, весь день тренируюсь, готов.
    Борис: [Всё верно]
    Глеб: Шнырь пересчитывает ложки.\\nСтратегический ход: тренировка\\nНайм: пять гоблинов\\nХод окончен
    """,
    """
    Аня: /ход Гаррук плюёт на ладони. Он тренируется, а я на этом закончила ход.
    Аня: [Всё верно]
    Вера: Стратегия: тренировка\\nТактика: иду на Старое кладбище\\nГотова
    Вера: [Всё верно]
    Борис: Стратегия: тренировка\\nТактика: нет\\nГотов
    Глеб: #ход Шнырь мастерит кислотную бомбу. Готов.
    Глеб: [Всё верно]
    """,
    """
    Аня: Стратегия: тактикульность\\nГотова
    Вера: Морвенна поёт над пустой могилой.\\nСтратегия: тренировка\\nГотова
    Борис (dm): тренируюсь, и я всё
    Глеб: Стратегия: тренировка\\nГотов
    """,
]
LINES = ["Гаррук обходит казармы один.", "Гаррук плюёт на ладони.", "Морвенна поёт над пустой могилой."]


@pytest.mark.parametrize("fake", [FakeTelegram, FakeVk], ids=["telegram", "vk"])
async def test_four_lords_play_by_posts(database, monkeypatch, faults_are_failures, fake):
    async with fake() as server, MessengerDriver(database, [server], monkeypatch) as table:
        await table(SEATING)
        for turn, (posts, line) in enumerate(zip(TURNS, LINES, strict=True), 1):
            summary = (await table(posts)).to("group")
            assert f"Итоги хода {turn}" in summary
            assert line in summary
    assert "Наняты: 3 зомби, 3 багбира, 3 гигантских паука, 5 гоблинов" in table.heard.to("group")
    assert "чужой гримуар" not in table.heard.to("group")
    assert (table.campaign.turn, table.campaign.lords["mage"].level) == (4, 3)
    assert {"sacrifice", "acid_bomb", "tactics"} <= set(table.campaign.projects.in_force)
