"""A forecast says what the close then does."""

import pytest

from engine.campaign.war.forecast import forecast_close
from tests.engine.campaign.projects.driver import ProjectDriver, invention
from tests.engine.campaign.war.random_closes import militia, random_turn, really_holds


@pytest.mark.parametrize("seed", range(7))
def test_a_forecast_is_within_its_margin_of_real_closes_and_changes_nothing(seed):
    game = random_turn(seed)
    before = game.campaign.model_dump_json()
    told = forecast_close(game.campaign, game.content, 500).holds
    assert game.campaign.model_dump_json() == before
    real = really_holds(game, 50)
    assert told.low <= real.high
    assert real.low <= told.high


def test_recruits_that_one_battle_brings_fight_in_the_next():
    game = ProjectDriver(zombie=3)
    game.adopt(invention("ritual", {"when": "battle_over", "do": [{"recruit": "goblin", "free": True}]}))
    game.campaign.raid = (militia(1),) * 2
    assert "goblin" in forecast_close(game.campaign, game.content, 10).minions


def test_dice_that_are_rolled_before_the_battles_are_rolled_anew_for_each_run():
    game = ProjectDriver()
    gamble = {
        "when": "started",
        "if": [{"value": {"roll": 2}, "at_most": 1}],
        "do": [{"recruit": "forest_troll", "free": True}],
    }
    game.propose(invention("ritual", gamble))
    game.campaign.projects.plans[0].status = "approved"
    game.campaign.raid = (militia(1),)
    assert 0.3 < forecast_close(game.campaign, game.content, 600).holds.share < 0.7
