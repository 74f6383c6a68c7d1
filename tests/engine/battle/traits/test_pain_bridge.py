from tests.engine.battle.arena import HIT, MISS, Arena, dummy, lord, unit


def leech(wounds=15, **details):
    return unit("a", "pain_bridge", wounds=wounds, abilities={"pain_bridge": "on"}, **details)


def test_it_takes_1_from_each_of_a_d6_of_allies_and_still_attacks():
    arena = Arena([leech(), *map(dummy, "bcd")], [dummy("x")]).play(2, HIT, 4)
    assert sorted(arena[id].hp for id in "bcd") == [19, 19, 20]
    assert (arena["a"].hp, arena["a"].dice, arena["x"].hp) == (7, 1, 16)


def test_the_allies_are_distinct_and_in_any_rank():
    arena = Arena([leech(), dummy("b", rank=2), dummy("c", rank=4)], [dummy("x")]).play(6, MISS)
    assert [arena[id].hp for id in "abcx"] == [7, 19, 19, 20]


def test_an_ally_who_dies_of_it_gives_a_d6_instead():
    arena = Arena([leech(), dummy("b", hp=1)], [dummy("x")]).play(1, 5, MISS)
    assert (arena["b"].fate, arena["a"].hp, arena["a"].kills) == ("dead", 10, 0)


def test_it_works_once_a_round_however_many_attacks_there_are():
    arena = Arena([leech(tier=2, dice="burn"), dummy("b")], [dummy("x")]).play(1, HIT, 4, HIT, 4)
    assert arena["b"].hp == 19


def test_it_works_only_in_its_own_activation():
    assert Arena([leech(wounds=0), dummy("b")], [unit("x")]).play(MISS, HIT, 6)["b"].hp == 20


def test_it_does_not_go_past_the_maximum():
    assert Arena([leech(wounds=1), dummy("b", hp=1)], [dummy("x")]).play(1, 6, MISS)["a"].hp == 20


def test_it_takes_from_a_lord_unasked_but_by_default_not_the_last_hit_point():
    ours = [unit("a", "pain_bridge", wounds=15), lord("hale"), lord("spent", wounds=9)]
    arena = Arena(ours, [dummy("x")]).play(6, MISS, MISS, MISS)
    assert [arena[id].hp for id in ("a", "hale", "spent")] == [6, 9, 1]


def test_by_default_it_waits_until_below_half_and_kills_nobody():
    allies = [dummy("b"), dummy("c", hp=1)]
    assert Arena([unit("a", "pain_bridge", wounds=10), *allies], [dummy("x")]).play(MISS)["b"].hp == 20
    arena = Arena([unit("a", "pain_bridge", wounds=11), *allies], [dummy("x")]).play(6, MISS)
    assert [arena[id].hp for id in "abc"] == [10, 19, 1]
