"""What a chronicle is written from. Only the kinds of entry named here can ever reach its page."""

from collections.abc import Iterable
from datetime import datetime

from bot.views.message import Job, Line, Message, message
from bot.views.scene import Scene
from engine.battle.digest import Story
from engine.battle.story import story
from engine.campaign.battles import BattleFought
from engine.campaign.closing import TurnClosed
from engine.campaign.edits import EditMade
from engine.campaign.pool import Granted
from engine.campaign.projects.camp import EffectsWorked
from engine.campaign.projects.force import EffectChanged
from engine.campaign.projects.marks import Marked
from engine.campaign.projects.rites import Performed
from engine.campaign.projects.using import CultNamed
from engine.campaign.saga import RaidPlan
from engine.campaign.seats import Begun, Ended, Joined, Left
from engine.campaign.state import Task
from engine.campaign.stewardship import DeputySet, HandedOver
from engine.campaign.table import Event
from engine.campaign.undo import Undone
from engine.campaign.ventures import Remarked, RewardGiven, VentureOpened
from engine.data import Value
from engine.motivation import Seat
from engine.rulebook import Rulebook


class BattleRecorded(Event):
    """Journalled beside the battle itself, whose log may run to megabytes and is too slow to read back."""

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


_TOLD: tuple[type[Event], ...] = (
    BattleRecorded,
    Begun,
    CultNamed,
    DeputySet,
    EditMade,
    EffectChanged,
    EffectsWorked,
    Ended,
    Granted,
    HandedOver,
    Joined,
    Left,
    Marked,
    Performed,
    Remarked,
    RewardGiven,
    TurnClosed,
    Undone,
    VentureOpened,
)
KINDS = {kind.__name__: kind for kind in _TOLD}

Leaf = tuple[int, datetime, str, str, bool]
"""A journal entry's turn, time, kind and document, and whether it still stands."""


class Annals(Value):
    title: str
    leaves: list[Leaf]
    first_turn: int
    """Above 0 if what came before it did not fit."""
    last_turn: int


class Commission(Value):
    """All that a chronicle needs, so that it can be written away from the campaign."""

    language: str
    content: str
    campaign: str
    now: datetime
    annals: Annals


def chronicle_view(scene: Scene, annals: Annals) -> Message:
    commission = Commission(
        language=scene.say.language,
        content=scene.rules.content.model_dump_json(),
        campaign=scene.campaign.model_dump_json(),
        now=scene.now,
        annals=annals,
    )
    earlier = annals.first_turn - 1
    return message(
        Line(
            text=scene.say("chronicle-failed"), job=Job(kind="chronicle", data=commission.model_dump_json())
        ),
        rows=[
            [
                scene.button("chronicle-earlier", f"chronicle {earlier}", turn=earlier)
                if earlier > 0
                else None,
                scene.button("status", "status"),
            ]
        ],
    )
