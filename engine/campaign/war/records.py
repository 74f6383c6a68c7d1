"""The short record of a battle that the journal keeps for the chronicle."""

from collections.abc import Iterable

from engine.battle.story import story
from engine.battle.story_data import Story
from engine.campaign.command import Event
from engine.campaign.season_content import RaidPlan
from engine.campaign.state import Task
from engine.campaign.war.battles import BattleFought
from engine.motivation import Seat
from engine.rulebook import Rulebook


class BattleRecorded(Event):
    """A battle's short record.

    It is journalled beside the battle itself, whose log may run to megabytes and is too slow to read back.
    """

    story: Story
    players: dict[Seat, str]
    task: Task
    mission: str | None
    raid: RaidPlan | None


def battle_records(rules: Rulebook, events: Iterable[Event]) -> list[BattleRecorded]:
    return [
        BattleRecorded(
            story=story(rules, each.outcome, each.log),
            players=each.players,
            task=each.task,
            mission=each.mission,
            raid=each.raid,
        )
        for each in events
        if isinstance(each, BattleFought)
    ]
