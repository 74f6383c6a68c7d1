"""Writing a project and changing it: in words, in the keyword form and by buttons."""

import random

import pytest

from bot.orders.routing.split import read_message
from bot.parsing.prose import read_proposal
from content.rulebook import bundled_rulebook
from content.texts import LANGUAGES, voice
from engine.campaign.projects.state import SEAT_OF
from tests.bot.chat_driver import OPENING, ChatDriver
from tests.bot.chat_games.projects.queries import (
    CLOSE,
    capacity,
    draft,
    entries,
    in_force,
    proposals,
    raid,
    taps,
)


@pytest.mark.parametrize(
    ("words", "damage"), [("мечи +1 к урону", 7), ("мечи +2 к урону, -1 к попаданию", 8)]
)
def test_a_short_forge_order_just_works(lords, rig, words, damage):
    rig()
    lords(f"Аня: /нанять гоблина\nАня: /ковать {words}")
    raid(lords, "ополченца")
    assert (proposals(lords), entries(lords, "damage_roll")[0].damage) == ([], damage)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ideas_that_the_prompts_suggest_are_read_whole(language):
    for craft in (*SEAT_OF, "trait"):
        reading = read_proposal(voice(language)(f"idea-{craft}")[1:-1], craft, bundled_rulebook(), language)
        assert (bool(reading.name), bool(reading.effect), reading.unread) == (True, True, ()), craft


def test_a_description_alone_is_given_a_name_and_can_be_renamed(lords):
    assert "«Хоровое пение»" in lords("Аня: /доктрина ввожу хоровое пение по пятницам, кто не поёт, тот моет")
    lords(taps("Аня", "Доработать > Название") + "\nАня (reply): Хор {$name}\nМастер: /одобрить 1\n" + CLOSE)
    assert in_force(lords) == ["Хор {$name}"]


def test_a_name_alone_is_asked_for_its_description(lords):
    assert "что делает «Месса»" in lords("Вера: /ритуал месса")
    lords("Вера (reply): после победы +1 власти")
    assert (draft(lords).effect.name["ru"].one.lower(), len(draft(lords).effect.clauses)) == ("месса", 1)


def test_a_name_loses_a_bonus_that_is_no_longer_true(lords):
    assert "«Мечи» обновлена" in lords("Аня: /ковать мечи +2 к урону\nАня: /переписать мечи +1 к урону")


def test_a_reply_to_the_prompt_is_a_description_though_it_has_an_orders_verb_in_it(lords):
    lords("Аня (dm): доктрина\nАня: [Своя идея]\nАня (dm): Кутёж: нанять музыкантов\\nи уволить казначея")
    assert (draft(lords).words, lords.army) == ("нанять музыкантов\nи уволить казначея", {})


def test_an_order_under_the_prompt_is_still_an_order(lords):
    lords("Аня (dm): доктрина\nАня (dm): нанять 2 гоблинов")
    assert (proposals(lords), lords.army) == ([], {"goblin": 2})


def test_a_stock_project_with_a_number_changed_by_buttons_is_a_proposal(lords):
    lords("Вера: /ритуал\n" + taps("Вера", "Нечестивые песнопения > Взять за основу > Числа > 1 > 3"))
    assert proposals(lords) == ["pending"]
    lords(f"Мастер: [Одобрить]\n{CLOSE}\nМастер: /осквернить колодец")
    assert capacity(lords)[2] == 18


def test_a_rule_can_be_taken_out_of_a_stock_project(lords, rig):
    rig()
    lords(
        "Аня: /нанять гоблина\nАня: /доктрина\n"
        + taps("Аня", "Веселье > Взять за основу > Убрать правило > 2")
    )
    lords(f"Мастер: [Одобрить]\n{CLOSE}\nАня: /тактика бежать")
    raid(lords, "ополченца")
    assert (in_force(lords), capacity(lords)) == (["Веселье"], (15,) * 4)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_text_of_any_stock_project_can_be_copied_and_sent_back(database, language):
    table = ChatDriver(database, language=language)
    table(OPENING + "Аня: /играть клирик\nАня: /играть вор\nБорис: /выйти\nАня: /играть маг")
    for id in bundled_rulebook().stock:
        table.watch(table.room.speak, "Аня", table(f"Аня: /revise from.{id} text").text)
        assert table.campaign.projects.plans[-1].id == id


def test_a_proposal_is_completed_in_the_keyword_form(lords):
    lords("Вера: /ритуал Поборы: с паствы дерут три шкуры\nВера: /дополнить 1 когда: обряд; то: +2 золота")
    assert (len(draft(lords).effect.clauses), draft(lords).unread) == (1, "с паствы дерут три шкуры")
    lords("Вера: /переписать 1 когда: обряд; то: +3 золота")
    assert (draft(lords).words, draft(lords).unread) == ("с паствы дерут три шкуры", "")
    lords(f"Мастер: /одобрить 1\n{CLOSE}\nВера: /применить поборы")
    assert capacity(lords)[3] == 18


@pytest.mark.parametrize(
    ("clauses", "place", "cause"),
    [
        ("когда: всегда; то: урон +1\\nкогда: всегда; то: урон +5000", "Строка 2", "не больше 1000"),
        ("\\n".join(["когда: всегда; то: урон +1"] * 13), "", "12"),
        ("когда: пападанье; то: урон +1", "«когда: пападанье»", "не знаю"),
    ],
)
def test_an_oversized_or_wrong_clause_is_refused_with_the_place_and_the_cause(lords, clauses, place, cause):
    refusal = lords(f"Аня: /доктрина Проба: {clauses}")
    assert (place in refusal, cause in refusal, proposals(lords)) == (True, True, [])


def test_a_misspelt_keyword_is_mended_by_a_button_or_left_to_the_master(lords):
    order = "Аня: /доктрина Проба: когда: пападанье; то: урон +1"
    lords(f"{order}\nАня: [Исправить]")
    assert (len(draft(lords).effect.clauses), draft(lords).unread) == (1, "")
    lords(f"{order}\nАня: [Оставить мастеру как есть]")
    assert "пападанье" in draft(lords).unread


def test_plain_words_and_keyword_lines_can_be_mixed(lords):
    lords("Аня: /доктрина Стена: +1 к броне. Знамя у нас чёрное.\\nкогда: попадание; то: урон +1")
    assert (len(draft(lords).effect.clauses), draft(lords).unread) == (2, "Знамя у нас чёрное.")


def test_too_long_a_description_is_refused_with_its_limit(lords):
    assert "Слишком длинно" in lords("Аня: /доктрина Речь: " + "бу " * 700)
    assert proposals(lords) == []


def test_a_lords_own_trait_takes_a_pick_and_no_order_and_is_nobody_elses(lords):
    lords("Гена: /тренировка\nГена: /свойства Толстокожий: +1 к броне, если не лень\nМастер: /одобрить 1")
    thief = lords.campaign.lords["thief"]
    assert (thief.picks, thief.strategy.kind, in_force(lords)) == (("p1",), "train", ["Толстокожий"])
    assert "личное свойство другого" in lords("Аня: /свойства толстокожий")


def test_a_slip_in_a_traits_name_is_no_proposal(lords):
    assert "Не понял" in lords("Гена: /свойства полёт и фырканье")
    assert proposals(lords) == []


def test_an_invented_species_is_hired_and_dismissed_by_buttons_and_fights_in_a_forecast(lords):
    lords("Борис: /зачаровать Грязь: вид: «слизень», 1 УС, 4 хита, броня 9, цена 2")
    lords(f"Мастер: /одобрить 1\n{CLOSE}\nБорис: /нанять\n" + taps("Борис", "Ещё > Слизень > 2"))
    assert list(lords.army.values()) == [2]
    assert "слизень" in lords("Мастер: /набег ополченца\nБорис: /шансы")
    lords("Борис: /уволить слизня")
    assert list(lords.army.values()) == [1]


@pytest.mark.parametrize(("seed", "language"), [(1, "ru"), (2, "en")])
def test_every_button_about_projects_is_understood_and_breaks_nothing(database, seed, language):
    table, chance = ChatDriver(database, seed, language), random.Random(seed)
    table(OPENING + "Борис: /играть клирик\nАня: /играть вор\nАня: /нанять 2 гоблинов, крысу и паука")
    table(f"Аня: /изобрести бомбы\nБорис: /ритуал жертва\nБорис: /зачаровать скорбь\n{CLOSE}")
    openers = (
        "project",
        "project Хор: все поют",
        "effects",
        "use",
        "queue",
        "traits",
        "mark",
        "adjust",
        "close",
    )
    ours = ("project", *SEAT_OF, "revise", "proposal", "approve", "reject", "return", "accept", "withdraw")
    ours += ("restore", "effects", "use", "equip", "retire", "mark", "adjust", "cult", "tactics")
    complaints = [
        table.room.say(key, text="\0").split("\0")[0] for key in ("extra-words", "refusal-no-such-effect")
    ]
    pressed, answer = set(), []
    for _ in range(90):
        choices = [
            (shown, index, button)
            for shown in answer
            for index, button in enumerate(shown.message.buttons)
            if button.order.split()[0] in ours
        ]
        if not choices or chance.random() < 0.08:
            opener = chance.choice(openers)
            name = (
                "Мастер" if opener in openers[4:] and opener != "traits" else chance.choice(("Аня", "Борис"))
            )
            answer = table(f"{name}: /{opener}")
            continue
        shown, index, button = chance.choice(
            [each for each in choices if each[2].order not in pressed] or choices
        )
        pressed.add(button.order)
        assert all(phrase.order for phrase in read_message(button.order, addressed=True)), button
        name = name if shown.to == "group" else shown.to
        answer = table.watch(table.room.press, name, shown, index)
        assert not any(each in answer for each in complaints), (button, answer)
    assert len(pressed) > 30
