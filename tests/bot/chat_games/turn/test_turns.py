"""Seats, orders and the close, through the chat."""

import pytest


def test_a_newcomer_plays_a_whole_turn_by_pressing_the_first_button(chat):
    chat("Аня: /start\nАня: [Я мастер]\nАня: [Файтер]")
    answer = chat("Аня: [Начать]")
    answer = chat("Аня: [Мой ход]")
    for _ in range(8):
        answer = chat(f"Аня: [{answer.buttons[0]}]")
    assert "Итоги хода 1" in answer
    assert (chat.army, chat.campaign.lords["fighter"].level) == ({"goblin": 1}, 2)


def test_only_the_master_closes(table):
    table("Аня: /тренировка")
    assert "Это может только мастер (Мастер)" in table("Аня: /закрыть")
    assert (table.campaign.turn, table.campaign.lords["fighter"].strategy.kind) == (1, "train")


def test_the_turn_closes_when_every_lord_is_ready(table):
    assert "Ждём: Борис" in table("Аня: /готов")
    assert "Итоги хода 1" in table("Борис: /тренировка\nБорис: /готов")


def test_orders_count_though_ready_was_never_pressed(table):
    table("Аня: /тренировка\nwait 49h")
    lords = table.campaign.lords
    assert (lords["fighter"].level, lords["fighter"].absences, lords["mage"].absences) == (2, 0, 1)


def test_a_cancelled_order_does_nothing(table):
    table("Аня: /тренировка\nАня: /отмена\nМастер: /закрыть")
    assert table.campaign.lords["fighter"].level == 1


def test_a_replacing_order_names_what_it_displaced(table):
    table("Аня: /нанять крысу\n" + "Аня: /тренировка\nМастер: /закрыть\n" * 3 + "Аня: /тренировка")
    assert "заменяет прежний: тренировка" in table("Аня: /обучить крыс")
    table("Мастер: /закрыть")
    assert [each.level for each in table.campaign.army] == [2]


def test_the_summary_says_why_an_ordered_creature_did_not_come(table):
    table("Аня: /нанять крысу и скелета\n" + "Аня: /тренировка\nМастер: /закрыть\n" * 3)
    assert "их уволили в этом ходу" in table("Аня: /обучить крыс\nАня: /уволить крысу\nМастер: /закрыть")


def test_a_private_order_stays_out_of_the_group_until_the_summary(table):
    table("Аня (dm): тренировка\nАня (dm): сражаться\nМастер: /набег 2 ополченца")
    assert "тайный" in table("Аня: /приказы")
    table("Аня: /ход\nБорис: /статус\nБорис: /строй\nБорис: /шансы\nБорис (dm): приказы")
    for word in ("тренировка", "в бой (", "👑 Аня", "(Аня)"):
        assert word not in table.heard.to("group")
        assert word not in table.heard.to("Борис")
    assert "тренировка" in table("Мастер (dm): приказы")


def test_the_last_motivation_goes_to_one_lord_and_the_other_is_told_why(table):
    table("Аня: /нанять максимум гоблинов")
    army = table.army
    assert "не хватает мотивации" in table("Борис: /нанять гоблина")
    assert table.army == army


def test_a_dear_hire_says_so_and_can_be_taken_back(table):
    assert "по курсу до 1 к 3" in table("Аня: /нанять 8 гоблинов")
    assert "другого игрока" in table("Борис: [Отменить найм]")
    table("Аня: [Отменить найм]")
    assert (table.army, table.free) == ({}, (15, 15, 15, 15))


@pytest.mark.parametrize(
    ("answer", "army"),
    [
        ("Аня: [Разрешить]", {}),
        ("Аня: [Возразить]", {"goblin": 1}),
        ("Мастер: [Разрешить]", {}),
        ("Борис: [Разрешить]", {"goblin": 1}),
        ("Мастер: /закрыть", {}),
    ],
)
def test_dismissing_anothers_hire_takes_their_word_or_their_silence(table, answer, army):
    table(f"Аня: /нанять гоблина\nБорис: /уволить гоблина\n{answer}")
    assert table.army == army


def test_a_deficit_is_announced_and_then_repaid_from_other_preferences(table):
    assert "Не хватает 3 🪙" in table("Аня: /нанять 2 гоблинов\nМастер: /выдать -12 золота")
    assert "Согласились на другую" in table("Мастер: /закрыть")
    assert table.army == {"goblin": 2}
    assert min(table.free) == 0


def test_after_three_silent_turns_a_newcomer_may_take_the_seat(table):
    assert "место занято" in table("Вера: /играть маг")
    assert "давно молчит" in table("wait 145h")
    table("Вера: /играть маг")
    assert "только Лорды" in table("Борис: /нанять гоблина")


def test_a_newcomer_sees_the_inherited_order(table):
    assert "По наследству достался приказ: тренировка" in table(
        "Борис: /тренировка\nБорис: /выйти\nВера: /играть маг"
    )


def test_a_player_with_two_seats_is_asked_which(table):
    table("Аня: /играть вор")
    assert "За какого Лорда?" in table("Аня: /тренировка")
    table("Аня: [Вор]\nАня: /тренировка\nАня: /готов\nБорис: /готов всё равно")
    assert [lord.level for lord in table.campaign.lords.values()] == [2, 1, 1, 2]


def test_a_button_from_last_turn_gives_a_toast_and_no_post(table):
    table("Аня: /цена 2 гоблинов\nМастер: /закрыть")
    (toast,) = table("Аня: [Нанять: 2 гоблина]")
    assert (toast.toast, table.army) == (True, {})


def test_a_past_summary_can_be_read_again(table):
    table("Аня: /нанять крысу\nМастер: /закрыть\nМастер: /закрыть")
    assert "Наняты: 1 гигантская крыса" in table("Борис: /итоги 1")


def test_help_fits_the_asker(table):
    assert "/закрыть" in table("Мастер: /помощь")
    assert "/закрыть" not in table("Аня: /помощь")
    assert "/играть" in table("Вера: /помощь")


def test_an_ended_campaign_makes_room_for_another(table):
    assert "уже идёт кампания" in table("Аня: /новая")
    table("Мастер: /завершить\nМастер: [Да, завершить]\nАня: /новая")
    assert (table.campaign.master.name, table.campaign.turn) == ("Аня", 0)


def test_someone_in_two_campaigns_is_asked_where_a_private_order_goes(table):
    table(
        "Аня (dm): новая\nАня (dm): игра\nАня: [Аня]\nАня (dm): играть вор\nАня (dm): игра\nАня: [Подземелье]"
    )
    table("Аня (dm): нанять крысу")
    assert table.army == {"giant_rat": 1}
