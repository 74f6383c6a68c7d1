"""Writes the tables of the rule language's two pages: `python -m tests.docs.effect_tables`."""

import re
from pathlib import Path

from bot.parsing.keyword_form import parse_keywords
from bot.views.effects import explain
from bot.views.effects.reference import with_tables
from content.texts import voice
from tests.bot.parsing.keyword_form.samples import RULES, blank

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {"en": DOCS / "effects.md", "ru": DOCS / "ru" / "effects.md"}

EXAMPLE = re.compile(r"(```rules (\w+)\n([^`]*)```\n)(?:\n(?:>.*\n)+)?")


def page(language):
    """The page as it stands, with its tables and its examples' explanations made afresh."""

    def example(found):
        effect = parse_keywords(found[3], RULES, blank(found[2]))
        return f"{found[1]}\n> {' '.join(explain(voice(language), RULES, effect))}\n"

    return EXAMPLE.sub(example, with_tables(PAGES[language].read_text(encoding="utf-8"), language))


if __name__ == "__main__":
    for language, file in PAGES.items():
        file.write_text(page(language), encoding="utf-8")
