"""Initiative, the two rolls of an attack, modifiers, weapons and wounds."""

import pytest

from engine.battle.battle import Battle
from engine.dice import Dice
from tests.engine.battle.arena import HIT, MISS, Arena, dummy, lord, muster, refused, unit


def test_a_roll_equal_to_the_armour_hits_for_a_d6():
    arena = Arena([unit("a")], [dummy("x", armor=13)]).play(13, 4)
    assert arena["x"].hp == 16
    assert [entry.roll.sides for entry in arena.entries("hit_roll") + arena.entries("damage_roll")] == [20, 6]


def test_a_roll_under_the_armour_misses():
    assert Arena([unit("a")], [dummy("x", armor=13)]).play(12)["x"].hp == 20


def test_a_natural_20_neither_beats_any_armour_nor_adds_damage():
    assert Arena([unit("a")], [dummy("x", armor=21)]).play(20)["x"].hp == 20
    assert Arena([unit("a")], [dummy("x")]).play(20, 3)["x"].hp == 17


def test_a_natural_1_can_hit():
    assert Arena([unit("a", "hit+2")], [dummy("x", armor=3)]).play(1, 3)["x"].hp == 17


@pytest.mark.parametrize(
    ("modifiers", "total"),
    [([1], 1), ([2], 2), ([3], 2), ([1, 2], 2), ([4, -1], 2), ([4, -3], 1), ([-4], -4)],
)
def test_modifiers_are_summed_and_then_capped_at_plus_two(modifiers, total):
    attacker = unit("a", *(f"{stat}{amount:+}" for stat in ("hit", "damage") for amount in modifiers))
    arena = Arena([attacker], [dummy("x")])
    assert arena.play(9 - total)["x"].hp == 20
    assert arena.play(10 - total, 5)["x"].hp == 15 - total


def test_penalties_have_no_floor():
    arena = Arena([unit("a", "hit-9", "hit-8")], [dummy("x", armor=3)]).play(19).play(20, 1)
    assert [roll.hit for roll in arena.entries("hit_roll")] == [False, True]


def test_damage_is_never_below_zero():
    assert Arena([unit("a", "damage-5")], [dummy("x", wounds=5)]).play(HIT, 2)["x"].hp == 15


def test_damage_does_not_spill_over():
    arena = Arena([unit("a")], [dummy("x", hp=2), dummy("y")]).play(HIT, 6)
    assert (arena["x"].fate, arena["x"].hp, arena["y"].hp) == ("dead", 0, 20)
    assert (arena["a"].kills, arena["a"].damage) == (1, 2)


def test_the_dead_do_not_answer():
    arena = Arena([unit("a")], [unit("x", hp=3), dummy("y")]).play(HIT, 3)
    assert arena.targets("x") == []


def test_each_round_shuffles_both_sides_together():
    teams = [unit("a", armor=30), unit("b", armor=30)], [unit("x", armor=30), unit("y", armor=30)]
    battle = Battle.start(*muster(*teams), Dice("initiative"))
    battle.fight()
    actors = "".join(entry.who for entry in battle.log if entry.kind == "hit_roll")
    rounds = {actors[start : start + 4] for start in range(0, len(actors), 4)}
    assert all(sorted(order) == list("abxy") for order in rounds)
    assert {order[0] for order in rounds} == set("abxy")
    assert any(set(order[::2]) == set("ab") for order in rounds)


@pytest.mark.parametrize(
    ("weapon", "damage_type"),
    [
        ("sword", "slashing"),
        ("club", "blunt"),
        ("spear", "piercing"),
        ("bow", "piercing"),
        ("torch", "fire"),
        ("acid_flask", "acid"),
        ("holy_water", "holy_water"),
    ],
)
def test_a_weapon_gives_the_damage_its_type_and_no_bonus(weapon, damage_type):
    (harm,) = Arena([unit("a", weapon=weapon)], [dummy("x")]).play(10, 3).entries("harmed")
    assert (harm.amount, harm.damage_type) == (3, damage_type)


@pytest.mark.parametrize(("tier", "level", "hp", "dice"), [(1, 1, 7, 1), (2, 4, 13, 8), (3, 10, 34, 30)])
def test_tier_and_level_give_hit_points_and_dice(tier, level, hp, dice):
    fighter = Arena([unit("a", hp=7, tier=tier, level=level)], [dummy("x")])["a"]
    assert (fighter.hp, fighter.max_hp, fighter.dice) == (hp, hp, dice)


def test_wounds_and_spent_dice_carry_into_the_days_next_battle():
    first = (
        Arena([unit("a", level=3, dice="steady")], [unit("x", hp=2)]).play(MISS, MISS, HIT, 5).play(HIT, 2)
    )
    (record,) = first.battle.outcome().survivors("dungeon")
    veteran = unit("a", level=3, dice="steady", wounds=record.wounds, dice_spent=record.dice_spent)
    second = Arena([veteran], [dummy("x")])
    assert (second["a"].hp, second["a"].max_hp, second["a"].dice) == (17, 22, 2)
    assert second.play(MISS, MISS)["a"].dice_spent == 2


def test_nobody_comes_to_a_battle_with_no_hit_points():
    with refused("too_wounded", who="a", side="dungeon"):
        Arena([unit("a", wounds=20)], [dummy("x")])
    assert Arena([lord("lord", hp_bonus=2, wounds=11)], [dummy("x")])["lord"].hp == 1
