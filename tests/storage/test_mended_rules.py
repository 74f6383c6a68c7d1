"""A game saved by a released version runs on today's rules, but for what its master has changed."""

from contextlib import closing

import pytest

from bot.runtime.games import campaigns, crawls, saves
from bot.runtime.games.saves import GameCache
from content.crawlbook import bundled_crawlbook
from content.rulebook import bundled_rulebook
from engine.campaign.projects.rules import follow_stock
from engine.rulebook import Rulebook
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.fakes.sql import sql
from tests.storage.test_formats import unpacked


def changed(value, **fields):
    return value.model_copy(update=fields)


@pytest.fixture
def newer(monkeypatch):
    """A version in which every trait and stock project, and a number of each game, has changed."""
    book, cards = bundled_rulebook(), bundled_crawlbook()
    book = changed(
        book,
        battle=changed(book.battle, last_round=49),
        traits={id: changed(it, tags=(*it.tags, "mended")) for id, it in book.traits.items()},
        stock={id: changed(it, tags=(*it.tags, "mended")) for id, it in book.stock.items()},
    )
    cards = changed(cards, numbers=changed(cards.numbers, auto_floor=5))
    monkeypatch.setattr(GameCache, "_books", {})
    for module in (saves, campaigns):
        monkeypatch.setattr(module, "bundled_rulebook", lambda: book)
    monkeypatch.setattr(crawls, "bundled_crawlbook", lambda: cards)
    return book


def test_a_paused_battle_its_close_and_their_undo_run_on_the_newer_rules(keeper, newer):
    def is_mended():
        in_force = table.campaign.projects.in_force
        stock = {id: project.effect for id, project in in_force.items() if id in newer.stock}
        return stock and stock.items() <= newer.stock.items()

    with closing(Database(unpacked("format-1-midgame.db"))) as database:
        table = ChatDriver(database)
        assert table.campaign.battle
        assert is_mended()
        table("Мастер: /закрыть")
        assert (table.campaign.turn, table.campaign.battle) == (5, None)
        table("Мастер: /откат")
        assert table.campaign.turn == 4
        assert is_mended()
        rows = sql("format-1-midgame.db", "SELECT kind, id FROM game")
        with database.transaction() as transaction:
            games = {kind: transaction.games.get(id) for kind, id in rows}
            rules = GameCache().rulebook(transaction, games["campaign"])
            opened = crawls.Crawls(transaction, GameCache(), "console", 1, table.room.now)
            assert opened.open(games["tavern"].id).book.numbers.auto_floor == 5
    assert (rules.traits, rules.stock, rules.battle) == (newer.traits, newer.stock, newer.battle)
    assert rules.pack.creatures
    assert all(rules.creatures[id] == species for id, species in rules.pack.creatures.items())


def test_a_planned_stock_project_is_mended_and_an_amended_one_is_left_alone(keeper, newer):
    with closing(Database("new.db")) as database:
        table = ChatDriver(database)
        table("Мастер: /новая песочница\nАня: /играть файтер\nБорис: /играть маг\nМастер: /начать")
        table("Аня: /доктрина веселье\nМастер: /закрыть\nБорис: /зачаровать проклинающие стрелы")
        campaign = table.campaign
    amended = campaign.projects.in_force["merriment"]
    amended.version = 2
    follow_stock(campaign, bundled_rulebook())
    assert amended.effect == newer.stock["merriment"]
    assert campaign.projects.plan("cursed_arrows").draft.effect == bundled_rulebook().stock["cursed_arrows"]


def test_todays_effects_keep_every_name_that_a_released_save_may_hold(keeper):
    query = "SELECT content.document FROM content JOIN game ON hash = content_hash WHERE kind = 'campaign'"
    ((document,),) = sql(unpacked("format-1.db"), query)
    then, now = Rulebook.model_validate_json(document), bundled_rulebook()
    for id, old in (then.traits | then.stock).items():
        new = (now.traits | now.stock)[id]
        for part in ("statuses", "settings", "counters", "species"):
            assert set(getattr(old, part)) <= set(getattr(new, part)), (id, part)
