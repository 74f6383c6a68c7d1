"""Looking things up with /rules."""

import pytest

from bot.views.crawl.context import CrawlViewContext
from bot.views.effects import CHEAT_TOPICS
from bot.views.general.rules import SECTIONS, Entry, entry_view
from content.crawlbook import bundled_crawlbook
from content.rulebook import bundled_rulebook
from content.texts import LANGUAGES, voice
from engine.campaign.execute import new_campaign
from engine.crawl.state import Tavern
from tests.bot.chat_driver import START
from tests.bot.limits import check_limits


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("/правила эшелоны", "двое огров"),
        ("/правила что такое дисциплина?", "1к6 + дисциплина не меньше 4"),
        ("/правила как считается бонус к броску", "выше +2"),
        ("/rules паутну", "✨ Паутина"),
        ("/правила гоблинов", "Гоблин"),
        ("/правила ледяная скорбь", "Готовый проект"),
        ("/правила копьё", "колющий"),
        ("/правила верёвка", "даже если рвётся"),
        ("/правила квантовая физика", "в правилах нет"),
    ],
)
def test_a_rule_is_found_by_what_people_call_it_even_with_no_campaign(chat, asked, answer):
    assert answer in chat(f"Аня: {asked}")


def test_a_word_with_two_meanings_offers_the_other(chat):
    assert "Наслать страх" in chat("Аня: /правила страх").buttons


def test_an_effect_in_force_is_shown_as_it_now_stands(table):
    table("Аня: /нанять 3 гоблинов\nАня: /доктрина веселье\nМастер: /закрыть")
    assert "Последователей 1 из 3" in table("Борис: /правила веселье")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_trait_and_stock_project_has_a_page(language):
    rules = bundled_rulebook()
    ctx = CrawlViewContext(
        voice(language), rules, new_campaign(rules), START, book=bundled_crawlbook(), tavern=Tavern()
    )
    kinds = {
        "topic": [*SECTIONS, *(topic for topics in SECTIONS.values() for topic in topics)],
        "trait": rules.traits,
        "sample": rules.stock,
        "sheet": CHEAT_TOPICS,
    }
    for kind, ids in kinds.items():
        for id in ids:
            page = entry_view(ctx, Entry(kind, id), [])
            check_limits(page, private=False)
            assert len(page.text) > 60, id
