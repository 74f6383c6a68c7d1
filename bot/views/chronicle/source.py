"""What a chronicle is written from. Only the kinds of entry named here can ever reach its page."""

from collections.abc import Iterable
from datetime import datetime

from bot.chat.message import Job, Line, Message, message
from bot.views.context import ViewContext
from engine.battle.story import story
from engine.battle.story_data import Story
from engine.campaign.army.pool import Granted
from engine.campaign.command import Event
from engine.campaign.lords.roles import DeputySet, HandedOver
from engine.campaign.lords.seats import Begun, Ended, Joined, Left
from engine.campaign.master.edits import EditMade
from engine.campaign.master.undo import Undone
from engine.campaign.projects.lifecycle import EffectChanged
from engine.campaign.projects.marks import Marked
from engine.campaign.projects.outside_battle import EffectsWorked
from engine.campaign.projects.rites import Performed
from engine.campaign.projects.using import CultNamed
from engine.campaign.season_content import RaidPlan
from engine.campaign.state import Task
from engine.campaign.tasks.ventures import Remarked, RewardGiven, VentureOpened
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.war.battles import BattleFought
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


class ChronicleSource(Value):
    title: str
    leaves: list[Leaf]
    first_turn: int
    """Above 0 if what came before it did not fit."""
    last_turn: int


class ChronicleJob(Value):
    """All that a chronicle needs, so that it can be written away from the campaign."""

    language: str
    content: str
    campaign: str
    now: datetime
    annals: ChronicleSource


def chronicle_view(ctx: ViewContext, source: ChronicleSource) -> Message:
    job = ChronicleJob(
        language=ctx.say.language,
        content=ctx.rules.content.model_dump_json(),
        campaign=ctx.campaign.model_dump_json(),
        now=ctx.now,
        annals=source,
    )
    earlier = source.first_turn - 1
    return message(
        Line(text=ctx.say("chronicle-failed"), job=Job(kind="chronicle", data=job.model_dump_json())),
        rows=[
            [
                ctx.button("chronicle-earlier", f"chronicle {earlier}", turn=earlier)
                if earlier > 0
                else None,
                ctx.button("status", "status"),
            ]
        ],
    )
