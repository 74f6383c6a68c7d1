import pytest

from tests.engine.battle.arena import HIT, Arena, dummy, unit


@pytest.mark.parametrize("weapon", ["bow", "spear"])
def test_piercing_damage_counts_only_on_a_natural_1(weapon):
    arena = Arena([unit("a", weapon=weapon)], [dummy("x", "holey")])
    assert [arena.play(HIT, roll)["x"].hp for roll in (6, 5, 4, 3, 2, 1)] == [20, 20, 20, 20, 20, 19]


def test_modifiers_apply_to_the_1_and_to_nothing_else():
    arena = Arena([unit("a", "damage+2", weapon="bow")], [dummy("x", "holey")])
    assert [arena.play(HIT, roll)["x"].hp for roll in (2, 1)] == [20, 17]


def test_a_roll_lowered_to_1_is_not_a_natural_1():
    assert Arena([unit("a", "damage-1", weapon="bow")], [dummy("x", "holey")]).play(HIT, 2)["x"].hp == 20


@pytest.mark.parametrize("weapon", ["sword", "club", "fire_staff"])
def test_other_damage_is_whole(weapon):
    assert Arena([unit("a", weapon=weapon)], [dummy("x", "holey")]).play(HIT, 5)["x"].hp == 15


def test_effects_instead_of_damage_still_work():
    arena = Arena([unit("a", "disease", weapon="bow")], [dummy("x", "holey", hp=2)]).play(HIT, 6)
    assert arena.statuses("x") == {"disease.diseased"}
