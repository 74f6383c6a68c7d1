"""The language's own rules: what it refuses, and the parts that no bundled project uses."""

import pytest

from content.rulebook import bundled_rulebook
from engine.effects.conditions import Condition
from engine.effects.costs import Cost
from engine.effects.effect import PLAIN_SETTINGS
from engine.effects.flow import Step
from engine.effects.holders import Particular
from engine.effects.quantities import Quantity
from engine.effects.validation import references, vet
from tests.engine.battle.arena import HIT, MISS, Arena, dummy, refused, unit
from tests.engine.campaign.projects.driver import BUNDLED, invention

RULEBOOK = bundled_rulebook()
HEAL = {"heal": 1}


@pytest.mark.parametrize("family", [Step, Condition, Quantity, Cost, Particular])
def test_every_entry_is_described_and_has_no_field_that_is_another_entrys_keyword(family):
    for keyword, entry in family.entries.items():
        fields = {field.alias or name for name, field in entry.model_fields.items()}
        assert entry.__doc__, keyword
        assert fields & family.entries.keys() == {keyword}


@pytest.mark.parametrize("id", BUNDLED)
def test_a_bundled_project_keeps_the_limits_and_has_every_word_in_both_languages(id):
    effect = BUNDLED[id]
    vet(RULEBOOK, effect)
    coined = {word for _, kind, word in references(effect) if kind in ("word", "counter", "result")}
    assert coined - {*PLAIN_SETTINGS, "stock"} == effect.labels.keys()
    for name in (*(giver.name for giver in effect.givers()), *effect.labels.values()):
        assert name.keys() == {"ru", "en"}
    assert all(noun.about for noun in effect.name.values())


def nested(depth):
    return {"minus": nested(depth - 1)} if depth else 1


@pytest.mark.parametrize(
    ("clause", "place", "cause"),
    [
        ({"when": "sometimes", "do": [HEAL]}, ("when",), "unknown-choice"),
        ({"when": "struck"}, (), "does-nothing"),
        ({"when": "struck", "do": [HEAL, {"hael": 1}]}, ("do", 1), "one-keyword"),
        ({"when": "struck", "do": [{"heal": 1, "whom": "self"}]}, ("do", 0, "whom"), "unknown-key"),
        ({"when": "struck", "do": [{"harm": 1}]}, ("do", 0, "who"), "missing"),
        ({"when": "struck", "do": [{"heal": {"roll": 1}}]}, ("do", 0, "heal", "roll"), "too-small"),
        ({"when": "struck", "do": [{"heal": {"rol": 6}}]}, ("do", 0, "heal"), "one-keyword"),
        ({"when": "struck", "do": [{"heal": 5000}]}, ("do", 0, "heal"), "too-large"),
        ({"when": "struck", "do": [{"heal": nested(12)}]}, (), "too-deep"),
        ({"when": "struck", "do": [HEAL] * 21}, ("do",), "too-many"),
        ({"when": "struck", "do": [{"heal": {"sum": [{"roll": 6}] * 20}}] * 3}, (), "too-many"),
        ({"when": "struck", "do": [{"heal": {"result": "x"}}]}, ("do", 0, "heal"), "unknown-result"),
        ({"when": "struck", "do": [{"heal": 1, "who": "chosen"}]}, ("do", 0), "nobody-chosen"),
        ({"when": "struck", "do": [{"apply": "cursed"}]}, ("do", 0), "unknown-status"),
        ({"when": "struck", "do": [{"summon": "unicorn"}]}, ("do", 0, "summon"), "unknown-species"),
        ({"when": "struck", "if": [{"tagged": "undaed"}], "do": [HEAL]}, ("if", 0, "tagged"), "unknown-kind"),
        (
            {"when": "struck", "holder": {"weapon": "banjo"}, "do": [HEAL]},
            ("holder", "weapon"),
            "unknown-weapon",
        ),
        ({"when": "struck", "holder": "followers", "do": [HEAL]}, (), "wrong-holder"),
        ({"when": "round_end", "do": [HEAL]}, ("do", 0), "dungeon-is-no-creature"),
        ({"when": "turn_end", "do": [{"summon": "imp"}]}, ("do", 0), "wrong-moment"),
        ({"when": "turn_end", "do": [{"gain": 1, "turns": 99}]}, ("do", 0, "turns"), "too-large"),
        ({"when": "attacking", "do": [{"modify": "damage", "add": 1}]}, ("do", 0), "wrong-stat"),
        (
            {"when": "always", "if": [{"is": "wounded"}], "do": [{"modify": "hit", "add": 1}]},
            ("if", 0),
            "not-constant",
        ),
    ],
)
def test_a_wrong_or_oversized_clause_is_refused_with_the_place_and_the_cause(clause, place, cause):
    with refused("bad-effect", place=("clauses", 1, *place), cause=cause):
        vet(RULEBOOK, invention("enchant", {"when": "struck", "do": [HEAL]}, clause))


def under(*clauses, ours=None, theirs=None, **parts):
    effect = invention("enchant", *clauses, **parts)
    return Arena(ours or [unit("a")], theirs or [unit("x")], projects={"p": effect})


def test_a_project_can_give_hit_points_dice_a_trait_and_a_type_of_damage():
    hardy = {"when": "always", "do": [{"modify": "hp", "add": 3}, {"modify": "dice", "add": 2}]}
    arena = under(hardy, traits=["regeneration"], deals="fire").play(HIT, 1, HIT, 4).play(MISS, MISS)
    assert (arena["a"].hp, arena["a"].max_hp, arena["a"].dice, arena["x"].max_hp) == (20, 23, 3, 20)
    assert [it.damage_type for it in arena.entries("harmed")] == ["fire", "slashing"]


def test_a_disarmed_fighter_loses_its_weapons_upgrades():
    keen = {"when": "always", "do": [{"modify": "hit", "add": 1}]}
    arena = under(keen, holder={"weapon": "sword"}, theirs=[unit("x", "disarm")])
    assert [
        it.bonus for it in arena.play(MISS, HIT, 1, HIT).play(MISS, MISS).entries("hit_roll", who="a")
    ] == [1, 0]


def test_a_holder_can_be_immune_to_a_trait_or_lose_one():
    spider = unit("x", "web", abilities={"web": "on"})
    assert under(immune_to=["web"], theirs=[spider]).play(MISS, HIT, 1, HIT).statuses("a") == set()
    arena = under(holder="enemies", loses=["regeneration"], theirs=[dummy("x", "regeneration")])
    assert arena.play(HIT, 3)["x"].hp == 17


def test_a_parry_stops_a_hit_and_a_riposte_answers_a_miss():
    parry = {"when": "hit_taken", "if": [{"value": {"roll": 6}, "equals": 6}], "do": [{"parry": True}]}
    arena = under(parry, {"when": "dodged", "do": [{"attack": "attacker"}]})
    arena.play(MISS, HIT, 6).play(MISS, MISS, HIT, 2)
    assert (arena["a"].hp, arena["x"].hp) == (20, 18)


def test_a_fighter_can_cheat_death_once():
    clause = {"when": "struck", "if": [{"not": {"is": "alive"}}], "limit": {}, "do": [{"survive": 1}]}
    arena = under(clause, ours=[unit("a", hp=2)]).play(MISS, HIT, 6)
    assert (arena["a"].hp, arena.play(MISS, HIT, 6)["a"].fate) == (1, "dead")


def test_a_natural_20_can_cost_blood_and_push_the_victim_back():
    crit = [{"value": {"blow": "hit_die"}, "equals": 20}]
    clause = {
        "when": "hit_landed",
        "if": crit,
        "cost": [{"hp": 2}],
        "do": [{"move": "back", "who": "victim"}],
    }
    arena = under(clause, theirs=[dummy("x"), dummy("y")]).play(19, 1).play(20, 1)
    assert (arena["a"].hp, arena["x"].rank) == (18, 2)


def test_slain_enemies_can_rise_on_our_side():
    clause = {"when": "death", "holder": "enemies", "do": [{"summon": "zombie"}]}
    arena = under(clause, theirs=[dummy("x", hp=1), dummy("y")]).play(HIT, 1)
    assert [(it.side, it.by) for it in arena.entries("summoned")] == [("dungeon", "dungeon")]


def test_thorns_on_both_sides_answer_each_other_only_once():
    thorns = {"when": "struck", "holder": "everyone", "do": [{"harm": 1, "who": "attacker", "by": "self"}]}
    arena = under(thorns, theirs=[dummy("x")]).play(HIT, 3)
    assert (arena["a"].hp, arena["x"].hp) == (19, 16)


def test_loops_within_loops_use_up_their_own_effects_budget_and_no_others():
    loop = {"repeat": 1000, "do": [{"repeat": 1000, "do": [{"remember": 1, "name": "x"}]}]}
    arena = under({"when": "round_start", "do": [loop]}, ours=[dummy("a")], theirs=[dummy("x")])
    arena.battle.fight()
    assert [it.effect for it in arena.entries("chain_stopped")] == ["p"] * 2
    assert (len(arena.entries("fired", effect="p")), len(arena.entries("fired", effect="inert"))) == (2, 100)
