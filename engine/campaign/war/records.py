"""The short record of a battle that the journal keeps for the chronicle."""

from collections.abc import Iterable

from pydantic import Field

from engine.battle.reports.replay import Frame
from engine.battle.reports.story_data import Story
from engine.campaign.command import Event
from engine.campaign.season_content import RaidPlan
from engine.campaign.state import Task
from engine.campaign.war.battles import BattleFought
from engine.motivation import Seat


class BattleRecorded(Event):
    """A battle's short record.

    It is journalled beside the battle itself, whose log is too slow to read back and may be freed.
    """

    story: Story
    players: dict[Seat, str]
    task: Task
    mission: str | None
    raid: RaidPlan | None
    words: str = ""
    names: dict[str, str] = Field(default_factory=dict)
    replay: list[Frame] = Field(default_factory=list)
    """Empty if no round was fought, or if it was recorded before there were replays."""


class RollsFreed(Event):
    """What stands in the journal in place of a `BattleFought` that was too large to keep for ever."""


def battle_records(events: Iterable[Event]) -> list[BattleRecorded]:
    return [
        BattleRecorded(
            story=each.story,
            players=each.players,
            task=each.task,
            mission=each.mission,
            raid=each.raid,
            words=each.words,
            names=each.names,
            replay=each.replay,
        )
        for each in events
        if isinstance(each, BattleFought) and each.story
    ]
