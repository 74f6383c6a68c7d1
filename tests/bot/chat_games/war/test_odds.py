"""Nobody walks into a defeat for want of a figure."""

import json
import re

import pytest

from bot.views.jobs import finish
from bot.views.war.odds import battle_document, rulebook_from
from content.rulebook import bundled_rulebook
from engine.campaign.state import tally
from engine.campaign.war.mustering import muster


@pytest.fixture
def season(chat):
    chat("Оля: /новая\nОля: /играть файтер\nОля: /начать\nОля: /нанять 3 багбиров, 3 зомби, 5 гоблинов")
    return chat


def test_the_assault_is_foreseen_as_it_then_comes(season):
    season("Оля: /настройки набеги нет\nОля: /настройки сезон 4")
    opening = season("Оля: /закрыть\nОля: /статус")
    foreseen = season("Оля: [Разведка]\nОля: [Шансы на штурм]")
    assert "против сегодняшней армии" in foreseen
    assert season("Оля: /шансы").text.splitlines()[:2] == foreseen.text.splitlines()[:2]
    season("Оля: /закрыть\nОля: /закрыть")
    (assault,) = season.campaign.raid
    assert f"насчитала {sum(band.count for band in assault.bands)} враг" in opening
    assert "финальный штурм" in season("Оля: /ход")
    assert "Шанс победы" in season("Оля: /шансы на штурм")


def test_a_sortie_shows_its_chance_and_a_hopeless_one_is_warned_of(season):
    whole = season("Оля: /задание 1 2")
    assert "Шанс победы" in whole
    assert "скорее погибнет" not in whole
    assert "скорее погибнет" in season("Оля: /отряд 1 гоблин")
    assert "Отряд: 1 гоблин" in season("Оля: /ход")


def test_forged_armour_shows_on_the_army_and_on_its_lord(table):
    table("Аня: /нанять гоблина\nАня: /ковать броню +1\nМастер: /одобрить 1\nМастер: /закрыть")
    assert "🛡 12" in table("Аня: /армия")
    assert "🛡 13" in table("Аня: /свойства")


def test_a_drill_names_its_pupils(table):
    table("Мастер: /правка Аня уровень 3: так надо\nАня: /нанять 2 зомби")
    assert "+1 уровень: 2 зомби" in table("Аня: /обучить")


def test_as_many_prisoners_as_can_be_afforded_are_offered(table):
    table("Мастер: /награда Аня 0 опыта, пленные 30 гоблинов\nАня: /пленные завербовать всех")
    table("Аня: [Нанять: 10 гоблинов]\nМастер: /разрешить")
    assert tally(table.campaign.army) == {"goblin": 10}


def first_percentage(answer):
    return int(re.search(r"(\d+)%", answer.text)[1])


def test_waves_wear_the_army_down(table):
    table("Аня: /нанять 5 гоблинов, 3 зомби, 3 паука")
    waves = "12 ополченцев, затем 12 ополченцев, затем 12 ополченцев"
    tried = table(f"Мастер: /шансы {waves}")
    assert first_percentage(tried) < 40
    assert "Волна 3: 12 ополченцев\n• падём здесь" in tried
    table(f"Мастер: /набег {waves}")
    assert table("Мастер: /шансы").text == tried.text


def test_a_project_counts_from_the_close_that_starts_it(table):
    table("Аня: /нанять 7 гоблинов\nМастер: /набег 9 ополченцев")
    before = first_percentage(table("Аня: /шансы"))
    told = table("Аня: /ковать мечи +2 к урону, -1 к попаданию\nАня: /шансы")
    assert "К бою успеют: Улучшенные мечи" in told
    assert first_percentage(table("Аня: /шансы")) > before + 15


def test_a_sortie_is_fought_before_the_raid(season):
    season("Оля: /набег 20 ополченцев")
    at_home = first_percentage(season("Оля: /шансы"))
    assert "Набег после этого отобьём" in season("Оля: /задание 1")
    assert "Набег после этого отобьём" in season("Оля: /задание 1 2")
    told = season("Оля: [Шансы]")
    assert "🗺 Задание «" in told
    assert first_percentage(told) < at_home


def test_a_pause_is_forecast_from_the_field(table):
    table("Мастер: /настройки бой живой\nАня: /нанять 4 зомби\nАня: /сражаться эшелон 2")
    table("Мастер: /набег 3 ополченца, тайно 4 ополченца, затем 2 ополченца, тайно рыцарь\nМастер: /закрыть")
    told = table("Аня: /шансы")
    assert "с поля боя" in told
    assert "Волна 1: 3 ополченца, 4 ополченца" in told
    assert "рыцарь" not in told
    assert told.buttons == ["🎯 Тактика"]


def test_the_odds_read_the_same_whatever_is_hidden(table):
    table("Аня: /нанять 7 гоблинов\nМастер: /набег 9 ополченцев")
    plain = table("Аня: /шансы").text
    table("Мастер (dm): /набег 9 ополченцев, тайно рыцарь, затем тайно паладин")
    table("Аня (dm): /ковать мечи +2 к урону, -1 к попаданию\nАня (dm): /сражаться")
    assert table("Аня: /шансы").text == plain
    assert table("Борис (dm): /шансы").text == table("Борис: /шансы").text
    assert "К бою успеют" in table("Аня (dm): /шансы")
    assert "паладин" in table("Мастер (dm): /шансы")


@pytest.mark.parametrize("kind", ["odds", "chance"])
def test_a_job_that_the_last_release_left_in_the_outbox_is_finished(kind):
    sides = {side: {"combatants": [{"id": side[0], "species": "goblin"}]} for side in ("dungeon", "enemy")}
    job = {"muster": sides, "with_asker": sides, "seed": 7, "budget": 500, "language": "ru", "lords": {}}
    data = json.dumps(job | {"rules": battle_document(bundled_rulebook())})
    assert "Шанс победы" in finish(json.dumps({"lines": [{"text": "", "job": {"kind": kind, "data": data}}]}))


def test_a_lord_with_no_army_is_not_told_that_the_battle_is_lost(table):
    assert "бой проигран" in table("Мастер: /набег ополченец")
    assert "бой проигран" not in table("Аня: /сражаться\nМастер: /набег 2 ополченца")


def test_the_odds_count_what_the_order_has_learnt(chat):
    chat("Мастер: /новая\nАня: /играть вор\nМастер: /начать\nМастер: /выдать 50 золота")
    chat("Аня: /нанять 20 гоблинов\nМастер: /закрыть\nМастер: /закрыть\nМастер: /закрыть")
    campaign, rules = chat.load()
    carried = rulebook_from(battle_document(rules))
    ours, workers = (muster(campaign, each, campaign.raid[0], []) for each in (rules, carried))
    assert ours == workers
    assert workers.dungeon.combatants[0].statuses
