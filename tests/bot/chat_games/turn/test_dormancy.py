"""A campaign in which nobody speaks pauses itself."""

from datetime import timedelta

import pytest


@pytest.mark.parametrize("word", ["Аня: /нанять крысу", "Аня (dm): нанять крысу"])
def test_three_silent_turns_pause_it_and_a_lords_order_wakes_it_and_is_carried_out(table, word):
    assert "спячку" not in table("wait 6d")
    assert "спячку" in table("wait 2d")
    assert table("wait 300d") == []
    assert "просыпается" not in table("Вера: /статус")
    assert "просыпается" in table(word).to("group")
    assert (table.army, table.campaign.turn) == ({"giant_rat": 1}, 5)
    assert table.campaign.clock.deadline == table.room.now + timedelta(hours=48)
    table("wait 300d")
    assert (table.campaign.state, table.campaign.turn) == ("paused", 9)


def test_an_onlookers_talk_wakes_nothing(table):
    table("Вера: /статус\nwait 30d")
    assert table("Вера: тихо тут") == table("Глеб: и правда") == []


@pytest.mark.parametrize("word", ["Мастер: /статус", "Аня: я в отпуске"])
def test_one_word_keeps_it_awake(table, word):
    table(f"wait 6d\n{word}\nwait 7d")
    assert (table.campaign.state, table.campaign.turn) == ("running", 7)


@pytest.mark.parametrize(
    "word",
    [
        "Мастер: /продолжить",
        "Аня (dm): /продолжить",
        "Вера: /играть вор",
        "Аня (dm): привет",
        "Мастер: /откат",
        "Аня: ну что, играем?",
        "Мастер: всем привет",
        "Аня: /поход",
    ],
)
def test_any_word_to_the_bot_wakes_it(table, word):
    answer = table(f"wait 30d\n{word}")
    assert ("просыпается" in answer, "и так идёт" in answer, table.campaign.state) == (True, False, "running")


@pytest.mark.parametrize("before", ["1h", "30d"])
def test_no_word_ends_the_masters_own_pause(table, before):
    table(f"wait {before}\nМастер: /пауза\nwait 30d\nАня: /тренировка\nМастер: /закрыть\nАня: эй")
    assert table.campaign.state == "paused"
