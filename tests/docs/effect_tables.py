"""Writes the tables of the rule language's two pages: `python -m tests.docs.effect_tables`."""

import re
from pathlib import Path

from bot.parsing.keyword_form import parse_keywords
from bot.views.effects import explain
from bot.views.effects.explaining import Explainer
from bot.views.effects.keyword_form import KeywordPrinter
from bot.views.effects.prose import written
from content.language.keywords import keywords
from content.language.templates import spelled_out
from content.texts import voice
from engine.effects.triggers import MOMENTS
from tests.bot.parsing.keyword_form.samples import FAMILIES, RECORDS, RULES, SAMPLE, blank, examples

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {"en": DOCS / "effects.md", "ru": DOCS / "ru" / "effects.md"}

HEADINGS = {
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
TABLE = re.compile(r"(<!-- (\w+) (\w+) -->\n)(?:\|.*\n)*")
EXAMPLE = re.compile(r"(```rules (\w+)\n([^`]*)```\n)(?:\n(?:>.*\n)+)?")


def code(*spellings):
    return ", ".join(f"`{spelling}`" for spelling in spellings)


def spellings(word, form="key"):
    return list(dict.fromkeys(spelled_out(template)[0] for template in word.forms[form]))


def in_russian(language, text):
    return [] if language == "ru" else [code(text)]


def entries(name, language):
    (model,) = (each for each in (*FAMILIES, *RECORDS) if each.__name__ == name)
    order = list(keywords().entries)
    models = sorted(getattr(model, "entries", {"": model}).values(), key=lambda it: order.index(it.__name__))
    explainer = Explainer(voice(language), RULES, SAMPLE)
    scribes = {each: KeywordPrinter(voice(each), RULES, SAMPLE) for each in PAGES}
    for part in (part for each in models for part in examples(each)):
        forms = {each: written(scribe.part(part, scribe.stand)) for each, scribe in scribes.items()}
        meaning = written(explainer.part(part, explainer.stand_of("army")))
        yield [code(forms[language]), *in_russian(language, forms["ru"]), meaning]


def words(name, language):
    for wordings in (keywords().choices | keywords().names)[name].values():
        first, *others = spellings(wordings[language])
        yield [code(first), code(*others), *in_russian(language, spellings(wordings["ru"])[0])]


def moments(_, language):
    stats = keywords().choices["stat"]
    for moment, row in zip(keywords().choices["moment"], words("moment", language), strict=True):
        yield [*row, ", ".join(spellings(stats[stat][language])[0] for stat in MOMENTS[moment].stats)]


def page(language):
    """The page as it stands, with its tables and its examples' explanations made afresh."""

    def table(found):
        kind, name = found[2], found[3]
        head = HEADINGS[language][kind]
        rows = {"entries": entries, "words": words, "moments": moments}[kind](name, language)
        return found[1] + "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))

    def example(found):
        effect = parse_keywords(found[3], RULES, blank(found[2]))
        return f"{found[1]}\n> {' '.join(explain(voice(language), RULES, effect))}\n"

    return EXAMPLE.sub(example, TABLE.sub(table, PAGES[language].read_text(encoding="utf-8")))


if __name__ == "__main__":
    for language, file in PAGES.items():
        file.write_text(page(language), encoding="utf-8")
