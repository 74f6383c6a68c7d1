"""The day's extra dice, and the four policies that spend them."""

from engine.battle.tactics.orders import Orders
from tests.engine.battle.arena import HIT, MISS, Arena, dummy, unit


def test_a_die_buys_a_reroll_of_a_miss():
    arena = Arena([unit("a", dice="steady")], [dummy("x")]).play(MISS, HIT, 4)
    assert (arena["x"].hp, arena["a"].dice) == (16, 0)
    assert arena.entries("hit_roll")[0].roll.discarded == MISS


def test_a_roll_is_rerolled_once_at_most():
    assert Arena([unit("a", level=5, dice="burn")], [dummy("x")]).play(MISS, MISS)["a"].dice == 4


def test_the_new_result_stands_even_when_it_is_worse():
    assert Arena([unit("a", dice="thrifty")], [dummy("x", hp=4)]).play(HIT, 3, 1)["x"].hp == 3


def test_both_rolls_of_one_attack_may_be_rerolled():
    arena = Arena([unit("a", level=2, dice="thrifty")], [dummy("x", hp=4)]).play(MISS, HIT, 1, 4)
    assert (arena["x"].fate, arena["a"].dice) == ("dead", 0)


def test_attacks_in_a_round_are_limited_by_tier():
    for tier in (1, 2, 3):
        arena = Arena([unit("a", tier=tier, level=5, dice="burn")], [dummy("x")]).play(*[HIT, 4] * tier)
        assert arena.purchases("a") == ["attack"] * (tier - 1)


def test_a_bought_attack_finds_a_new_target_after_a_kill():
    arena = Arena([unit("a", tier=2, dice="burn")], [dummy("x", hp=4), dummy("y")]).play(HIT, 4, HIT, 4)
    assert arena.targets("a") == ["x", "y"]


def test_no_die_is_spent_once_the_battle_is_won():
    assert Arena([unit("a", tier=3, dice="burn")], [dummy("x", hp=4)]).play(HIT, 4)["a"].dice == 3


def test_no_die_is_spent_on_a_roll_that_cannot_succeed():
    assert Arena([unit("a", dice="burn")], [dummy("x", armor=21)]).play(MISS)["a"].dice == 1


def test_dice_do_not_come_back_between_rounds():
    assert Arena([unit("a", dice="burn")], [dummy("x")]).play(MISS, MISS).play(MISS)["a"].dice == 0


def test_never_spends_nothing_even_for_a_kill_at_deaths_door():
    arena = Arena([unit("a", tier=3, wounds=19, dice="never")], [dummy("x", hp=2)]).play(MISS).play(HIT, 1)
    assert arena["a"].dice == 3


def test_burn_keeps_its_dice_for_attacks_first():
    arena = Arena([unit("a", tier=3, dice_spent=1, dice="burn")], [dummy("x")]).play(MISS, MISS, MISS)
    assert arena.purchases("a") == ["attack", "attack"]


def test_burn_spends_what_is_left_on_misses():
    arena = Arena([unit("a", tier=2, level=2, dice="burn")], [dummy("x")]).play(MISS, MISS, MISS, MISS)
    assert arena.purchases("a") == ["reroll", "attack", "reroll"]


def test_steady_spends_one_die_a_round():
    arena = Arena([unit("a", tier=3, dice="steady")], [dummy("x")])
    assert arena.play(MISS, MISS).purchases("a") == ["reroll"]
    assert arena.play(HIT, 4, MISS).purchases("a") == ["reroll", "attack"]


def test_thrifty_saves_its_dice_while_it_is_well_and_no_kill_is_near():
    assert Arena([unit("a", tier=2, dice="thrifty")], [dummy("x")]).play(MISS).play(HIT, 1)["a"].dice == 2


def test_thrifty_rerolls_a_miss_for_a_kill():
    assert Arena([unit("a", dice="thrifty")], [dummy("x", hp=2)]).play(MISS, HIT, 2)["x"].fate == "dead"


def test_thrifty_buys_an_attack_for_a_kill():
    arena = Arena([unit("a", tier=2, dice="thrifty")], [dummy("x", hp=8)]).play(HIT, 6, HIT, 2)
    assert (arena["x"].fate, arena.purchases("a")) == ("dead", ["attack"])


def test_thrifty_spends_below_half_its_hit_points_but_not_at_half():
    assert Arena([unit("a", wounds=10, dice="thrifty")], [dummy("x")]).play(MISS)["a"].dice == 1
    assert Arena([unit("a", wounds=11, dice="thrifty")], [dummy("x")]).play(MISS, MISS)["a"].dice == 0


def test_a_species_spends_by_its_temperament():
    assert Arena([unit("a", temperament="burn")], [dummy("x")]).play(MISS, MISS)["a"].dice == 0


def test_orders_override_the_temperament():
    arena = Arena([unit("a", temperament="burn")], [dummy("x")], dungeon={"orders": Orders(dice="never")})
    assert arena.play(MISS)["a"].dice == 1
