import pytest

from bot.views.effects.reference import TABLE
from tests.bot.parsing.keyword_form.samples import FAMILIES
from tests.docs.effect_tables import EXAMPLE, PAGES, page


@pytest.mark.parametrize("language", PAGES)
def test_the_rule_languages_page_has_working_examples_and_fresh_tables(language):
    text = PAGES[language].read_text(encoding="utf-8")
    assert text == page(language)
    assert len(EXAMPLE.findall(text)) == text.count("```rules") > 10
    assert {family.__name__ for family in FAMILIES} <= {name for _, _, name in TABLE.findall(text)}
