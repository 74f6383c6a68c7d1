"""The corpus of ideas, and the weights that were learnt from it."""

from random import Random

from bot.parsing.patterns.deeds import FURTHER, PATTERN
from bot.parsing.patterns.features import Words
from bot.parsing.patterns.omissions import OMISSION
from content.language.patterns import catalogue, families
from content.language.recipes import read_recipe
from tests.ideas.labelled import UNSEEN, ideas
from tests.ideas.lessons import lessons
from tests.ideas.score import misses


def test_every_label_is_a_recipe_of_todays_catalogue():
    labels = {it.recipe for it in (*ideas(), *ideas(*UNSEEN))}
    assert [it for it in labels if read_recipe(it.split()) is None] == []


def test_the_patterns_of_a_family_have_the_same_slots():
    for ids in families().values():
        assert len({frozenset(catalogue().patterns[it].slots) for it in ids}) == 1, ids


def test_the_pinned_ideas_get_their_recipes():
    assert [(idea.text, str(guess)) for idea, guess in misses(ideas("pinned"))] == []


def test_unseen_ideas_are_none_of_the_learnt_and_most_get_their_recipes():
    unseen = list(ideas("unseen"))
    assert {it.text for it in ideas(*UNSEEN)}.isdisjoint(it.text for it in ideas())
    assert len(list(misses(Random(1).sample(unseen, 40)))) < 20


def test_an_idea_teaches_each_choice_on_the_way_to_its_recipe():
    idea = next(it for it in ideas("pinned") if it.text.startswith("Ржавые тесаки"))
    names = {PATTERN, FURTHER, OMISSION, "against"}
    taught = [
        (choice.name, *{it.answer for it in choice.candidates if is_right(it.answer)})
        for choice, is_right in lessons(Words(idea.clues()), idea.parts, names)
    ]
    assert {(PATTERN, "poison"), (FURTHER, "nothing"), (OMISSION, "nothing")} < {*taught}
    assert [it for it in taught if it[0] == "against"] == [("against", "except:undead"), ("against", "any")]
