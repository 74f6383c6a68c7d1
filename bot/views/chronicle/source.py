"""The data that a chronicle is written from. Only the kinds of entry named here can ever reach its page."""

from datetime import datetime

from bot.chat.message import Job, Line, Message, message
from bot.views.context import ViewContext
from engine.campaign.army.pool import Granted
from engine.campaign.command import Event
from engine.campaign.lords.names import NameGiven
from engine.campaign.lords.roles import DeputySet, HandedOver
from engine.campaign.lords.seats import Begun, Ended, Joined, Left
from engine.campaign.lords.sheet import TaskCancelled
from engine.campaign.lords.takeover import TakenOver
from engine.campaign.master.edits import EditMade
from engine.campaign.master.sheet.applying import SheetApplied
from engine.campaign.master.undo import Undone
from engine.campaign.projects.crafts.rites import Performed
from engine.campaign.projects.lifecycle import EffectChanged
from engine.campaign.projects.marks import Marked
from engine.campaign.projects.outside_battle import EffectsWorked
from engine.campaign.projects.using import CultNamed
from engine.campaign.story.checks import CheckRolled
from engine.campaign.story.narration import Narrated
from engine.campaign.story.scenes import SceneCalledOff
from engine.campaign.story.skirmishes import SkirmishEnded
from engine.campaign.tasks.ventures import Remarked, RewardGiven, VentureOpened
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.turn.posts import PostKept
from engine.campaign.war.records import BattleRecorded
from engine.data import Value

_TOLD: tuple[type[Event], ...] = (
    BattleRecorded,
    Begun,
    CheckRolled,
    CultNamed,
    DeputySet,
    EditMade,
    EffectChanged,
    EffectsWorked,
    Ended,
    Granted,
    HandedOver,
    SheetApplied,
    TakenOver,
    Joined,
    Left,
    Marked,
    NameGiven,
    Narrated,
    Performed,
    PostKept,
    Remarked,
    RewardGiven,
    SceneCalledOff,
    SkirmishEnded,
    TaskCancelled,
    TurnClosed,
    Undone,
    VentureOpened,
)
KINDS = {kind.__name__: kind for kind in _TOLD}

Leaf = tuple[int, datetime, str, str, bool]
"""A journal entry's turn, time, kind and document, and whether it still stands.

A kind that is not in `KINDS` is one that this version cannot read, and comes without its document.
"""


class ChronicleSource(Value):
    """The journal entries for one page of a chronicle."""

    title: str
    leaves: list[Leaf]
    first_turn: int
    """Above 0 if what came before it did not fit."""
    last_turn: int

    @property
    def unread(self) -> list[int]:
        """The turn of each entry that this version cannot read."""
        return [turn for turn, _, kind, _, stands in self.leaves if stands and kind not in KINDS]


class ChronicleJob(Value):
    """The data of a chronicle's job: all that a worker process needs to write the page."""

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
