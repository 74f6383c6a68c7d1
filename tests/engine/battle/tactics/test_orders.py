"""Standing orders, their conditions, and discipline."""

import pytest

from engine.battle.battle import Battle
from engine.battle.tactics.orders import Directive, Orders
from engine.dice import Dice
from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, lord, muster, refused, unit


def pair():
    return [dummy("x"), dummy("y")]


def strike_y(**when):
    return [Directive(when=when, targets=aim_at("y"))]


def test_own_orders_beat_the_species_and_those_beat_the_armys():
    ours = [unit("a"), unit("b", species="orc"), unit("c", species="orc", targets=aim_at("x"))]
    layers = {"orders": Orders(targets=aim_at("y")), "species_orders": {"orc": Orders(targets=aim_at("z"))}}
    arena = Arena(ours, [dummy("w"), *pair(), dummy("z")], dungeon=layers).play(MISS, MISS, MISS)
    assert [roll.target for roll in arena.entries("hit_roll")] == ["y", "z", "x"]


def test_what_an_upper_layer_leaves_out_comes_from_the_lower():
    arena = Arena([unit("a", dice="burn")], pair(), dungeon={"orders": Orders(targets=aim_at("y"))})
    assert arena.play(MISS, HIT, 3)["y"].hp == 17


def test_a_condition_on_hit_points_holds_only_below_the_share():
    arena = Arena([unit("a", wounds=9, directives=strike_y(hp_below=0.5))], [unit("x"), dummy("y")])
    assert arena.play(MISS, HIT, 1).play(MISS, HIT, 1).play(MISS, MISS).targets("a") == ["x", "x", "y"]


def test_a_condition_on_losses_holds_once_they_reach_the_share():
    ours = [dummy("b", hp=1), unit("a", directives=strike_y(losses_reach=0.5))]
    assert Arena(ours, [unit("x"), dummy("y")]).play(MISS, HIT, 1).play(MISS, MISS).targets("a") == ["x", "y"]


def test_a_condition_on_the_round_holds_from_that_round_on():
    arena = Arena([unit("a", directives=strike_y(from_round=2))], pair()).play(MISS).play(MISS).play(MISS)
    assert arena.targets("a") == ["x", "y", "y"]


def test_a_condition_on_the_enemy_lapses_when_that_enemy_is_gone():
    ours = [unit("a", directives=strike_y(enemy_has="z")), unit("b", targets=aim_at("z"))]
    arena = Arena(ours, [*pair(), dummy("z", hp=1)]).play(MISS, HIT, 1).play(MISS, MISS)
    assert arena.targets("a") == ["y", "x"]


def test_all_the_conditions_of_a_directive_must_hold():
    assert Arena([unit("a", directives=strike_y(from_round=1, hp_below=0.5))], pair()).play(MISS).targets(
        "a"
    ) == ["x"]


def test_of_two_directives_that_hold_the_later_wins():
    both = [Directive(when={"from_round": 1}, targets=aim_at("x")), *strike_y(from_round=1)]
    assert Arena([unit("a", directives=both)], pair()).play(MISS).targets("a") == ["y"]


def test_a_fighter_falls_back_in_the_round_in_which_it_is_hurt():
    careful = unit("x", hp=10, directives=[Directive(when={"hp_below": 0.5}, fall_back="retreat")])
    assert Arena([unit("a")], [careful, dummy("y")]).play(HIT, 6)["x"].rank == 4


def test_conditions_within_its_discipline_need_no_roll():
    arena = Arena([unit("a", discipline=1, directives=strike_y(from_round=1))], pair()).play(MISS)
    assert (arena.targets("a"), arena.entries("discipline")) == (["y"], [])


@pytest.mark.parametrize(
    ("discipline", "roll", "result", "target"),
    [(0, 4, "obeys", "y"), (0, 3, "carries_on", "x"), (1, 3, "obeys", "y"), (1, 2, "carries_on", "x")],
)
def test_more_conditions_need_a_d6_plus_discipline_of_4(discipline, roll, result, target):
    fighter = unit("a", discipline=discipline, directives=strike_y(from_round=1, enemy_has="x"))
    arena = Arena([fighter], pair(), rolls=[roll]).play(MISS)
    assert [(each.reason, each.result) for each in arena.entries("discipline")] == [("too_complex", result)]
    assert arena.targets("a") == [target]


def test_one_who_fails_still_follows_the_plain_part_of_its_orders():
    fighter = unit("a", discipline=0, dice="burn", directives=strike_y(from_round=1))
    assert Arena([fighter], pair(), rolls=[2]).play(MISS, HIT, 3)["x"].hp == 17


@pytest.mark.parametrize(("roll", "result", "target"), [(3, "obeys", "z"), (2, "carries_on", "y")])
def test_any_change_in_mid_battle_needs_the_roll(roll, result, target):
    arena = Arena(
        [unit("a", discipline=1)], [*pair(), dummy("z")], dungeon={"orders": Orders(targets=aim_at("y"))}
    )
    arena.play(MISS).order(roll, targets=aim_at("z")).play(MISS)
    assert [(each.reason, each.result) for each in arena.entries("discipline")] == [("changed", result)]
    assert arena.targets("a") == ["y", target]


def test_on_a_natural_1_it_picks_a_random_target():
    rulebook, drawn_up = muster(
        [unit("a")], [*pair(), dummy("z")], dungeon={"orders": Orders(targets=aim_at("y"))}
    )
    struck = set()
    for seed in range(150):
        battle = Battle.start(rulebook, drawn_up, Dice(seed))
        battle.change_orders("dungeon", Orders(targets=aim_at("z")))
        (roll,) = battle.log
        assert (roll.result == "confused") == (roll.roll.natural == 1)
        if roll.result == "confused":
            battle.fight_round()
            struck |= {entry.target for entry in battle.log if entry.kind == "hit_roll"}
    assert struck == {"x", "y", "z"}


def test_repeating_an_order_buys_no_second_roll():
    arena = Arena([unit("a", discipline=0)], pair()).order(2, targets=aim_at("y")).order(targets=aim_at("y"))
    assert arena.play(MISS).targets("a") == ["x"]


def test_only_those_to_whom_an_order_is_news_roll():
    arena = Arena([unit("a", targets=aim_at("x")), unit("b")], pair()).order(6, targets=aim_at("y"))
    assert [roll.who for roll in arena.entries("discipline")] == ["b"]


def test_a_lord_needs_no_discipline():
    fussy = lord("lord", directives=strike_y(from_round=1, enemy_has="x", hp_below=1))
    arena = Arena([fussy], pair())
    arena.battle.change_orders("dungeon", personal_orders={"lord": Orders(targets=aim_at("y"), dice="never")})
    assert arena.play(MISS).targets("lord") == ["y"]


@pytest.mark.parametrize(
    ("conduct", "code"),
    [
        ({"targets": aim_at("unicorn")}, "unknown_kind"),
        ({"directives": [Directive(when={"enemy_has": "unicorn"}, dice="burn")]}, "unknown_kind"),
        ({"abilities": {"juggling": "on"}}, "unknown_trait"),
        ({"abilities": {"web": "double"}}, "unknown_setting"),
    ],
)
def test_orders_that_name_what_does_not_exist_are_refused(conduct, code):
    with refused(code, side="dungeon"):
        Arena([unit("a", **conduct)], pair())
    arena = Arena([unit("a")], pair())
    before = arena.battle.snapshot()
    with refused(code):
        arena.order(**conduct)
    assert arena.battle.snapshot() == before


def test_orders_for_a_stranger_are_refused():
    with refused("unknown_combatant", who="x"):
        Arena([unit("a")], pair()).battle.change_orders("dungeon", personal_orders={"x": Orders()})
