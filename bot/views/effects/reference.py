"""The rule language's tables, as Markdown, for the reference pages and the translator's brief."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from bot.views.effects.explaining import Explainer
from bot.views.effects.keyword_form import KeywordPrinter
from bot.views.effects.prose import written
from content.language.keywords import Word, keywords
from content.language.templates import spelled_out
from content.rulebook import bundled_rulebook
from content.texts import LANGUAGES, voice
from engine.effects.conditions import Condition
from engine.effects.costs import Cost, Limit
from engine.effects.counters import Counter
from engine.effects.effect import Effect, Item, Status
from engine.effects.flow import Step
from engine.effects.holders import Particular
from engine.effects.quantities import Quantity
from engine.effects.selectors import Selector
from engine.effects.triggers import MOMENTS
from engine.naming import Names, Noun

TABLE = re.compile(r"(<!-- (entries|words|moments) (\w+) -->\n)(?:\|.*\n)*")
_MODELS: dict[str, Any] = {
    each.__name__: each for each in (Step, Condition, Quantity, Cost, Particular, Selector, Limit, Item)
}
_HEADINGS = {
    "en": {
        "entries": ("Write", "In Russian", "Means"),
        "moments": ("Write", "Also", "In Russian", "Stats that can change"),
        "words": ("Write", "Also", "In Russian"),
    },
    "ru": {
        "entries": ("Пишите", "Это значит"),
        "moments": ("Пишите", "Или так", "Какие числа можно менять"),
        "words": ("Пишите", "Или так"),
    },
}


@cache
def sample_effect() -> Effect:
    """An effect that coins all that the vocabulary's examples name."""

    def names(ru: str, en: str) -> Names:
        return {"ru": Noun(one=ru), "en": Noun(one=en)}

    return Effect.model_validate(
        {
            "name": names("выдумка", "invention"),
            "kind": "enchant",
            "statuses": {"bleeding": Status(name=names("кровотечение", "bleeding"), lasts=2)},
            "counters": {"souls": Counter()},
            "labels": {
                "souls": names("души", "souls"),
                "dose": names("доза", "dose"),
                "dawn": names("заря", "dawn"),
            },
            "clauses": [{"when": "event", "if": [{"cue": "dawn"}], "do": [{"remember": 1, "name": "dose"}]}],
        }
    )


def with_tables(page: str, language: str) -> str:
    """The page with a fresh table under each marker, such as `<!-- entries Step -->`."""

    def table(found: re.Match[str]) -> str:
        marker, kind, name = found.groups()
        head = _HEADINGS[language][kind]
        rows = {"entries": _entries, "words": _words, "moments": _moments}[kind](name, language)
        return marker + "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))

    return TABLE.sub(table, page)


def _code(*spellings: str) -> str:
    return ", ".join(f"`{spelling}`" for spelling in spellings)


def _spellings(word: Word) -> list[str]:
    return list(dict.fromkeys(spelled_out(template)[0] for template in word.forms["key"]))


def _in_russian(language: str, text: str) -> list[str]:
    return [] if language == "ru" else [_code(text)]


def _entries(name: str, language: str) -> Iterator[list[str]]:
    base, order = _MODELS[name], list(keywords().entries)
    models = sorted(getattr(base, "entries", {"": base}).values(), key=lambda it: order.index(it.__name__))
    explainer = Explainer(voice(language), bundled_rulebook(), sample_effect())
    scribes = {each: KeywordPrinter(voice(each), bundled_rulebook(), sample_effect()) for each in LANGUAGES}
    for model in models:
        for part in map(model.model_validate, keywords().entries[model.__name__].examples):
            forms = {each: written(scribe.part(part, scribe.stand)) for each, scribe in scribes.items()}
            meaning = written(explainer.part(part, explainer.stand_of("army")))
            yield [_code(forms[language]), *_in_russian(language, forms["ru"]), meaning]


def _words(name: str, language: str) -> Iterator[list[str]]:
    for wordings in (keywords().choices | keywords().names)[name].values():
        first, *others = _spellings(wordings[language])
        yield [_code(first), _code(*others), *_in_russian(language, _spellings(wordings["ru"])[0])]


def _moments(_: str, language: str) -> Iterator[list[str]]:
    stats, moments = keywords().choices["stat"], {str(name): each for name, each in MOMENTS.items()}
    for moment, row in zip(keywords().choices["moment"], _words("moment", language), strict=True):
        yield [*row, ", ".join(_spellings(stats[stat][language])[0] for stat in moments[moment].stats)]
