import pytest

from tests.engine.battle.arena import HIT, MISS, Arena, dummy, unit


def test_it_regains_1_a_round_up_to_its_maximum():
    arena = Arena([unit("troll", "regeneration", wounds=2)], [dummy("x")])
    assert [arena.play(MISS)["troll"].hp for _ in range(3)] == [19, 20, 20]


def test_it_happens_at_the_start_of_its_own_activation():
    assert Arena([unit("troll", "regeneration")], [unit("x")]).play(MISS, HIT, 4)["troll"].hp == 16
    assert Arena([unit("a")], [unit("troll", "regeneration")]).play(HIT, 4, MISS)["troll"].hp == 17


def test_it_never_comes_back_from_0():
    arena = Arena([unit("a")], [unit("troll", "regeneration", hp=4), dummy("y")]).play(HIT, 4).play(MISS)
    assert (arena["troll"].fate, arena["troll"].hp) == ("dead", 0)


@pytest.mark.parametrize(
    ("weapon", "traits", "hp"),
    [
        ("torch", [], 16),
        ("acid_flask", [], 16),
        ("holy_water", ["undead"], 16),
        ("holy_water", [], 18),
        ("sword", ["undead"], 18),
    ],
)
def test_fire_acid_and_for_the_undead_holy_water_stop_it(weapon, traits, hp):
    arena = Arena([unit("a", weapon=weapon)], [dummy("troll", "regeneration", *traits)])
    assert arena.play(HIT, 4).play(MISS)["troll"].hp == hp


def test_fire_that_misses_does_not_stop_it():
    assert (
        Arena([unit("a", weapon="torch")], [dummy("troll", "regeneration", wounds=2)]).play(MISS)["troll"].hp
        == 19
    )


def test_a_burning_web_stops_it():
    troll = dummy("troll", "regeneration", statuses={"web.webbed": 1})
    assert Arena([unit("a", weapon="torch", snares="any"), troll], [dummy("x")]).play(1)["troll"].hp == 18


def test_it_is_stopped_for_this_battle_only():
    arena = Arena([unit("a", weapon="torch", hp=1)], [unit("troll", "regeneration")]).play(HIT, 4, HIT, 1)
    assert arena.battle.outcome().survivors("enemy")[0].statuses == {}
