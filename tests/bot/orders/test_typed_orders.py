"""Orders as people type them."""

import pytest

from bot.chat.incoming import Said, Where, Who

GOBLINS = {"goblin": 3}


@pytest.mark.parametrize(
    ("text", "army"),
    [
        ("/нанять трёх гоблинов", GOBLINS),
        ("/Нанять Гоблин x3", GOBLINS),
        ("/нанять гоблин х3", GOBLINS),
        ("/нанять 3x гоблин", GOBLINS),
        ("/hire 3 goblins", GOBLINS),
        ("/hire three goblins please", GOBLINS),
        ("! нанять гоблинов 3 шт.", GOBLINS),
        ("/нанять троих гоблинов!", GOBLINS),
        ("/найми 3-х гоблинов", GOBLINS),
        ("/нанимаю гоблинов, 3", GOBLINS),
        ("Привет всем! /нанять 3 гоблинов, спасибо 🙏", GOBLINS),
        ("/нанять 3 гоблинов для охраны", GOBLINS),
        ("/нанять гоблина, гоблина и ещё гоблина", GOBLINS),
        ("/нанять двух зомби и крысу", {"zombie": 2, "giant_rat": 1}),
        ("/нанять 2 зомби, 1 крыса", {"zombie": 2, "giant_rat": 1}),
        ("/нанять 2 зомби + крысу", {"zombie": 2, "giant_rat": 1}),
        ("/нанять:\\n- 2 зомби\\n- крыса", {"zombie": 2, "giant_rat": 1}),
        ("/нанять 2 зомби\\n/нанять крысу", {"zombie": 2, "giant_rat": 1}),
        ("/hire a couple of zombies and a rat", {"zombie": 2, "giant_rat": 1}),
        ("/нанять пару летучих мышей", {"giant_bat": 2}),
        ("/нанять скелета", {"skeleton": 1}),
        ("/нанять скелета гиганта", {"giant_skeleton": 1}),
        ("/нанять скелета-гиганта", {"giant_skeleton": 1}),
        ("/нанять гигантского скелета", {"giant_skeleton": 1}),
        ("/нанять орка-берсерка", {"orc_berserker": 1}),
        ("/нанять двух оборотней", {"werewolf": 2}),
        ("/нанять Темная госпожа", {"dark_mistress": 1}),
        ("/нанять ТЁМНАЯ  ГОСПОЖА", {"dark_mistress": 1}),
        ("/нанять те\u0308мную\u00a0госпожу", {"dark_mistress": 1}),
        ("/нанять «гоблина", {"goblin": 1}),
        ("/нанять &quot;гоблина&quot;", {"goblin": 1}),
        ("/нанять гоблена", {"goblin": 1}),
    ],
)
def test_a_hire_is_understood(table, text, army):
    table(f"Аня: {text}")
    assert table.army == army


@pytest.mark.parametrize(
    "text", ["нанять 3 гоблинов", "хочу нанять троих гоблинов", "Добрый вечер, найми 3 гоблина пж"]
)
def test_in_private_the_prefix_is_optional(table, text):
    table(f"Аня (dm): {text}")
    assert table.army == GOBLINS


def test_a_typo_is_owned_up_to(table):
    assert "«гоблтна» я понял как «гоблин»" in table("Аня: /нанять гоблтна")


def test_a_name_that_fits_several_species_is_asked_about(table):
    asked = table("Аня: /нанять гигантскую")
    assert table.army == {}
    assert {"Гигантская крыса", "Гигантская летучая мышь"} <= set(asked.buttons)
    table("Аня (reply): крысу")
    assert table.army == {"giant_rat": 1}


def test_a_plural_with_no_number_is_asked_about(table):
    assert "Сколько нанять?" in table("Аня: /нанять гоблинов")
    table("Аня (reply): три")
    assert table.army == GOBLINS


@pytest.mark.parametrize(
    ("count", "cause"),
    [
        ("0", "больше нуля"),
        ("-2", "больше нуля"),
        ("2.5", "не целое"),
        ("9" * 20, "слишком большое"),
        ("99", "не хватает мотивации"),
    ],
)
def test_an_impossible_count_is_refused_with_its_cause(table, count, cause):
    assert cause in table(f"Аня: /нанять {count} гоблинов")
    assert table.army == {}


def test_an_unknown_creature_stops_the_order_and_the_rest_is_offered(table):
    assert "Не знаю существа «феникса»" in table("Аня: /нанять 3 гоблинов и феникса")
    assert table.army == {}
    table("Аня: [Только: 3 гоблина]")
    assert table.army == GOBLINS


def test_dismissing_five_of_two_offers_the_two(table):
    table("Аня: /нанять 2 гоблинов\nАня: /уволить 5 гоблинов")
    assert table.army == {"goblin": 2}
    table("Аня: [Уволить: 2 гоблина]")
    assert table.army == {}


@pytest.mark.parametrize("where", ["Аня: /", "Аня (dm): "])
@pytest.mark.parametrize(
    "text",
    [
        "нанять 3 гоблинов?",
        "можно ли нанять гоблина",
        "а если нанять гоблина",
        "не нанимай гоблина",
        "нанять не гоблина",
        "нанять гоблина или крысу",
        "нанять 2-3 гоблинов",
        "нанять от 2 до 4 гоблинов",
        "нанять двух-трёх гоблинов",
        "не тренируюсь",
        "я не готов",
        "готов?",
        "should I hire 3 goblins",
        "don't hire a goblin",
        "hire a goblin or a rat",
    ],
)
def test_a_doubt_is_answered_and_never_carried_out(table, where, text):
    answer = table(where + text)
    fighter = table.campaign.lords["fighter"]
    assert (table.army, fighter.strategy, fighter.ready) == ({}, None, False)
    assert answer.text or (where.endswith("/") and text.isascii())


@pytest.mark.parametrize(
    "text", ["всех крыс в жертву, ха-ха", "нанять бы гоблинов", "!!!", "/weather Moscow", "ну и/или готов"]
)
def test_talk_in_the_group_gets_no_reply(table, text):
    before = table.campaign
    assert table(f"Аня: {text}") == []
    assert table.campaign == before


def test_a_mistyped_command_is_offered_as_a_button(table):
    assert "Нанять: 3 гоблина" in table("Аня: /ннаять 3 гоблинов")
    assert table.army == {}
    table("Аня: [Всё верно]")
    assert table.army == GOBLINS


@pytest.mark.parametrize(
    ("word", "seat"),
    [
        ("Файтер", "fighter"),
        ("за воина", "fighter"),
        ("fighter", "fighter"),
        ("💀", "fighter"),
        ("🗞", "mage"),
        ("🗞️", "mage"),
        ("вором", "thief"),
    ],
)
def test_a_seat_has_many_names(chat, word, seat):
    chat(f"Мастер: /новая\nАня: /играть {word}")
    assert list(chat.campaign.seated()) == [seat]


@pytest.mark.parametrize(
    ("text", "written", "low", "high"),
    [
        ("к6", "1к6:", 1, 6),
        ("1д20+2", "1к20+2:", 3, 22),
        ("2D6", "2к6:", 2, 12),
        ("1d6−1", "1к6−1:", 0, 5),
        ("1к20 к атаке", "1к20 (к атаке):", 1, 20),
    ],
)
def test_dice_are_rolled_as_meant(chat, text, written, low, high):
    answer = chat(f"Аня: /бросок {text}")
    assert written in answer
    assert low <= int(answer.text.split()[-1]) <= high


@pytest.mark.parametrize(
    ("text", "echo"),
    [
        ("24ч", "5 января, 12:00 МСК"),
        ("2 дня", "6 января, 12:00 МСК"),
        ("полтора часа", "4 января, 13:30 МСК"),
        ("21:00", "4 января, 21:00 МСК"),
        ("завтра в 21.00", "5 января, 21:00 МСК"),
        ("в пятницу в 9 вечера", "8 января, 21:00 МСК"),
        ("31.01 20:00", "31 января, 20:00 МСК"),
        ("tomorrow at 9pm", "5 января, 21:00 МСК"),
    ],
)
def test_a_deadline_is_echoed_as_a_date_time_and_zone(table, text, echo):
    assert echo in table(f"Мастер: /срок {text}")


def test_an_edited_order_is_not_applied_again(table):
    def said(text, edited):
        update = Said(
            Where("console", "group", False), Who("Аня", "Аня"), text, "77", table.room.now, edited=edited
        )
        return table.watch(table.room.receive, update)

    said("/нанять 3 гоблинов", edited=False)
    assert "В силе остаётся: «нанять 3 гоблинов»" in said("/нанять 4 гоблинов", edited=True)
    assert table.army == GOBLINS


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<3", "<3"),
        ("a&b", "a&b"),
        ("@all", "@all"),
        ("[id1|x]", "[id1|x]"),
        ("{$x}", "{$x}"),
        ("a\0\u202eb", "ab"),
        ("я" * 500, "я" * 31 + "…"),
    ],
)
def test_an_awkward_name_is_shown_as_text(table, name, shown):
    assert table(f"{name}: /играть вор").text.startswith(f"{shown} теперь")


def test_ready_is_held_back_after_an_order_that_failed(table):
    table("Аня: /нанять феникса\\n/готов")
    assert not table.campaign.lords["fighter"].ready


@pytest.mark.parametrize(
    ("answers", "army"),
    [(["да"], {"goblin": 1}), (["ага", "да"], {"goblin": 1}), (["нет"], {}), (["да не надо"], {})],
)
def test_a_yes_carries_out_the_one_thing_on_offer_once(table, answers, army):
    for text in ["нанять гоблина?", *answers]:
        table(f"Аня (dm): {text}")
    assert table.army == army


def test_the_hiring_menu_takes_a_typed_answer(table):
    table("Аня: /нанять\nАня (reply): трёх гоблинов")
    assert table.army == GOBLINS


def test_one_order_for_two_seats_takes_one_press(table):
    table("Аня: /играть вор\nАня: /тренировка за обоих\nАня: [Да, все]")
    assert all(table.campaign.lords[seat].strategy for seat in ("fighter", "thief"))
    table("Аня: /отменить всё\nАня (reply): да")
    assert not any(lord.strategy for lord in table.campaign.lords.values())


def test_a_lord_who_uses_the_masters_words_is_shown_their_own_way(table):
    assert "✅ Готов" in table("Аня: /конец хода").buttons
    assert "6 января, 12:00 МСК" in table("Аня: /срок")


def test_a_lord_is_warned_of_a_rank_that_the_weapon_cannot_reach_from(table):
    table("Аня: /нанять 2 гоблинов")
    assert "не достанет врага из 2-го эшелона" in table("Аня: /сражаться мечом во втором")
    assert "⚠️" not in table("Аня: /сражаться копьём во втором")
    assert "Так не встать" in table("Аня: /сражаться в тылу")
    table("Аня: /нанять гоблина")
    rear = table("Аня: /сражаться в тылу")
    assert ("Из тыла не атакуют" in rear, "+1 опыта" in rear) == (True, False)


def test_a_price_at_a_full_dungeon_names_room_as_the_cause(table):
    table("Мастер: /выдать 999 страха\nАня: /нанять 490 крыс")
    assert "нет места" in table("Аня: /цена гоблин")
