"""Standing orders on whom to spare, what to reroll, whom to capture and whom to heal."""

import pytest

from engine.battle.battle import Battle
from engine.battle.tactics.orders import Directive, Orders
from tests.engine.battle.arena import HIT, MISS, Arena, aim, aim_at, dummy, lord, unit


def test_a_condition_on_a_number_of_hit_points_holds_only_below_it():
    careful = unit("x", hp=5, directives=[Directive(when={"hp_under": 3}, fall_back="step_back")])
    arena = Arena([unit("a")], [careful, dummy("y")]).play(HIT, 2, MISS)
    assert (arena["x"].hp, arena["x"].rank) == (3, 1)
    assert arena.play(HIT, 1)["x"].rank == 4


def test_the_spared_are_attacked_only_when_nobody_else_is_in_reach():
    arena = Arena([unit("a", spares=aim_at("x"))], [dummy("x"), dummy("y", hp=1)])
    assert arena.play(HIT, 1).play(MISS).targets("a") == ["y", "x"]


def test_sparing_comes_before_a_preference():
    fighter = unit("a", spares=aim_at("x"), targets=aim("weakest"))
    assert Arena([fighter], [dummy("x", hp=1), dummy("y"), dummy("z", hp=5)]).play(MISS).targets("a") == ["z"]


def test_an_own_order_to_attack_lifts_the_armys_order_to_spare():
    ours, army = [unit("a"), unit("b", targets=aim_at("x"))], {"orders": Orders(spares=aim_at("x"))}
    arena = Arena(ours, [dummy("x"), dummy("y")], dungeon=army).play(MISS, MISS)
    assert (arena.targets("a"), arena.targets("b")) == (["y"], ["x"])


@pytest.mark.parametrize(
    ("orders", "rolls", "hp"),
    [
        ({"rerolls": {"damage": True}}, (HIT, 1, 5), 15),
        ({"rerolls": {"damage": True}}, (HIT, 5), 15),
        ({"rerolls": {"damage": True}}, (MISS,), 20),
        ({"rerolls": {"miss": True}}, (MISS, HIT, 1), 19),
        ({"rerolls": {"miss": False}, "dice": "burn"}, (MISS,), 20),
        ({"rerolls": {"damage": False}, "dice": "thrifty", "wounds": 15}, (HIT, 1), 19),
    ],
)
def test_orders_say_what_is_rerolled_whatever_the_policy(orders, rolls, hp):
    assert Arena([unit("a", **orders)], [dummy("x")]).play(*rolls)["x"].hp == hp


def test_ordered_rerolls_stop_with_the_dice():
    arena = Arena([unit("a", rerolls={"damage": True})], [dummy("x")]).play(HIT, 1, 2).play(HIT, 1)
    assert (arena["x"].hp, arena["a"].dice) == (17, 0)


def test_a_lords_plan_for_the_round_beats_orders_to_reroll():
    arena = Arena([lord("lord", rerolls={"miss": True})], [dummy("x")]).choose("lord", reroll_dice=0)
    assert arena.play(MISS).purchases("lord") == []


def test_a_later_order_to_spend_no_dice_takes_back_the_rerolls():
    assert Orders(rerolls={"damage": True}).overridden_by(Orders(dice="never")) == Orders(dice="never")


def runners():
    return [unit(id, fall_back="leave", hp=1, tags=["human"]) for id in "ab"] + [dummy("c")]


@pytest.mark.parametrize(
    ("takes_prisoners", "prisoners", "fates"),
    [
        (True, {"b": False}, ["captured", "dead"]),
        (False, {"b": True}, ["dead", "captured"]),
        (True, {"a": True, "human": False}, ["captured", "dead"]),
    ],
)
def test_runners_are_captured_or_killed_by_species(takes_prisoners, prisoners, fates):
    enemy = {"takes_prisoners": takes_prisoners, "orders": Orders(prisoners=prisoners)}
    arena = Arena(runners(), [dummy("x")], enemy=enemy).play(HIT, 1, HIT, 1)
    assert [arena[id].fate for id in "ab"] == fates


def test_an_order_to_take_no_prisoners_reaches_a_battle_under_way():
    arena = Arena(runners(), [dummy("x")])
    arena.battle.change_orders("enemy", takes_prisoners=False)
    assert arena.play(HIT, 1, HIT, 1)["a"].fate == "dead"


def ward(heals, wounds=4):
    return Arena(
        [unit("a", "healing", heals=heals), dummy("b", wounds=9), dummy("c", wounds=wounds)], [dummy("x")]
    )


def test_a_named_patient_is_healed_before_one_who_is_worse_hurt():
    arena = ward(["c"]).play(3)
    assert (arena["b"].wounds, arena["c"].wounds, arena["a"].choice) == (9, 1, None)


def test_a_named_patient_with_a_scratch_waits():
    arena = ward(["c"], wounds=1).play(3)
    assert (arena["b"].wounds, arena["c"].wounds) == (6, 1)


def test_the_orders_survive_a_pause():
    arena = ward(["c"])
    arena.battle = Battle.resume(arena.rulebook, arena.battle.snapshot(), arena.dice)
    assert arena.play(3)["c"].wounds == 1
