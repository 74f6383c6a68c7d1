import pytest

from content.rulebook import bundled_rulebook
from engine.campaign.lords.seats import Leave
from engine.campaign.master.settings import SetSwitch
from engine.campaign.state import Band, Force, Prisoner
from engine.campaign.state.summary import Undertaken
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.war.mustering import muster
from engine.campaign.war.raids import CallOffRaid, Raid
from engine.campaign.war.strength import levy
from engine.campaign.war.threat import coming_plan, final_assault
from engine.motivation import Seat
from tests.engine.campaign.small_season import happened, mission, raid, season, way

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


def grown(game, **levels):
    for seat, level in levels.items():
        game.campaign.lords[seat].level = level
    return game


@pytest.mark.parametrize(("lords", "militia"), [(0, 2 + 4), (1, 2 + 4), (2, 2 + 8), (4, 2 + 16)])
def test_a_raid_grows_with_the_turn_and_the_threat_and_faster_for_more_lords_who_have_grown(lords, militia):
    game = grown(season(raid_every=2, strength_per_turn=6), **dict.fromkeys(list(Seat)[:lords], 4))
    assert game.campaign.raid == ()
    game.close()
    assert counts(game.campaign.raid[0]) == {"militia": militia}


def test_a_lord_who_has_fallen_behind_counts_in_part():
    game = grown(season(raid_every=2, strength_per_turn=6), mage=4, thief=3)
    game.campaign.lords["thief"].xp = 1
    game.close()
    assert counts(game.campaign.raid[0]) == {"militia": 2 + 4 * 1.5}


def test_a_raids_growth_is_weighed_by_the_mean_of_the_classes_that_count():
    game = grown(season(raid_every=2, class_factors={"thief": 5, "cleric": 100}), mage=4, thief=4)
    game.close()
    assert counts(game.campaign.raid[0]) == {"militia": (4 + 2 * 2 * 3) / 2}


@pytest.mark.parametrize("regents_motivate", [True, False])
def test_neither_an_idle_seat_nor_leaving_one_changes_the_enemy(regents_motivate):
    def enemy(seats, leaving=(), **levels):
        game = grown(season(seats=seats, raid_every=2, strength_per_turn=60, most_per_motivation=1), **levels)
        game.campaign.settings.regents_motivate = regents_motivate
        before = final_assault(game.campaign, game.rules)
        for seat in leaving:
            game.lord(Leave(seat=seat), seat)
        game.close()
        assert final_assault(game.campaign, game.rules) == before
        return game.campaign.raid, before

    assert enemy(["mage"], mage=5) == enemy(list(Seat), mage=5)
    party = dict.fromkeys(Seat, 5)
    assert enemy(list(Seat), list(Seat)[1:], **party) == enemy(list(Seat), **party)


def test_a_raiders_level_is_paid_for_and_a_missions_enemies_keep_up():
    errand = mission(way(enemies={"militia": 1}, strength=0.5))
    game = season(
        {"errand": errand}, raid_every=1, base_strength=40, strength_per_level=0.5, raids=[raid(level=3)]
    )
    forces = (*game.campaign.raid, *game.campaign.board[0].enemies)
    assert [(band.count, band.level) for force in forces for band in force.bands] == [(10, 3), (5, 3)]


def test_raids_differ_by_fortune():
    games = (season(seed=seed, raid_every=1, base_strength=20, fortunes=[0.5, 2]) for seed in range(8))
    assert {counts(game.campaign.raid[0])["militia"] for game in games} == {5, 20}


def test_sabotage_weakens_the_final_assault_up_to_its_limit_and_not_once_it_has_come():
    errand = mission(way({"assault": -20}), repeats=True)
    game, seen = season({"errand": errand}, turns=5, base_strength=200, strength_per_threat=0), []
    while game.campaign.live:
        game.lord(TakeMission(seat="fighter", number=1))
        left = counts(final_assault(game.campaign, game.rules))["militia"]
        seen.append((left, happened(game.close(), Undertaken)[0].spoils.reward.assault))
    assert seen == [(100, -20), (80, -20), (60, -10), (50, 0), (50, 0)]


@pytest.mark.parametrize(
    ("trophies", "at_home", "share"), [(0, True, 0.6), (2, True, 0.54), (30, True, 0.42), (2, False, 0.6)]
)
def test_trophies_make_raiders_run_sooner(trophies, at_home, share):
    game = season(raid_every=1)
    game.campaign.trophies = [{"en": "skull"}] * trophies
    sides = muster(game.campaign, game.rules, game.campaign.raid[0], [], at_home=at_home)
    assert sides.enemy.withdraws_at == share


def test_a_champion_leads_his_raid_unless_the_dungeon_has_one_of_that_name():
    game = season(raid_every=1, raids=[raid(champions={"militia": {"en": "Hob"}})])
    assert [(band.count, band.name) for band in game.campaign.raid[0].bands] == [(1, ""), (1, "Hob")]
    game.campaign.prisoners.append(Prisoner(id=1, species="militia", level=1, taken_turn=1, name="Hob"))
    game.master(CallOffRaid())
    game.close()
    assert [band.name for band in game.campaign.raid[0].bands] == [""]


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
