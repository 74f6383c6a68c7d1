"""What a Lord has earned by a defence."""

import pytest

from engine.campaign.state import Band, Force
from engine.campaign.war.raids import Raid
from tests.engine.campaign.projects.driver import ProjectDriver, invention


def wave(species, count):
    return Force(bands=(Band(species=species, count=count),))


@pytest.mark.parametrize(("rank", "fought"), [(1, True), (4, False)])
def test_only_a_lord_who_reached_the_fighting_ranks_has_fought(rank, fought):
    game = ProjectDriver(goblin=5)
    game.adopt(invention("doctrine", {"when": "always", "do": [{"modify": "hit", "add": 1}]}))
    game.fight("fighter", rank=rank)
    assert game.battle(militia=1).outcome.winner == "dungeon"
    lord = game.campaign.lords["fighter"]
    assert (lord.level, lord.has_fought) == (1 + fought, fought)
    assert all(each.doctrine for each in game.campaign.army) == fought


def test_a_won_wave_of_a_lost_defence_earns_nothing():
    game = ProjectDriver(goblin=5)
    game.fight("fighter")
    game.master(Raid(waves=(wave("militia", 1), wave("knight", 20))))
    game.end_turn()
    assert game.campaign.lords["fighter"].level == 1
