"""The bundled species, weapons and traits."""

import re
from collections import defaultdict

import pytest
from pydantic import ValidationError

from content.rulebook import bundled_rulebook
from engine.effects.effect import split_trait
from engine.rulebook import Rulebook

RULEBOOK = bundled_rulebook()
MINIONS = {id: each for id, each in RULEBOOK.creatures.items() if each.role == "minion"}
STATUSES = {
    f"{id}.{name}": it for id, trait in RULEBOOK.traits.items() for name, it in trait.statuses.items()
}
COUNTED = [*RULEBOOK.creatures.items(), *RULEBOOK.weapons.items()]
DESCRIBED = [*COUNTED, *RULEBOOK.traits.items()]

TRAITS = {
    "undead", "flight", "disease", "web", "regeneration", "berserk", "holey", "torment", "pain_bridge",
    "disarm", "incorporeal_attack", "fear", "flat", "mental_order", "healing", "mount", "enmity",
    "eco_thinking",
}  # fmt: skip


def test_all_18_traits_are_there():
    assert len(TRAITS) == 18
    assert RULEBOOK.traits.keys() >= TRAITS


def test_every_trait_has_a_bearer_who_can_be_hired():
    assert {split_trait(trait)[0] for species in MINIONS.values() for trait in species.traits} >= TRAITS


@pytest.mark.parametrize(
    ("tier", "names"),
    [
        (1, "бес-прислужник, гоблин, зомби, багбир"),
        (1, "гигантская крыса, гигантская летучая мышь, гигантский паук"),
        (2, "орк-берсерк, лесной тролль, скелет, волколак"),
        (3, "тёмная госпожа, тень колдуна"),
    ],
)
def test_the_games_own_species_are_there_at_their_tiers(tier, names):
    assert {each.name["ru"].one for each in MINIONS.values() if each.tier == tier} >= set(names.split(", "))


def test_the_giant_skeleton_is_as_the_games_example_has_it():
    giant = MINIONS["giant_skeleton"]
    assert (giant.cost, giant.prefers) == (8, ("fear", "knowledge", "power", "gold"))


def test_a_lord_is_tier_3_with_10_hit_points_armour_12_and_no_traits():
    lord = RULEBOOK.creatures["lord"]
    assert (lord.role, lord.tier, lord.size, lord.hp, lord.armor, lord.traits) == ("lord", 3, 1, 10, 12, ())


def test_costs_keep_to_their_tiers_range():
    ranges = {1: range(2, 6), 2: range(5, 10), 3: range(14, 21)}
    for_hire = {id: each for id, each in RULEBOOK.creatures.items() if each.role != "lord"}
    assert [id for id, each in for_hire.items() if each.cost not in ranges[each.tier]] == []
    assert all("prefers" in each.model_fields_set for each in for_hire.values())


def test_each_lord_has_a_tier_1_species_that_prefers_their_motivation():
    first_loves = {each.prefers[0] for each in MINIONS.values() if each.tier == 1}
    assert first_loves == {"fear", "power", "knowledge", "gold"}


def test_raiders_bring_every_damage_type_that_a_trait_answers_to():
    raiders = [each for each in RULEBOOK.creatures.values() if each.role == "enemy"]
    brought = {RULEBOOK.weapons[each.weapon].damage_type for each in raiders}
    assert brought >= {"piercing", "fire", "acid", "holy_water"}


def test_everything_is_named_in_russian_and_in_english():
    for id, entry in [*DESCRIBED, *STATUSES.items()]:
        assert re.fullmatch("[а-яё «»-]+", entry.name["ru"].one, re.IGNORECASE), id
        assert re.fullmatch("[a-z '-]+", entry.name["en"].one, re.IGNORECASE), id


def test_whatever_is_counted_has_every_form():
    for id, entry in COUNTED:
        ru, en = entry.name["ru"], entry.name["en"]
        assert all([ru.few, ru.many, ru.accusative, en.many]), id


def test_species_weapons_and_traits_are_described_in_both_languages():
    for id, entry in DESCRIBED:
        assert all(entry.name[language].about for language in ("ru", "en")), id


@pytest.mark.parametrize("section", ["creatures", "weapons", "traits"])
def test_no_name_or_alias_means_two_things(section):
    meanings = defaultdict(set)
    for id, entry in getattr(RULEBOOK, section).items():
        for noun in entry.name.values():
            for form in filter(None, [noun.one, noun.few, noun.many, noun.accusative, *noun.aliases]):
                meanings[form.lower().replace("ё", "е")].add(id)
    assert {form: ids for form, ids in meanings.items() if len(ids) > 1} == {}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"weapon": "banjo"}, "goblin has the unknown weapon `banjo`"),
        ({"traits": ["juggling"]}, "goblin cannot have the trait `juggling`"),
        ({"traits": ["enmity:unicorn"]}, "goblin cannot have the trait `enmity:unicorn`"),
        ({"prefers": ["gold", "gold", "fear", "power"]}, "once each"),
    ],
)
def test_a_wrong_stat_block_is_refused_with_its_cause(change, complaint):
    creatures = RULEBOOK.creatures | {"goblin": MINIONS["goblin"].model_dump() | change}
    with pytest.raises(ValidationError, match=complaint):
        Rulebook.model_validate(dict(RULEBOOK) | {"creatures": creatures})
