"""What a released version saved or exported opens whole and plays on. The fixtures are never made anew."""

import gzip
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from rapidfuzz import fuzz, process

from bot.chat.message import Message
from bot.orders.routing.split import read_message
from bot.views.pictures import draw
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.bot.chat_games.chronicle.page import Page
from tests.fakes.sql import sql

FIXTURES = Path(__file__).parent / "fixtures"
REWORDED = 60
"""How alike, out of 100, a line of a chronicle must stay to count as the same one."""


def unpacked(name):
    Path(name).write_bytes(gzip.decompress((FIXTURES / f"{name}.gz").read_bytes()))
    return name


def lost_lines(table, fixture):
    """The lines of the released version's chronicle that today's lacks, even in other words."""
    text = Page(table("Аня: /хроника")).text
    then = Counter((FIXTURES / f"{fixture}.chronicle.txt").read_text("utf-8").splitlines())
    now = Counter(line.strip() for line in text.splitlines())
    new, lost = list((now - then).elements()), []
    for line in (then - now).elements():
        if alike := process.extractOne(line, new, scorer=fuzz.ratio, score_cutoff=REWORDED):
            new.remove(alike[0])
        else:
            lost.append(line)
    return lost


def test_format_1_opens_and_plays_on(keeper):
    with closing(Database(unpacked("format-1.db"))) as database:
        status = keeper("status", "--db", "format-1.db", "--json").json
        (campaign,) = status["campaigns"]
        assert (campaign["turn"], campaign["closing"], len(campaign["army"])) == (2, True, 7)
        assert [effect["name"].lower() for effect in campaign["effects"]] == ["стена", "жертвоприношения"]
        assert [proposal["status"] for proposal in campaign["proposals"]] == ["approved", "pending"]
        assert [crawl["state"] for crawl in status["crawls"]] == ["running"]

        table = ChatDriver(database)
        assert lost_lines(table, "format-1") == []
        assert "Стена" in table("Аня: /итоги 1")
        assert table("Вера: /карта")[0].message.picture.data["tiles"][0]["portrait"]["emoji"] == "🚪"
        assert "👺 Гоблин" in table("Аня: /бестиарий")
        assert "толпа пятится следом" in table("Мастер: /закрыть")
        assert table.army["giant_rat"] == 1
        assert "Иду спиной вперёд." in table("Аня: /хроника")[0].message.file.text
        assert "закрытие хода 2" in table("Мастер: /откат")


@pytest.mark.parametrize("source", ["database", "export"])
def test_a_game_in_mid_battle_plays_on_with_its_whole_chronicle(keeper, source):
    if source == "export":
        assert keeper("import", unpacked("format-1-midgame.json"), "--db", "format-1-midgame.db").code == 0
    else:
        unpacked("format-1-midgame.db")
    with closing(Database("format-1-midgame.db")) as database:
        table = ChatDriver(database)
        assert table.campaign.battle
        assert table.load()[1].creatures["giant_rat"].portrait == "🐀"
        # Today's chronicle tells nothing that was undone.
        assert lost_lines(table, "format-1-midgame") == ["⏪ Откат: приказ мастера «выдать 50 власти»"]

        page = Page(table("Аня: /хроника"))
        assert (page.text.count("по раундам его не показать"), "Перед боем" in page) == (2, False)

        if source == "database":  # an export leaves crawls behind
            assert "Меловые стрелки" in table("Вера: /идти север")

        assert "4 пожарных" in table("Мастер: /закрыть")
        assert (table.campaign.turn, table.campaign.battle) == (5, None)
        assert table.army["giant_rat"] == 2  # one by the order that was held for the battle's end
        # The rounds that the released version had fought are one step of the replay.
        Page(table("Аня: /хроника")).tells_in_order("Ход 4", "Перед боем", "Раунды 1–", "Рассказ о бое")
        stokers = table.army["истопник"]
        table("Глеб: /нанять истопника\nМастер: /одобрить 5")
        assert table.army["истопник"] == stokers + 1
        (campaign,) = keeper("status", "--db", "format-1-midgame.db", "--json").json["campaigns"]
        assert campaign["proposals"][-1]["status"] == "approved"

        table("Мастер: /откат\nМастер: /откат")
        assert (table.campaign.turn, table.army["истопник"]) == (4, 2)


def test_each_kind_of_picture_that_was_posted_is_still_drawn(keeper):
    posts = sql(unpacked("format-1-midgame.db"), "SELECT document FROM outbox")
    pictures = {it.kind: it for (post,) in posts if (it := Message.model_validate_json(post).picture)}
    assert set(pictures) == {"formation", "holdings", "dungeon"}
    assert all(draw(each).startswith(b"\x89PNG") for each in pictures.values())


def test_every_button_that_was_sent_still_names_an_order(keeper):
    posts = sql(unpacked("format-1-midgame.db"), "SELECT document FROM outbox")
    orders = {each.order for (post,) in posts for each in Message.model_validate_json(post).buttons}
    assert len(orders) > 100
    assert [
        it for it in orders if not all(each.order for each in read_message(f"/{it}", addressed=True))
    ] == []


def test_a_released_season_plays_to_its_end_on_its_own_content(keeper):
    with closing(Database(unpacked("format-1.db"))) as database:
        table = ChatDriver(database)
        season = table.load()[1].season
        assert (season.strength_per_turn, table.load()[1].lessons) == (10.5, {})
        table("Мастер: /закрыть\nМастер: /выдать 200 каждой\nМастер: /правка сердце 9: так")
        assert "ослаблен" not in table("Аня: /разведка")
        for _ in range(30):
            if table.campaign.live:
                assert all(band.level == 1 for wave in table.campaign.raid for band in wave.bands)
                told = table("Мастер: /закрыть")
        assert (table.campaign.turn, table.load()[1].season) == (12, season)
        assert any(text["ru"] in told for text in season.epilogues.values())
