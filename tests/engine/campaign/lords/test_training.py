import pytest

from engine.campaign.army.hiring import Hire
from engine.campaign.army.pool import Grant
from engine.campaign.turn.closing import Close
from engine.campaign.turn.strategy import Drill, Train
from engine.motivation import Currency
from engine.refusal import Refusal
from tests.engine.campaign.driver import CampaignDriver


def test_a_level_takes_as_much_experience_as_the_level_and_brings_15_motivation():
    game, seen = CampaignDriver(), []
    for _ in range(6):
        game.lord(Train(seat="fighter"))
        game.master(Close())
        seen.append((game.campaign.lords["fighter"].level, game.free[0]))
    assert seen == [(2, 30), (2, 30), (3, 45), (3, 45), (3, 45), (4, 60)]


def test_minions_are_taught_only_from_level_three():
    game = CampaignDriver()
    game.lord(Hire(creatures={"skeleton": 1}))
    with pytest.raises(Refusal, match="too-green-to-drill"):
        game.lord(Drill(seat="fighter"))


def test_a_drill_teaches_all_of_the_first_preference_a_die_of_the_second_and_one_of_the_third():
    game = CampaignDriver()
    game.campaign.lords["fighter"].level = 3
    game.master(Grant(amounts=dict.fromkeys(Currency, 500)))
    minions = {
        key: each
        for key, each in game.rules.creatures.items()
        if each.role == "minion" and "enmity" not in str(each.traits)
    }
    by_place = {each.prefers.index("fear"): key for key, each in minions.items()}
    game.lord(Hire(creatures=dict.fromkeys(by_place.values(), 7)))
    game.lord(Drill(seat="fighter"))
    drilled = game.master(Close())[-1].summary.happenings[0]
    assert drilled.taught == {by_place[0]: 7, by_place[1]: drilled.roll, by_place[2]: 1}
    assert max(each.level for each in game.campaign.army) == 2
