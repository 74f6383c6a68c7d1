"""Patterns and options whose rules are not plain from their text, each in a battle or a turn."""

import pytest

from engine.campaign.army import pool
from engine.campaign.army.hiring import Hire
from engine.campaign.projects.using import Use
from tests.bot.parsing.patterns.test_in_battle import arena
from tests.bot.parsing.patterns.test_outside import adopted
from tests.engine.battle.arena import HIT, MISS, aim, dummy, unit


def runner(**details):
    return unit("runner", fall_back="leave", **details)


def test_a_bonus_against_the_fleeing_is_for_free_attacks_only():
    fight = arena("bonus by=n:+2 against=fleeing", [unit("ours")], [runner(), dummy("foe")])
    assert fight.play(HIT, 1, HIT, 1)["runner"].hp == 20 - 1 - 3


def test_an_enemy_is_caught_as_it_flees_or_escapes_a_lost_battle():
    fight = arena("capture when=foe_flees", [dummy("ours")], [runner(), dummy("foe")]).play()
    assert fight["runner"].fate == "captured"
    fight = arena("capture when=foe_flees", [unit("ours")], [dummy("foe", hp=1), dummy("far", rank=4)])
    assert fight.play(HIT, 1)["far"].fate == "captured"


def test_a_foiled_step_costs_the_action_and_may_be_tried_again():
    fight = arena("trip", [dummy("ours")], [dummy("foe"), unit("back", rank=2)])
    assert fight.play(1).ranks("enemy")["back"] == 2
    assert fight.play(3).ranks("enemy")["back"] == 1


def test_a_pair_share_damage_once():
    fight = arena("bond", [dummy("a"), dummy("b"), dummy("c")], [unit("foe")]).play(HIT, 5)
    assert [fight[id].hp for id in "abc"] == [17, 18, 20]


def test_the_survivor_of_a_pair_avenges_the_other():
    fight = arena("vengeance who=pair", [dummy(id, hp=1) for id in "abc"], [unit("foe")]).play(HIT, 1)
    assert [("vengeance" in str(fight.statuses(id))) for id in "bc"] == [True, False]


@pytest.mark.parametrize(("by", "hp"), [("half", 16), ("n:-3", 15), ("set:0", 14)])
def test_healing_is_lessened(by, hp):
    fight = arena(
        f"bonus stat=healing by={by} regrowth amount=n:4",
        [dummy("a")],
        [unit("foe")],
    )
    assert fight.play(HIT, 6).play(MISS)["a"].hp == hp


def test_only_the_first_attack_is_sure_and_only_the_first_hit_is_softened():
    fight = arena("sure_hit only=first_attack", [unit("ours")], [dummy("foe")])
    assert fight.play(MISS, 3).play(MISS)["foe"].hp == 17
    fight = arena("resist amount=n:2 only=first_blow", [dummy("ours")], [unit("foe")])
    assert fight.play(HIT, 3).play(HIT, 3)["ours"].hp == 16


def test_one_who_has_just_moved_gets_no_bonus():
    fight = arena("bonus only=still", [dummy("wall"), unit("ours", rank=2)], [dummy("foe")])
    assert [fight.play(*rolls)["foe"].hp for rolls in ((), (HIT, 1), (HIT, 1))] == [20, 19, 17]


def test_a_step_and_an_attack_take_one_action():
    fight = arena("stride", [dummy("wall"), unit("ours", rank=2)], [dummy("foe")])
    assert fight.play(HIT, 4)["foe"].hp == 16


def test_survivors_pay_after_the_battle():
    fight = arena("recoil when=survived only=bloodless", [unit("a"), dummy("b")], [dummy("foe", hp=1)])
    assert [fight.play(HIT, 1)["a"].hp, fight["b"].hp] == [20, 19]
    fight = arena("succumb", [unit("a"), dummy("b")], [dummy("foe", hp=1)]).play(HIT, 1, 2, 1)
    assert [fight[id].fate for id in "ab"] == ["standing", "dead"]


def test_the_fallen_rise_once_as_the_round_ends():
    fight = arena("rise_again", [dummy("a", hp=3), dummy("b", rank=2)], [unit("foe", targets=aim("weakest"))])
    assert fight.play(HIT, 6)["a"].hp == 1
    assert fight.play(HIT, 6)["a"].fate == "dead"


def test_the_summoned_stay_for_their_rounds():
    recipe = "summon kin=kin:giant_rat stay=rounds:1 often=battle:1 when=own_turn"
    fight = arena(recipe, [dummy("ours")], [dummy("foe")])
    assert fight.play()["summoned-1"].fate == "standing"
    assert fight.play(HIT, 1)["summoned-1"].fate == "fled"


def test_two_of_one_size_change_places():
    theirs = [dummy("big", size=2), dummy("near"), dummy("far", rank=2)]
    fight = arena("castling whom=farthest alike=size", [unit("ours")], theirs).play()
    assert fight.ranks("enemy") == {"big": 1, "near": 2, "far": 1}


def test_a_swap_costs_the_action():
    fight = arena("trade partner=behind", [unit("a"), dummy("b", rank=2)], [dummy("foe")]).play()
    assert fight.ranks() == {"a": 2, "b": 1}


@pytest.mark.parametrize(("recipe", "left"), [("arc", [17, 19, 20, 20]), ("cascade", [17, 18, 19, 20])])
def test_one_roll_fades_from_enemy_to_enemy(recipe, left):
    fight = arena(recipe, [unit("ours")], [dummy(id) for id in "abcd"]).play(3)
    assert sorted(fight[id].hp for id in "abcd") == left


def test_a_fuse_burns_for_its_rounds():
    fight = arena("time_bomb amount=n:3 fuse=rounds:2 often=battle:1", [unit("ours")], [dummy("foe")])
    assert [fight.play(*rolls)["foe"].hp for rolls in ((), (MISS,), (MISS,))] == [20, 20, 17]


def test_a_hit_is_rolled_again_once():
    fight = arena("ill_luck when=before whom=enemies", [dummy("ours")], [unit("foe")])
    assert fight.play(HIT, MISS).play(HIT, 2)["ours"].hp == 18


def test_dice_are_spent_only_on_the_mighty():
    assert not arena("sparing", [unit("ours")], [dummy("foe")]).play(MISS).purchases("ours")
    assert arena("sparing", [unit("ours")], [dummy("foe", tier=2)]).play(MISS, MISS).purchases("ours")


def test_a_stronger_web_replaces_the_usual_one():
    fight = arena("spinner who=own", [unit("ours", "web")], [dummy("foe", tier=3, hp=60)])
    assert [status.hp for status in fight.play(HIT, 1, HIT)["foe"].borne] == [9]


def test_the_headstrong_take_no_new_orders():
    fight = arena("headstrong", [unit("ours")], [dummy("foe")]).play(MISS).order(fall_back="leave")
    assert fight.play(MISS)["ours"].fate == "standing"


def held(game):
    return sum(game.capacity) - sum(pool.free(game.campaign, game.rules.campaign).values())


def test_only_the_first_hire_of_a_turn_is_cheaper():
    game, _ = adopted("thrift only=nth_hire:1", goblin=1)
    for _ in range(2):
        game.lord(Hire(creatures={"goblin": 2}), "cleric")
        game.end_turn()
    assert held(game) == 5 * 3 - 2


def test_one_creature_needs_more():
    game, id = adopted("burden whom=one_of:goblin by=n:+2", goblin=2)
    game.lord(Use(effect=id), "cleric")
    game.end_turn()
    assert held(game) == 2 * 3 + 2


@pytest.mark.parametrize("recipe", ["parting who=kin:goblin", "succumb who=kin:goblin roll=any"])
def test_those_who_serve_for_one_battle_are_gone_by_the_next_turn(recipe):
    game, _ = adopted(recipe, goblin=4, zombie=4)
    game.battle(militia=1)
    game.end_turn()
    assert set(game.army) == {"zombie"}


def test_a_recruit_for_one_battle_waits_for_it():
    game, _ = adopted("recruit kin=kin:zombie when=once term=battle", goblin=4)
    game.end_turn(2)
    assert game.army["zombie"] == 1
    game.battle(militia=1)
    game.end_turn()
    assert "zombie" not in game.army


def test_growth_stops_at_its_cap():
    game, _ = adopted("maturing when=turn whom=one_of:goblin times=n:2", goblin=1)
    game.end_turn(4)
    assert [it.hp for it in game.campaign.projects.altered.values()] == [2]


def test_promised_dice_wait_for_the_next_battle():
    game, id = adopted("dice_in_store", goblin=4)
    game.lord(Use(effect=id), "cleric")
    game.end_turn(2)
    assert 1 in game.campaign.projects.lasting_tallies.values()
    game.battle(militia=1)
    assert not any(game.campaign.projects.lasting_tallies.values())


def test_a_wound_to_the_caster_puts_the_fuse_out():
    recipe = "time_bomb amount=n:3 often=battle:1 concentration often=battle:1"
    fight = arena(recipe, [unit("ours")], [unit("foe")])
    assert fight.play(HIT, 1).play(MISS, MISS)["foe"].hp == 20


def test_the_sluggish_take_two_rounds_to_step():
    fight = arena("sluggish", [dummy("wall"), unit("ours", rank=2)], [dummy("foe")])
    assert [fight.play().ranks()["ours"] for _ in range(2)] == [2, 1]


def test_only_the_extra_attack_is_weaker():
    fight = arena("flurry bonus by=half only=extra_attack", [unit("ours")], [dummy("foe")])
    assert fight.play(HIT, 4, HIT, 4)["foe"].hp == 14


def test_the_provoked_turn_on_their_provoker():
    fight = arena("provoke", [dummy("first"), unit("loud")], [unit("foe")]).play(HIT, 1, MISS)
    assert fight.targets("foe") == ["loud"]


def test_a_kill_on_the_run_is_a_capture():
    fight = arena("mercy against=fleeing", [dummy("ours")], [runner(hp=1), dummy("foe")])
    assert fight.play(HIT, 1)["runner"].fate == "captured"


@pytest.mark.parametrize(("tier", "fate"), [(1, "standing"), (2, "dead")])
def test_only_the_lowly_are_revived(tier, fate):
    ours = [dummy("a", hp=1, tier=tier), dummy("b")]
    fight = arena("revive when=round_end against=weak", ours, [unit("foe")]).play(HIT, 1)
    assert fight["a"].fate == fate
