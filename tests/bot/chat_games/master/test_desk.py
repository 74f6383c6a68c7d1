"""Undoing, edits, and who plays."""

import pytest

BATTLE = """
    Мастер: /настройки без пауз
    Аня: /нанять 5 гоблинов
    Аня: /тренировка
    Аня: /сражаться
    Мастер: /набег 7 ополченцев, 2 лучника
"""


@pytest.mark.parametrize("close", ["Мастер: /закрыть", "Аня: /готов\nБорис: /готов всё равно"])
def test_undo_and_the_same_close_give_the_same_result(table, close):
    table(BATTLE)
    before, first = table.campaign, table(close).text
    after = table.campaign
    assert "закрытие хода 1" in table("Мастер: /откат")
    assert (table.campaign.army, table.campaign.lords["fighter"]) == (before.army, before.lords["fighter"])
    assert (table(close).text, table.campaign) == (first, after)


def test_undoing_a_close_tells_the_authors_of_later_orders_and_sets_a_fresh_deadline(table):
    table("wait 50h\nАня: /нанять крысу\nБорис (dm): тренировка")
    told = table("Мастер: /откат")
    assert "Аня, больше не действует: «нанять крысу»" in told.to("group")
    assert "тренировка" not in told.to("group")
    assert "тренировка" in told.to("Борис")
    assert "через 48 ч" in told
    assert (table.campaign.turn, table.army) == (1, {})
    assert "ни один ход не закрыт" in table("Аня: /итоги")


def test_undoing_an_act_keeps_the_later_orders_that_can_stand(table):
    table(
        "Мастер: /выдать 100 страха\nАня: /нанять крысу\n"
        "Борис: /нанять 12 скелетов\nБорис: /тренировка\nАня: /готов"
    )
    told = table("Мастер: /откат")
    assert "«выдать 100 страха»" in told
    assert "Борис, больше не действует: «нанять 12 скелетов»" in told
    lords = table.campaign.lords
    assert (table.army, table.free[0], lords["mage"].strategy.kind, lords["fighter"].ready) == (
        {"giant_rat": 1},
        13,
        "train",
        True,
    )


def test_undo_goes_back_step_by_step_and_gives_no_order_twice(table):
    table(
        "Мастер: /выдать 1 страха\nАня: /нанять гоблина\n"
        "Мастер: /выдать 2 страха\nАня: /нанять гоблина\nМастер: /закрыть"
    )
    for fear in (18, 16, 15):
        table("Мастер: /откат")
        assert (table.free[0], table.army) == (fear, {"goblin": 2})
    table("Мастер: /откат")
    assert table.campaign.state == "setup"
    assert "Откатывать нечего" in table("Мастер: /откат")


def test_a_paused_battle_and_an_ended_campaign_can_be_undone(table):
    table(BATTLE.replace("без пауз", "вживую") + "Мастер: /закрыть\nБорис: /нанять крысу\nМастер: /откат")
    assert (table.campaign.closing, table.army) == (None, {"goblin": 5, "giant_rat": 1})
    table("Мастер: /завершить да\nМастер: /откат")
    assert table.campaign.state == "running"


def test_only_the_master_undoes_and_the_button_asks_first(table):
    assert "только мастер" in table("Мастер: /закрыть\nАня: /откат")
    assert "Откатить закрытие хода 1?" in table("Мастер: /мастер\nМастер: [Откат]")
    assert table.campaign.turn == 2


@pytest.mark.parametrize(
    ("text", "check"),
    [
        ("Аня уровень 3", lambda it: it.lords["fighter"].level == 3),
        ("уровень мага +1", lambda it: it.lords["mage"].level == 2),
        ("+2 гоблина", lambda it: [each.receipt for each in it.army] == [{"gold": 3}] * 3),
        ("гоблины 0", lambda it: it.army == []),
        ("гоблины уровень 4", lambda it: it.army[0].level == 4),
        ("пленные 2 лучника", lambda it: len(it.prisoners) == 2),
        ("Аня отлёживается 1", lambda it: it.is_down("fighter")),
        ("доступ тролль нет", lambda it: it.locked == ["forest_troll"]),
    ],
)
def test_an_edit_is_public_with_its_reason_and_is_in_the_summary(table, text, check):
    assert "Причина: так надо" in table(f"Аня: /нанять гоблина\nМастер (dm): правка {text}: так надо").to(
        "group"
    )
    assert check(table.campaign)
    assert "Причина: так надо" in table("Мастер: /закрыть")


def test_an_edit_needs_a_reason_and_a_possible_value(table):
    assert "от 1 до 10" in table("Мастер: /правка Аня уровень 11: щедрость")
    assert "Почему?" in table("Мастер: /правка Аня уровень 2")
    assert table.campaign.lords["fighter"].level == 1
    table("Мастер (reply): за красивые глаза")
    assert table.campaign.lords["fighter"].level == 2


def test_a_replaced_lord_leaves_their_orders_and_loses_their_rights(table):
    assert "Не знаю, кто это" in table("Борис: /тренировка\nМастер: /заменить Бориса на Веру")
    assert "По наследству достался приказ: тренировка" in table(
        "Вера: /помощь\nМастер: /заменить Бориса на Веру"
    )
    assert "только Лорды" in table("Борис: /отмена")
    table("Мастер: /закрыть")
    assert (table.campaign.lords["mage"].player.name, table.campaign.lords["mage"].level) == ("Вера", 2)


def test_a_co_master_does_all_but_choose_masters(table):
    table("Мастер: /соведущий Аня\nАня: /закрыть")
    assert table.campaign.turn == 2
    assert "только главный мастер" in table("Аня: /передать Борису")
    assert "только мастер" in table("Мастер: /соведущий убрать Аню\nАня: /закрыть")


def test_the_game_is_handed_over(table):
    assert "только мастер (Борис)" in table("Мастер: /передать Борису\nМастер: /закрыть")


def test_whoever_was_away_is_offered_a_catch_up(table):
    table("Аня: /тренировка\nwait 49h\nМастер: /набег 2 лучника\nwait 48h")
    assert "С возвращением" in table("Борис: /ход")
    told = table("Борис: [Что было без меня]")
    assert "Файтер (Аня) тренируется" in told
    assert "Бой проигран" in told
    assert "С возвращением" not in table("Борис: /ход")


def test_an_undo_quotes_a_pressed_button_by_its_label_and_a_long_order_in_full(table):
    idea = "Злорадство: +1 к урону по раненым, а ещё все обязаны гадко хихикать после каждого удара"
    table(f"Мастер: /закрыть\nАня: /нанять\nАня: [Гоблин]\nАня: [3]\nАня: /доктрина {idea}")
    undone = table("Мастер: /откат")
    assert "«нанять [3]»" in undone
    assert "goblin" not in undone
    assert idea in undone
