"""Battles round by round in the chronicle, and the lines that a campaign's battles are told in."""

import re

from engine.battle.reports import abridging, replay
from engine.campaign.war.records import BattleRecorded
from tests.bot.chat_games.chronicle.page import Page

RAID = """
    Мастер: /выдать 99 каждой
    Аня: /имя Мать Морвенна
    Аня: /нанять 12 гоблинов, 4 зомби, 3 скелетов
    Аня: /имя гоблин Шнырь <i>&"
    Аня: /сражаться
    Мастер: /набег 12 ополченцев, 3 жреца, рыцарь Сэр Годфри
"""


def records(table):
    with table.database.transaction() as transaction:
        documents = transaction.journal.of_kind(transaction.games.all()[0].id, BattleRecorded.__name__)
    return [BattleRecorded.model_validate_json(each) for each in documents]


def sizes(frame, side, *places):
    return sum(it.size for it in frame.squads[side] if not places or it.place in places)


def test_a_battle_with_pauses_replays_every_round_and_adds_up(table, monkeypatch):
    monkeypatch.setattr(abridging, "FULL_ENTRIES", 20)  # a replay needs no wounds from the log
    table(RAID + "Мастер: /настройки бой вживую\nМастер: /закрыть\nАня: /действие продолжать")
    assert table.campaign.battle
    table("Мастер: /закрыть")
    (record,) = records(table)
    story, frames = record.story, record.replay
    assert [it.round for it in frames] == list(range(story.rounds + 1))
    for side, came in (("dungeon", 20), ("enemy", 16)):
        assert {sizes(it, side) for it in frames} == {came}
        assert sizes(frames[-1], side, "dead") == story.tolls[side].dead.size
        down = 0
        for frame in frames:
            counts = frame.turnover.get(side, {})
            down += counts.get("fell", 0) - counts.get("rose", 0)
            assert sizes(frame, side, "dead", "captured") == down
    (lord,) = [it for it in frames[-1].squads["dungeon"] if it.who == "fighter"]
    assert (lord.hp, lord.max_hp) == (story.lords[0].hp, story.lords[0].max_hp)

    page = Page(table("Мастер (dm): набег 2 паладина в засаде\nВера: /хроника"))
    rounds = (f"Раунд {number}" for number in range(1, story.rounds + 1))
    page.tells_in_order("Перед боем", "Сэр Годфри", "Мать Морвенна", 'Шнырь <i>&"', *rounds, "Рассказ о бое")
    creatures = table.load()[1].creatures
    assert creatures["goblin"].portrait in page
    assert creatures["paladin"].portrait not in page
    buttons = [each for name, each in page.tags if name == "input"]
    assert ["checked" in each for each in buttons] == [True] + [False] * story.rounds
    assert {each["for"] for name, each in page.tags if name == "label"} == {each["id"] for each in buttons}


def test_a_long_battle_has_several_rounds_to_a_frame_and_needs_no_log(table, monkeypatch):
    monkeypatch.setattr(replay, "MOST_FRAMES", 1)
    table(RAID + "Мастер: /настройки паузы нет\nМастер: /закрыть")
    with table.database.transaction() as transaction:
        transaction.journal.empty_large(transaction.games.all()[0].id, "BattleFought", 0, 0, "RollsFreed")
    (record,) = records(table)
    assert [it.round for it in record.replay] == [0, record.story.rounds]
    assert f"Раунды 1–{record.story.rounds}" in Page(table("Вера: /хроника"))


def test_like_battles_end_in_different_lines_and_read_the_same_when_shown_again(table):
    table("Мастер: /выдать 99 каждой\nАня: /нанять 6 троллей")
    reports = [table("Мастер: /набег 1 ополченец\nМастер: /закрыть")[0].message.text for _ in range(8)]
    assert all("Победа за" in each for each in reports)
    assert len({each.split("\n")[-1] for each in reports}) == 8
    assert len({re.search("🩸 (.*?):", each)[1] for each in reports}) == 8
    page = Page(table("Вера: /хроника"))
    page.tells_in_order(*(line for each in reports for line in each.split("\n")[1:] if line))
    ids = [each["id"] for _, each in page.tags if "id" in each]
    assert len(ids) == len(set(ids))


def test_a_short_summary_names_the_champion_and_tells_two_drills_as_one(table, monkeypatch):
    monkeypatch.setattr("bot.chat.message._SCREENFUL", 0)
    table(RAID + "Мастер: /настройки паузы нет\nМастер: /набег отмена")
    table("Мастер: /правка Аня уровень 3: так\nМастер: /правка Борис уровень 3: так\nБорис: /нанять 3 пауков")
    table("Аня: /обучить гоблинов\nБорис: /обучить пауков")
    table("Мастер: /набег 9 ополченцев, 2 лучника, 2 гнома, 2 жреца, рыцарь Сэр Годфри")
    summary = table("Мастер: /закрыть")[-1].message.text
    assert "15 существ, рыцарь Сэр Годфри" in summary
    assert "💀 Мать Морвенна, 🗞 Борис муштруют миньонов" in summary
    assert table("Борис: [Подробно]")[0].message.text.count("муштрует") == 2
