import pytest

from tests.engine.battle.arena import MISS, Arena, dummy, unit


@pytest.mark.parametrize("armor", [9, 10, 16, 25])
def test_every_armour_counts_as_exactly_10(armor):
    arena = Arena([unit("a", "incorporeal_attack")], [dummy("x", armor=armor)])
    assert arena.play(9).play(10, 4)["x"].hp == 16


def test_a_raging_target_counts_as_10_too():
    arena = Arena([unit("orc", "berserk", wounds=1)], [unit("x", "incorporeal_attack")]).play(MISS, 9)
    assert (arena.statuses("orc"), arena["orc"].hp) == ({"berserk.fury"}, 19)


def test_its_own_modifiers_still_apply():
    assert Arena([unit("a", "incorporeal_attack", "hit+1")], [dummy("x", armor=16)]).play(9, 4)["x"].hp == 16


def test_it_holds_for_an_effects_second_roll():
    arena = Arena(
        [unit("a", "incorporeal_attack", "web", abilities={"web": "on"})], [dummy("x", armor=16)]
    ).play(10, 4, 10)
    assert arena.statuses("x") == {"web.webbed"}


def test_its_own_armour_is_unchanged():
    assert Arena([unit("a")], [dummy("x", "incorporeal_attack", armor=14)]).play(13)["x"].hp == 20
