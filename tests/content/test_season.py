"""The bundled season: its shape, and a quick look at the balance that tests/benchmarks measures."""

import re
from itertools import product
from typing import get_args

import pytest

from content.rulebook import bundled_rulebook
from engine.battle.forecast import forecast
from engine.campaign.army import hiring
from engine.campaign.army.hiring import Hire
from engine.campaign.season_content import Finale
from engine.campaign.turn.strategy import Train
from engine.campaign.war import mustering
from engine.dice import Dice
from engine.motivation import Seat
from tests.benchmarks import duels
from tests.benchmarks.parties import PLANS, RECIPES
from tests.benchmarks.season import play
from tests.engine.campaign.driver import CampaignDriver

RULES = bundled_rulebook()
SEASON, MISSIONS = RULES.season, RULES.missions
RAIDS = [*SEASON.raids, SEASON.final]
WAYS = [way for mission in MISSIONS.values() for way in mission.approaches]
ENDINGS = [ending for way in WAYS for ending in (way.success, way.failure) if ending]
MINIONS = {key: RULES.creatures[key] for key in hiring.hireable(RULES)}


@pytest.mark.parametrize(
    ("texts", "longest"),
    [
        ([each.name for each in (*MISSIONS.values(), *WAYS, *RAIDS)], 28),
        ([*(each.about for each in MISSIONS.values()), *SEASON.omens.values()], 200),
        ([*(each.text for each in ENDINGS), *(each.herald for each in RAIDS)], 160),
        ([it for each in ENDINGS for it in (each.reward.item, each.reward.desecration) if it], 45),
        ([it for each in RULES.lessons.values() for it in (each.name, each.news, each.advice)], 140),
        ([SEASON.prologue, *SEASON.epilogues.values()], 350),
    ],
)
def test_every_text_is_in_both_languages_and_fits_a_phone(texts, longest):
    for text in texts:
        assert re.search("[а-я]", text["ru"]), text
        assert not re.search("[а-я]", text["en"]), text
        assert max(map(len, text.values())) <= longest, text


def test_every_turn_has_an_omen_and_every_ending_an_epilogue():
    assert list(SEASON.omens) == list(range(1, 13))
    assert tuple(SEASON.epilogues) == get_args(Finale)


@pytest.mark.parametrize("seat", Seat)
def test_each_class_has_a_story_and_routine_work_enough_to_fill_its_places(seat):
    own = [each for each in MISSIONS.values() if each.seat == seat]
    routine = [each for each in own if each.repeats and (each.from_turn, each.until_turn) == (1, None)]
    assert len(routine) >= SEASON.offers_per_seat
    assert len(own) - len(routine) >= 9


def test_every_mission_is_a_choice_between_different_kinds_of_risk():
    for key, mission in MISSIONS.items():
        kinds = {(bool(way.check), bool(way.enemies)) for way in mission.approaches}
        assert len(kinds) == len(mission.approaches) > 1, key


def test_a_sure_thing_has_a_price():
    for way in WAYS:
        reward = way.success.reward
        assert way.failure or reward.threat > 0 or min(reward.motivation.values()) < 0, way.name


def test_a_sequel_comes_later_than_what_it_follows():
    assert all(MISSIONS[each.after].from_turn < each.from_turn for each in MISSIONS.values() if each.after)


def test_every_species_above_tier_1_waits_in_a_lair_that_any_approach_opens():
    assert CampaignDriver(sandbox=False).campaign.locked == [
        key for key, each in MINIONS.items() if each.tier > 1
    ]
    for mission in MISSIONS.values():
        assert all(set(way.success.reward.unlocks) == mission.lair_of for way in mission.approaches)


def test_every_kind_of_enemy_is_met_in_a_raid_and_nothing_unknown_is_named():
    raiders = {key for raid in RAIDS for key in raid.mix | raid.leaders}
    assert raiders == set(duels.of_role("enemy"))
    assert len(raiders) >= 10
    assert all(mission.species <= RULES.creatures.keys() for mission in MISSIONS.values())


@pytest.mark.parametrize("species", [key for key, each in MINIONS.items() if each.tier == 1])
def test_the_starting_pool_spent_on_any_one_species_beats_the_first_raid(species):
    game = CampaignDriver(sandbox=False)
    game.lord(Hire(creatures={species: hiring.affordable(game.campaign, RULES, species)}))
    game.lord(Train(seat="fighter"))
    game.close()
    sides = mustering.muster(game.campaign, RULES, game.campaign.raid[0], [])
    assert forecast(RULES, sides, 100, Dice(species)).wins["dungeon"] >= 95


@pytest.mark.parametrize(("name", "seats"), [("Poisoned Air", ["mage"]), ("Train-only", list(Seat))])
def test_a_party_with_one_trick_or_none_loses(name, seats):
    assert play(seats, RECIPES[name], seed=1)[0].campaign.state == "lost"


def test_a_sensible_lone_lord_can_win():
    games = (play([seat], PLANS["Warband"], seed=seat)[0] for seat in Seat)
    assert any(game.campaign.state == "won" for game in games)


def test_a_missions_battle_does_more_for_the_season_than_its_check():
    for key, mission in MISSIONS.items():
        battles, checks = (
            [it.success.reward for it in mission.approaches if getattr(it, test)]
            for test in ("enemies", "check")
        )
        for won, passed in product(battles, checks):
            assert won.assault < 0 or won.item, key
            assert won.assault <= passed.assault, key


def test_no_species_is_the_best_against_every_enemy():
    table = {
        enemy: {key: duels.margin(key, enemy, runs=3) for key in MINIONS}
        for enemy in ("militia", "spearman", "paladin")
    }
    assert len(set(duels.champions(table).values())) == 3
