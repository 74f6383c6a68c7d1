import pytest

from engine.campaign.army.dismissal import Dismiss
from engine.campaign.army.hiring import Hire
from engine.campaign.army.pool import Grant
from engine.campaign.lords.seats import Leave
from engine.campaign.master.settings import SetSwitch
from engine.campaign.turn.closing import Close
from engine.motivation import Currency
from engine.refusal import Refusal
from tests.engine.campaign.driver import CampaignDriver


def test_the_rulebooks_giant_skeleton():
    """With 5 of each left, its need of 8 takes 5 fear, 4 knowledge for 2 more, and 3 power for the last."""
    game = CampaignDriver()
    game.master(Grant(amounts=dict.fromkeys(Currency, -10)))
    game.lord(Hire(creatures={"giant_skeleton": 1}))
    assert game.campaign.army[0].receipt == {"fear": 5, "knowledge": 4, "power": 3}
    assert game.free == (0, 2, 1, 5)


def test_the_second_preference_pays_only_for_what_the_first_cannot():
    game = CampaignDriver()
    game.lord(Hire(creatures={"giant_skeleton": 1}))
    assert game.free == (7, 15, 15, 15)
    game.lord(Hire(creatures={"giant_skeleton": 1}))
    assert game.campaign.army[1].receipt == {"fear": 7, "knowledge": 2}
    assert game.free == (0, 15, 13, 15)


def test_a_remainder_too_small_for_its_rate_stays_in_the_pool():
    game = CampaignDriver()
    (hired,) = game.lord(Hire(creatures={"giant_skeleton": 3}))
    assert game.campaign.army[2].receipt == {"knowledge": 12, "power": 6}
    assert (game.free, hired.dearest_rate) == ((0, 9, 1, 15), 3)


def test_an_order_is_all_or_nothing_and_says_how_many_are_affordable():
    game = CampaignDriver()
    with pytest.raises(Refusal) as refusal:
        game.lord(Hire(creatures={"giant_skeleton": 4}))
    assert (refusal.value.facts["rest"], game.free) == ({"giant_skeleton": 3}, (15, 15, 15, 15))


def test_exactly_the_receipt_returns():
    game = CampaignDriver()
    game.lord(Hire(creatures={"giant_skeleton": 2}))
    (dismissed,) = game.lord(Dismiss(ids=(2,)))
    assert (dismissed.refund, game.free) == ({"fear": 7, "knowledge": 2}, (7, 15, 15, 15))


def test_nothing_accrues():
    game = CampaignDriver()
    game.master(Close())
    assert game.free == (15, 15, 15, 15)


def test_a_deficit_that_nothing_can_cover_makes_the_newest_desert():
    game = CampaignDriver()
    game.lord(Hire(creatures={"goblin": 3}))
    game.master(Grant(amounts={"fear": -99, "power": -99, "knowledge": -99, "gold": -9}))
    assert game.free == (0, 0, 0, -3)
    game.master(Close())
    assert ([each.id for each in game.campaign.army], game.free) == ([1, 2], (0, 0, 0, 0))


def test_a_regent_yields_motivation_unless_the_master_says_otherwise():
    game = CampaignDriver()
    game.lord(Leave(seat="thief"), "thief")
    assert game.free == (15, 15, 15, 15)
    game.master(SetSwitch(switch="regents_motivate", on=False))
    assert game.free == (15, 15, 15, 0)
