import pytest

from content.rulebook import bundled_rulebook
from engine.campaign.master.settings import SetSwitch
from engine.campaign.state import Band, Force
from engine.campaign.war.raids import CallOffRaid, Raid
from engine.campaign.war.threat import coming_plan, levy
from engine.motivation import Seat
from tests.engine.campaign.small_season import raid, season

RULES = bundled_rulebook()


def counts(force):
    return {band.species: band.count for band in force.bands}


@pytest.mark.parametrize(
    ("strength", "levied"),
    [
        (16, {"militia": 4, "archer": 2}),
        (19, {"militia": 5, "archer": 2}),
        (0, {"militia": 1}),
    ],
)
def test_a_levy_keeps_its_proportions_within_its_strength_and_is_never_empty(strength, levied):
    assert counts(levy(RULES, {"militia": 2, "archer": 1}, strength)) == levied


def test_leaders_always_come_and_are_paid_for_first():
    assert counts(levy(RULES, {"militia": 1}, 10, leaders={"archer": 2})) == {"archer": 2, "militia": 1}
    assert counts(levy(RULES, {"militia": 1}, 1, leaders={"archer": 2})) == {"archer": 2}


def test_a_levy_fits_one_side_of_a_battle():
    assert counts(levy(RULES, {"militia": 1}, 10**6, leaders={"archer": 1})) == {"archer": 1, "militia": 499}


@pytest.mark.parametrize(("lords", "militia"), [(1, 2 + 4), (2, 2 + 8), (4, 2 + 16)])
def test_a_raid_grows_with_the_turn_and_the_threat_and_faster_for_more_lords(lords, militia):
    game = season(seats=list(Seat)[:lords], raid_every=2, strength_per_turn=6)
    assert game.campaign.raid == ()
    game.close()
    assert counts(game.campaign.raid[0]) == {"militia": militia}


def test_a_raids_growth_is_weighed_by_the_mean_of_the_seated_classes():
    game = season(seats=["mage", "thief"], raid_every=2, class_factors={"thief": 5, "cleric": 100})
    game.close()
    assert counts(game.campaign.raid[0]) == {"militia": (4 + 2 * 2 * 3) / 2}


def test_a_raid_with_a_ceiling_stays_under_it():
    game = season(raid_every=1, base_strength=100, raids=[raid(most_strength=6)])
    assert counts(game.campaign.raid[0]) == {"militia": 3}


def test_a_raid_is_held_to_the_partys_pool_but_the_final_assault_is_not():
    game = season(turns=2, raid_every=1, base_strength=200, strength_per_threat=0, most_per_motivation=0.5)
    (first,) = game.campaign.raid
    game.close()
    (last,) = game.campaign.raid
    assert (counts(first), counts(last)) == ({"militia": 60 * 0.5 / 2}, {"militia": 200 / 2})


def test_only_the_final_assault_fights_to_the_death_and_it_is_the_stronger():
    game = season(turns=2, raid_every=1, strength_per_threat=0, final_factor=3)
    (first,) = game.campaign.raid
    game.close()
    (last,) = game.campaign.raid
    assert [(counts(each)["militia"], each.to_the_death) for each in (first, last)] == [(2, False), (6, True)]


@pytest.mark.parametrize("seed", range(3))
def test_no_raid_comes_before_its_threat_or_twice_while_another_is_waiting(seed):
    game, drawn = season(seed=seed, raid_every=1, raids=[raid(), raid(), raid(), raid(from_threat=5)]), []
    for _ in range(6):
        drawn.append(game.campaign.saga.raid_plan)
        game.master(CallOffRaid())
        game.close()
    assert sorted(drawn[:3]) == [0, 1, 2]
    assert drawn[3:] == [*drawn[:2], 3]


def test_the_masters_raid_takes_the_place_of_the_seasons_and_of_its_herald():
    game, own = season(raid_every=1), Force(bands=(Band(species="knight", count=1),))
    assert coming_plan(game.campaign, game.rules) is game.rules.season.raids[0]
    game.master(Raid(waves=(own,)))
    assert (game.campaign.raid, coming_plan(game.campaign, game.rules)) == ((own,), None)


def test_with_raids_switched_off_only_the_final_assault_comes():
    game = season(turns=3, raid_every=2)
    game.master(SetSwitch(switch="raids_by_threat", on=False))
    game.close()
    assert game.campaign.raid == ()
    game.close()
    assert coming_plan(game.campaign, game.rules) is game.rules.season.final
