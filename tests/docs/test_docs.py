import re
from pathlib import Path

import pytest

from bot.orders.routing.split import read_message
from tests.docs import command_table, readme_sample

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_table_of_commands_is_up_to_date():
    assert command_table.PAGE.read_text(encoding="utf-8") == command_table.page()


def test_the_readme_shows_a_turn_as_it_is_played(database):
    shown = readme_sample.EXCERPT.search(readme_sample.README.read_text(encoding="utf-8"))[0]
    assert shown == readme_sample.played(database)[0], "Run `python -m tests.docs.readme_sample`."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", ["docs/architecture.md", "CONTRIBUTING.md", "docs/limits.md"])
def test_the_files_that_a_page_names_exist(page):
    paths = re.findall(r"`((?:\w+/)+[\w.]*)`", (ROOT / page).read_text(encoding="utf-8"))
    tops = ("", "bot", "bot/orders", "tests", "engine/campaign")
    assert [path for path in paths if not any((ROOT / top / path).exists() for top in tops)] == []


def test_the_glossarys_classes_exist():
    glossary = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## ")[3]
    files = (each for top in ("bot", "engine", "storage") for each in (ROOT / top).rglob("*.py"))
    classes = {name for each in files for name in re.findall(r"^class (\w+)", each.read_text("utf-8"), re.M)}
    named = set(re.findall(r"`([A-Z]\w+)`", glossary))
    assert len(named) > 30
    assert named <= classes


@pytest.mark.parametrize("page", [page for page in PAGES if "guide" in page.name], ids=lambda page: page.name)
def test_every_order_in_a_guide_is_one_that_the_bot_knows(page):
    orders = re.findall(r"`(/[^`]+)`", page.read_text(encoding="utf-8"))
    assert len(orders) > 10
    assert [text for text in orders if not read_message(text, addressed=True)[0].order] == []
