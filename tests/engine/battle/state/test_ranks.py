"""Reach, steps between ranks, the size rule and closing up."""

import pytest

from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, first_targets, lord, unit


def column():
    return [dummy(f"x{rank}", rank=rank) for rank in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("weapon", "rank", "reached"),
    [
        ("sword", 1, [1]),
        ("sword", 2, []),
        ("spear", 1, [1, 2]),
        ("spear", 2, [1]),
        ("spear", 3, []),
        ("bow", 1, [1, 2, 3, 4]),
        ("bow", 3, [1, 2, 3, 4]),
        ("bow", 4, []),
    ],
)
def test_reach_counts_the_occupied_ranks_on_both_sides(weapon, rank, reached):
    screen = [dummy(f"s{ahead}", rank=ahead) for ahead in range(1, rank)]
    attacker = unit("a", weapon=weapon, rank=rank)
    assert first_targets(attacker, column(), beside=screen) == {f"x{each}" for each in reached}


def test_an_emptied_enemy_rank_screens_nobody_at_once():
    arena = Arena([unit("a"), unit("b")], [dummy("x", hp=1), dummy("y", rank=2)]).play(HIT, 1, HIT, 3)
    assert arena["y"].hp == 17


def test_an_emptied_rank_of_ones_own_is_no_obstacle():
    arena = Arena([unit("a")], [dummy("x", hp=1), unit("y", rank=2)]).play(HIT, 1, HIT, 3)
    assert arena["a"].hp == 17


def test_empty_ranks_do_not_protect_the_fugitives():
    assert first_targets(unit("a", weapon="spear"), [dummy("x"), dummy("y", rank=4)]) == {"x", "y"}


def test_a_fighter_with_no_target_steps_forward_instead_of_attacking():
    arena = Arena([dummy("a"), unit("b", rank=2)], [dummy("x")])
    assert (arena.play()["b"].rank, arena.targets("b")) == (1, [])
    assert arena.play(MISS).targets("b") == ["x"]


def test_a_fighter_with_a_target_stays_where_it_is():
    assert Arena([dummy("a"), unit("b", weapon="spear", rank=2)], [dummy("x")]).play(MISS)["b"].rank == 2


def test_a_step_forward_may_not_leave_a_rank_unscreened():
    arena = Arena([dummy("a"), unit("b", rank=2), dummy("c", rank=3)], [dummy("x")]).play()
    assert arena.ranks() == {"a": 1, "b": 2, "c": 3}


def test_a_step_back_is_one_rank_and_takes_the_action():
    ours = [unit("a", weapon="bow", fall_back="step_back"), dummy("b", size=2), dummy("c", rank=2)]
    arena = Arena(ours, [dummy("x")]).play()
    assert (arena["a"].rank, arena.targets("a")) == (2, [])


def test_a_step_back_may_not_make_a_rank_outgrow_the_one_ahead():
    ours = [unit("a", fall_back="step_back"), dummy("b"), dummy("c", rank=2)]
    assert Arena(ours, [dummy("x")]).play(MISS)["a"].rank == 1


def test_a_step_is_judged_by_size_and_not_by_heads():
    ours = [unit("ogre", size=2, fall_back="step_back"), dummy("b"), dummy("c"), dummy("d", rank=2)]
    assert Arena(ours, [dummy("x")]).play(MISS)["ogre"].rank == 1


def test_with_nobody_behind_it_a_fighter_steps_straight_to_rank_4():
    assert Arena([unit("a", fall_back="step_back"), dummy("b")], [dummy("x")]).play()["a"].rank == 4


def test_rank_4_is_exempt_from_the_size_rule():
    ours = [unit("a", size=3, fall_back="step_back"), dummy("b"), dummy("c", size=3, rank=4)]
    assert Arena(ours, [dummy("x")]).play().ranks() == {"a": 4, "b": 1, "c": 4}


def breached(*others):
    """After round 1 the dungeon has lost two of the three in its front rank, and has three in rank 2."""
    ours = [dummy("v", hp=1, size=2, species="victim"), dummy("a"), *others]
    ours += [dummy("b", rank=2), dummy("c", rank=2), lord("lord", rank=2)]
    arena = Arena(ours, [unit("x", targets=aim_at("victim"))])
    for each in ours:
        if each.combatant.species == "lord":
            arena.choose(each.combatant.id, action="wait")
    return arena.play(HIT, 1)


def test_a_death_may_break_the_size_rule():
    assert breached().ranks() == {"a": 1, "b": 2, "c": 2, "lord": 2}


def test_a_step_may_lessen_a_breach_without_mending_it():
    arena = breached(dummy("d", rank=2), dummy("e", hp=1, species="victim", size=2))
    arena.choose("lord", action="wait").play(HIT, 1)
    assert arena.choose("lord", action="forward").play(MISS)["lord"].rank == 1


def test_a_step_may_not_worsen_a_breach():
    arena = breached(lord("other")).choose("other", action="back").choose("lord", action="wait")
    assert arena.play(MISS)["other"].rank == 1


def test_ranks_close_up_at_the_rounds_end_and_rank_4_stays():
    theirs = [dummy("x", hp=1), dummy("y", rank=2), dummy("z", rank=3), dummy("w", rank=4)]
    arena = Arena([unit("a")], theirs).play(HIT, 1)
    assert arena.ranks("enemy") == {"y": 1, "z": 2, "w": 4}
    assert [entry.kind for entry in arena.battle.log[-2:]] == ["closed_up", "closed_up"]


def test_a_gap_in_the_middle_closes_too():
    theirs = [dummy("x"), dummy("y", hp=1, rank=2), dummy("z", rank=3)]
    arena = Arena([unit("a", weapon="bow", targets=aim_at("y"))], theirs).play(HIT, 1)
    assert arena.ranks("enemy") == {"x": 1, "z": 2}


def test_one_placed_in_rank_4_stays_there():
    assert Arena([dummy("a"), unit("b", rank=4)], [dummy("x")]).play().play()["b"].rank == 4
