"""The conditions and side effects that an idea adds to its main rule, each in a battle or a turn."""

import pytest

from engine.campaign.army.hiring import Hire
from engine.campaign.projects.using import Use
from engine.campaign.state import Prisoner
from engine.refusal import Refusal
from tests.bot.parsing.patterns.test_in_battle import arena
from tests.bot.parsing.patterns.test_outside import adopted
from tests.engine.battle.arena import HIT, MISS, dummy, unit


@pytest.mark.parametrize(
    ("slots", "theirs", "other"),
    [
        ("who=gifted:flight", unit("ours", "flight"), unit("ours")),
        ("who=ungifted:flight", unit("ours"), unit("ours", "flight")),
        ("only=novice:1", unit("ours"), unit("ours", level=2)),
        ("only=with_kin:zombie", unit("ours", species="zombie"), unit("ours")),
    ],
)
def test_a_bonus_is_only_for_those_named(slots, theirs, other):
    def damage(recipe, ours):
        return 20 - arena(recipe, [ours], [dummy("foe")]).play(HIT, 1)["foe"].hp

    gains = [damage(f"bonus {slots}", it) - damage("bonus stat=armor", it) for it in (theirs, other)]
    assert gains == [1, 0]


def test_a_round_with_no_hit_hurts():
    fight = arena("recoil when=round_end only=hitless", [unit("ours")], [dummy("foe")])
    assert [fight.play(*rolls)["ours"].hp for rolls in ((HIT, 1), (MISS,), (HIT, 1))] == [20, 19, 19]


def test_every_third_hit_taken_is_answered():
    fight = arena("thorns when=third_blow:3", [dummy("ours")], [unit("foe")])
    assert [fight.play(HIT, 1)["foe"].hp for _ in range(4)] == [20, 20, 19, 19]


def test_only_a_heavy_blow_is_answered():
    fight = arena("thorns only=heavy_blow:4", [dummy("ours")], [unit("foe")])
    assert [fight.play(HIT, damage)["foe"].hp for damage in (3, 4)] == [20, 19]


@pytest.mark.parametrize(("recipe", "hp"), [("soft_spot amount=n:2", 15), ("weakness", 14)])
def test_our_own_may_take_more_damage(recipe, hp):
    assert arena(recipe, [dummy("ours")], [unit("foe")]).play(HIT, 3)["ours"].hp == hp


def test_a_modifier_is_for_the_one_attack_only():
    fight = arena("keen_reroll stat=damage by=n:+2 price=none", [unit("ours")], [dummy("foe")])
    assert [fight.play(*rolls)["foe"].hp for rolls in ((MISS, HIT, 1), (HIT, 1))] == [17, 16]
    fight = arena("keen_volley stat=damage by=n:+2", [unit("ours", weapon="bow")], [dummy("foe")], (HIT, 1))
    assert [fight["foe"].hp, fight.play(HIT, 1)["foe"].hp] == [17, 16]


def test_a_volley_with_a_modifier_keeps_its_condition():
    ours = [unit("ours", weapon="bow")]
    assert arena("keen_volley only=outnumbered", ours, [dummy("foe")]).targets("ours") == []


def test_a_pattern_may_hang_on_the_status_of_the_one_before():
    recipe = "curse when=before whom=strongest bonus by=n:+2 against=bearer"
    assert arena(recipe, [unit("ours")], [dummy("foe")]).play(HIT, 1)["foe"].hp == 17
    foes = [dummy("foe"), dummy("big", hp=30, rank=2)]
    assert arena(recipe, [unit("ours")], foes).play(HIT, 1)["foe"].hp == 19


def test_parts_with_one_price_pay_it_once():
    price = "when=use price=gold:2"
    game, id = adopted(f"income currency=fear {price} income currency=power {price} only=host:1", goblin=1)
    fear, power, knowledge, gold = game.capacity
    game.lord(Use(effect=id), "cleric")
    assert game.capacity == (fear + 1, power + 1, knowledge, gold - 2)


def test_some_may_sit_out_the_turn_after_a_feast():
    game, _ = adopted("vanish when=before who=kin:goblin only=after_nth:2", goblin=1, zombie=4)
    fates = {}
    for _ in range(2):
        turn, fought = game.campaign.turn, game.battle(militia=1)
        fates[turn] = [it.fate for it in fought.outcome.records if it.species == "goblin"] == ["fled"]
    assert fates == {2: False, 3: True}
    assert game.army["goblin"] == 1


def test_under_a_truce_enmity_kills_nobody_and_no_hire_warns_of_it():
    game, _ = adopted("truce")
    hires = [game.lord(Hire(creatures={it: 1}), "cleric")[0] for it in ("werewolf", "giant_bat")]
    game.end_turn()
    assert (game.army, [it.feuds for it in hires]) == ({"werewolf": 1, "giant_bat": 1}, [(), ()])


@pytest.mark.parametrize("recipe", ["hangover", "bonus only=bearer", "bonus bonus stat=hit only=bearer"])
def test_a_pattern_that_hangs_on_a_status_is_refused_without_one(recipe):
    with pytest.raises(Refusal):
        adopted(recipe)


def test_a_chance_is_tried_for_each_and_its_failure_is_kept():
    game, id = adopted("enlist heads=all roll=chance:50 failure=flees pay=free")
    game.campaign.prisoners = [Prisoner(id=n, species="militia", level=1, taken_turn=1) for n in range(20)]
    game.lord(Use(effect=id), "cleric")
    assert 0 < game.army["militia"] < 20
    assert not game.campaign.prisoners
