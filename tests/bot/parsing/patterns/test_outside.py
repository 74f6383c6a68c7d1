"""The patterns that act outside battle, and engines, in real turns."""

import pytest

from bot.parsing.recipes.writing import written
from content.language.recipes import read_recipe
from engine.campaign.army import pool
from engine.campaign.army.hiring import Hire
from engine.campaign.projects.using import Use
from engine.effects.effect import Effect
from engine.refusal import Refusal
from tests.engine.campaign.projects.driver import ProjectDriver


def adopted(recipe, kind="ritual", **army):
    game = ProjectDriver(**army)
    base = Effect.model_validate({"name": {"ru": {"one": "Выдумка"}}, "kind": kind})
    return game, game.adopt(written(read_recipe(recipe.split()).parts, base, game.rules))


def test_an_exchange_is_made_up_to_its_limit_in_one_turn():
    game, id = adopted("income currency=power price=gold:2 when=use often=daily:2")
    fear, power, knowledge, gold = game.capacity
    for _ in range(2):
        game.lord(Use(effect=id), "cleric")
    with pytest.raises(Refusal):
        game.lord(Use(effect=id), "cleric")
    assert game.capacity == (fear, power + 2, knowledge, gold - 4)


def test_a_currency_is_chosen_as_the_rite_is_performed():
    game, id = adopted("boon_of_choice amount=n:3")
    fear, power, knowledge, gold = game.capacity
    game.lord(Use(effect=id, option="knowledge"), "cleric")
    assert game.capacity == (fear, power, knowledge + 3, gold)


def test_the_slain_are_counted_across_battles():
    game, _ = adopted("income currency=knowledge when=after per=tally:2", goblin=8)
    before, gains = game.capacity[2], []
    for _ in range(3):
        game.battle(militia=1)
        gains.append(game.capacity[2] - before)
    assert gains == [0, 1, 1]


@pytest.mark.parametrize(("recipe", "paid"), [("bulk who=kin:goblin", 3 + 7), ("thrift only=fresh", 3 + 6)])
def test_only_later_hires_are_cheaper(recipe, paid):
    game, _ = adopted(recipe, goblin=1)
    game.lord(Hire(creatures={"goblin": 3}), "cleric")
    game.end_turn()
    assert sum(game.capacity) - sum(pool.free(game.campaign, game.rules.campaign).values()) == paid


def test_an_engine_fires_goblins_while_there_are_any():
    game, _ = adopted(
        "engine amount=n:1 aim=sure hp=n:30 armor=n:16 ammo=kin:goblin", "invent", goblin=1, zombie=4
    )
    game.battle(militia=3)
    assert game.army == {"zombie": 4}
