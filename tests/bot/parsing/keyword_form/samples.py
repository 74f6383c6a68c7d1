"""Helpers that parse the keyword form, and a sample effect in which single entries are tested."""

import pytest

from bot.parsing.keyword_form import parse_keywords
from bot.views.effects import flaw_text
from bot.views.effects.keyword_form import KeywordPrinter
from bot.views.effects.prose import Verbatim, written
from bot.views.effects.reference import sample_effect
from content.language.keywords import keywords
from content.rulebook import bundled_rulebook
from content.texts import voice
from engine.effects.campaign_steps import DiscountTerms
from engine.effects.clause import May
from engine.effects.conditions import Condition
from engine.effects.costs import Cost, Limit
from engine.effects.counters import Counter
from engine.effects.effect import Effect, Item, Status
from engine.effects.flow import Row, Step
from engine.effects.holders import Particular
from engine.effects.quantities import Quantity
from engine.effects.selectors import Selector
from engine.naming import Noun
from engine.refusal import Refusal
from engine.species import Species

RULES = bundled_rulebook()
BUNDLED = RULES.traits | RULES.stock | RULES.examples
FAMILIES = (Step, Condition, Quantity, Cost, Particular)
RECORDS = (Selector, Limit, May, Row, DiscountTerms, Item, Counter, Status, Species, Noun)


def names(ru, en):
    return {"ru": Noun(one=ru), "en": Noun(one=en)}


def blank(kind="enchant", **more):
    return Effect(name=names("выдумка", "invention"), kind=kind, **more)


def typed(text, kind="enchant"):
    return parse_keywords(text, RULES, blank(kind))


def refusal_of(text, kind="enchant"):
    with pytest.raises(Refusal) as raised:
        typed(text, kind)
    assert raised.value.code == "bad-effect"
    return raised.value


def told_off(text, language="ru"):
    return flaw_text(voice(language), refusal_of(text))


SAMPLE = sample_effect()


def examples(model):
    return [model.model_validate(data) for data in keywords().entries[model.__name__].examples]


class _Pedant(KeywordPrinter):
    """Spells out every id and translation, as the parser allows and the bot does only for namesakes."""

    def lines(self):
        yield from super().lines()
        key = self.words.declarations["labels"][self.language].keys[0]
        for id, nouns in self.effect.labels.items():
            yield f"{key}: {written(self._title('word', id, nouns))}"

    def word(self, found, forms, frame):
        is_text = isinstance(found.value, dict)
        return self._by_language(found.value) if is_text else super().word(found, forms, frame)

    def _title(self, vocabulary, id, nouns):
        return [Verbatim(f"#{id}"), " ", *self._by_language(nouns)]

    def _name(self, vocabulary, id, stand):
        is_own = id in self.naming.own[vocabulary] or (vocabulary == "counter" and id in self.effect.counters)
        return [Verbatim(f"#{id}")] if is_own else super()._name(vocabulary, id, stand)


def whole_form(say, rules, effect):
    """A keyword form that reads back with no effect to edit."""
    return "\n".join(_Pedant(say, rules, effect).lines())
