"""What the bot does so that nobody has to reckon prices or losses."""

import pytest

from engine.campaign.state import tally


def test_the_most_that_can_be_had_at_the_plain_price_has_a_button(table):
    table("Мастер: /выдать 57 страха\nАня: /нанять")
    asked = table("Аня: [Зомби]")
    assert "18 зомби: 72 💀\n" in asked
    assert asked.buttons[:4] == ["1", "2", "3", "18"]


@pytest.mark.parametrize("order", ["нанять", "цена"])
def test_a_dear_hire_says_what_it_costs_against_the_plain_price(table, order):
    assert "выходит 56 вместо 30" in table(f"Аня: /{order} 10 гоблинов")


def test_a_summary_offers_to_replace_the_fallen_once(table):
    table("Аня: /нанять 2 крысы и гоблина\nМастер: /набег 30 рыцарей\nМастер: /закрыть")
    assert not table.campaign.army
    table("Борис: [Восполнить потери]\nАня: [Восполнить потери]")
    assert tally(table.campaign.army) == {"giant_rat": 2, "goblin": 1}
    assert "🩹 Восполнить потери" not in table("Мастер: /закрыть").buttons


def test_the_fallen_are_replaced_by_word_too(table):
    assert "никто не погиб" in table("Аня: /восполнить потери")
    table("Аня: /нанять 2 крысы\nМастер: /набег 30 рыцарей\nМастер: /закрыть\nАня: /нанять как было")
    assert tally(table.campaign.army) == {"giant_rat": 2}
