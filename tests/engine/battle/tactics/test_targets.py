"""Whom a fighter attacks, by itself and under orders."""

import pytest
from pydantic import ValidationError

from engine.battle.tactics.orders import Aim
from tests.engine.battle.arena import aim, aim_at, dummy, first_targets, lord, unit


def test_the_target_is_any_enemy_in_reach():
    theirs = [dummy("x"), dummy("y", wounds=19), dummy("z", rank=2)]
    assert first_targets(unit("a"), theirs, beside=[dummy("b")]) == {"x", "y"}


def test_nobody_singles_out_a_lord_unbidden():
    assert first_targets(unit("a"), [dummy("x"), lord("lord")]) == {"x", "lord"}


def test_one_it_can_hurt_is_preferred():
    theirs = [dummy("armoured", armor=21), dummy("bones", "holey"), dummy("x"), dummy("y")]
    assert first_targets(unit("a", weapon="spear"), theirs) == {"x", "y"}


def test_one_it_hates_is_preferred():
    assert first_targets(unit("a", "enmity:y"), [dummy("x"), dummy("y")]) == {"y"}


def test_one_it_can_hurt_comes_before_one_it_hates():
    assert first_targets(unit("a", "enmity:y"), [dummy("x"), dummy("y", armor=21)]) == {"x"}


def test_orders_override_both_preferences():
    assert first_targets(unit("a", "enmity:x", targets=aim_at("y")), [dummy("x"), dummy("y", armor=21)]) == {
        "y"
    }


def motley():
    return [
        dummy("giant", hp=40, size=2),
        lord("lord"),
        dummy("medic", "healing", rank=2),
        dummy("runt", hp=2, rank=2, tags=["vermin"]),
        dummy("bowman", weapon="bow", rank=3),
    ]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (aim("weakest"), {"runt"}),
        (aim("strongest"), {"giant"}),
        (aim("nearest"), {"giant", "lord"}),
        (aim("farthest"), {"bowman"}),
        (aim("shooters"), {"bowman"}),
        (aim("healers"), {"medic"}),
        (aim("lords"), {"lord"}),
        (aim("rank", rank=2), {"medic", "runt"}),
        (aim_at("giant"), {"giant"}),
        (aim_at("vermin"), {"runt"}),
        (aim("rank", rank=2) + aim("strongest"), {"medic"}),
    ],
)
def test_an_aim_narrows_the_choice(order, expected):
    assert first_targets(unit("a", weapon="bow", targets=order), motley()) == expected


def test_an_aim_that_fits_nobody_in_reach_is_passed_over():
    assert first_targets(unit("a", targets=aim("shooters") + aim("lords")), motley()) == {"lord"}


@pytest.mark.parametrize("fields", [{"at": "kind"}, {"at": "rank"}, {"at": "weakest", "rank": 1}])
def test_an_aim_names_exactly_what_it_needs(fields):
    with pytest.raises(ValidationError, match="goes with"):
        Aim(**fields)
