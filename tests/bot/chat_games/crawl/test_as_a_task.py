"""A crawl at a campaign's table."""

from tests.bot.chat_games.crawl.saved_crawl import rigged, set_out

HALL = "E empty_passage empty_passage"


def come_out(table, *, gold=0):
    table("Аня: /идти восток\nАня: /идти восток")
    with rigged(table) as state:
        state.party[0].bag.gold += gold
    return table("Аня: /идти к выходу\nАня: [Выйти]")


def test_a_crawl_is_the_task_of_a_lord_who_has_none_and_the_close_pays_for_it(table):
    set_out(table, HALL, "Аня", "Вера")
    assert "Файтер (Аня)" in table.heard
    assert "+1 опыта; +2 🪙 навсегда" in come_out(table, gold=25)
    assert (table.campaign.lords["fighter"].level, table.free) == (1, (15, 15, 15, 15))
    assert "+1 опыта; +2 🪙 навсегда" in table("Мастер: /закрыть")
    assert (table.campaign.lords["fighter"].level, table.free) == (2, (30, 15, 15, 17))


def test_it_spans_turns_and_only_one_a_turn_is_paid(table):
    table("Аня: /задание поход")
    set_out(table, HALL, "Аня")
    table("Мастер: /закрыть")
    come_out(table)
    assert "уже сделано" in table("Аня: /сражаться")
    set_out(table, HALL, "Аня")
    come_out(table)
    table("Мастер: /закрыть")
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


def test_a_torch_and_a_walk_over_what_it_showed_risk_nothing_and_bring_nothing(table):
    set_out(table, HALL, "Аня")
    table("Аня: /факел")
    assert "в зачёт не идёт" in come_out(table)
    assert table.campaign.unpaid_crawls == []


def test_undoing_a_close_keeps_the_end_of_a_crawl_and_leaves_nobody_underground(table):
    set_out(table, HALL, "Аня")
    table("Мастер: /закрыть")
    come_out(table)
    assert "больше не действует" not in table("Мастер: /откат")
    assert table.campaign.lords["fighter"].task.kind == "crawled"
    set_out(table, HALL, "Борис")
    assert "+1 опыта" in table("Мастер: /закрыть")
    table("Борис: /сражаться\nБорис: /наружу\nМастер: /откат")
    assert table.campaign.party("underground") == []
