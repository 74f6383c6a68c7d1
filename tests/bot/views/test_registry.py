"""An event with no view would fail the command that caused it."""

import inspect
import re

from bot.runtime.games.entries import CAMPAIGN_ENTRIES, CRAWL_ENTRIES
from bot.views.crawl import narration
from bot.views.registry import EVENT_VIEWS, PRIVATE_VIEWS
from engine.campaign.command import Event
from engine.campaign.master.packs import DeckChanged
from engine.campaign.war.records import BattleRecorded, RollsFreed
from engine.crawl import events as crawl

ONLY_JOURNALLED = {BattleRecorded, DeckChanged, RollsFreed}
"""Events that no command returns, and that no chat is told."""


def test_every_campaign_event_has_a_view_or_is_named_as_having_none():
    events = {each for each in CAMPAIGN_ENTRIES.values() if issubclass(each, Event)}
    assert events - EVENT_VIEWS.keys() - {each.event for each in PRIVATE_VIEWS} == ONLY_JOURNALLED


def test_every_crawl_event_is_narrated_or_has_a_message_of_its_own():
    narrated = set(re.findall(r"case told\.(\w+)\(", inspect.getsource(narration)))
    silent = {
        each for name, each in CRAWL_ENTRIES.items() if issubclass(each, crawl.Event) and name not in narrated
    }
    assert silent == {crawl.KitChosen, crawl.Bought, crawl.Called, crawl.CrawlEnded}


def test_only_the_engine_defines_what_is_journalled():
    kinds = [*CAMPAIGN_ENTRIES.values(), *CRAWL_ENTRIES.values()]
    assert [each for each in kinds if not each.__module__.startswith("engine.")] == []
