"""Lords in person: their numbers, their choices in a pause, and the alarms that call for one."""

import pytest

from engine.battle.battle import Battle
from engine.battle.outcome import Alarm, BattleSnapshot
from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, lord, refused, unit


def test_a_lord_has_10_hit_points_armour_12_and_three_dice():
    arena = Arena([lord("lord")], [unit("x")]).play(MISS, 11).play(MISS, 12, 1)
    assert (arena["lord"].hp, arena["lord"].max_hp, arena["lord"].dice) == (9, 10, 3)


def test_levels_and_swapped_picks_add_to_a_lord():
    arena = Arena([lord("lord", level=3, hp_bonus=4, armor_bonus=1)], [unit("x")]).play(MISS, 12)
    assert (arena["lord"].hp, arena["lord"].dice) == (20, 9)


def test_a_lord_takes_any_weapon_and_rank():
    ours = [dummy("a"), dummy("b", rank=2), lord("lord", weapon="fire_staff", rank=3)]
    assert Arena(ours, [dummy("x")]).play(HIT, 4).entries("harmed")[0].damage_type == "fire"


def test_a_chosen_target_overrides_standing_orders_for_one_round():
    arena = Arena([lord("lord", targets=aim_at("y"))], [dummy("x"), dummy("y"), dummy("z")])
    assert arena.choose("lord", target="z").play(MISS).play(MISS).targets("lord") == ["z", "y"]


def test_a_chosen_target_out_of_reach_gives_way_to_the_usual_pick():
    arena = Arena([lord("lord")], [dummy("x"), dummy("y", rank=2)])
    assert arena.choose("lord", target="y").play(MISS).targets("lord") == ["x"]


def test_the_latest_choice_replaces_the_earlier():
    arena = Arena([lord("lord")], [dummy("x")]).choose("lord", action="leave").choose("lord", action="wait")
    assert (arena.play()["lord"].fate, arena.targets("lord")) == ("standing", [])


def test_a_lord_steps_back_stays_there_and_returns_by_choice():
    arena = Arena([dummy("a"), lord("lord")], [dummy("x")])
    assert arena.choose("lord", action="back").play().play()["lord"].rank == 4
    assert arena.choose("lord", action="forward").play()["lord"].rank == 1


def test_a_lord_divides_dice_between_attacks_and_rerolls():
    arena = Arena([lord("lord", level=3)], [dummy("x")]).choose("lord", attack_dice=2, reroll_dice=1)
    assert arena.play(MISS, MISS, MISS, MISS).purchases("lord") == ["reroll", "attack", "attack"]


def test_dice_set_aside_for_rerolls_are_kept_when_no_roll_needs_one():
    arena = Arena([lord("lord")], [dummy("x")]).choose("lord", reroll_dice=3)
    assert arena.play(HIT, 6)["lord"].dice == 3


def test_a_chosen_reroll_may_go_to_poor_damage():
    assert Arena([lord("lord")], [dummy("x")]).choose("lord", reroll_dice=1).play(HIT, 1, 5)["x"].hp == 15


def test_choosing_no_dice_overrides_the_policy_for_that_round_only():
    arena = Arena([lord("lord", dice="steady")], [dummy("x")]).choose("lord", attack_dice=0, reroll_dice=0)
    assert arena.play(MISS)["lord"].dice == 3
    assert arena.play(MISS, MISS)["lord"].dice == 2


def test_a_choice_does_not_free_a_lord_from_fear():
    arena = Arena([lord("lord"), dummy("a")], [unit("x", "fear", abilities={"fear": "on"})])
    assert arena.play(MISS, HIT, 1, HIT).choose("lord", target="x").play(MISS)["lord"].rank == 2


@pytest.mark.parametrize(
    ("who", "choice", "code"),
    [
        ("a", {}, "lord_not_present"),
        ("nobody", {}, "lord_not_present"),
        ("lord", {"target": "nobody"}, "target_not_present"),
        ("lord", {"target": "a"}, "target_is_ally"),
        ("lord", {"attack_dice": 3}, "too_many_attacks"),
        ("lord", {"attack_dice": 2, "reroll_dice": 2}, "not_enough_dice"),
        ("lord", {"action": "ability", "ability": "web"}, "trait_not_borne"),
        ("lord", {"action": "ability", "ability": "berserk", "setting": "triple"}, "unknown_setting"),
    ],
)
def test_an_impossible_choice_is_refused(who, choice, code):
    arena = Arena([lord("lord", "berserk"), dummy("a")], [dummy("x")])
    with refused(code):
        arena.choose(who, **choice)
    assert arena["lord"].choice is None


def test_a_lord_at_0_hit_points_is_out_of_the_battle():
    arena = Arena([lord("lord", wounds=9), dummy("a")], [unit("x")])
    assert arena.battle.lords_present == ("lord",)
    assert arena.play(MISS, HIT, 1).battle.lords_present == ()
    with refused("lord_not_present"):
        arena.choose("lord")


def test_a_choice_survives_a_restart():
    arena = Arena([lord("lord")], [dummy("x"), dummy("y")]).choose("lord", target="y", attack_dice=1)
    saved = BattleSnapshot.model_validate_json(arena.battle.snapshot().model_dump_json())
    arena.battle = Battle.resume(arena.rulebook, saved, arena.dice)
    assert arena.play(MISS, MISS).targets("lord") == ["y", "y"]


def test_a_lord_under_half_hit_points_raises_an_alarm_once():
    arena = Arena([lord("lord")], [unit("x")])
    assert arena.play(MISS, HIT, 5).battle.alarms == (Alarm(kind="lord_in_peril", who="lord"),)
    assert arena.play(MISS, HIT, 1).battle.alarms == (Alarm(kind="lord_wounded", who="lord"),)
    assert arena.play(MISS, HIT, 1).battle.alarms == ()


def test_a_broken_front_raises_an_alarm_though_the_ranks_close_up():
    arena = Arena([dummy("a", hp=1, size=2), dummy("b", rank=2), dummy("c", rank=2)], [unit("x")]).play(
        HIT, 1
    )
    assert (arena.battle.alarms, arena.ranks()) == ((Alarm(kind="front_broken"),), {"b": 1, "c": 1})


def test_losing_half_the_army_raises_an_alarm():
    arena = Arena([dummy(id, hp=1) for id in "abcd"], [unit("x")])
    assert arena.play(HIT, 1).battle.alarms == ()
    assert arena.play(HIT, 1).battle.alarms == (Alarm(kind="half_lost"),)


def test_neither_the_enemys_troubles_nor_the_last_round_raise_an_alarm():
    assert Arena([unit("a")], [dummy("x", hp=1), dummy("y", rank=2)]).play(HIT, 1).battle.alarms == ()
    assert Arena([dummy("a", hp=1)], [unit("x")]).play(HIT, 1).battle.alarms == ()


def test_a_lord_with_no_order_about_dice_spends_them_all_when_in_peril():
    safe = Arena([lord("lord", dice=None, level=3)], [dummy("x")]).play(HIT, 1, HIT, 1)
    assert safe["lord"].dice == 8
    hurt = Arena([lord("lord", dice=None, level=3, wounds=9)], [dummy("x")])
    assert hurt.play(HIT, 1, MISS, HIT, 1, HIT, 1)["lord"].dice == 6
