from tests.engine.battle.arena import HIT, Arena, dummy, unit


def tormentor(*traits, **details):
    return unit("a", "torment", *traits, wounds=3, **details)


def test_hurting_a_wounded_enemy_restores_1():
    assert Arena([tormentor()], [dummy("x", wounds=1)]).play(HIT, 5)["a"].hp == 18


def test_the_first_wound_gives_nothing():
    assert Arena([tormentor()], [dummy("x")]).play(HIT, 5)["a"].hp == 17


def test_a_kill_gives_nothing():
    assert Arena([tormentor()], [dummy("x", wounds=15), dummy("y")]).play(HIT, 5)["a"].hp == 17


def test_it_needs_at_least_1_damage():
    assert Arena([tormentor("damage-1")], [dummy("x", wounds=1)]).play(HIT, 1)["a"].hp == 17
    assert Arena([tormentor("disease")], [dummy("x", hp=99, wounds=1)]).play(HIT, 6)["a"].hp == 17


def test_every_attack_of_a_round_counts():
    assert Arena([tormentor(tier=2, dice="burn")], [dummy("x", wounds=1)]).play(HIT, 4, HIT, 4)["a"].hp == 19


def test_by_default_the_most_wounded_in_its_rank_gets_it():
    ours = [tormentor(), dummy("b", wounds=4), dummy("c", wounds=9, rank=2)]
    arena = Arena(ours, [dummy("x", wounds=1)]).play(HIT, 5)
    assert [arena[id].wounds for id in "abc"] == [3, 3, 9]


def test_on_order_it_keeps_the_hit_point():
    arena = Arena([tormentor(abilities={"torment": "keep"}), dummy("b", wounds=4)], [dummy("x", wounds=1)])
    assert (arena.play(HIT, 5)["a"].wounds, arena["b"].wounds) == (2, 4)


def test_it_does_not_go_past_the_maximum():
    assert Arena([unit("a", "torment")], [dummy("x", wounds=1)]).play(HIT, 5)["a"].hp == 20
