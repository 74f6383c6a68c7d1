import pytest

from tests.engine.battle.arena import HIT, MISS, Arena, dummy, unit

WEBBED = {"web.webbed": 1}


def spinner(*traits, **details):
    return unit("spider", "web", *traits, abilities={"web": "on"}, **details)


def test_a_second_successful_roll_webs_instead_of_wounding():
    arena = Arena([spinner()], [dummy("x")]).play(HIT, 3, 10)
    assert (arena["x"].hp, arena.statuses("x")) == (20, {"web.webbed"})


def test_a_failed_second_roll_wastes_the_hit():
    arena = Arena([spinner()], [dummy("x")]).play(HIT, 3, 9)
    assert (arena["x"].hp, arena.statuses("x")) == (20, set())


def test_the_second_roll_may_be_rerolled():
    arena = Arena([spinner(dice="burn")], [dummy("x")]).play(HIT, 3, MISS, HIT)
    assert arena.statuses("x") == {"web.webbed"}


def test_by_default_it_bites_to_kill_and_bites_the_webbed():
    assert Arena([unit("spider", "web")], [dummy("x", hp=3)]).play(HIT, 3)["x"].fate == "dead"
    assert Arena([unit("spider", "web")], [dummy("x", statuses=WEBBED)]).play(HIT, 3)["x"].hp == 17


def test_the_victim_has_minus_3_to_hit_and_full_damage():
    arena = Arena([unit("a", statuses=WEBBED, snares="ignore")], [dummy("x")]).play(12).play(13, 4)
    assert arena["x"].hp == 16


@pytest.mark.parametrize("fall_back", ["step_back", "leave"])
def test_the_victim_cannot_move_or_leave(fall_back):
    arena = Arena([unit("a", statuses=WEBBED, fall_back=fall_back), dummy("b")], [dummy("x")]).play(1)
    assert arena.ranks() == {"a": 1, "b": 1}


def test_the_victim_tears_6_hit_points_of_web_with_no_roll_to_hit():
    arena = Arena([unit("a", statuses=WEBBED)], [dummy("x")])
    assert arena.play(5).statuses("a") == {"web.webbed"}
    assert (arena.play(1).statuses("a"), arena["a"].hp) == (set(), 20)
    assert arena.play(10, 4)["x"].hp == 16


def test_tearing_takes_one_attack_and_leaves_the_rest():
    assert Arena([unit("a", tier=2, dice="burn", statuses=WEBBED)], [dummy("x")]).play(6, 10, 4)["x"].hp == 16


def test_a_rank_mate_can_tear_it():
    arena = Arena([dummy("a", statuses=WEBBED), unit("b", snares="any")], [dummy("x")]).play(6)
    assert (arena.statuses("a"), arena["a"].hp) == (set(), 20)


def test_an_ally_in_another_rank_cannot():
    ours = [dummy("a", statuses=WEBBED), unit("b", weapon="spear", rank=2, snares="any")]
    assert Arena(ours, [dummy("x")]).play(MISS).targets("b") == ["x"]


def test_fire_burns_it_at_once_and_deals_the_captive_2():
    ours = [dummy("a", statuses=WEBBED), unit("b", weapon="torch", snares="any")]
    arena = Arena(ours, [dummy("x")]).play(1)
    assert (arena.statuses("a"), arena["a"].hp) == (set(), 18)


def test_an_enemys_fire_burns_it_too():
    arena = Arena([unit("a", weapon="torch")], [dummy("x", statuses=WEBBED)]).play(HIT, 3)
    assert (arena.statuses("x"), arena["x"].hp) == (set(), 15)


def test_a_burning_web_can_kill():
    arena = Arena([unit("a", weapon="torch")], [dummy("x", hp=5, statuses=WEBBED)]).play(HIT, 3)
    assert (len(arena.entries("fell")), arena["a"].kills, arena.battle.winner) == (1, 1, "dungeon")


def test_one_hit_carries_one_effect_instead_of_damage():
    spider = unit("spider", "web", "fear", "disease", abilities={"web": "on", "fear": "on", "disease": "on"})
    assert Arena([spider], [dummy("x")]).play(HIT, 6, HIT).statuses("x") == {"web.webbed"}
    assert Arena([spider], [dummy("x")]).play(HIT, 6, MISS).statuses("x") == set()


def test_it_does_not_outlast_the_battle():
    arena = Arena([unit("a", statuses=WEBBED, snares="ignore")], [dummy("x", hp=1)]).play(HIT, 1)
    assert arena.battle.outcome().survivors("dungeon")[0].statuses == {}


def test_by_default_it_spins_in_place_of_a_weak_bite_and_not_of_a_strong_one():
    assert Arena([unit("spider", "web")], [dummy("x")]).play(HIT, 1, HIT).statuses("x") == {"web.webbed"}
    assert Arena([unit("spider", "web")], [dummy("x")]).play(HIT, 4)["x"].hp == 16
