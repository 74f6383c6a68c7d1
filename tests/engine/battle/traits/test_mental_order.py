from tests.engine.battle.arena import HIT, MISS, Arena, dummy, lord, unit


def warlock(order, **details):
    return unit("a", "mental_order", abilities={"mental_order": order}, **details)


def test_freeze_costs_a_die_and_takes_the_victims_next_action_only():
    arena = Arena([warlock("freeze")], [unit("x")]).play(MISS)
    assert (arena["a"].dice, arena.targets("a"), arena.targets("x")) == (0, ["x"], [])
    assert arena.play(MISS, MISS).targets("x") == ["a"]


def test_it_takes_a_die_to_give_an_order():
    assert Arena([warlock("freeze", dice_spent=1)], [unit("x")]).play(MISS, MISS).targets("x") == ["a"]


def test_one_order_is_given_in_an_activation():
    arena = Arena([warlock("freeze", level=5)], [unit("x"), unit("y")]).play(MISS, MISS)
    assert arena.purchases("a") == ["ability"]


def test_the_victim_may_cancel_it_with_a_die():
    arena = Arena([warlock("freeze")], [unit("x", dice="thrifty")]).play(MISS, HIT, 4)
    assert (arena["a"].hp, arena["a"].dice, arena.purchases("x")) == (16, 0, ["resistance"])


def test_a_victim_with_no_dice_cannot_cancel_it():
    assert Arena([warlock("freeze")], [unit("x", dice="burn", dice_spent=1)]).play(MISS).targets("x") == []


def test_back_works_as_fear_does():
    assert Arena([warlock("back")], [unit("x", hp=30), dummy("y")]).play(MISS)["x"].rank == 2
    assert Arena([warlock("back")], [unit("x", hp=30), dummy("y", rank=2)]).play(MISS)["x"].rank == 1
    assert Arena([warlock("back")], [dummy("y"), unit("x", hp=30, rank=4)]).play(MISS)["x"].fate == "fled"


def test_come_makes_a_step_forward_the_victims_action():
    arena = Arena([warlock("come")], [dummy("y"), unit("x", weapon="bow", rank=2)]).play(MISS)
    assert (arena["x"].rank, arena.targets("x")) == (1, [])


def test_come_does_not_break_the_size_rule():
    theirs = [dummy("y"), unit("x", weapon="bow", hp=30, rank=2), dummy("z", rank=3)]
    assert Arena([warlock("come")], theirs).play(MISS)["x"].rank == 2


def test_betray_is_one_attack_on_a_rank_mate():
    traitor = unit("x", hp=30, tier=3, dice="burn", dice_spent=3)
    arena = Arena([warlock("betray")], [traitor, dummy("y"), dummy("z", rank=2)]).play(MISS, HIT, 4)
    assert (arena.targets("x"), arena["y"].hp, arena["x"].damage) == (["y"], 16, 0)


def test_a_traitor_with_no_rank_mate_loses_its_action():
    assert Arena([warlock("betray")], [unit("x", hp=30), dummy("z", rank=2)]).play(MISS).targets("x") == []


def test_a_lord_names_the_victim_and_the_order():
    arena = Arena([lord("lord", "mental_order")], [dummy("x", hp=30), unit("y")])
    arena.choose("lord", action="ability", ability="mental_order", setting="betray", target="y")
    assert arena.play(MISS, HIT, 4)["x"].hp == 26


def test_by_default_it_freezes_the_strong_and_spares_its_die_on_the_weak():
    caster = unit("a", "mental_order", dice="thrifty")
    assert Arena([caster], [unit("x", tier=2)]).play(MISS).targets("x") == []
    assert Arena([caster], [unit("x")]).play(MISS, MISS)["a"].dice == 1


def test_by_default_a_sturdy_weakling_does_not_shield_the_strong_from_it():
    ours = [unit("a", "mental_order", dice="thrifty"), dummy("b")]
    arena = Arena(ours, [dummy("x", hp=30), dummy("y", tier=3)]).play(MISS)
    assert [entry.who for entry in arena.entries("status_gained")] == ["y"]


def test_by_default_the_outnumbered_keep_their_dice():
    arena = Arena([unit("a", "mental_order", dice="thrifty")], [dummy("x"), dummy("y", tier=3)]).play(MISS)
    assert arena["a"].dice == 1
