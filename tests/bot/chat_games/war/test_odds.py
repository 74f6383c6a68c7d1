"""Nobody walks into a defeat for want of a figure."""

import pytest

from engine.campaign.state import tally


@pytest.fixture
def season(chat):
    chat("Оля: /новая\nОля: /играть файтер\nОля: /начать\nОля: /нанять 3 багбиров, 3 зомби, 5 гоблинов")
    return chat


def test_the_assault_is_foreseen_as_it_then_comes(season):
    season("Оля: /настройки набеги нет\nОля: /настройки сезон 4")
    opening = season("Оля: /закрыть")
    foreseen = season("Оля: [Шансы на штурм]")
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
    assert "получат уровень:\n• 2 зомби" in table("Аня: /обучить")


def test_as_many_prisoners_as_can_be_afforded_are_offered(table):
    table("Мастер: /награда Аня 0 опыта, пленные 30 гоблинов\nАня: /пленные завербовать всех")
    table("Аня: [Нанять: 10 гоблинов]\nМастер: /разрешить")
    assert tally(table.campaign.army) == {"goblin": 10}
