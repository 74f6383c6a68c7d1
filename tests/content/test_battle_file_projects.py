"""A battle file's `effects`."""

import pytest

from content.rulebook import bundled_rulebook
from content.user_files.battle_file import read_battle
from content.user_files.yaml import Mistake
from engine.battle.forecast import forecast
from engine.dice import Dice


def battle(effects, ours="{creature: goblin, count: 3}, {creature: skeleton}"):
    return read_battle(
        f"dungeon: [{ours}]\nenemy: [{{creature: archer, count: 3}}]\neffects: [{effects}]".encode()
    )


@pytest.mark.parametrize("id", bundled_rulebook().stock)
def test_every_stock_project_can_be_fought_with(id):
    rules, muster = battle(id)
    assert (list(rules.in_force), forecast(rules, muster, 3, Dice(0)).runs) == ([id], 3)


def test_a_project_equips_all_who_can_use_it_and_goes_by_its_name_too():
    _, muster = battle("Ледяная скорбь, tactics, supermagnet")
    ours = muster.dungeon.combatants
    assert [each.items for each in ours] == [("frost_sorrow",)] * 3 + [()] * 2
    assert ({each.doctrine for each in ours[:4]}, ours[4].species) == ({"tactics"}, "supermagnet.magnet")


def test_a_magnet_leaves_archers_with_nothing_to_hurt():
    assert forecast(*battle("supermagnet"), 20, Dice(0)).losses("dungeon") == 0


@pytest.mark.parametrize(
    ("effects", "code"), [("magnit", "unknown-project"), ("tactics, merriment", "second-doctrine")]
)
def test_a_wrong_list_is_refused(effects, code):
    with pytest.raises(Mistake) as caught:
        battle(effects)
    assert caught.value.code == code
