"""Questions about the game, and the looking orders that answer them."""

import pytest

from bot.orders.routing.split import read_message

ANSWERS = {
    "status": "что у нас происходит?|как дела в подземелье?|/как там наше сердце"
    "|сколько ходов до конца сезона?",
    "army": "сколько у нас гоблинов?|есть ли у нас скелеты?|кого мы наняли?|дай посмотреть армию"
    "|какая у нас армия",
    "pool": "/что по деньгам|как там с золотом?|что в казне?|у нас есть страх?|сколько у нас страха",
    "orders": "что делает Борис?|/кто тормозит|какие у меня приказы на этот ход|кто ещё не сходил?",
    "summary": "как прошёл бой?|кто победил",
    "catchup": "что нового?|введи в курс дела|что произошло пока меня не было",
    "catchup 2 хода": "меня не было два хода, что случилось?",
    "chronicle": "дай почитать летопись|можно всю историю игры?",
    "rules дисциплина": "как работает дисциплина?|что такое дисциплина",
    "rules тренировка": "что даёт тренировка?",
    "bestiary": "какие есть монстры?|какие бывают существа",
    "bestiary тролля": "сколько хитов у тролля?|какая броня у тролля|статы тролля",
    "effects": "какие эффекты действуют?|что у нас построено?|какие проекты у нас есть|что сейчас действует",
    "help": "как пользоваться ботом|что ты умеешь?",
    "help roll": "как бросить кубик?",
    "grant Ане 3 золота": "дай Ане 3 золота",
}


def meant(text):
    (phrase,) = read_message(text, addressed=True)
    return phrase.order and f"{phrase.order.name} {phrase.arguments}".strip()


def test_a_question_finds_the_order_that_answers_it():
    expected = {text: order for order, texts in ANSWERS.items() for text in texts.split("|")}
    assert {text: meant(text) for text in expected} == expected


def test_a_question_names_its_turn(table):
    table("Мастер: /закрыть\nМастер: /закрыть\nМастер: /закрыть")
    for text, turn in {
        "что было в первом ходу?": 1,
        "покажи итоги за второй ход": 2,
        "итоги позапрошлого хода": 2,
        "что было три хода назад": 1,
        "расскажи что было в прошлом ходу": 3,
    }.items():
        assert f"Итоги хода {turn}" in table(f"Аня (dm): {text}"), text
    assert "Итоги хода" not in table("Аня: /итоги 4 хода назад")
    assert "с 1 по 2" in table("Аня (dm): скинь хронику за первые два хода")


@pytest.mark.parametrize(("text", "first"), [("пропущенное 1 ход", 3), ("что было со второго хода", 2)])
def test_catching_up_tells_a_count_from_a_turns_number(table, text, first):
    answer = table(f"Мастер: /закрыть\nМастер: /закрыть\nМастер: /закрыть\nМастер: /{text}")
    assert answer.text.startswith(f"📜 Ход {first}")
