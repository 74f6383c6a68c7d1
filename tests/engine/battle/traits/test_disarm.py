from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, unit


def taker(*traits, **details):
    return unit("a", "disarm", *traits, abilities={"disarm": "on"}, **details)


def test_a_second_successful_roll_takes_the_weapon_and_2_damage_with_it():
    arena = Arena([taker()], [unit("x")]).play(HIT, 3, 10, 10, 5)
    assert (arena["x"].hp, arena["a"].hp) == (20, 17)


def test_a_failed_second_roll_wastes_the_hit():
    arena = Arena([taker()], [unit("x")]).play(HIT, 3, 9, HIT, 5)
    assert (arena["x"].hp, arena["a"].hp) == (20, 15)


def test_teeth_cannot_be_taken():
    arena = Arena([unit("a", "disarm", abilities={"disarm": "on"})], [dummy("x", weapon="teeth")]).play(
        HIT, 3
    )
    assert (arena["x"].hp, arena.statuses("x")) == (17, set())


def test_nobody_is_disarmed_twice():
    assert Arena([taker()], [dummy("x")]).play(HIT, 3, HIT).play(HIT, 3)["x"].hp == 17


def test_a_disarmed_shooter_has_to_come_to_the_front():
    theirs = [dummy("x"), unit("y", weapon="bow", rank=2)]
    arena = Arena([taker(weapon="spear", targets=aim_at("y"))], theirs).play(HIT, 3, HIT)
    assert (arena["y"].rank, arena.targets("y")) == (1, [])


def test_the_weapons_damage_type_goes_with_it():
    arena = Arena([taker()], [unit("x", weapon="torch")]).play(HIT, 3, HIT, HIT, 5)
    assert arena.entries("harmed")[0].damage_type == "blunt"


def test_the_weapon_returns_when_the_taker_dies():
    arena = Arena([taker(hp=3), dummy("b")], [unit("x")]).play(HIT, 3, HIT, HIT, 5)
    assert (arena["a"].fate, arena.play(HIT, 5)["b"].hp) == ("dead", 15)


def test_the_weapon_does_not_return_when_the_taker_runs_off_with_it():
    arena = Arena([taker(), dummy("b")], [dummy("x")]).play(HIT, 3, HIT)
    arena.order(6, 6, fall_back="leave").play(MISS)
    assert (arena["a"].fate, arena.statuses("x")) == ("fled", {"disarm.disarmed"})


def test_by_default_it_just_hits_one_who_is_nearly_dead():
    assert Arena([unit("a", "disarm")], [dummy("x", hp=4)]).play(HIT, 3)["x"].hp == 1


def test_by_default_it_leaves_a_weapon_that_does_less_harm_than_fists():
    assert Arena([unit("a", "disarm")], [dummy("x", weapon="bow")]).play(HIT, 1, HIT)["x"].hp == 20
    assert Arena([unit("a", "disarm", "holey")], [dummy("x", weapon="bow")]).play(HIT, 1)["x"].hp == 19
