"""The saved state of a turn's close that is in progress."""

from pydantic import Field

from engine.battle.log import Entry
from engine.battle.outcome import BattleSnapshot
from engine.battle.reports.replay import Frame
from engine.battle.setup.muster import Winner
from engine.campaign.state.army import ByName
from engine.campaign.state.lord import Task
from engine.campaign.state.summary import Summary
from engine.campaign.state.world import Force
from engine.data import State, Value
from engine.motivation import Amounts, Seat
from engine.species import Counts


class Encounter(Value):
    """A battle that this close has still to fight."""

    enemy: Force
    task: Task = Task(kind="fight")
    """Lords with this task take part. `fight` is a raid."""
    troops: Counts | None = None
    by_name: ByName = Field(default_factory=dict)


class Engagement(State):
    """A paused battle, which waits for its Lords between two rounds."""

    snapshot: BattleSnapshot
    log: list[Entry]
    told: int
    """How much of the log the table has been told of."""
    pauses: int
    """How many alarms have stopped it."""
    awaited: list[Seat]
    frames: list[Frame] = Field(default_factory=list)
    """Of its replay, so far."""


class Closing(State):
    """A close in progress. It is saved, since a battle can hold it up for hours."""

    phase: str
    summary: Summary
    old_shortfalls: Amounts
    """Deficits that stood before this close, and are settled in it."""
    encounters: list[Encounter] = Field(default_factory=list)
    fought: int = 0
    battle: Engagement | None = None
    deferred: bool = False
    """Its next battle is too long to be fought at once. Nothing else may happen until `FightOn`."""
    hurried: bool = False
    """The master has skipped the remaining pauses."""
    attended: bool = False
    """A Lord has shown up for a pause, so live rounds may run."""
    silent: list[Seat] = Field(default_factory=list)
    """Who let their last pause run out. No round waits for their sake alone until they speak again."""
    victors: list[Seat] = Field(default_factory=list)
    parties: dict[int, list[Seat]] = Field(default_factory=dict)
    """Who set out on each of the board's missions."""
    missions_won: list[int] = Field(default_factory=list)
    defence: Winner | None = None
    """How the raid's last wave ended."""
