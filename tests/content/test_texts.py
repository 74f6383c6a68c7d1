"""What players read is complete in every language."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.orders.catalogue import ORDERS
from bot.orders.routing.split import read_message
from content.texts import LANGUAGES, voice

ROOT = Path(__file__).parents[2]


def entries(language):
    files = sorted((ROOT / "content" / "locales" / language).glob("*.ftl"))
    return [entry for file in files for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body]


def messages(language):
    return {each.id.name: each for each in entries(language) if isinstance(each, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_parses_and_no_key_is_given_twice(language):
    found = entries(language)
    assert [each.content for each in found if isinstance(each, ast.Junk)] == []
    keys = [each.id.name for each in found if isinstance(each, ast.Message)]
    assert {key for key in keys if keys.count(key) > 1} == set()


def test_the_languages_have_the_same_texts():
    assert messages("ru").keys() == messages("en").keys()


def test_english_has_no_russian_left_in_it():
    def words(message):
        return str(
            message.value.to_json(lambda node: {key: value for key, value in node.items() if key != "span"})
        )

    assert [
        key
        for key, each in messages("en").items()
        if re.search("[а-я]", words(each)) and "language" not in key
    ] == []


@pytest.mark.parametrize(("language", "foreign"), [("ru", '“”"'), ("en", '«»"')])
def test_each_language_keeps_to_its_own_quotation_marks(language, foreign):
    found = []

    class Marks(Visitor):
        def visit_TextElement(self, node):
            found.extend([node.value] if set(node.value) & set(foreign) else [])

    Marks().visit(entries(language))
    assert found == []


def test_no_view_puts_in_russian_quotation_marks_of_its_own():
    views = (ROOT / "bot" / "views").rglob("*.py")
    # It writes orders for its buttons.
    assert {file.name for file in views if "«" in file.read_text(encoding="utf-8")} == {"reward_menus.py"}


def test_every_text_that_the_code_names_exists():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "bot").rglob("*.py"))
    keys = {*re.findall(r'\bsay\(\s*"([\w-]+)"', source)}
    keys |= {f"button-{key}" for key in re.findall(r'\bbutton\(\s*"([\w-]+)"', source)}
    assert len(keys) > 200
    assert keys - messages("ru").keys() == set()


def test_every_refusal_that_a_player_can_meet_has_words():
    folders = ("bot", "engine/campaign")
    source = "".join(
        file.read_text(encoding="utf-8") for folder in folders for file in (ROOT / folder).rglob("*.py")
    )
    # The first two become a question, and the last an order that waits.
    answered_otherwise = {"date-without-time", "date-or-time", "closing"}
    codes = set(re.findall(r'(?:Refusal|misused)\(\s*"([\w-]+)"', source)) - answered_otherwise
    assert {code for code in codes if not voice("ru").has(f"refusal-{code}")} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_orders_example_is_that_order(language):
    for order in ORDERS:
        assert voice(language)(f"help-{order.name}")
        (phrase,) = read_message(voice(language)(f"usage-{order.name}"), addressed=False)
        assert phrase.order is order
