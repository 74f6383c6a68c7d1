"""What must not slip through at the edges of a turn: a last "ready", a swap, a second task, an undo."""

import pytest

THEIRS = """
    Борис: /нанять крысу
    Аня: /нанять зомби
    Аня: /поменять крысу и зомби на 2 гоблинов
    Аня: [Спросить согласия]
"""


@pytest.mark.parametrize("ready", ["Аня: /готов", "Аня: /ход\nАня: [Готов]"])
def test_the_last_lord_with_no_order_is_warned_before_the_close(table, ready):
    assert "Без приказа: 💀 Файтер" in table(f"Борис: /готов\n{ready}")
    assert table.campaign.turn == 1
    assert "Итоги хода 1" in table("Аня: [Закончить без приказа]")


def test_a_post_that_leaves_one_of_two_seats_idle_is_warned_too(table):
    table("Аня: /играть вор\nБорис: /готов\nАня: /тренировка файтер")
    card = table("Аня: /ход Нанимаю крысу. Готов")
    assert "Без приказа: 🪙 Вор" in table(f"Аня: [{card.buttons[0]}]")
    assert "Итоги хода 1" in table("Аня: /готов всё равно")


@pytest.mark.parametrize(
    ("answer", "army"),
    [
        ("Борис: /возразить\nМастер: /закрыть", {"giant_rat": 1, "zombie": 1}),
        ("Борис: /разрешить", {"goblin": 2}),
        ("Мастер: /закрыть", {"goblin": 2}),
        ("Аня: /уволить зомби\nБорис: /разрешить", {"giant_rat": 1}),
    ],
)
def test_both_halves_of_a_swap_wait_for_consent(table, answer, army):
    assert "Взамен придут: 2 гоблина" in table(THEIRS)
    assert table.army == {"giant_rat": 1, "zombie": 1}
    table(answer)
    assert table.army == army


def test_a_scene_rewarded_early_is_the_turns_task_and_one_from_yesterday_is_not(table):
    table("Аня: /задание пугаю крестьян\nБорис: /задание читаю гримуар\nМастер: /награда Аня 1 опыт")
    for again in ("/сражаться", "/задание пугаю ещё", "/отмена дело", "/оружие лук"):
        assert "им стала сцена" in table(f"Аня: {again}")
    table("Мастер: /закрыть\nМастер: /награда Борис 1 опыт\nБорис: /сражаться\nАня: /сражаться")
    assert table.campaign.defenders() == ["fighter", "mage"]


def test_an_undone_battle_is_in_no_look_at_the_past(table):
    table("Аня: /нанять крысу\nМастер: /набег 2 рыцаря\nМастер: /закрыть\nМастер: /откат")
    assert "Такого боя не было" in table("Аня: /броски")
    table("Мастер: /набег отмена\nМастер: /закрыть")
    for look in ("/броски", "/броски 1 1", "/итоги", "/пропущенное"):
        assert "рыцар" not in table(f"Аня: {look}")


def test_the_end_says_that_it_can_be_undone(table):
    assert "/откат" in table("Мастер: /завершить")
    table("Мастер: [Да, завершить]\nМастер: /откат")
    assert table.campaign.state == "running"
