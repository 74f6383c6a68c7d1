import pytest

from engine.campaign.army.needs import Member, Need, count_needs
from tests.engine.battle.arena import HIT, Arena, dummy, rulebook_for, unit

BOOK = rulebook_for(
    [
        unit("druid", "eco_thinking", cost=9),
        unit("small", "undead", cost=4),
        unit("middling", "undead", tier=2, cost=6),
        unit("great", "undead", tier=3, cost=18),
        unit("ghost", "undead", tier=3, cost=18, tags=["incorporeal"]),
        unit("living", tier=3, cost=18),
        unit("cheap", "undead", tier=3, cost=2),
    ]
)
DRUID = Member(id="druid", species="druid")


def discounts(*species, druids=1, rates=None):
    """What each of these is let off, in the order given."""
    members = [
        Member(id=str(n), species=each, rate=rates[n] if rates else 1) for n, each in enumerate(species)
    ]
    found = count_needs(BOOK, members + [Member(id=f"druid{n}", species="druid") for n in range(druids)])
    return [found[member.id].discount for member in members]


def test_it_lowers_the_need_of_an_undead_already_hired():
    assert count_needs(BOOK, [Member(id="old", species="great"), DRUID]) == {
        "old": Need(amount=16, discount=2, effects=["eco_thinking"], claimant=True),
        "druid": Need(amount=9),
    }


def test_tier_2_gets_1_off():
    assert discounts("middling") == [1]


@pytest.mark.parametrize(("count", "total"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_tier_1_gets_1_off_for_every_second_recruit(count, total):
    assert sum(discounts(*["small"] * count, druids=4)) == total


def test_one_bearer_gives_one_discount():
    assert [sum(discounts(*["middling"] * 3, druids=druids)) for druids in (0, 1, 2)] == [0, 1, 2]


def test_an_undead_gets_one_discount_at_most():
    assert discounts("great", druids=3) == [2]


def test_the_living_and_the_bodiless_get_none():
    assert discounts("living", "ghost", druids=2) == [0, 0]


def test_discounts_go_where_they_save_most():
    assert discounts("small", "small", "middling", "great") == [0, 0, 0, 2]


def test_a_point_paid_in_a_dear_currency_saves_more():
    assert discounts("middling", "middling", rates=[1, 2]) == [0, 1]
    assert discounts("great", "middling", rates=[1, 3]) == [0, 1]


def test_a_need_never_falls_below_1():
    assert discounts("cheap") == [1]


def test_a_lord_gives_a_discount_and_needs_none():
    boss = Member(id="boss", species="lord", traits=["eco_thinking", "undead"])
    assert count_needs(BOOK, [boss, Member(id="bones", species="middling")]) == {
        "bones": Need(amount=5, discount=1, effects=["eco_thinking"], claimant=True)
    }


def test_it_does_nothing_in_battle():
    arena = Arena([unit("a", "eco_thinking"), dummy("b", "undead")], [dummy("x")]).play(HIT, 4)
    assert (arena["x"].hp, arena.entries("fired", effect="eco_thinking")) == (16, [])
