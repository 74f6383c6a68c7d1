"""What the example proposals do in a battle."""

from engine.battle.setup.muster import CampaignFacts
from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, invented, lord, stocked, unit


def test_locked_shields_take_four_followers_in_the_front_rank():
    def rolls(followers):
        ours = [unit("a", doctrine="locked_shields"), dummy("stranger")]
        ours += [dummy(f"b{n}", doctrine="locked_shields") for n in range(followers - 1)]
        mine, theirs = (
            Arena(ours, [unit("x")], projects=["locked_shields"]).play(MISS, MISS).entries("hit_roll")
        )
        return mine.bonus, theirs.armor

    assert (rolls(3), rolls(4)) == ((0, 10), (-1, 11))


def wolf(id, **details):
    return unit(id, species="wolf", doctrine="wolf_law", **details)


def test_a_pack_goes_for_whom_its_kin_hit_this_round_and_deals_one_more():
    ours = [wolf("a", targets=aim_at("y")), wolf("b"), unit("c", doctrine="wolf_law")]
    arena = Arena(ours, [dummy("x"), dummy("y")], projects=["wolf_law"]).play(HIT, 3, HIT, 3, HIT, 3)
    assert (arena["x"].hp, arena["y"].hp) == (17, 13)
    assert arena.play(MISS, HIT, 3, MISS).targets("b") == ["y", "x"]


def test_the_last_of_a_pack_runs():
    ours = [wolf("a", hp=1), wolf("b", hp=1), dummy("c")]
    arena = Arena(ours, [unit("x")], projects=["wolf_law"]).play(MISS, MISS, HIT, 1).play(MISS, MISS)
    assert (arena["a"].fate, arena["b"].fate) == ("dead", "fled")


def test_each_fallen_ally_adds_to_the_blood_debt_until_the_cap_binds():
    ours = [*(dummy(f"d{n}", hp=1) for n in range(3)), unit("a", doctrine="blood_debt")]
    arena = Arena(ours, [unit("x")], projects=["blood_debt"])
    for _ in range(4):
        arena.play(HIT, 1, HIT, 1)
    assert [roll.bonus for roll in arena.entries("hit_roll", who="a")] == [0, 1, 2, 2]
    assert [roll.damage for roll in arena.entries("damage_roll", who="a")] == [1, 2, 3, 3]


def sawing(*theirs):
    return Arena([unit("a")], theirs, projects=["saw_edges"])


def test_a_saw_edge_bleeds_for_two_activations_and_does_not_stack():
    arena = sawing(dummy("x")).play(HIT, 4)
    assert [arena["x"].hp, arena.play(HIT, 5)["x"].hp, arena.play(HIT, 6)["x"].hp] == [16, 10, 3]
    assert [arena.play(MISS)["x"].hp for _ in range(2)] == [2, 2]


def test_healing_stops_the_bleeding_and_the_undead_do_not_bleed():
    arena = sawing(dummy("x"), unit("priest", "healing")).play(HIT, 6, 3).play(MISS, 3)
    assert (arena["x"].hp, arena.statuses("x")) == (19, set())
    assert sawing(dummy("x", "undead")).play(HIT, 6)["x"].hp == 14


def flinging(**settings):
    ours = [invented("engine", "goblin_flinger.flinger"), unit("b"), unit("c")]
    ours += [dummy(id, species="goblin") for id in "gh"]
    theirs = [*map(dummy, "wxyz"), dummy("far", rank=2)]
    return Arena(ours, theirs, projects=["goblin_flinger"], **settings)


def test_the_flinger_spends_a_goblin_and_two_actions_on_three_enemies_every_other_round():
    arena = flinging().play(4, 5, 4)
    assert ([arena[id].hp for id in "wxyz"], arena["g"].fate) == ([17, 17, 17, 20], "dead")
    assert arena.targets("b") == arena.targets("c") == []
    arena.play(MISS, MISS).play(5, 1, 2)
    assert ([arena[id].hp for id in "wxyz"], arena["h"].fate) == ([16, 16, 16, 20], "fled")


def test_the_flinger_aims_at_the_rank_that_it_is_told():
    arena = flinging(dungeon={"orders": {"abilities": {"goblin_flinger": "second"}}}).play(1, 5, 4)
    assert (arena["far"].hp, arena["w"].hp) == (11, 20)


def test_star_iron_clubs_still_meet_the_cap_and_double_only_tier_1():
    ours = [unit("a", weapon="club"), unit("b", weapon="club", tier=2), unit("c")]
    arena = Arena(ours, [dummy("x")], projects=["star_iron_clubs"]).play(9, 1, 9, 1, 9, 1, 9)
    assert (arena["x"].hp, len(arena.targets("a")), len(arena.targets("b"))) == (11, 2, 1)


def test_a_spark_leaps_to_fresh_enemies_nearby_weaker_each_time_and_bites_metal():
    theirs = [dummy("v"), dummy("w", tags=["metal_armor"]), dummy("x", rank=2), dummy("z", rank=4)]
    arena = Arena([lord("mage")], theirs, projects=["leaping_spark"])
    arena.choose("mage", action="ability", ability="leaping_spark", target="w").play(5)
    assert [20 - arena[id].hp for id in "wvxz"] == [6, 4, 3, 0]
    assert arena["mage"].dice == 1


def test_a_stitchling_bursts_into_two_spiderlings_who_do_not_burst():
    ours = [invented("a", "stitchling.stitchling")]
    arena = Arena(ours, [unit("x")], projects=["stitchling"]).play(MISS, MISS, HIT, 6)
    brood = arena.entries("summoned")
    assert [(it.species, it.hp) for it in brood] == [("stitchling.spiderling", 1)] * 2
    assert not arena.battle.over
    arena.play(MISS, MISS, MISS, MISS, HIT, 1)
    assert (len(arena.entries("summoned")), list(arena.ranks())) == (2, [brood[1].who])


def oiled(ours, realm=None):
    theirs = [unit("x"), unit("y", "flight"), dummy("z", rank=2)]
    return Arena(ours, theirs, projects=["slick_floor"], realm=realm or stocked(slick_floor=2))


def test_oil_costs_a_barrel_and_hinders_those_on_foot_in_a_defence_only():
    arena = oiled([dummy("a")]).play(MISS, MISS)
    assert [roll.bonus for roll in arena.entries("hit_roll")] == [-1, 0]
    assert arena.battle.snapshot().lasting_tallies == stocked(slick_floor=1).lasting_tallies
    away = CampaignFacts(at_home=False, lasting_tallies=stocked(slick_floor=2).lasting_tallies)
    assert oiled([dummy("a")], away).play(MISS, MISS).entries("hit_roll")[0].bonus == 0


def test_fire_turns_the_oil_into_two_rounds_of_burning():
    arena = oiled([unit("a", weapon="torch")]).play(HIT, 1, MISS, MISS, 3, 2)
    arena.play(MISS, MISS, MISS, 1, 1).play(HIT, 1, MISS, MISS)
    assert [arena[id].hp for id in "xyz"] == [14, 17, 20]
    assert {roll.bonus for roll in arena.entries("hit_roll")} == {0}


def test_a_lord_passes_one_hit_a_round_on_and_the_dungeon_feeds_on_the_death():
    ours = [lord("fighter", "delegation", dice="steady"), dummy("a", hp=3), dummy("b")]
    arena = Arena(ours, [unit("x"), unit("y")], projects=["delegation"])
    arena.choose("fighter", action="wait").play(HIT, 3, HIT, 4)
    assert (arena["a"].fate, arena["b"].hp, arena["fighter"].hp, arena["fighter"].dice) == ("dead", 20, 6, 2)
    assert [(it.amount, it.currencies, it.turns) for it in arena.entries("gained")] == [(1, ("fear",), 1)]


def test_a_swarm_shrugs_off_all_but_fire_bites_three_and_gathers_again():
    theirs = [unit("w"), unit("x", weapon="torch"), dummy("y"), dummy("z"), dummy("far", rank=2)]
    arena = Arena([lord("thief", "mouse_tide")], theirs, projects=["mouse_tide"])
    arena.choose("thief", action="ability", ability="mouse_tide").play(HIT, 6, HIT, 5)
    sheet = arena.battle.field.fighters["thief"].sheet
    assert (arena["thief"].hp, sheet.size, sheet.armed, "flight" in sheet.traits) == (3, 2, False, True)
    arena.play(MISS, MISS)
    assert [arena[id].hp for id in "wxyz"] == [19, 19, 19, 20]
    arena.choose("thief", action="ability", ability="mouse_tide").play(MISS, MISS)
    assert arena.statuses("thief") == set()
