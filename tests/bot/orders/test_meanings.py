"""Words that mean one thing or another by where they stand and by what is going on."""

import pytest

from tests.bot.chat_games.war.test_battles import LIVE
from tests.bot.orders.reader import Reader

UNSURE = "Не уверен, что это приказ"


@pytest.mark.parametrize(
    "script",
    [
        "Аня: /задание узнать, кто украл сапоги?",
        "Аня (dm): задание Иду в таверну. Ну и кто украл сапоги?",
        "Аня: /задание\nАня: [Своё задание]\nАня (reply): кто украл сапоги?",
        "Аня (dm): задание\nАня (dm): [Своё задание]\nАня (dm): Иду и спрашиваю: кто украл сапоги?",
        "Борис: /зачаровать Сыск: заклинание скажет, кто украл сапоги?",
        "Борис: /зачаровать Сыск: мечи +1 к урону\nМастер: /вернуть 1 а кто украл сапоги?",
        "Борис: /зачаровать Сыск: мечи +1 к урону\nМастер: /отклонить 1: кто украл сапоги?",
        "Аня: /задание сыск\nМастер: /награда Аня 1 опыт: но кто украл сапоги?",
    ],
)
def test_a_question_in_a_players_own_words_is_kept_with_its_mark(table, script):
    answer = table(script)
    assert UNSURE not in answer
    assert "кто украл сапоги?" in answer


@pytest.mark.parametrize(
    ("who", "text"),
    [
        ("Аня", "задание какое мне лучше взять?"),
        ("Аня", "/задание 1?"),
        ("Аня", "/доктрина Злая воля? ?"),
        ("Аня", "можно задание: украсть книгу?"),
        ("Аня", "можно /задание украсть старую книгу?"),
        ("Мастер", "/набег 3 рыцаря, 2 лучника?"),
        ("Мастер", "/награда Аня 2 опыта и ещё 3 золота?"),
        ("Мастер", "/одобрить 1?"),
    ],
)
def test_a_question_about_an_order_is_asked_about_once(table, who, text):
    assert UNSURE in table(f"{who} (dm): {text}")
    assert UNSURE not in table(f"{who} (dm): да")


def test_a_question_in_own_words_that_waits_for_a_battle_is_not_doubted_after_it(table):
    table(LIVE + "Борис: /задание узнать, кто украл сапоги?\nwait 20h")
    assert [venture.text for venture in table.campaign.ventures] == ["узнать, кто украл сапоги?"]


def test_a_swap_of_creatures_is_offered_and_takes_one_press(table):
    offer = table("Аня: /нанять 3 крыс\nАня: /заменить крысу на гоблина")
    assert "Уволить: 1 гигантская крыса. Нанять: 1 гоблин." in offer
    assert table.army == {"giant_rat": 3}
    table("Аня: [Да, поменять]")
    assert table.army == {"giant_rat": 2, "goblin": 1}


@pytest.mark.parametrize(
    ("script", "army"),
    [
        ("замени всех крыс на гоблинов", {"goblin": 3}),
        ("поменять двух крыс на зомби", {"giant_rat": 1, "zombie": 1}),
        ("заменить крысу гоблином", {"giant_rat": 2, "goblin": 1}),
        ("нанять гоблина вместо крысы", {"giant_rat": 2, "goblin": 1}),
        ("replace 2 rats with a goblin", {"giant_rat": 1, "goblin": 1}),
        ("заменить крысу\nАня (dm): 2 гоблина", {"giant_rat": 2, "goblin": 2}),
    ],
)
def test_a_swap_is_understood(table, script, army):
    table(f"Аня: /нанять 3 крыс\nАня (dm): {script}\nАня (dm): да")
    assert table.army == army


def test_nobody_is_let_go_for_a_hire_that_would_fail(table):
    answer = table("Аня: /нанять крысу\nАня: /заменить крысу на 20 троллей")
    assert "Да, поменять" not in answer.buttons
    assert table.army == {"giant_rat": 1}


def test_a_weapon_and_a_trait_are_swapped_at_once(table):
    table("Аня: /свойства полёт\nАня: /заменить полёт на страх\nАня: /сражаться\nАня: /заменить меч на копьё")
    lord = table.campaign.lords["fighter"]
    assert (lord.picks, lord.stand.weapon) == (("fear",), "spear")


def test_a_change_of_what_has_an_order_of_its_own_is_that_order(table):
    table("Мастер: /поменять пояс на Омск\nАня: /заменить оружие на копьё")
    assert table.campaign.settings.zone == "Asia/Omsk"
    assert table.campaign.lords["fighter"].stand.weapon == "spear"


def test_a_word_is_never_taken_for_the_button_word_that_it_holds(table):
    assert "Rampage" in table("Аня: /traits Rampage : +1 damage").text
    assert "something" in table("Аня: /fight something").text


def test_a_detachment_is_what_all_its_words_say(table):
    table("Аня: /нанять 3 гоблинов, 2 крыс\nАня: /задание разведка боем\nМастер: /стычка Аня 1 ополченец")
    reader = Reader.at(table, "Аня")
    meant = {
        "один гоблин": {"goblin": 1},
        "один": {},
        "без отряда": {},
        "без крыс": {"goblin": 3},
        "всех кроме гоблинов": {"giant_rat": 2},
        "половину гоблинов": {"goblin": 2},
        "половину армии": {"giant_rat": 1, "goblin": 2},
        "всех крыс": {"giant_rat": 2},
        "всех": None,
    }
    assert {text: reader(f"отряд {text}").troops for text in meant} == meant


def test_a_player_called_after_a_creature_is_replaced_as_a_player(table):
    table("Гоблин: /играть вор\nВера: /помощь\nМастер: /заменить Гоблина на Веру")
    assert table.campaign.lords["thief"].player.name == "Вера"


@pytest.mark.parametrize(
    ("text", "receipt"),
    [
        ("/атака", "атака"),
        ("/атакую лучника", "атака; цель — лучник"),
        ("/бежать", "бегство с поля"),
        ("/шаг назад", "шаг назад"),
    ],
)
def test_a_crawls_verb_is_an_action_while_a_battle_waits(table, text, receipt):
    table(LIVE)
    assert f"Файтер: {receipt}." in table(f"Аня: {text}")


def test_a_crawls_button_and_its_party_are_not_drawn_into_a_battle(table):
    table(LIVE + "Борис: /поход")
    assert "отряд" in table("Аня: [В путь]").text.lower()
    table("Аня: /поход\nАня: /атака")
    assert table.campaign.battle.snapshot.round == 1
