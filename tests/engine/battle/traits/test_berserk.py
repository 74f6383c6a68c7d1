import pytest

from tests.engine.battle.arena import HIT, MISS, Arena, dummy, unit


def bleeding():
    return dummy("x", hp=41, wounds=1)


def test_there_is_no_rage_before_anyone_has_lost_a_hit_point():
    arena = Arena([unit("a", "damage-1"), unit("orc", "berserk")], [dummy("x")]).play(HIT, 1, HIT, 4)
    assert arena["x"].hp == 16


def test_anyones_blood_will_do_and_by_default_rage_doubles_damage():
    assert Arena([unit("a"), unit("orc", "berserk")], [dummy("x")]).play(HIT, 1, HIT, 4)["x"].hp == 11
    assert Arena([unit("orc", "berserk")], [unit("x")]).play(MISS, HIT, 1).play(HIT, 4, MISS)["x"].hp == 12


@pytest.mark.parametrize(("setting", "attacks"), [("double", 1), ("extra_attack", 2)])
def test_rage_costs_3_armour(setting, attacks):
    arena = Arena([unit("orc", "berserk", armor=13, abilities={"berserk": setting})], [unit("x", wounds=1)])
    assert arena.play(*[MISS] * attacks, 9).play(*[MISS] * attacks, 10, 1)["orc"].hp == 19


@pytest.mark.parametrize(("modifier", "damage"), [("damage+4", 12), ("damage-1", 6)])
def test_doubling_comes_after_modifiers_and_their_cap(modifier, damage):
    assert Arena([unit("orc", "berserk", modifier)], [bleeding()]).play(HIT, 4)["x"].hp == 40 - damage


def test_the_extra_attack_is_free_and_takes_the_place_of_doubling():
    arena = Arena([unit("orc", "berserk", abilities={"berserk": "extra_attack"})], [bleeding()])
    assert (arena.play(HIT, 4, HIT, 3)["x"].hp, arena["orc"].dice) == (33, 1)


def test_the_extra_attack_may_exceed_the_tier_limit():
    orc = unit("orc", "berserk", tier=2, level=3, dice="burn", abilities={"berserk": "extra_attack"})
    arena = Arena([orc], [bleeding()]).play(*[HIT, 4] * 3)
    assert (arena["x"].hp, arena.purchases("orc")) == (28, ["attack"])


def test_below_half_hit_points_it_is_curbed_after_a_hit_and_not_after_a_miss():
    arena = Arena([unit("orc", "berserk", wounds=9)], [unit("x")]).play(MISS, HIT, 2)
    assert arena.play(MISS, MISS).statuses("orc") == {"berserk.fury"}
    assert (arena.play(HIT, 3, 9).statuses("orc"), arena["x"].hp) == (set(), 14)
    assert arena.play(HIT, 3, MISS)["x"].hp == 11


def test_a_healthy_berserker_rages_on_after_a_hit():
    assert Arena([unit("orc", "berserk")], [bleeding()]).play(HIT, 1).statuses("orc") == {"berserk.fury"}


def test_even_an_order_to_calm_down_waits_for_a_hit():
    arena = Arena([unit("orc", "berserk")], [bleeding()]).play(MISS).order(6, abilities={"berserk": "off"})
    assert arena.play(MISS).statuses("orc") == {"berserk.fury"}
    assert arena.play(HIT, 4).play(HIT, 4)["x"].hp == 28


def test_on_order_it_rages_however_wounded():
    orc = unit("orc", "berserk", wounds=19, abilities={"berserk": "on"})
    assert Arena([orc], [dummy("x")]).play(HIT, 2).play(HIT, 2)["x"].hp == 12
