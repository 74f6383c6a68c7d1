"""Frequencies under the real dice. Each tolerance is over three standard errors."""

from collections import Counter
from statistics import fmean

import pytest

from content.crawlbook import bundled_crawlbook
from engine.crawl.combat.fighting import SetAuto
from engine.crawl.command import CrawlContext
from engine.crawl.events import Crossed, Glimpsed, Struck
from engine.crawl.execute import execute
from engine.crawl.exploring.walking import Cross, Go
from engine.crawl.party.gathering import Descend
from engine.crawl.party.using import Use
from engine.crawl.state import Tavern
from engine.dice import Dice
from tests.engine.crawl.driver import ANYA, CrawlDriver
from tests.engine.crawl.simulated_party import play


def tables(delve, command, runs):
    saved = delve.tavern.model_dump_json()
    for run in range(runs):
        ctx = CrawlContext(Tavern.model_validate_json(saved), delve.book, Dice(run), delve.now, ANYA)
        execute(ctx, command)
        yield ctx


def told(kind, delve, command, runs):
    return [event for ctx in tables(delve, command, runs) for event in ctx.events if type(event) is kind]


def test_a_strike_lands_21_times_in_36():
    strikes = told(Struck, CrawlDriver("E golem").do(Go(to=1)), SetAuto(floor=0), 400)
    assert len(strikes) > 5000
    assert fmean(bool(each.damage) for each in strikes) == pytest.approx(21 / 36, abs=0.021)


def test_a_rope_breaks_half_the_time():
    crossings = told(Crossed, CrawlDriver("E pit", carrying=["rope"]).do(Go(to=1)), Cross(tool="rope"), 2000)
    assert fmean(each.lost for each in crossings) == pytest.approx(0.5, abs=0.035)


def test_a_torch_draws_a_monster_half_the_time():
    glimpses = told(Glimpsed, CrawlDriver("E rat rat rat", carrying=["torch"]), Use(item="torch"), 700)
    assert fmean(each.noticed for each in glimpses) == pytest.approx(0.5, abs=0.035)


def test_the_deck_is_as_its_dungeon_says_shuffled_and_face_down_with_the_guardian_in_the_far_half():
    book, first_cards = bundled_crawlbook(), set()
    for ctx in tables(CrawlDriver(book=book), Descend(), 150):
        entrance, *cells = ctx.crawl.cells
        cards = [cell.card for cell in cells]
        kinds = Counter(book.cards[card].kind for card in cards if card != "rat_king")
        assert kinds.pop("corridor")
        assert kinds == book.dungeons["cellars"].deck
        assert cards.index("rat_king") >= (len(cards) - 1) // 2
        assert all(book.cards[card].least_party == 1 for card in cards)
        assert entrance.face_up
        assert not any(cell.face_up for cell in cells)
        first_cards.add(book.cards[cards[0]].kind)
    assert len(first_cards) == 5


def test_careful_parties_leave_the_first_dungeon_alive_60_to_90_times_in_100():
    """So few runs only roughly place each size. `tests.benchmarks.crawl` holds each to the band itself."""
    book = bundled_crawlbook()
    shares = [
        fmean(play(book, size, seed).outcome == "escaped" for seed in range(80)) for size in range(1, 6)
    ]
    assert 0.6 <= fmean(shares) <= 0.9
    assert all(0.5 <= share <= 0.97 for share in shares)
