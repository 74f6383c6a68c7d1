import pytest

from engine.campaign.army.hiring import Hire
from engine.campaign.lords.sheet import TakeTroops
from engine.campaign.master.edits import Edit
from engine.campaign.state.summary import Fought, Undertaken
from engine.campaign.tasks.missions import TakeMission, chance
from engine.refusal import Refusal
from tests.engine.campaign.small_season import SURE_TO_FAIL, SURE_TO_PASS, happened, mission, season, way


def hanging(game):
    return [offer.mission for offer in game.campaign.board]


def take(game, seat="fighter", number=1, approach=None):
    game.lord(TakeMission(seat=seat, number=number, approach=approach), seat)


def undertake(game, *seats):
    for seat in seats or ["fighter"]:
        take(game, seat)
    (undertaken,) = happened(game.close(), Undertaken)
    return undertaken


def test_each_class_has_its_own_places_on_the_board():
    game = season({"spy": mission(seat="thief"), "march": mission()})
    assert [(offer.number, offer.mission) for offer in game.campaign.board] == [(1, "march"), (4, "spy")]


def test_a_mission_hangs_only_between_its_turns():
    game, boards = season({"fair": mission(from_turn=2, until_turn=3)}), []
    for _ in range(4):
        boards.append(hanging(game))
        game.close()
    assert boards == [[], ["fair"], ["fair"], []]


def test_an_offer_that_nobody_takes_gives_way_to_another():
    game = season({"one": mission(), "two": mission()})
    first = hanging(game)
    game.close()
    assert hanging(game) == first
    game.close()
    assert {*first, *hanging(game)} == {"one", "two"}


def test_a_success_brings_the_sequel_and_then_routine_work_for_ever():
    game = season({"chore": mission(repeats=True), "sequel": mission(after="start"), "start": mission()})
    assert [undertake(game).mission for _ in range(4)] == ["start", "sequel", "chore", "chore"]


def test_a_failed_check_pays_its_own_ending_and_can_be_tried_again():
    game = season({"dare": mission(way({"xp": 1}, {"motivation": {"gold": -2}}, check=SURE_TO_FAIL))})
    assert not undertake(game).succeeded
    assert (game.free, game.campaign.lords["fighter"].level, hanging(game)) == ((15, 15, 15, 13), 1, ["dare"])


def test_a_check_adds_the_best_level_and_a_bonus_for_each_companion_and_all_share_the_experience():
    game = season({"dare": mission(way({"xp": 1}, check=SURE_TO_PASS))})
    game.master(Edit(what="level", seat="mage", value=4, reason="test"))
    assert undertake(game, "fighter", "mage", "thief").check.bonus == 4 + 2 * 2
    lords = game.campaign.lords.values()
    assert [(lord.level, lord.xp) for lord in lords] == [(2, 0), (1, 0), (4, 1), (2, 0)]


def test_a_regents_work_is_open_to_anyone_at_a_penalty():
    game = season({"dare": mission(way(check=10))}, seats=["mage"])
    assert undertake(game, "mage").check.bonus == 1 - 3


def test_a_seated_lords_work_can_only_be_joined_and_on_their_terms():
    game = season({"dare": mission(way(), way())})
    with pytest.raises(Refusal, match="not-your-work"):
        take(game, "mage")
    take(game, approach=1)
    with pytest.raises(Refusal, match="leader-chooses"):
        take(game, "mage", approach=0)
    assert undertake(game, "mage").approach == 1


@pytest.mark.parametrize(
    ("number", "approach", "code"), [(2, 0, "no-such-mission"), (1, 1, "no-such-approach")]
)
def test_what_is_not_on_the_board_cannot_be_taken(number, approach, code):
    with pytest.raises(Refusal, match=code):
        take(season({"dare": mission()}), number=number, approach=approach)


@pytest.mark.parametrize(("needed", "bonus", "share"), [(11, 0, 0.5), (11, 3, 0.65), (2, 5, 1), (40, 5, 0)])
def test_the_stated_chance_counts_the_faces_that_pass(needed, bonus, share):
    assert chance(season().rules, needed, bonus) == share


@pytest.mark.parametrize(("strength", "militia"), [({}, 7), ({"strength": 1.5}, 3)])
def test_enemies_are_as_listed_or_a_share_of_a_raid(strength, militia):
    (offer,) = season({"storm": mission(way(enemies={"militia": 7}, **strength))}).campaign.board
    assert [(band.species, band.count) for band in offer.enemies[0].bands] == [("militia", militia)]


def test_a_battle_won_is_a_success():
    game = season({"storm": mission(way({"xp": 1}, enemies={"militia": 1}))})
    game.lord(Hire(creatures={"goblin": 5}))
    assert undertake(game).succeeded


def test_a_battle_lost_costs_the_detachment_and_not_the_heart():
    game = season({"storm": mission(way(enemies={"knight": 30}))})
    game.lord(Hire(creatures={"goblin": 5}))
    take(game)
    game.lord(TakeTroops(seat="fighter", troops={"goblin": 2}))
    closed = game.close()
    assert [each.lost for each in happened(closed, Fought)] == [{"goblin": 2}]
    assert (happened(closed, Undertaken)[0].succeeded, closed.army, closed.heart) == (False, {"goblin": 3}, 3)


def test_a_lair_that_the_master_has_opened_is_taken_down_and_counts_as_done():
    game = season({"lair": mission(way({"unlocks": ["skeleton"]})), "sequel": mission(after="lair")})
    game.master(Edit(what="unlocked", species="skeleton", value=1, reason="test"))
    game.close()
    assert hanging(game) == ["sequel"]


def test_an_absent_lords_work_is_open_to_the_others():
    game = season({"errand": mission(way(), repeats=True)}, offer_turns=5)
    for _ in range(2):
        with pytest.raises(Refusal, match="not-your-work"):
            take(game, "mage")
        game.close()
    take(game, "mage")
    assert game.campaign.party("mission", 1) == ["mage"]
