"""What the stock projects do in a battle."""

from engine.battle.setup.muster import CampaignFacts
from engine.battle.tactics.orders import Directive
from tests.engine.battle.arena import HIT, MISS, Arena, aim_at, dummy, invented, lord, stocked, unit


def conditions(count):
    return [Directive(when={"from_round": round}, dice="burn") for round in range(5, 5 + count)]


def test_tacticians_hold_two_more_conditions_and_roll_only_beyond_that():
    def tactician(count):
        return dummy("a", discipline=1, doctrine="tactics", directives=conditions(count))

    assert Arena([tactician(3)], [dummy("x")], projects=["tactics"]).entries("discipline") == []
    assert len(Arena([tactician(4)], [dummy("x")], [6], projects=["tactics"]).entries("discipline")) == 1


def test_only_a_follower_of_tactics_takes_new_orders_without_a_roll():
    arena = Arena([dummy("a", doctrine="tactics"), dummy("b")], [dummy("x")], projects=["tactics"])
    assert [roll.who for roll in arena.order(1, dice="burn").entries("discipline")] == ["b"]
    assert (arena["a"].old_orders, arena["b"].confused) == (None, True)


def test_an_individualists_natural_1_strikes_a_rank_mate():
    ours = [unit("a", doctrine="individuality"), dummy("b"), dummy("c", rank=2)]
    arena = Arena(ours, [dummy("x")], projects=["individuality"]).play(1, 4).play(MISS)
    assert [arena[id].hp for id in "abcx"] == [20, 16, 20, 20]


def test_an_individualist_alone_in_its_rank_just_misses():
    arena = Arena([unit("a", doctrine="individuality")], [dummy("x")], projects=["individuality"]).play(1)
    assert arena.entries("harmed") == []


def cursing(setting="on"):
    archer = unit("a", weapon="bow", abilities={"cursed_arrows": setting})
    return Arena([archer], [unit("x", level=2)], projects=["cursed_arrows"])


def test_by_default_an_arrow_curses_only_where_that_does_more_than_a_wound():
    def shot(victim, archers=1):
        ours = [unit("a", weapon="bow"), *(dummy(f"b{n}") for n in range(archers - 1))]
        return Arena(ours, [victim], projects=["cursed_arrows"]).play(HIT, 3)["x"]

    assert shot(dummy("x", hp=4)).hp == 1
    assert shot(dummy("x", tier=3), archers=3).dice == 0
    assert shot(dummy("x", "holey")).dice == -2


def test_a_cursed_arrow_takes_dice_instead_of_hit_points_and_can_leave_a_debt():
    arena = cursing().play(HIT, 5, MISS)
    assert (arena["x"].hp, arena["x"].dice) == (21, -3)


def test_each_negative_die_forces_one_reroll_of_a_hit_or_of_top_damage():
    arena = cursing().play(HIT, 4, HIT, HIT, 6, 2)
    assert (arena["a"].hp, arena["x"].dice, arena.purchases("x")) == (18, 0, ["curse", "curse"])
    assert arena.play(MISS, HIT, 6)["a"].hp == 12


def test_a_curse_spares_lesser_damage_and_belongs_to_our_bows_alone():
    ours = [unit("a", weapon="bow", abilities={"cursed_arrows": "on"}), unit("b")]
    arena = Arena(ours, [unit("x", weapon="bow")], projects=["cursed_arrows"])
    arena.play(HIT, 4, HIT, 3, HIT, HIT, 5)
    assert (arena["a"].hp, arena["x"].hp, arena["x"].dice) == (15, 17, -2)


def test_archers_told_to_be_sparing_wound_those_already_cursed():
    arena = cursing("sparing").play(HIT, 5, MISS).play(HIT, 4, MISS)
    assert (arena["x"].hp, arena["x"].dice) == (17, -3)


def frosty(*others, theirs=None):
    theirs = theirs or [unit("x", armor=15), dummy("y")]
    return Arena([unit("a", items=["frost_sorrow"]), *others], theirs, projects=["frost_sorrow"])


def test_the_frozen_lose_as_many_actions_as_the_damage_and_no_hit_points():
    arena = frosty().play(HIT, 2).play(MISS)
    assert (arena["x"].hp, arena.targets("x"), arena.statuses("x")) == (20, [], set())
    assert arena.play(MISS, MISS).targets("x") == ["a"]


def test_ice_has_armour_9_takes_double_blunt_damage_and_is_neither_thawed_nor_refrozen():
    arena = frosty(unit("b", weapon="club")).play(HIT, 3, 9, 4).play(9, 5, 8)
    assert (arena["x"].hp, arena.statuses("x")) == (20 - 8 - 5, {"frost_sorrow.frozen"})
    assert len(arena.entries("status_gained")) == 1


def test_the_frost_sword_kills_when_it_can():
    assert frosty(theirs=[unit("x", hp=3), dummy("y")]).play(HIT, 3)["x"].fate == "dead"


def test_ice_does_not_hold_the_field_and_is_taken_prisoner():
    arena = frosty(theirs=[unit("x")]).play(HIT, 1)
    assert (arena.battle.winner, arena["x"].fate) == ("dungeon", "captured")


def poisoner(knowledge):
    theirs = [dummy("x", armor=30), dummy("y"), dummy("z", rank=4)]
    return Arena(
        [lord("mage")],
        theirs,
        projects=["poisoned_air"],
        realm=CampaignFacts(capacity={"knowledge": knowledge}),
    )


def test_poisoned_air_waits_for_an_order_and_deals_one_roll_to_every_enemy():
    arena = (
        poisoner(15).play(MISS).choose("mage", action="ability", ability="poisoned_air", target="x").play(4)
    )
    assert [arena[id].hp for id in ("x", "y", "z", "mage")] == [16, 16, 16, 10]
    assert [(it.currency, it.amount) for it in arena.entries("paid")] == [("knowledge", 1)]


def test_poisoned_air_needs_knowledge_left_to_lose():
    arena = poisoner(1).order(abilities={"poisoned_air": "on"})
    assert len(arena.play(2).play(MISS).entries("paid")) == 1


def trapped(ours, theirs):
    return Arena(ours, theirs, projects=["spike_trap"], realm=stocked(spike_trap=2))


def test_the_ally_on_a_trap_steps_back_and_the_next_melee_attacker_is_destroyed_once():
    ours = [unit("a", items=["spike_trap"]), dummy("b")]
    arena = trapped(ours, [unit("w", weapon="bow"), unit("x", hp=99), unit("y")]).play(MISS, MISS)
    assert (arena["a"].rank, [arena[id].fate for id in "wxy"]) == (4, ["standing", "dead", "standing"])
    assert arena.battle.snapshot().lasting_tallies == stocked(spike_trap=1).lasting_tallies
    assert arena.entries("fell")[0].by == "dungeon"


def test_a_trap_waits_while_its_ally_cannot_legally_step_back():
    ours = [unit("a", items=["spike_trap"]), dummy("b"), dummy("c", rank=2), dummy("d", rank=2)]
    assert trapped(ours, [unit("x")]).play(MISS, MISS)["x"].fate == "standing"


def test_acid_bombs_stack_on_one_rank_and_burn_those_at_armour_10_or_less():
    ours = [unit("a", items=["acid_bomb"]), unit("b", items=["acid_bomb"])]
    theirs = [dummy("x", armor=12), dummy("y", "regeneration", armor=15), dummy("z", rank=2)]
    arena = Arena(ours, theirs, projects=["acid_bomb"], realm=stocked(acid_bomb=5)).play()
    assert [arena[id].hp for id in "xyz"] == [19, 20, 20]
    assert "regeneration.seared" in arena.statuses("y")
    assert [roll.armor for roll in arena.play(MISS, MISS).entries("hit_roll")] == [10, 10]
    assert arena.battle.snapshot().lasting_tallies == stocked(acid_bomb=3).lasting_tallies


def magnetised(*theirs, setting="on"):
    ours = [unit("a", weapon="bow"), invented("magnet", "supermagnet.magnet")]
    return Arena(
        ours, theirs, projects=["supermagnet"], dungeon={"orders": {"abilities": {"supermagnet": setting}}}
    )


def test_by_default_the_magnet_works_only_while_it_binds_more_of_their_side_than_of_ours():
    assert magnetised(dummy("x"), setting="default").play(MISS).targets("a") == ["x"]
    ours = [unit("a", weapon="bow"), unit("b"), invented("magnet", "supermagnet.magnet")]
    theirs = [dummy("x", weapon="bow", hp=1), dummy("y", weapon="bow", hp=1), dummy("z")]
    arena = Arena(ours, theirs, projects=["supermagnet"]).play(MISS, HIT, 1).play(MISS, MISS)
    assert arena.targets("a") == ["magnet", "y"]


def test_both_sides_iron_arrows_fly_at_the_magnet_and_do_it_no_harm():
    arena = magnetised(unit("x", weapon="bow"), unit("y", weapon="fire_staff")).play(HIT, 6, HIT, 6, HIT, 3)
    assert [arena.targets(id) for id in "axy"] == [["magnet"], ["magnet"], ["a"]]
    assert (arena["magnet"].hp, arena.entries("hit_roll", who="a")[0].armor) == (12, 9)


def test_melee_breaks_the_magnet_and_frees_the_archers():
    arena = magnetised(unit("x", targets=aim_at("supermagnet.magnet"))).play(MISS, HIT, 6).play(MISS, HIT, 6)
    assert (arena["magnet"].fate, arena.play(MISS, MISS).targets("a")[-1]) == ("dead", "x")


def test_a_magnet_does_not_hold_the_field():
    arena = Arena([invented("magnet", "supermagnet.magnet")], [dummy("x")], projects=["supermagnet"])
    assert arena.battle.winner == "enemy"
