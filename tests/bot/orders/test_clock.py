"""Times and zones as masters type them. It is noon on Monday, 4 January, and the deadline is in two days."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from engine.campaign.turn.clock import Extend, Pause, Resume, SetDeadline, SetPace
from tests.bot.chat_driver import START
from tests.bot.orders.reader import Reader


@pytest.fixture
def master(table):
    return Reader.at(table, "Мастер")


def january(day, hour, minute=0):
    return datetime(2027, 1, day, hour, minute, tzinfo=ZoneInfo("Europe/Moscow"))


def due(*moment):
    return SetDeadline(deadline=january(*moment))


def hours(count):
    return timedelta(hours=count)


MEANINGS = {
    "/срок через 3 дня в 19 часов": due(7, 19),
    "/срок завтра в восемь вечера": due(5, 20),
    "/срок в следующую среду в 15:30": due(13, 15, 30),
    "/срок до субботы включительно": due(9, 23, 59),
    "/срок сегодня в 9": due(4, 21),
    "/срок двадцать пятого января в полдень": due(25, 12),
    "/срок завтра без четверти девять вечера": due(5, 20, 45),
    "/срок 10.01 в 8 вечера": due(10, 20),
    "/срок до конца недели": due(10, 23, 59),
    "/срок завтра в 21:00 по Томску": due(5, 17),
    "/срок перенеси на 18:00": due(6, 18),
    "/срок дня через два": due(6, 12),
    "/срок -2ч": due(6, 10),
    "/срок jan 10 at 5pm": due(10, 17),
    "/срок в час дня": SetPace(pace=time(13)),
    "/срок в полдевятого вечера": SetPace(pace=time(20, 30)),
    "/срок раз в сутки в 22:00 мск": SetPace(pace=time(22)),
    "/срок на пару деньков": SetPace(pace=hours(48)),
    "/срок давайте по 36 часов на ход": SetPace(pace=hours(36)),
    "/срок на час позже": Extend(by=hours(1)),
    "/продлить на сутки праздники же": Extend(by=hours(24)),
    "/продлить часа на два": Extend(by=hours(2)),
    "/продлить ход на 2 с половиной часа": Extend(by=hours(2.5)),
    "/продлить на 2 дня до 21:00": due(8, 21),
    "/пауза до 10 января": Pause(until=january(10, 12)),
    "/пауза до 10.01": Pause(until=january(10, 12)),
    "/пауза на выходные": Pause(until=january(11, 12)),
    "/пауза до понедельника, я в отпуске": Pause(until=january(11, 12)),
    "/пауза на праздники": Pause(),
}
QUESTIONS = {
    "/срок в восемь часов": ["deadline 08:00", "deadline 20:00"],
    "/срок в 3 дня": ["deadline 15:00", "deadline 259200s"],
    "/срок завтро в 21:00": ["deadline 2027-01-05 21:00"],
    "/продлить до семи часов": ["deadline 2027-01-07 07:00", "deadline 2027-01-06 19:00"],
    "/продлить на 2": ["extend 7200s", "extend 172800s"],
    "/продлить до завтра 21:00": ["deadline 2027-01-05 21:00"],
    "/продлить на чуток": ["extend 86400s"],
    "/продлить на сутки, завтра праздник": ["extend 86400s"],
    "/пауза, уезжаю до 10 января": ["pause 2027-01-10 12:00"],
    "/пояс Железногорск": ["zone Europe/Moscow", "zone Asia/Krasnoyarsk"],
    "/пояс Тмоск": ["zone Asia/Tomsk"],
}
CAUSES = {
    "/срок каждую пятницу в 20:00": "Такого расписания",
    "/срок в 21:00 по будням": "Не понял время",
    "/срок 2-3 дня": "Не понял время",
    "/срок 31 февраля в 10:00": "в календаре нет",
    "/пауза с 5 по 10 января": "начинается сразу",
    "/продлить на сутки, пусть гоблины отдохнут": "гоблины",
    "/пояс UTC+25": "Не знаю пояса",
}
OFFSETS = {
    0: "utc, London, Лондон",
    2: "Калининград, Киев, мск минус один",
    3: "Питер, спб, по московскому, в Ростове-на-Дону, по Орлу, "
    "я из Набережных Челнов, по Кирову, Ставрополь",
    4: "Саратов, Ульяновск, Тольятти, по Астрахани, Тбилиси",
    5: "Екб, МСК+2, +5, по Уфе, Нижний Тагил, Сургут, Астана",
    6: "Омск, по Омску",
    7: "Томск, по Томску, по томскому времени, UTC+7, +4 к Москве, Кемерово, Новосиб, Tomsk",
    8: "Улан-Удэ, по Иркутску",
    9: "Чита, Asia/Tokyo",
    12: "Камчатка, Петропавловск-Камчатский",
    -5: "Нью-Йорк, New York, America/New_York",
}


def test_a_time_means_what_was_said(master):
    assert {text: master(text) for text in MEANINGS} == MEANINGS


def test_a_doubt_is_asked_about_with_buttons_that_work(master):
    assert {text: master.offers(text) for text in QUESTIONS} == QUESTIONS
    for offered in QUESTIONS.values():
        assert all(master(order).role for order in offered)


def test_a_refusal_names_its_cause(master):
    assert [text for text, cause in CAUSES.items() if cause not in master.answer(text).text] == []


def test_a_place_gives_its_zone(master):
    for offset, places in OFFSETS.items():
        for place in places.split(", "):
            assert START.astimezone(ZoneInfo(master(f"/пояс {place}").zone)).utcoffset() == hours(offset), (
                place
            )


def test_a_pause_can_be_given_an_end_or_a_later_one(table):
    table("Мастер: /пауза до 10 января")
    master = Reader.at(table, "Мастер")
    assert master("/продолжить с пятницы") == Pause(until=january(8, 12))
    assert master("/пауза ещё на день") == Pause(until=january(11, 12))
    assert master("/продолжаем, я вернулся") == Resume()
