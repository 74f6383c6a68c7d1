import pytest

from engine.campaign.army.hiring import Hire
from engine.campaign.turn.season import SetLength
from engine.campaign.turn.strategy import Train
from engine.campaign.war.raids import CallOffRaid
from engine.refusal import Refusal
from tests.engine.campaign.driver import CampaignDriver
from tests.engine.campaign.small_season import mission, season, way

FEEBLE = {"base_strength": 2, "strength_per_threat": 0}
"""Every raid is one militiaman."""
GUARDS = Hire(creatures={"goblin": 5, "zombie": 3})


def test_threat_grows_by_one_a_turn_and_one_more_however_many_lords_train():
    game = season()
    assert game.close().threat == 1
    game.lord(Train(seat="fighter"))
    game.lord(Train(seat="mage"), "mage")
    assert game.close().threat == 3


def test_each_failed_defence_costs_a_life_and_the_third_ends_the_season():
    game = season(raid_every=1)
    closes = [game.close() for _ in range(3)]
    assert [(each.heart, each.finale) for each in closes] == [(2, None), (1, None), (0, "fell")]
    assert (game.campaign.state, game.campaign.turn, game.campaign.wake_at) == ("lost", 3, None)


def test_losing_the_final_assault_loses_the_season_whatever_lives_are_left():
    game = season(turns=1)
    closed = game.close()
    assert (closed.heart, closed.finale, game.campaign.state) == (0, "fell_at_last", "lost")


@pytest.mark.parametrize(("hired_on", "finale"), [(1, "flawless"), (2, "won")])
def test_a_victory_is_flawless_only_with_an_untouched_heart(hired_on, finale):
    game = season(turns=2, raid_every=1, **FEEBLE)
    for turn in (1, 2):
        if turn == hired_on:
            game.lord(GUARDS)
        closed = game.close()
    assert (closed.finale, game.campaign.state) == (finale, "won")


def test_a_final_assault_that_the_master_calls_off_is_a_victory():
    game = season(turns=1)
    game.master(CallOffRaid())
    assert game.close().finale == "flawless"


def test_making_the_season_endless_takes_back_its_final_assault():
    game = season(turns=1)
    game.master(SetLength(turns=None))
    assert game.campaign.raid == ()
    assert [game.close().finale for _ in range(15)] == [None] * 15


def test_a_season_cannot_be_cut_so_short_that_its_assault_comes_unannounced():
    with pytest.raises(Refusal, match="season-length"):
        season().master(SetLength(turns=1))


def test_only_species_above_tier_1_that_have_a_lair_start_locked():
    game = season({"lair": mission(way({"unlocks": ["skeleton", "goblin"]}))})
    assert game.campaign.locked == ["skeleton"]
    with pytest.raises(Refusal, match="species-locked"):
        game.lord(Hire(creatures={"skeleton": 1}))


def test_a_sandbox_has_no_raids_board_locks_or_ending():
    game = CampaignDriver()
    closes = [game.close() for _ in range(13)]
    assert {(each.threat, each.heart, each.finale) for each in closes} == {(None, None, None)}
    assert (game.campaign.raid, game.campaign.board, game.campaign.locked) == ((), [], [])
