from engine.campaign.army.hiring import Hire
from engine.campaign.season_content import Reward
from engine.campaign.state import tally
from engine.campaign.state.summary import Undertaken
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.tasks.ventures import GiveReward
from tests.engine.campaign.driver import CampaignDriver
from tests.engine.campaign.small_season import happened, mission, season, way


def earned(**reward):
    """A game in turn 2, and the reward as it was really paid."""
    game = season({"errand": mission(way(reward))})
    game.lord(TakeMission(seat="fighter", number=1))
    return game, happened(game.close(), Undertaken)[0].spoils


def give(game, **reward):
    return game.master(GiveReward(seats=["fighter"], reward=Reward(**reward)))[0].given.spoils.reward


def gold_by_turn(game, turns):
    gold = []
    for _ in range(turns):
        gold.append(game.free[3])
        game.close()
    return gold


def test_motivation_is_for_good_unless_it_has_turns():
    assert gold_by_turn(earned(motivation={"gold": 4})[0], 3) == [19, 19, 19]


def test_passing_motivation_serves_as_many_turns_from_the_board_as_from_the_master():
    assert gold_by_turn(earned(motivation={"gold": 4}, turns=2)[0], 3) == [19, 19, 15]
    game = CampaignDriver()
    give(game, motivation={"gold": 4}, turns=2)
    assert gold_by_turn(game, 3) == [19, 19, 15]


def test_a_price_takes_no_more_than_there_is_and_leaves_no_debt():
    game, spoils = earned(motivation={"gold": -40})
    assert spoils.reward.motivation == {"gold": -15}
    give(game, motivation={"gold": 1})
    assert game.free[3] == 1


def test_an_unlocked_species_can_be_hired_and_an_open_one_is_not_announced():
    game, spoils = earned(unlocks=["skeleton", "goblin"])
    game.lord(Hire(creatures={"skeleton": 1}))
    assert (spoils.reward.unlocks, tally(game.campaign.army)) == (("skeleton",), {"skeleton": 1})


def test_experience_beyond_a_level_is_lost():
    (advance,) = earned(xp=3)[1].advances
    assert (advance.level, advance.xp, advance.lost) == (2, 0, 2)


def test_threat_stops_at_zero_and_means_nothing_in_a_sandbox():
    game, _ = earned(threat=2)
    assert game.campaign.saga.threat == 3
    assert (give(game, threat=-5).threat, game.campaign.saga.threat) == (-3, 0)
    assert give(CampaignDriver(), threat=2).threat == 0


def test_prisoners_are_taken_as_far_as_the_cells_hold():
    game, _ = earned(prisoners={"militia": 98})
    assert give(game, prisoners={"archer": 5}).prisoners == {"archer": 2}
    assert tally(game.campaign.prisoners) == {"militia": 98, "archer": 2}


def test_only_the_latest_trophies_are_kept():
    game = CampaignDriver()
    for number in range(31):
        give(game, item={"en": str(number)})
    assert game.campaign.trophies == [{"en": str(number)} for number in range(1, 31)]


def test_cells_that_newer_content_has_shrunk_take_nobody_in():
    game, _ = earned(prisoners={"militia": 4})
    numbers = game.content.campaign.model_copy(update={"most_prisoners": 3})
    game.content = game.content.model_copy(update={"campaign": numbers})
    assert give(game, prisoners={"archer": 2, "knight": 2}).prisoners == {}
