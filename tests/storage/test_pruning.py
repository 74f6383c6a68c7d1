from contextlib import closing
from datetime import timedelta

import pytest

from bot.runtime.process.database_thread import DatabaseThread
from bot.runtime.process.housekeeping import prune
from storage import pruning
from tests.bot.chat_driver import START
from tests.fakes.outbox import column

CHATTER = "Вера: /бросок к6\n" * 12


@pytest.fixture
def prune_at(database, monkeypatch):
    monkeypatch.setattr(pruning, "PAGE", 3)
    with closing(DatabaseThread(database)) as thread:
        yield lambda days: prune(thread, START + timedelta(days=days))


async def test_a_handled_update_stops_its_repeats_for_a_week_and_a_waiting_one_stays(
    database, location, prune_at
):
    def receive(*keys):
        with database.transaction() as transaction:
            return transaction.inbox.add("any", dict.fromkeys(keys, "raw"), START)

    receive("waiting", *"abcd", "failed")
    with database.transaction() as transaction:
        for handled in range(2, 6):
            transaction.inbox.mark_done(handled)
        transaction.inbox.mark_failed(6)
    assert column(location, "inbox", "raw") == ["raw", "", "", "", "", "raw"]
    assert (await prune_at(6), receive("a")) == (0, 0)
    assert await prune_at(8) == 5
    assert column(location, "inbox", "key") == ["waiting"]


async def test_the_buttons_of_a_long_paused_turn_outlive_any_pruning(table, prune_at):
    table(f"Мастер: /закрыть\nАня: /ход\nМастер: /пауза\n{CHATTER}")
    await prune_at(400)
    table("Мастер: /продолжить\nАня: [Тренировка]")
    assert table.campaign.lords["fighter"].strategy.kind == "train"


async def test_past_turns_messages_go_after_a_month_and_their_summaries_stay(table, location, prune_at):
    table("Мастер: /закрыть\n" * 4 + f"Аня: /тренировка\n{CHATTER}")
    turns = set(column(location, "outbox", "turn"))
    await prune_at(29)
    assert set(column(location, "outbox", "turn")) == turns
    await prune_at(31)
    assert set(column(location, "outbox", "turn")) == {4, 5}
    assert "Итоги хода 1" in table("Аня: /итоги 1")


async def test_of_a_finished_campaign_only_the_chats_last_messages_stay(table, location, prune_at):
    table(f"Аня: [Тренировка]\n{CHATTER}Мастер: /завершить да")
    await prune_at(31)
    assert column(location, "outbox", "press") == [None] * pruning.LAST_POSTS_KEPT


async def test_a_set_up_card_that_nobody_has_touched_still_works(chat, prune_at):
    chat("Аня: /start")
    await prune_at(400)
    chat("Аня: [Я мастер]")
    assert chat.campaign.master.name == "Аня"


async def test_a_finished_campaigns_chronicle_stays_behind_its_button(table, prune_at):
    table(f"Мастер: /закрыть\nМастер: /завершить да\nМастер: /новая\n{CHATTER}")
    await prune_at(400)
    assert table("Аня: [Хроника]")[0].message.file
