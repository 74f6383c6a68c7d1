"""The master's campaign sheet, in the chat."""

import re
from datetime import timedelta
from pathlib import Path
from unittest.mock import ANY

import pytest

from engine.campaign.master.sheet.model import sheet_of
from engine.campaign.projects.notes import reopened
from engine.campaign.projects.state import Draft
from tests.bot.chat_driver import START

SEASON = "Мастер: /новая\nАня: /играть файтер\nБорис: /играть маг\nМастер: /начать"
KEPT_BY_HAND = """Наша кампания
Ход 8
Воин (Аня): Брунгильда, 4 ур., опыт 2. Свойства: полёт, +4 хита
Маг - уровень 3
Доп. мотивация: +7 золота, -1 💀
Армия: 4 гоблина 3 уровня, два скелета, лесной тролль Пень
Пленники: 3 лучника
Ковка: копья +1 к урону, мечи +2 к урону, -1 к попаданию
Доктрина: тактикульность
Культ Сырого Угла: Похоть и разврат; Десятина (каждый ход +2 золота); Шёпот (стены пересказывают сплетни)
Склад: ловушки с кольями х3"""


def send(chat, text):
    return chat.watch(chat.room.speak, "Мастер", text, private=True)


def accept(chat, text):
    preview = send(chat, f"/лист\n{text}")
    assert preview.buttons == ["✅ Всё верно"], preview
    return chat("Мастер: [Всё верно]")


def army(chat):
    return [(it.count, it.species, it.level, it.name) for it in sheet_of(chat.campaign).army]


def test_a_running_campaign_comes_in_on_one_tap_and_goes_out_on_one_undo(chat):
    chat(f"{SEASON}\nАня: /задание 1 1\nМастер: /выдать 4 власти на 2 хода\nwait 5h")
    before = chat.campaign
    preview = send(chat, KEPT_BY_HAND)
    assert chat.campaign == before
    for line in ("Ход: 1 из 12 → 8 из 12", "навсегда получает +2 золота", "заметкой", "выбрать заново: 💀"):
        assert line in preview

    assert "Идёт ход 8" in chat("Мастер (dm): да").to("group")
    campaign, fighter = chat.campaign, chat.campaign.lords["fighter"]
    assert (fighter.name, fighter.level, fighter.xp) == ("Брунгильда", 4, 2)
    assert (fighter.picks, fighter.task, campaign.lords["mage"].level) == (("flight", "hp", "hp"), None, 3)
    assert campaign.grants == {"fear": -1, "power": 0, "knowledge": 0, "gold": 7}
    assert army(chat) == [(4, "goblin", 3, ""), (2, "skeleton", 1, ""), (1, "forest_troll", 1, "Пень")]
    assert {each.doctrine for each in campaign.army} == {"tactics"}
    assert [each.species for each in campaign.prisoners] == ["archer"] * 3
    assert (campaign.projects.cult, sheet_of(campaign).stock) == ("Культ Сырого Угла", {"spike_trap": 3})
    assert (campaign.turn, campaign.saga.threat, campaign.boons[0].through) == (8, 7, 9)
    assert {offer.posted for offer in campaign.board} == {8}
    assert campaign.raid
    assert campaign.clock.deadline == START + timedelta(hours=5 + 48)
    assert "менять нечего" in send(chat, f"/лист {KEPT_BY_HAND}")
    assert "Ход 7 прошёл без меня" in chat("Аня: /итоги")

    closed = chat("Мастер: /набег отмена\nМастер: /закрыть")
    assert "«Десятина»: +2 🪙" in closed
    assert "стены пересказывают сплетни" in closed.to("Мастер")
    assert "переписал лист" in chat("Аня: /хроника")[0].message.file.text
    assert "/лист" in chat("Мастер: /откат\nМастер: /откат\nМастер: /откат")
    assert (sheet_of(chat.campaign), chat.campaign.board) == (sheet_of(before), before.board)
    assert chat.campaign.clock.deadline == before.clock.deadline


def test_a_table_with_no_lords_yet_begins_at_the_sheets_turn(chat):
    chat("Мастер: /новая")
    assert "продлить" in send(chat, "/лист ход 15")
    accept(chat, "Ход 15 из 20\nВор: 5 уровень")
    assert "Ход 15" in chat("Аня: /играть вор\nМастер: /начать")
    assert (chat.campaign.turn, chat.campaign.saga.turns, chat.campaign.lords["thief"].level) == (15, 20, 5)


def test_the_final_assault_is_weakened_on_a_sheet_until_it_has_come(chat):
    def raiders():
        return sum(band.count for band in chat.campaign.raid[0].bands)

    assert "Ослабление штурма: 0%" in chat(f"{SEASON}\nМастер (dm): /лист")
    assert "можно от 0 до 50" in send(chat, "/лист Ослабление штурма: 51%")
    accept(chat, "Ход 12")
    whole = raiders()
    assert "уже у ворот" in send(chat, "/лист Assault weakened: 10%")
    chat("Мастер: /откат")
    assert "Ослабление штурма: 0% → 40%" in accept(chat, "Ход 12\nШтурм ослаблен на 40 процентов")
    assert raiders() < whole
    assert "штурм ослаблен на 40%" in chat("Аня: /разведка")
    assert "штурма" not in chat("Мастер: /настройки сезон без конца\nМастер (dm): /лист").to("Мастер")
    assert "нет финального штурма" in send(chat, "/лист Штурм ослаблен: на 5%")


def test_an_omitted_line_changes_nothing_and_those_who_stay_are_the_same_creatures(table):
    table("Борис: /нанять 3 гоблина, 2 скелета")
    accept(
        table,
        "Армия: 3 гоблина ур. 2, 2 скелета\nКовка: луки +1 к урону\nРитуалы: Дань (каждый ход +1 страха)",
    )
    before = table.campaign
    told = accept(table, "Армия:\n- гоблин «Шнырь»\n- гоблин\nРитуалы: Дань (каждый ход +3 страха)")
    after = table.campaign
    assert len(told.to("group")) == 1
    assert [it.model_copy(update={"name": ""}) for it in after.army] == before.army[:2]
    assert army(table) == [(1, "goblin", 2, "Шнырь"), (1, "goblin", 2, "")]
    assert (after.lords, after.projects.in_force["p1"]) == (before.lords, before.projects.in_force["p1"])
    assert after.projects.in_force["p2"].version == 2
    accept(table, "Изобретения: кислотные бомбы\nСклад: бомбы — 4 шт.")
    accept(table, "Изобретения: нет")
    assert sheet_of(table.campaign).stock == {"acid_bomb": 4}
    accept(table, "Склад: пусто\nКовка: нет\nАрмия: никого")
    assert (list(table.campaign.projects.in_force), table.free) == (["p2", "acid_bomb"], (15, 15, 15, 15))


def test_all_problems_are_named_at_once_and_nothing_is_taken(table):
    before = table.campaign
    problems = {
        "Ход: скоро": "целое число",
        "Угроза: 3": "песочниц",
        "Файтер: уровень 11": "уровень 11, а можно от 1 до 10",
        "Маг: Мерлин, урвоень 2": "не понял «урвоень 2»",
        "Вор: уровень 2, опыт 5": "опыт 5",
        "Клирик: Мерлин; свойства: +8 хитов": "хит",
        "Свойства: +1 броня от стрел": "не понял",
        "Мотивация: 45 страха": "только добавку",
        "Армия: 2 бармаглота": "не знаю вида «бармаглота»",
        "Армия: гоблины": "сколько?",
        "Армия: +2 скелета": "без плюса",
        "Армия: 2 гоблина лучника": "не понял",
        "Пленные: 101 ополченец": "от 0 до 100",
        "Плнные: 1 рыцарь": "Может быть: Пленные",
        "Ритуалы: Веселье": "в строке «Доктрина»",
        "Доктрина: Веселье, Тактикульность": "доктрин 2",
        "Склад: 100 кислотных бомб": "до 99",
        "Склад: 2 самовара": "«Трофеи»",
    }
    reply = send(table, "\n".join(["/лист", *problems]))
    for number, expected in enumerate(problems.values(), start=2):
        assert any(f"Строка {number}:" in it and expected in it for it in reply.text.split("\n")), expected
    assert "«Мерлин» уже занято" in reply
    assert (reply.buttons, sheet_of(table.campaign)) == ([], sheet_of(before))


def test_a_game_that_has_moved_on_is_pointed_out_before_and_after_the_preview(table):
    heard = table("Мастер: /лист")
    assert "Армия" not in heard.to("group")
    edited = heard.to("Мастер").text.replace("Пленные: нет", "Пленные: рыцарь")
    assert "ушла вперёд" not in send(table, edited)
    table("Аня: /нанять 2 гоблина")
    again = table("Мастер: [Всё верно]")
    assert "игра изменилась" in again
    assert "➖ 2 гоблина" in again
    assert table.campaign.prisoners == []
    table("Мастер: /закрыть")
    stale = send(table, edited)
    assert "ушла вперёд" in stale
    assert "остаётся 2" in stale


def test_only_the_master_has_a_sheet_and_words_on_it_order_nothing(table):
    assert "Армия" not in table("Аня (dm): /лист")
    assert table("Аня (dm): /лист\\nФайтер: уровень 9").buttons != ["✅ Всё верно"]
    accept(table, "Подземелье: <b>{}</b> *Яма*\nТрофеи:\n- /закрыть\n- #ход [club1|x] { $turn }")
    campaign = table.campaign
    assert (campaign.name, campaign.turn, campaign.lords["fighter"].level) == ("<b>{}</b> *Яма*", 1, 1)
    assert campaign.trophies == [{"ru": "/закрыть"}, {"ru": "#ход [club1|x] { $turn }"}]


@pytest.mark.parametrize(
    "filler", ["гоблин, " * 2000, "(" * 70_000, "злой гоблин " * 6000], ids=["many", "deep", "large"]
)
def test_an_oversized_sheet_is_refused_unread(table, tmp_path, filler):
    (tmp_path / "лист.txt").write_text(f"/лист\nАрмия: {filler}", encoding="utf-8")
    assert "велик" in table(f"Мастер (file): {tmp_path / 'лист.txt'}")
    assert table.campaign.army == []


def test_a_file_reads_the_same_however_it_was_saved(table, tmp_path):
    text = KEPT_BY_HAND.replace("💀", "страха")
    expected = send(table, f"/лист\n{text}").text
    for encoding, ending in (("utf-8-sig", "\r"), ("utf-16", "\r\n"), ("cp1251", " \r\n\r\n")):
        (tmp_path / "a.txt").write_bytes(text.replace("\n", ending).encode(encoding))
        assert table(f"Мастер (file): {tmp_path / 'a.txt'}").to("Мастер").text == expected


@pytest.mark.parametrize("guide", ["master-guide.md", "ru/master-guide.md"])
def test_the_guides_sheet_is_read_with_no_problem_and_no_note(table, guide):
    page = (Path(__file__).parents[4] / "docs" / guide).read_text(encoding="utf-8")
    accept(table, re.search(r"```\n/(?:sheet|лист)\n(.*?)```", page, re.DOTALL)[1])
    assert army(table) == [(4, "goblin", 3, ""), (2, "skeleton", 1, ""), (1, "forest_troll", 1, ANY)]
    assert "+2 🪙" in table("Мастер: /закрыть")


@pytest.mark.parametrize(("button", "is_note"), [("Всё верно", False), ("без догадок", True)])
def test_a_guessed_rule_is_marked_and_may_be_left_a_note(table, button, is_note):
    text = "/лист Зачарования: Гадючий поцелуй (мажем стрелы какой-то ядовитой дрянью, пусть мучаются)"
    assert "моя догадка" in send(table, text)
    table(f"Мастер: [{button}]")
    (project,) = table.campaign.projects.in_force.values()
    assert (not reopened(Draft(effect=project.effect)).effect.does_anything) == is_note
    assert "менять нечего" in send(table, text)
