"""A crawl at a campaign's table."""

from tests.bot.chat_games.crawl.saved_crawl import rigged, set_out

HALL = "E empty_passage empty_passage"


def come_out(table, *, gold=0):
    table("Аня: /идти восток\nАня: /идти восток")
    with rigged(table) as state:
        state.party[0].bag.gold += gold
    return table("Аня: /идти к выходу\nАня: [Выйти]")


def test_a_crawl_is_the_task_of_a_lord_who_has_none_and_pays_on_coming_out(table):
    set_out(table, HALL, "Аня", "Вера")
    assert "Файтер (Аня)" in table.heard
    assert "+1 опыта; +2 🪙 навсегда" in come_out(table, gold=25)
    assert (table.campaign.lords["fighter"].level, table.free) == (2, (30, 15, 15, 17))
    assert "+1 опыта; +2 🪙 навсегда" in table("Мастер: /закрыть")


def test_it_spans_turns_and_only_one_a_turn_is_paid(table):
    table("Аня: /задание поход")
    set_out(table, HALL, "Аня")
    table("Мастер: /закрыть")
    come_out(table)
    assert "уже сделано" in table("Аня: /сражаться")
    set_out(table, HALL, "Аня")
    come_out(table)
    assert (table.campaign.lords["fighter"].level, table.campaign.lords["fighter"].xp) == (2, 0)


def test_a_lord_with_another_task_crawls_for_fun(table):
    table("Аня: /сражаться")
    set_out(table, HALL, "Аня")
    come_out(table, gold=50)
    assert (table.campaign.defenders(), table.free) == (["fighter"], (15, 15, 15, 15))


def test_turning_back_at_the_door_brings_and_spends_nothing(table):
    set_out(table, HALL, "Аня")
    table("Аня: [Выйти]")
    lord = table.campaign.lords["fighter"]
    assert (lord.level, lord.task) == (1, None)
