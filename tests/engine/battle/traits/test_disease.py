import pytest

from tests.engine.battle.arena import HIT, MISS, Arena, dummy, unit


def rat(*traits, **details):
    return unit("rat", "disease", *traits, abilities={"disease": "on"}, **details)


def test_a_6_gives_a_penalty_to_damage_instead_of_a_wound():
    arena = Arena([rat()], [unit("x")]).play(HIT, 6, 10, 4)
    assert (arena["x"].hp, arena["rat"].hp) == (20, 17)


def test_the_penalties_add_up():
    assert Arena([rat()], [unit("x")]).play(HIT, 6, MISS).play(HIT, 6, HIT, 4)["rat"].hp == 18


def test_only_the_natural_roll_counts():
    assert Arena([rat("damage+1")], [dummy("x")]).play(HIT, 5)["x"].hp == 14
    assert Arena([rat("damage-2")], [dummy("x")]).play(HIT, 6)["x"].hp == 20


@pytest.mark.parametrize(("roll", "hp"), [(5, 15), (6, 20), (7, 20), (8, 20)])
def test_on_a_d8_it_takes_6_or_more(roll, hp):
    ours = [dummy("horse", "mount"), rat(rides="horse")]
    assert Arena(ours, [dummy("x")]).play(HIT, roll)["x"].hp == hp


def test_by_default_it_deals_the_damage_if_that_would_kill():
    assert Arena([unit("rat", "disease")], [dummy("x", hp=6)]).play(HIT, 6)["x"].fate == "dead"


@pytest.mark.parametrize(("setting", "hp", "left"), [("on", 6, 6), ("off", 20, 14)])
def test_orders_decide_otherwise(setting, hp, left):
    arena = Arena([unit("rat", "disease", abilities={"disease": setting})], [dummy("x", hp=hp)])
    assert arena.play(HIT, 6)["x"].hp == left


def test_it_lasts_the_day():
    first = Arena([rat(hp=1)], [unit("x")]).play(HIT, 6, MISS).play(HIT, 6, HIT, 3)
    (sick,) = first.battle.outcome().survivors("enemy")
    assert Arena([unit("x", statuses=sick.statuses)], [dummy("y")]).play(HIT, 5)["y"].hp == 17


@pytest.mark.parametrize(("hp", "left"), [(20, 14), (30, 30)])
def test_by_default_it_infects_only_one_who_will_live_long_enough(hp, left):
    assert Arena([unit("rat", "disease")], [dummy("x", hp=hp)]).play(HIT, 6)["x"].hp == left
