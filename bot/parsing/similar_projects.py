"""Search for the working projects that a proposal most resembles."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import log, sqrt

from bot.parsing.prose.matching.chart import Chart
from bot.parsing.prose.matching.naming import Namesake, glossary
from bot.parsing.prose.matching.words import words_of
from engine.data import Same
from engine.effects.clause import Clause
from engine.effects.effect import Craft, Effect
from engine.effects.flaws import parts
from engine.effects.grammar import Node
from engine.effects.steps import Modify
from engine.effects.validation import references
from engine.rulebook import Rulebook

_ROOT = 5
"""So many first letters stand for a word: rougher than a stemmer, and quick enough for a long text."""
_WEIGHTS = {"word": 1.0, "theme": 2.0, "rule": 0.8}
_OTHER_CRAFT = 0.35
_KINSHIP = 0.01
"""With nothing else to go by, a project of the same craft is nearer."""

Features = set[tuple[str, str]]


def nearest(
    text: str, kind: Craft, rules: Rulebook, count: int = 3, effect: Effect | None = None
) -> list[str]:
    """Ids of stock projects and examples, the nearest first. `effect` is what was read of the text."""
    content = rules.content
    projects, weights = content.stock | content.examples, _feature_weights(Same(content))
    said = {*_of_words(text, content), *_of_phrases(text, content), *(_of_rules(effect) if effect else ())}

    def likeness(id: str) -> float:
        shared = sum(weight for feature, weight in weights[id].items() if feature in said)
        return shared + _KINSHIP if projects[id].kind == kind else shared * _OTHER_CRAFT

    return sorted(weights, key=likeness, reverse=True)[:count]


@lru_cache(maxsize=16)
def _feature_weights(rules: Same[Rulebook]) -> dict[str, dict[tuple[str, str], float]]:
    """Each project's features, weighted by how rare they are and by how few it has."""
    features: dict[str, Features] = {}
    for id, effect in (rules.it.stock | rules.it.examples).items():
        text = " ".join(" ".join((noun.one, *noun.aliases, noun.about)) for noun in effect.name.values())
        features[id] = {*_of_words(text, rules.it), *_of_rules(effect)}
    spread = Counter(feature for each in features.values() for feature in each)
    return {
        id: {it: _WEIGHTS[it[0]] * log(1 + len(features) / spread[it]) / sqrt(len(own)) for it in sorted(own)}
        for id, own in features.items()
    }


def _chart(text: str, rules: Rulebook) -> Chart:
    return Chart(words_of(text), glossary(Same(rules)), Namesake(""))


def _of_phrases(text: str, rules: Rulebook) -> Iterator[tuple[str, str]]:
    """Even an unread sentence may show when it acts, and that it leaves a lasting harm."""
    chart = _chart(text, rules)
    for place in range(len(chart.words)):
        yield from (("rule", when["at"]) for when in chart.at("when", place).values())
    if chart.has("affliction"):
        yield from (("rule", "statuses"), ("rule", "activation"))


def _of_words(text: str, rules: Rulebook) -> Iterator[tuple[str, str]]:
    chart = _chart(text, rules)
    for place, word in enumerate(chart.words):
        yield from (("theme", theme) for theme in chart.at("theme", place).values())
        if len(word.text) >= _ROOT and not chart.at("small_word", place):
            yield "word", word.text[:_ROOT]


def _of_rules(effect: Effect) -> Iterator[tuple[str, str]]:
    for _, part in parts(effect):
        if isinstance(part, Clause):
            yield "rule", part.when
        elif isinstance(part, Node):
            yield "rule", part.modify if isinstance(part, Modify) else type(part).__name__
    yield from (("rule", id) for _, _, id in references(effect))
    yield from (("rule", name) for name in ("item", "species", "statuses") if getattr(effect, name))
