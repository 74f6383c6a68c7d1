import pytest

from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, lord, unit


def zombie_after(corpse, *traits, **details):
    """The dungeon kills `corpse`, and then the undead `z`, before either acts."""
    ours = [unit("a", targets=aim_at(corpse.combatant.species)), unit("b", targets=aim_at("z"))]
    return Arena(ours, [corpse, unit("z", "undead", *traits, hp=3, **details), dummy("y")])


def test_a_corpse_of_its_tier_replaces_it_with_a_fresh_one_of_level_1():
    risen = zombie_after(dummy("x", hp=1), level=4, dice_spent=4).play(HIT, 1, HIT, 6)["z"]
    assert (risen.fate, risen.rose, risen.level, risen.hp, risen.max_hp) == ("standing", True, 1, 3, 3)
    assert risen.dice == 1


def test_the_new_one_acts_from_the_next_round():
    arena = zombie_after(dummy("x", hp=1))
    assert arena.play(HIT, 1, HIT, 6).targets("z") == []
    assert arena.play(MISS, MISS, MISS).targets("z") == ["a"]


def test_an_enemys_corpse_serves_too_and_the_battle_goes_on():
    arena = Arena([unit("z", "undead", hp=3)], [dummy("x", hp=1), unit("y")]).play(HIT, 1, HIT, 3)
    assert (arena.entries("rose")[0].corpse, arena.battle.over) == ("x", False)


def test_it_rises_in_the_same_rank():
    ours = [unit("a"), unit("b", weapon="bow", targets=aim_at("z"))]
    theirs = [dummy("x", hp=1), dummy("y"), dummy("z", "undead", hp=1, rank=2)]
    assert Arena(ours, theirs).play(HIT, 1, HIT, 1).ranks("enemy") == {"y": 1, "z": 2}


def test_with_no_corpse_it_stays_dead_even_if_one_falls_later():
    arena = Arena([unit("a"), unit("b")], [dummy("z", "undead", hp=1), dummy("x", hp=1), dummy("y")])
    assert arena.play(HIT, 1, HIT, 1)["z"].fate == "dead"


@pytest.mark.parametrize(("corpse_tier", "own_tier"), [(1, 2), (2, 1)])
def test_a_corpse_of_another_tier_does_not_serve(corpse_tier, own_tier):
    assert (
        zombie_after(dummy("x", hp=1, tier=corpse_tier), tier=own_tier).play(HIT, 1, HIT, 6)["z"].fate
        == "dead"
    )


def test_an_undead_corpse_does_not_serve():
    assert zombie_after(dummy("x", "undead", hp=1)).play(HIT, 1, HIT, 6)["z"].fate == "dead"


def test_a_fallen_lord_is_no_corpse():
    assert zombie_after(lord("lord", wounds=9), tier=3).play(HIT, 1, HIT, 6)["z"].fate == "dead"


def test_the_corpse_is_used_up():
    assert zombie_after(dummy("x", hp=1)).play(HIT, 1, HIT, 6).play(MISS, HIT, 6)["z"].fate == "dead"


def test_it_rises_as_often_as_there_are_corpses():
    theirs = [dummy("x", hp=1), dummy("y", hp=1), dummy("z", "undead", hp=1)]
    arena = Arena([unit("a")], theirs).play(HIT, 1).play(HIT, 1).play(HIT, 1).play(HIT, 1)
    assert [entry.corpse for entry in arena.entries("rose")] == ["x", "y"]


def test_the_new_one_has_none_of_the_old_ones_ailments():
    arena = zombie_after(dummy("x", hp=1), statuses={"disease.diseased": 2, "web.webbed": 1})
    assert arena.play(HIT, 1, HIT, 6).statuses("z") == set()


def test_a_prisoner_does_not_rise():
    arena = Arena([unit("a")], [dummy("x", hp=1), unit("z", "undead", hp=1, fall_back="leave")])
    assert arena.play(HIT, 1, HIT, 1)["z"].fate == "captured"


def test_a_lord_keeps_their_level_and_rises_once_a_battle():
    ours = [dummy("a", tier=3, hp=1), dummy("b", tier=3, hp=1), lord("lord", "undead", level=2, wounds=12)]
    arena = Arena(ours, [unit("x"), unit("y"), unit("z")]).play(MISS, HIT, 1, HIT, 1, HIT, 1)
    assert (arena["lord"].level, arena["lord"].hp) == (2, 13)
    assert arena.play(MISS, HIT, 6, HIT, 6, HIT, 6)["lord"].fate == "dead"


def test_orders_may_decline_the_rising():
    arena = zombie_after(dummy("x", hp=1), abilities={"undead": "off"}).play(HIT, 1, HIT, 3)
    assert arena["z"].fate == "dead"


def test_the_frozen_rise_too():
    ours = [unit("a", targets=aim_at("x")), unit("b", targets=aim_at("z"))]
    theirs = [dummy("x", hp=1), unit("z", "undead", hp=3, statuses={"frost_sorrow.frozen": 1}), dummy("y")]
    assert Arena(ours, theirs, projects=["frost_sorrow"]).play(HIT, 1, HIT, 3)["z"].rose
