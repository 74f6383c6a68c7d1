"""Patterns that are put together from several parts of the language, each in a battle."""

from bot.parsing.recipes.writing import written
from content.language.recipes import read_recipe
from content.rulebook import bundled_rulebook
from engine.effects.effect import Effect
from engine.naming import Noun
from tests.engine.battle.arena import Arena, dummy, unit


def arena(recipe, ours, theirs, rolls=()):
    base = Effect(name={"en": Noun(one="Idea")}, kind="invent")
    effect = written(read_recipe(recipe.split()).parts, base, bundled_rulebook())
    return Arena(ours, theirs, rolls, projects={"idea": effect})


def test_a_taunt_draws_every_attack():
    ours = [dummy("loud", species="zombie"), dummy("quiet"), dummy("shy")]
    fight = arena("taunt who=kin:zombie", ours, [unit("foe")])
    for _ in range(6):
        fight.play(2)
    assert fight.targets("foe") == ["loud"] * 6


def test_temporary_hp_are_spent_last_and_once():
    fight = arena("barrier by=n:+3", [dummy("ours", hp=5)], [unit("foe")])
    assert fight.play(15, 6)["ours"].hp == 2
    assert fight.play(15, 2)["ours"].hp == 0


def test_a_ward_against_death_saves_once():
    fight = arena("spared", [dummy("ours", hp=5)], [unit("foe")])
    assert fight.play(15, 6)["ours"].hp == 1
    assert fight.play(15, 1)["ours"].hp == 0


def test_a_chain_strikes_three_different_enemies():
    fight = arena("chain amount=n:3 second=n:2", [unit("ours")], [dummy(id) for id in "abc"]).play()
    assert sorted(fight[id].hp for id in "abc") == [17, 18, 19]


def test_two_enemies_change_places():
    theirs = [dummy("near"), dummy("far", rank=2)]
    fight = arena("shuffle whom=farthest", [unit("ours")], theirs).play()
    assert fight.ranks("enemy") == {"near": 2, "far": 1}


def test_an_after_effect_waits_for_the_bonus_to_end():
    recipe = "frenzy when=before lasts=rounds:2 crash when=before amount=n:3"
    fight = arena(recipe, [unit("ours")], [dummy("foe")])
    assert [fight.play(2)["ours"].hp for _ in range(4)] == [20, 20, 17, 17]


def test_no_die_is_spent_in_the_first_rounds():
    fight = arena("patience amount=n:1", [unit("ours")], [dummy("foe")])
    assert not fight.play(2).purchases("ours")
    assert fight.play(2, 2).purchases("ours")


def test_a_fumble_costs_its_own_next_action():
    fight = arena("falter roll=faces:1 die=hit", [unit("ours")], [dummy("foe")])
    assert fight.play(1).play()["foe"].hp == 20
    assert fight.play(15, 3)["foe"].hp == 17


def test_an_enemy_spends_no_dice_for_a_while():
    fight = arena("numb when=before whom=enemies lasts=rounds:1", [dummy("ours")], [unit("foe")])
    assert not fight.play(2).purchases("foe")
    assert fight.play(2, 2).purchases("foe")
