"""Leaving the field, free attacks and prisoners."""

from tests.engine.battle.arena import HIT, MISS, Arena, dummy, lord, unit


def runner(*traits, **details):
    return unit("a", *traits, fall_back="leave", **details)


def test_leaving_from_rank_4_is_safe_even_from_shooters():
    assert Arena([runner(rank=4), dummy("b")], [dummy("x", weapon="bow")]).play()["a"].fate == "fled"


def test_each_enemy_in_reach_gets_one_free_attack():
    theirs = [
        dummy("sword", tier=3, dice="burn", size=2),
        dummy("far_sword", rank=2),
        dummy("spear", weapon="spear", rank=2),
        dummy("far_spear", weapon="spear", rank=3),
        dummy("bow", weapon="bow", rank=3),
        dummy("fugitive", weapon="bow", rank=4),
    ]
    arena = Arena([runner(), dummy("b")], theirs).play(HIT, 4, MISS, HIT, 3)
    assert [roll.who for roll in arena.entries("hit_roll", occasion="free")] == ["sword", "spear", "bow"]
    assert (arena["a"].fate, arena["a"].hp) == ("fled", 13)


def test_the_rank_ahead_screens_one_who_leaves():
    arena = Arena([dummy("b"), runner(rank=2)], [dummy("sword"), dummy("spear", weapon="spear")]).play(MISS)
    assert [roll.who for roll in arena.entries("hit_roll")] == ["spear"]


def test_a_free_attack_does_not_use_up_the_enemys_action():
    assert Arena([runner(), dummy("b")], [unit("x")]).play(MISS, MISS).targets("x") == ["a", "b"]


def test_a_victim_of_free_attacks_is_captured_and_struck_no_more():
    arena = Arena([runner(hp=3), dummy("b")], [dummy("x"), dummy("y")]).play(HIT, 3)
    assert (arena["a"].fate, arena.targets("y")) == ("captured", [])


def test_an_army_that_takes_no_prisoners_kills():
    arena = Arena([runner(hp=3), dummy("b")], [dummy("x")], enemy={"takes_prisoners": False})
    assert arena.play(HIT, 3)["a"].fate == "dead"


def test_a_lord_can_be_captured_and_is_no_survivor():
    arena = Arena([lord("lord", wounds=9)], [dummy("x")]).choose("lord", action="leave").play(HIT, 1)
    assert (arena["lord"].fate, arena.battle.outcome().survivors("dungeon")) == ("captured", ())


def test_a_retreat_walks_to_rank_4_and_leaves_unharmed():
    arena = Arena([unit("a", fall_back="retreat"), dummy("b")], [dummy("x")])
    assert (arena.play()["a"].rank, arena["a"].fate) == (4, "standing")
    assert (arena.play()["a"].fate, arena["a"].hp) == ("fled", 20)


def test_an_order_to_step_back_stops_in_rank_4():
    arena = Arena([unit("a", fall_back="step_back"), dummy("b")], [dummy("x")]).play().play().play()
    assert (arena["a"].rank, arena["a"].fate) == (4, "standing")


def test_nobody_flees_unless_ordered():
    arena = Arena([unit("a")], [dummy("x", hp=1), unit("y", wounds=19)]).play(HIT, 1, MISS)
    assert arena["y"].fate == "standing"


def test_raiders_withdraw_at_their_share_of_losses():
    theirs = [dummy("v", hp=1), dummy("w", hp=1), unit("x"), unit("y")]
    arena = Arena([unit("a")], theirs, enemy={"withdraws_at": 0.5})
    assert arena.play(HIT, 1, MISS, MISS).ranks("enemy").keys() == {"w", "x", "y"}
    arena.play(HIT, 1, MISS, MISS)
    assert (arena["x"].fate, arena["y"].fate, arena.battle.winner) == ("fled", "fled", "dungeon")


def test_a_battle_to_the_last_sets_every_withdrawal_aside():
    theirs = [dummy("w", hp=1), unit("x")]
    arena = Arena([runner()], theirs, enemy={"withdraws_at": 0.5}, nobody_withdraws=True).play(HIT, 1, MISS)
    assert (arena["a"].fate, arena["x"].fate) == ("standing", "standing")
