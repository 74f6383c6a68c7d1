"""A newcomer says things their own way."""

import pytest

from engine.campaign.state import tally


@pytest.fixture
def season(chat):
    chat("Мастер: /новая\nВера: /играть вор\nМастер: /начать")
    return chat


def mission_of(season):
    task = season.campaign.lords["thief"].task
    return task and (task.kind, task.number)


@pytest.mark.parametrize(
    "text", ["задание 7", "задание дневник", "задание дневнек принцессы", "беру дневник принцессы"]
)
def test_a_mission_named_by_its_number_or_title_asks_for_the_approach(season, text):
    season(f"Вера (dm): {text}")
    assert mission_of(season) is None
    season("Вера: [Залезть по лестнице]")
    assert mission_of(season) == ("mission", 7)


def test_a_mission_is_taken_by_its_approach(season):
    season("Вера (dm): задание залезть по лестнице")
    assert mission_of(season) == ("mission", 7)


def test_a_scene_that_names_a_mission_is_opened_and_points_to_the_board(season):
    assert "/задание 7" in season("Вера: /задание украсть дневник принцессы и сжечь")
    assert mission_of(season) == ("venture", 1)
    season("Вера: /отмена задания\nВера: /задание 7 1")
    assert mission_of(season) == ("mission", 7)


def test_a_stock_project_is_taken_as_a_monster_is(season):
    assert "приказ записан: изобретение «Кислотная бомба»" in season("Вера (dm): беру кислотную бомбу")


def test_a_typed_label_offers_its_button(season):
    season("Вера (dm): /задание\nВера (dm): /армия")
    assert season("Вера (dm): гильдия воров").buttons == ["8. Гильдия воров"]
    assert "Украсть их печать" in season("Вера (dm): да").buttons


def test_a_label_of_the_last_turn_is_not_offered(season):
    season("Вера (dm): /задание\nМастер: /закрыть")
    assert "Не понял" in season("Вера (dm): гильдия воров")


@pytest.mark.parametrize("text", ["нанять сколько можно гоблинов", "найми гоблинов на все деньги"])
def test_as_many_as_can_be_had_are_hired(table, text):
    table(f"Аня: /{text}")
    assert tally(table.campaign.army) == {"goblin": 10}


@pytest.mark.parametrize("text", ["сколько можно нанять гоблинов", "нанять гоблинов сколько можно?"])
def test_asking_how_many_hires_nobody(table, text):
    assert "Хватит на 10" in table(f"Аня (dm): {text}")
    assert not table.campaign.army


def test_a_creature_with_something_added_is_offered_plain(table):
    assert "👉 Нанять: 4 гоблина" in table("Аня: /нанять 4 гоблина с луками")
    assert not table.campaign.army
    table("Аня: [Всё верно]")
    assert tally(table.campaign.army) == {"goblin": 4}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("кого лучше нанять", "Кого нанять?"),
        ("что такое угроза", "Угроза и Сердце"),
        ("что такое зомби?", "Не спит, не ест"),
        ("что значит эшелон", "📖 Эшелоны"),
        ("как вылечить сердце", "Угроза и Сердце"),
        ("/правила потребность", "Найм и цена"),
        ("/правила как отменить приказ", "/отмена"),
        ("/сезон", "Ход 1 из 12"),
    ],
)
def test_a_question_gets_its_answer(season, question, answer):
    assert answer in season(f"Вера (dm): {question}")
