from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, first_targets, refused, unit


def test_it_takes_no_room_in_the_formation():
    ours = [dummy("a"), dummy("b", rank=2), dummy("sheet", "flat", size=2, rank=2)]
    assert Arena(ours, [dummy("x")]).ranks() == {"a": 1, "b": 2, "sheet": 2}


def test_told_to_keep_its_size_it_takes_room():
    ours = [dummy("a"), dummy("sheet", "flat", size=2, rank=2, abilities={"flat": "off"})]
    with refused("rank_too_wide", rank=2, size=2, size_ahead=1):
        Arena(ours, [dummy("x")])


def test_by_default_it_keeps_its_size_in_the_front_rank():
    assert first_targets(unit("a"), [dummy("sheet", "flat"), dummy("y", rank=2)]) == {"sheet"}


def test_nobody_may_deploy_behind_it():
    with refused("rank_too_wide", rank=2, size=1, size_ahead=0):
        Arena([dummy("sheet", "flat", abilities={"flat": "on"}), dummy("b", rank=2)], [dummy("x")])


def test_it_screens_nobody_and_can_itself_be_attacked():
    theirs = [dummy("sheet", "flat", abilities={"flat": "on"}), dummy("y", rank=4)]
    assert first_targets(unit("a"), theirs) == {"sheet", "y"}


def test_it_still_attacks_and_holds_the_field():
    arena = Arena([unit("sheet", "flat", abilities={"flat": "on"})], [dummy("x")]).play(HIT, 4)
    assert (arena["x"].hp, arena.battle.over) == (16, False)


def test_it_switches_only_in_its_own_activation():
    arena = Arena([unit("a", targets=aim_at("y"))], [dummy("sheet", "flat"), dummy("y", rank=2)])
    arena.order(6, 6, side="enemy", abilities={"flat": "on"})
    assert arena.play(MISS).play(MISS).targets("a") == ["sheet", "y"]


def test_the_automatic_formation_does_not_thin_the_front_for_it():
    archers = [dummy(id, "flat", weapon="bow", rank=None) for id in "abc"]
    assert sorted(Arena(archers, [dummy("x")]).ranks().values()) == [1, 1, 2]
