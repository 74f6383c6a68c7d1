"""Nobody waits for a player who has been silent for two turns."""

import pytest

SILENT_TURN = "Аня: /тренировка\nМастер: /закрыть"


def test_the_group_is_told_once_and_then_waits_for_nothing_of_theirs(table):
    table("Борис: /нанять 2 крысы\nМастер: /закрыть")
    assert "не ждём" not in table(SILENT_TURN)
    assert "Борис" in table("Аня: /уволить крысу")
    assert table.army == {"giant_rat": 2}
    assert "Маг (Борис) молчит второй ход. Больше не ждём" in table("Мастер: /закрыть")
    table("Аня: /уволить крысу")
    assert table.army == {}
    assert "💤 🗞 Маг" in table("Аня: /приказы")
    reminder = table("wait 47h")
    assert "Аня" in reminder
    assert "Борис" not in reminder
    assert "не ждём" not in table("Аня: /тренировка\nАня: /готов")
    assert table.campaign.turn == 5


@pytest.mark.parametrize("word", ["Борис: я тут, простите", "Борис (dm): /статус", "Борис: /поход"])
def test_any_word_brings_them_back(table, word):
    table(f"{SILENT_TURN}\n{SILENT_TURN}\n{word}")
    assert "Борис" in table("Аня: /тренировка\nАня: /готов")
    assert table.campaign.turn == 3


def test_with_every_lord_absent_the_turn_keeps_its_deadline(table):
    assert "не ждём" not in table("Мастер: /закрыть\nМастер: /закрыть")
    table("Мастер: /статус\nwait 47h")
    assert table.campaign.turn == 3
    table("Аня: /тренировка\nАня: /готов")
    assert table.campaign.turn == 4


def test_their_scene_holds_up_no_close_and_its_battle_does_not_pause(table):
    table("Борис: /раунды каждый\nБорис: /задание обчищаю казну\nМастер: /закрыть")
    table(f"{SILENT_TURN}\n{SILENT_TURN}")
    table("Аня: /тренировка\nАня: /готов")
    assert table.campaign.turn == 5
    table("Мастер: /стычка Борис 2 ополченца")
    assert "ополчен" in table("Аня: /тренировка\nАня: /готов")
    assert (table.campaign.turn, table.campaign.battle) == (6, None)


@pytest.mark.parametrize("word", ["/выйти", "/покинуть"])
def test_one_who_comes_back_only_to_leave_is_not_welcomed(table, word):
    told = table(f"{SILENT_TURN}\n{SILENT_TURN}\nБорис: {word}")
    assert "покидает трон" in told
    assert "С возвращением" not in told
