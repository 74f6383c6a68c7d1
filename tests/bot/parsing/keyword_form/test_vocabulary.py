"""Every entry and value of the rule language has its words, and they read back."""

from enum import Enum
from typing import Literal, get_args, get_origin

import pytest

from bot.parsing.keyword_form.atoms import Source
from bot.parsing.keyword_form.glossary import Glossary
from bot.parsing.keyword_form.reader import Reader
from bot.parsing.keyword_form.roles import Setting, settled
from bot.parsing.keyword_form.tokens import tokens
from bot.views.effects.explaining import Explainer
from bot.views.effects.keyword_form import KeywordPrinter
from bot.views.effects.prose import written
from content.language.keywords import keywords
from content.language.shapes import shapes
from content.texts import LANGUAGES, voice
from engine.effects.clause import Clause, May
from engine.effects.conditions import Condition, Not
from engine.effects.effect import Effect
from engine.effects.validation import known_ids
from tests.bot.parsing.keyword_form.samples import FAMILIES, RECORDS, RULES, SAMPLE, examples

ENTRIES = [(family, model) for family in FAMILIES for model in family.entries.values()]
KNOWN = known_ids(RULES, SAMPLE)


def test_the_vocabulary_has_each_class_of_the_language_and_no_other():
    assert keywords().entries.keys() == {each.__name__ for each in (*dict(map(reversed, ENTRIES)), *RECORDS)}


def test_every_field_of_a_clause_and_of_an_effect_has_a_key():
    words = keywords()
    assert words.clause.keys() == {*shapes(Clause), *(f"may.{name}" for name in shapes(May))}
    given_by_the_base = {"name", "kind", "language"}
    assert {*words.effect, *words.declarations, "clauses"} == shapes(Effect).keys() - given_by_the_base


def test_all_that_the_bundled_content_calls_by_a_bare_id_has_words():
    words = keywords().names
    assert words["tag"].keys() == set(KNOWN["kind"]) - RULES.creatures.keys()
    assert words["arms"].keys() == set(KNOWN["arms"]) - RULES.weapons.keys()
    assert words["damage_type"].keys() == set(KNOWN["damage_type"])


def values_of(annotation):
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return list(annotation)
    if annotation is bool:
        return [True, False]
    return [value for inner in get_args(annotation) for value in values_of(inner)]


def variations(model):
    """Its examples, and the first of them with each value that any one of its fields can take."""
    first, *others = examples(model)
    yield from (first, *others)
    for shape in shapes(model).values():
        for value in values_of(model.model_fields[shape.attribute].annotation) or KNOWN.get(shape.names, ()):
            yield first.model_copy(update={shape.attribute: (value,) if shape.many else value})


@pytest.mark.parametrize(("family", "model"), ENTRIES, ids=lambda each: each.__name__)
def test_each_entry_with_each_of_its_values_prints_reads_back_and_is_explained(family, model):
    parts = list(variations(model))
    parts += [Not(**{"not": part}) for part in parts if family is Condition]
    for language in LANGUAGES:
        scribe, explainer = (
            speaker(voice(language), RULES, SAMPLE) for speaker in (KeywordPrinter, Explainer)
        )
        glossary = Glossary(RULES, SAMPLE)
        for part in parts:
            text = written(scribe.part(part, scribe.stand))
            cut = tokens(text)
            readings = Reader(Source(text, language, glossary), cut).part(family, 0)
            assert len(cut) in readings, text
            read = family.model_validate(settled(readings[len(cut)][1], family, Setting("always")))
            assert read == part or "note" in shapes(model), text
            assert written(explainer.part(part, explainer.stand_of("army")))
