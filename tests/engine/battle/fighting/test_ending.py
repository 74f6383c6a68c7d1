"""How a battle ends, and what it leaves behind."""

from engine.battle.battle import Battle
from engine.dice import Dice
from tests.engine.battle.arena import HIT, MISS, Arena, dummy, muster, refused, unit


def test_the_battle_stops_the_moment_a_side_is_gone():
    arena = Arena([unit("a"), unit("b")], [unit("x", hp=3)]).play(HIT, 3)
    assert (arena.battle.winner, arena.battle.log[-1].kind) == ("dungeon", "ended")


def test_rank_4_does_not_hold_the_field_and_escapes():
    arena = Arena([dummy("a", hp=1), dummy("b", rank=4)], [unit("x", weapon="bow")]).play(HIT, 1)
    assert (arena.battle.winner, arena["b"].fate) == ("enemy", "fled")


def test_the_winners_rank_4_stays():
    assert Arena([unit("a"), dummy("b", rank=4)], [dummy("x", hp=1)]).play(HIT, 1)["b"].fate == "standing"


def test_the_last_fighter_to_step_into_rank_4_gives_up_the_field():
    assert (
        Arena([unit("a", fall_back="step_back")], [unit("x", weapon="bow")]).play().battle.winner == "enemy"
    )


def test_an_empty_army_loses_without_a_round():
    outcome = Arena([], [unit("x")]).battle.outcome()
    assert (outcome.winner, outcome.rounds) == ("enemy", 0)


def test_it_is_a_draw_when_both_sides_lose_at_once():
    assert Arena([unit("a", rank=4)], [unit("x", rank=4)]).battle.winner == "draw"
    assert Arena([], []).battle.winner == "draw"


def after_49_rounds():
    arena = Arena([unit("a")], [dummy("x", hp=1)])
    for _ in range(49):
        arena.play(MISS)
    return arena


def test_it_is_a_draw_after_round_50():
    arena = after_49_rounds().play(MISS)
    assert (arena.battle.winner, arena.battle.round, arena.battle.log[-1].out_of_time) == ("draw", 50, True)
    assert (arena["a"].fate, arena["x"].fate) == ("standing", "standing")


def test_a_win_in_round_50_is_a_win():
    assert after_49_rounds().play(HIT, 1).battle.winner == "dungeon"


def test_two_regenerators_that_cannot_kill_each_other_end_in_a_draw():
    trolls = [[unit(id, "regeneration", "damage-5")] for id in "ax"]
    battle = Battle.start(*muster(*trolls), Dice("trolls"))
    battle.fight()
    assert (battle.winner, battle.round) == ("draw", 50)
    assert any(entry.kind == "healed" for entry in battle.log)


def test_the_outcome_tells_how_it_began_and_how_each_fared():
    arena = (
        Arena([unit("a", wounds=2)], [unit("x", hp=5), dummy("y", rank=4)]).play(HIT, 3, HIT, 4).play(HIT, 6)
    )
    outcome = arena.battle.outcome()
    assert (outcome.winner, outcome.rounds, outcome.attacks) == ("dungeon", 2, 3)
    assert [(post.id, post.rank, post.hp) for post in outcome.opening] == [
        ("a", 1, 18),
        ("x", 1, 5),
        ("y", 4, 20),
    ]
    assert [(each.fate, each.hp, each.kills, each.damage) for each in outcome.records] == [
        ("standing", 14, 1, 5),
        ("dead", 0, 0, 4),
        ("fled", 20, 0, 0),
    ]
    assert [each.id for each in outcome.survivors("enemy")] == ["y"]


def test_there_is_no_outcome_before_the_end():
    with refused("battle_not_over"):
        Arena([unit("a")], [unit("x")]).battle.outcome()


def test_a_finished_battle_takes_no_more_rounds_orders_or_choices():
    arena = Arena([unit("a")], [])
    for step in (arena.play, arena.order, lambda: arena.choose("a")):
        with refused("battle_over"):
            step()
