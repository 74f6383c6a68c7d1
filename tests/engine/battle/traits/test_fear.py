import pytest

from engine.effects.effect import Effect
from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, lord, unit


def ghost(**details):
    return unit("a", "fear", abilities={"fear": "on"}, **details)


def test_a_second_successful_roll_makes_a_step_back_the_victims_action():
    arena = Arena([ghost()], [unit("x", weapon="bow"), dummy("y", size=2), dummy("z", rank=2)]).play(
        HIT, 3, 10
    )
    assert (arena["x"].rank, arena["x"].hp, arena.targets("x")) == (2, 20, [])


def test_a_failed_second_roll_wastes_the_hit():
    arena = Arena([ghost()], [unit("x")]).play(HIT, 3, 9, MISS)
    assert (arena["x"].rank, arena["x"].hp) == (1, 20)


def test_an_illegal_step_loses_the_action_and_the_fear_then_passes():
    arena = Arena([ghost()], [unit("x", tier=3, dice="burn"), dummy("y", rank=2)]).play(HIT, 3, HIT)
    assert (arena["x"].rank, arena.targets("x")) == (1, [])
    assert arena.play(MISS, *[HIT, 4] * 3)["a"].hp == 8


@pytest.mark.parametrize(("ally_does", "rank"), [("wait", 2), ("back", 3)])
def test_the_step_is_judged_when_it_is_made_so_an_ally_can_make_it_legal(ally_does, rank):
    ours = [dummy("b", size=3), lord("lord"), unit("x", weapon="bow", rank=2), dummy("c", rank=2)]
    arena = Arena([*ours, dummy("d", rank=3)], [ghost(weapon="bow", targets=aim_at("x"))])
    arena.play(MISS, MISS, HIT, 3, HIT)
    assert arena.choose("lord", action=ally_does).play(MISS)["x"].rank == rank


def test_one_who_has_already_acted_steps_back_in_the_next_round():
    arena = Arena([unit("x"), dummy("y")], [ghost()]).play(MISS, HIT, 3, HIT)
    assert arena["x"].rank == 1
    assert arena.play(MISS)["x"].rank == 2


def test_the_victim_comes_back_afterwards():
    arena = Arena([ghost()], [unit("x"), dummy("y")]).play(HIT, 3, HIT)
    assert arena.play(MISS)["x"].rank == 1


def test_from_rank_4_the_victim_leaves_the_field():
    arena = Arena([ghost(weapon="bow", targets=aim_at("y"))], [dummy("x"), unit("y", rank=4)])
    assert arena.play(HIT, 3, HIT)["y"].fate == "fled"


def test_a_lone_victim_stays_and_loses_its_action():
    arena = Arena([ghost()], [unit("x")]).play(HIT, 3, HIT)
    assert (arena["x"].rank, arena.targets("x"), arena.battle.winner) == (1, [], None)


@pytest.mark.parametrize(("theirs", "rank"), [([unit("x")], 1), ([dummy("x"), dummy("y")], 2)])
def test_a_push_is_one_rank_or_none_too(theirs, rank):
    push = {"when": "hit_landed", "do": [{"move": "back", "who": "victim"}]}
    projects = {"ram": Effect.model_validate({"name": {}, "kind": "invent", "clauses": [push]})}
    arena = Arena([unit("a")], theirs, projects=projects).play(HIT, 1, *[MISS] * (rank == 1))
    assert arena["x"].rank == rank


def test_a_webbed_victim_only_loses_its_action():
    arena = Arena([ghost()], [unit("x", statuses={"web.webbed": 1})]).play(HIT, 3, HIT)
    assert (arena["x"].rank, arena.statuses("x")) == (1, {"web.webbed"})


def test_by_default_it_trades_only_a_weak_blow_and_only_where_a_lost_action_is_worth_more():
    crowd = [unit("a", "fear"), *map(dummy, "bcd")]
    assert Arena(crowd, [dummy("x")]).play(HIT, 1, HIT)["x"].hp == 20
    assert Arena(crowd, [dummy("x")]).play(HIT, 5)["x"].hp == 15
    assert Arena(crowd, [dummy("x", hp=1)]).play(HIT, 1)["x"].fate == "dead"
    assert Arena([unit("a", "fear")], [*map(dummy, "xyz")]).play(HIT, 1)["x"].hp == 19
