"""A journal entry of a kind that this version does not know, as a newer one might leave it."""

import pytest

from bot.failure import Failure
from tests.bot.chat_games.chronicle.page import Page
from tests.bot.cli.transfer.commands import exported
from tests.fakes.sql import sql


def rename(table, kind):
    assert sql(table.database.location, f"SELECT id FROM journal WHERE kind = '{kind}'")
    sql(table.database.location, f"UPDATE journal SET kind = 'Prophesied' WHERE kind = '{kind}'")


def test_the_chronicle_owns_up_to_its_gap(table, caplog):
    whole = table("Мастер: /выдать +5 золота\nАня: /хроника")
    assert "не разобрал" not in whole
    rename(table, "Granted")
    heard = table("Аня: /хроника")
    for text in (heard, Page(heard)):
        assert "не разобрал 1 запись, начиная с хода 1" in text
    assert "Аня занимает трон" in Page(heard)
    assert "cannot read: Prophesied" in caplog.text


def test_an_undo_that_would_lose_an_order_is_refused(table, caplog):
    table("Мастер: /выдать +5 золота\nАня: /нанять 2 гоблинов")
    rename(table, "Hire")
    before = table.campaign
    assert "обновить бота" in table("Мастер: /откат")
    assert table.campaign == before
    assert "cannot read: Prophesied" in caplog.text


def test_a_crawl_goes_on_and_the_host_is_told(chat, keeper, caplog):
    chat("Аня: /поход\nАня: [В путь]")
    rename(chat, "Descended")
    assert chat("Аня: /карта")[0].message.picture
    assert "cannot read: Prophesied" in caplog.text
    caplog.clear()
    assert keeper("status", "--db", chat.database.location, "--json").json["crawls"]
    assert "cannot read: Prophesied" in caplog.text


def test_an_export_is_refused_and_not_called_damaged(table):
    rename(table, "Begun")
    with pytest.raises(Failure, match=r"cannot be exported \(.*knows no `Prophesied`\). If a newer version"):
        exported(table.database.location)
