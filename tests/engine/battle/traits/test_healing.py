import pytest

from tests.engine.battle.arena import HIT, MISS, Arena, dummy, lord, unit


def test_it_heals_a_rank_mate_for_a_d6_instead_of_attacking():
    arena = Arena([unit("a", "healing"), dummy("b", wounds=10)], [dummy("x")]).play(5)
    assert (arena["b"].hp, arena.targets("a")) == (15, [])


def test_it_heals_itself_up_to_its_maximum():
    assert Arena([unit("a", "healing", wounds=4)], [dummy("x")]).play(6)["a"].hp == 20


def test_it_heals_1_in_another_rank():
    ours = [unit("a", "healing", abilities={"healing": "on"}), dummy("b", wounds=10, rank=2)]
    assert Arena(ours, [dummy("x")]).play()["b"].hp == 11


def test_the_most_wounded_comes_first():
    arena = Arena([unit("a", "healing", wounds=5), dummy("b", wounds=9)], [dummy("x")]).play(3)
    assert (arena["a"].wounds, arena["b"].wounds) == (5, 6)


def test_a_die_buys_a_reroll():
    arena = Arena([unit("a", "healing", wounds=10, dice="burn")], [dummy("x")]).play(1, 5)
    assert (arena["a"].hp, arena.purchases("a")) == (15, ["reroll"])


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_dice_buy_more_heals_up_to_its_tier(tier):
    ours = [unit("a", "healing", tier=tier, level=5, dice="burn"), dummy("b", wounds=19)]
    arena = Arena(ours, [dummy("x")]).play(*[4] * tier)
    assert (arena["b"].hp, arena["a"].dice_spent) == (1 + 4 * tier, tier - 1)


def test_a_berserkers_free_attack_gives_no_heal_beyond_the_tier():
    healer = unit("a", "healing", "berserk", abilities={"berserk": "extra_attack"})
    assert Arena([healer, dummy("b", wounds=19)], [dummy("x")]).play(4, MISS)["b"].hp == 5


def test_it_does_not_revive():
    ours = [dummy("b", hp=5), unit("a", "healing", abilities={"healing": "on"})]
    assert Arena(ours, [unit("x")]).play(MISS, HIT, 5).play(MISS, MISS)["b"].fate == "dead"


def test_by_default_it_attacks_rather_than_tend_a_scratch_or_another_rank():
    ours = [unit("a", "healing", wounds=1), dummy("b", wounds=10, rank=2)]
    assert Arena(ours, [dummy("x", wounds=10)]).play(HIT, 4)["x"].hp == 6


def test_a_lord_names_the_patient():
    ours = [
        lord("lord", "healing"),
        dummy("b", wounds=15),
        dummy("c", wounds=8),
        dummy("d", wounds=8, rank=2),
    ]
    arena = Arena(ours, [dummy("x")])
    arena.choose("lord", action="ability", ability="healing", target="c").play(5)
    arena.choose("lord", action="ability", ability="healing", target="d", attack_dice=1).play()
    assert [arena[id].wounds for id in "bcd"] == [15, 3, 6]


def test_a_lord_who_chooses_to_attack_does_not_heal():
    assert Arena([lord("lord", "healing", wounds=8)], [dummy("x")]).choose("lord").play(HIT, 4)["x"].hp == 16


def test_unbidden_it_gives_up_healing_after_round_15_so_that_two_healers_cannot_stall_a_battle():
    def heals_in_round_16(**orders):
        arena = Arena([unit("a", "healing", **orders), dummy("b", hp=99, wounds=90)], [dummy("x")])
        arena.dice.then = MISS
        for _ in range(16):
            arena.play()
        return len(arena.entries("healed")) == 16

    assert (heals_in_round_16(), heals_in_round_16(abilities={"healing": "on"})) == (False, True)


def test_by_default_it_attacks_rather_than_tend_one_too_frail_to_keep_the_heal():
    ours = [unit("a", "healing"), dummy("b", hp=5, wounds=4)]
    assert Arena(ours, [dummy("x")]).play(MISS).targets("a") == ["x"]
