"""An event with no view would fail the command that caused it."""

from bot.runtime.games.entries import CAMPAIGN_ENTRIES
from bot.views.registry import EVENT_VIEWS, PRIVATE_VIEWS
from engine.campaign.command import Event
from engine.campaign.war.records import BattleRecorded

ONLY_JOURNALLED = {BattleRecorded}
"""Events that no command returns, and that no chat is told."""


def test_every_campaign_event_has_a_view_or_is_named_as_having_none():
    events = {each for each in CAMPAIGN_ENTRIES.values() if issubclass(each, Event)}
    assert events - EVENT_VIEWS.keys() - {each.event for each in PRIVATE_VIEWS} == ONLY_JOURNALLED
