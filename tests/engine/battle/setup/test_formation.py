"""The automatic formation, and each reason for refusing one."""

from itertools import pairwise, product
from random import Random

import pytest
from pydantic import ValidationError

from engine.battle.setup.formation import arrange, rearrange
from engine.battle.tactics.orders import Orders
from engine.refusal import Refusal
from tests.engine.battle.arena import Arena, army, dummy, lord, refused, rulebook_for, unit


def free(id, *traits, **details):
    return unit(id, *traits, rank=None, **details)


def drawn_up(units, by=arrange, **settings):
    return by(rulebook_for(units), army(units, **settings)).combatants


def ranks(units, by=arrange):
    return {each.id: each.rank for each in drawn_up(units, by)}


def riders(units, by=arrange, **settings):
    return {each.id: each.rides for each in drawn_up(units, by, **settings) if each.rides}


def test_swords_go_in_front_polearms_second_and_shooters_third():
    units = [
        free("bow", weapon="bow"),
        free("spear", weapon="spear"),
        free("sword"),
        free("axe", weapon="axe"),
    ]
    assert ranks(units) == {"sword": 1, "axe": 1, "spear": 2, "bow": 3}


def test_two_ogres_screen_four_archers():
    units = [free(id, size=2) for id in "ab"] + [free(id, weapon="bow") for id in "wxyz"]
    placed = ranks(units)
    assert [id for id, rank in placed.items() if rank == 1] == ["a", "b"]
    assert ranks([unit(id, size=2) for id in "ab"] + [unit(id, rank=2) for id in "wxyz"])["z"] == 2


def test_two_ogres_do_not_screen_five():
    with refused("rank_too_wide", rank=2, size=5, size_ahead=4):
        ranks([unit(id, size=2) for id in "ab"] + [unit(id, rank=2) for id in "vwxyz"])


def test_in_an_army_of_shooters_the_sturdiest_stands_in_front():
    assert ranks([free("frail", weapon="bow", hp=3), free("stout", weapon="bow")]) == {"frail": 2, "stout": 1}
    assert ranks([free("alone", weapon="bow")]) == {"alone": 1}


def test_the_names_of_ranks_do_not_restrict_weapons():
    units = [unit("bow", weapon="bow"), unit("club", weapon="club", rank=2), unit("sword", rank=3)]
    assert ranks(units) == {"bow": 1, "club": 2, "sword": 3}


def test_the_unplaced_are_put_where_they_make_the_pins_legal():
    assert sorted(ranks([unit("pinned", rank=3), free("a"), free("b")]).values()) == [1, 2, 3]


def test_rank_3_may_not_outgrow_rank_2():
    with refused("rank_too_wide", rank=3, size=2, size_ahead=1):
        ranks([unit("a", size=3), unit("b", rank=2), unit("c", size=2, rank=3)])


def test_nobody_deploys_behind_an_empty_rank():
    with refused("rank_too_wide", rank=2, size=1, size_ahead=0):
        ranks([unit("a", rank=2)])


def is_legal(sizes, placing):
    first, second, third, rear = (
        sum(s for s, at in zip(sizes, placing, strict=True) if at == r) for r in (1, 2, 3, 4)
    )
    return first >= second >= third >= rear


def test_pins_are_refused_only_when_no_placing_of_the_rest_is_legal():
    random = Random("pins")
    for _ in range(300):
        sizes = [random.choice([1, 1, 2, 3]) for _ in range(random.randint(1, 6))]
        pins = [random.choice([None, None, None, 1, 2, 3, 4]) for _ in sizes]
        units = [
            unit(f"u{n}", size=size, rank=pin, weapon=random.choice(["sword", "spear", "bow"]))
            for n, (size, pin) in enumerate(zip(sizes, pins, strict=True))
        ]
        legal = [
            way for way in product(*([pin] if pin else [1, 2, 3] for pin in pins)) if is_legal(sizes, way)
        ]
        if legal:
            assert tuple(ranks(units).values()) in legal
        else:
            with pytest.raises(Refusal, match="rank_too_wide"):
                ranks(units)
        assert is_legal(sizes, ranks(units, by=rearrange).values())


def test_rearranging_sends_forward_only_as_many_as_it_must():
    units = [unit("a"), *(unit(id, rank=2) for id in "xyz")]
    assert sorted(ranks(units, by=rearrange).values()) == [1, 1, 2, 2]


def test_rearranging_dismounts_a_rider_whose_mount_is_gone():
    assert riders([free("a", rides="dead_horse")], by=rearrange) == {}


def test_a_free_mount_gets_the_strongest_who_holds_a_hand_weapon():
    walkers = [free("weak"), free("strong", tier=2), free("bow", weapon="bow", tier=3)]
    walkers += [free("beast", weapon="teeth", tier=3), lord("lord", rank=None)]
    assert riders([free("horse", "mount"), *walkers]) == {"strong": "horse"}


def test_an_army_may_forbid_automatic_mounting():
    assert riders([free("horse", "mount"), free("a")], mounts_up=False) == {}


def test_a_riders_pin_places_the_mount():
    assert ranks([unit("a"), free("horse", "mount"), unit("b", rides="horse", rank=2)])["horse"] == 2


@pytest.mark.parametrize(
    ("units", "code", "facts"),
    [
        ([free("a", rides="b")], "unknown_mount", {"rider": "a", "mount": "b"}),
        ([free("a", rides="b"), free("b")], "not_a_mount", {"rider": "a", "mount": "b"}),
        ([free("a", "mount", rides="b"), free("b", "mount", size=2)], "mount_cannot_ride", {"rider": "a"}),
        ([free("a", "mount", rides="a")], "mount_cannot_ride", {"rider": "a"}),
        ([free("a", size=2, rides="b"), free("b", "mount")], "mount_overloaded", {"load": 2, "size": 1}),
        (
            [free("horse", "mount", size=2), *(free(id, rides="horse") for id in "abc")],
            "mount_overloaded",
            {"rider": "c", "load": 3, "size": 2},
        ),
        (
            [unit("a", rides="b", rank=2), unit("b", "mount")],
            "rider_apart",
            {"rider_rank": 2, "mount_rank": 1},
        ),
        ([free("a"), free("a")], "duplicate_combatant", {"who": "a"}),
        ([free("a", weapon="banjo")], "unknown_weapon", {"weapon": "banjo"}),
        ([free("a", "juggling")], "unknown_trait", {"trait": "juggling"}),
        ([free("a", "web:goblin")], "trait_takes_no_subject", {"trait": "web"}),
        ([free("a", "enmity:unicorn")], "unknown_subject", {"subject": "unicorn"}),
        ([free("a", statuses={"web.tangled": 1})], "unknown_status", {"status": "web.tangled"}),
    ],
)
def test_a_refusal_names_the_cause_and_the_side(units, code, facts):
    with refused(code, side="enemy", **facts):
        Arena([dummy("ours")], units)


@pytest.mark.parametrize(
    ("details", "settings"),
    [
        ({"level": 11}, {}),
        ({"statuses": {"disease.diseased": -1}}, {}),
        ({}, {"species_orders": {"unicorn": Orders(dice="burn")}}),
    ],
)
def test_a_muster_that_makes_no_sense_is_not_accepted(details, settings):
    with pytest.raises((Refusal, ValidationError)):
        Arena([unit("a", **details)], [dummy("x")], dungeon=settings)


def test_an_unknown_species_is_refused():
    with refused("unknown_species", species="unicorn"):
        arrange(rulebook_for([]), army([free("unicorn")]))


def test_an_id_may_not_be_on_both_sides():
    with refused("duplicate_combatant", who="a"):
        Arena([unit("a")], [unit("a")])


def test_a_side_holds_500_fighters_and_no_more():
    horde = [free(f"g{n}", species="grunt") for n in range(501)]
    assert len(Arena([dummy("a")], horde[:500]).ranks("enemy")) == 500
    with refused("side_too_large", side="enemy", count=501, limit=500):
        Arena([dummy("a")], horde)


@pytest.mark.parametrize("counts", list(product(range(4), (0, 1, 5), (1, 3, 6))))
def test_melee_stands_before_spears_and_spears_before_shooters(counts):
    arms = [
        weapon for weapon, count in zip(("sword", "spear", "bow"), counts, strict=True) for _ in range(count)
    ]
    placed = list(ranks([free(f"u{n}", weapon=weapon) for n, weapon in enumerate(arms)]).values())
    lines = [
        [rank for rank, it in zip(placed, arms, strict=True) if it == weapon]
        for weapon in dict.fromkeys(arms)
    ]
    assert all(max(ahead) <= min(behind) for ahead, behind in pairwise(lines))


def test_raiders_spears_screen_their_archers_too():
    theirs = [
        *(free(f"s{n}", weapon="spear") for n in range(5)),
        *(free(f"b{n}", weapon="bow") for n in range(3)),
    ]
    placed = Arena([dummy("a")], theirs).ranks("enemy")
    assert [sorted(rank for id, rank in placed.items() if id[0] == it) for it in "sb"] == [
        [1, 1, 1, 2, 2],
        [2, 3, 3],
    ]


def test_at_deployment_rank_4_needs_a_screen_like_any_other():
    assert sorted(ranks([*map(free, "abcd"), unit("e", rank=4)]).values()) == [1, 1, 2, 3, 4]
    few = [*map(free, "ab"), unit("e", rank=4)]
    with refused("rank_too_wide", rank=4):
        ranks(few)
    assert ranks(few, rearrange)["e"] == 3
