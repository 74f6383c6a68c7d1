"""Every slot that is set takes effect, or else the recipe is refused."""

from contextlib import suppress
from random import Random

import pytest

from bot.parsing.recipes.writing import keyword_text, written
from bot.views.effects import explain
from content.language.patterns import catalogue
from content.language.recipes import Part, read_recipe
from content.rulebook import bundled_rulebook
from content.texts import voice
from engine.effects.effect import Effect
from engine.naming import Noun
from engine.refusal import Refusal
from tests.bot.parsing.patterns.test_in_battle import arena
from tests.engine.battle.arena import dummy, unit

RULES = bundled_rulebook()
QUALIFIED = {
    "die": {"roll": "faces:5"},
    "failure": {"roll": "faces:5"},
    "cap": {"per": "army"},
    "batch": {"per": "army"},
    "hands": {"crew": "some:2"},
    "blows": {"draws": "all"},
    "pace": {"parents": "one:goblin"},
}
"""Slots that only say more about another."""
SYNONYMS = [
    {"death", "ally_dies"},
    {"self", "allies"},
    {"foe", "nearest"},
    {"usual", "fear"},
    {"sure", "roll"},
    {"own", "each"},
]
"""Values that may come to the same: a blow that has hit needs no roll."""
IDS = {"weapon": "sword", "any_weapon": "sword", "trait": "web"}


def blank(craft="enchant"):
    return Effect(name={"en": Noun(one="Idea")}, kind=craft)


def values(slot):
    for key, option in catalogue().slots[slot].options.items():
        if option.en and key not in ("either", "rest"):
            filling = IDS.get(option.of, "zombie") if option.of else (option.offers or [2])[-1]
            yield f"{key}:{filling}" if "_" in option.en else key


def told(recipe, craft="invent"):
    return " ".join(
        explain(voice("en"), RULES, written(read_recipe(recipe.split()).parts, blank(craft), RULES))
    )


def test_another_value_makes_another_rule():
    chance, base, lost, tried = Random(1), blank(), [], 0
    for id, pattern in catalogue().patterns.items():
        for slot in pattern.slots:
            part = Part(id).having(QUALIFIED.get(slot, {}))
            value = chance.choice(list(values(slot)))
            other = part.having({slot: value})
            if value == part.value(slot) or {part.key(slot), other.key(slot)} in SYNONYMS:
                continue
            with suppress(Refusal):
                is_same = keyword_text([part], base) == keyword_text([other], base)
                tried += 1
                if is_same and written([part], base, RULES) == written([other], base, RULES):
                    lost.append(str(other))
    assert not lost
    assert tried > 900


def test_of_two_parts_each_keeps_its_who_its_item_and_its_moment():
    chance, lost, tried = Random(2), [], 0
    choices = {
        "who": ["kin:goblin", "kin:imp+zombie", "except:undead", "weapon:sword", "small:1", "lords"],
        "made": ["single", "daily:2"],
        "when": ["hit", "before", "action", "round", "victory"],
    }
    ids = [id for id, it in catalogue().patterns.items() if "who" in it.slots]
    for _ in range(500):
        base, slot, place = (
            blank(chance.choice(["doctrine", "invent"])),
            chance.choice([*choices]),
            chance.randrange(2),
        )
        pair = [Part(id).having({"who": chance.choice(choices["who"])}) for id in chance.sample(ids, 2)]
        if slot not in pair[place].pattern.slots:
            continue
        with suppress(Refusal):
            texts = {
                keyword_text(
                    [it.having({slot: value}) if n == place else it for n, it in enumerate(pair)], base
                )
                for value in chance.sample(choices[slot], 2)
            }
            tried += 1
            lost += [(slot, place, *map(str, pair))] * (len(texts) == 1)
    assert not lost
    assert tried > 200


@pytest.mark.parametrize(
    ("recipe", "said"),
    [
        ("steadfast who=enemies steadfast", "The enemy fighter cannot fall back"),
        ("steadfast who=enemies steadfast", "For the whole army: before a battle"),
        ("stripped who=kin:goblin+bugbear", "if the fighter is of the goblin kind or is of the bugbear kind"),
        ("thrift who=kin:undead greed who=except:undead", "For the whole army: if the fighter is not undead"),
        ("hatred hated=kind:knight+undead", "knight"),
        ("income perish who=small:1", "a random ally of tier 1"),
        ("rout whom=ally against=small", "ally whose size is at most 1"),
        ("backfire made=single", "the target has the status “equipped”"),
        ("luck when=use who=lord", "is the Thief"),
        ("bomb whom=row against=except:undead", "not undead takes"),
        ("trap when=round made=daily:1", "It costs 1 from the stock"),
        ("trap when=foe_enters whom=front", "each enemy in rank 1"),
        ("bloodletting when=use income when=use", "When its Lord performs it"),
        ("income when=use price=hp:2", "When its Lord performs it"),
        ("loot per=slain against=kind:human", "slain in the battle that is human"),
        ("loot per=tally:5", "what is short of a full 5 carries over"),
        ("stun lasts=rounds:1d4", "lasts for the given number of rounds"),
        ("income price=prisoner:1", "It costs the sacrifice of 1 prisoner."),
    ],
)
def test_a_slot_is_told_in_the_rule(recipe, said):
    assert said in told(recipe)


@pytest.mark.parametrize(
    "recipe",
    [
        "respite when=turn",
        "income who=melee",
        "aura made=single",
        "bomb made=daily:1 glue made=daily:2",
        "element element element=cold",
        "engine bonus",
        "engine double",
    ],
)
def test_a_recipe_that_would_lose_a_slot_is_refused(recipe):
    with pytest.raises(Refusal):
        told(recipe)


def test_one_trap_spends_one_item_on_one_enemy():
    said = told("trap made=daily:1 stun when=before whom=first made=daily:1 roll=faces:5-6")
    assert said.count("from the stock") == said.count("random enemy") == 1


def test_a_gift_for_some_reaches_only_them():
    ours = [dummy("dead", species="zombie"), dummy("quick", species="goblin")]
    fight = arena("steadfast who=except:zombie", ours, [unit("foe")]).play(2)
    assert ["idea.steadfast" in fight.statuses(id) for id in ("dead", "quick")] == [False, True]


def test_harm_and_its_side_effect_strike_the_same_random_enemy():
    recipe = "trap amount=n:3 whom=random slick whom=random only=lordless"
    fight = arena(recipe, [unit("ours")], [dummy(id) for id in "abcde"]).play(2)
    assert [fight[id].hp for id in "abcde" if "idea.slick" in fight.statuses(id)] == [17]


def test_what_follows_a_hit_follows_an_engines_shot():
    assert "takes half as much damage" in told("engine splash")
