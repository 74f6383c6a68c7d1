"""Data classes for the part of a turn's summary that is about projects."""

from typing import Annotated, Literal

from pydantic import Field

from engine.data import State, Value
from engine.effects.effect import Craft
from engine.motivation import Amounts, Seat
from engine.naming import Names
from engine.species import Counts

Awaited = Literal["master", "author", "work"]
Parting = Literal["dead", "fled", "sacrificed"]

Curb = Literal[
    "most_yield",
    "most_unpaid",
    "most_timers",
    "largest_army",
    "pool_quorum",
    "most_lasting_hp",
    "most_lasting_armor",
    "most_lasting_traits",
    "longest_delay",
    "chain",
]
"""The limit that held an effect back. All but `chain` are named as content names them."""


class Yield(Value):
    amounts: Amounts
    through: int | None
    """The last turn that it lasts, or None if it is for good."""


class Change(Value):
    """One lasting change, and who got it."""

    what: Literal["hp", "armor", "trait"]
    amount: int = 0
    trait: str | None = None
    lords: tuple[Seat, ...] = ()
    creatures: Counts = Field(default_factory=dict)


class RaidNews(Value):
    """What an effect has done to the raid, or learnt of it."""

    what: Literal["delayed", "will_delay", "firm", "lured", "no_lure", "scouted", "expected", "quiet"]
    turn: int = 0
    """At whose close it comes."""
    enemies: Counts = Field(default_factory=dict)


class Worked(State):
    """All that one effect did at one moment. Whatever did not happen is empty."""

    kind: Literal["worked"] = "worked"
    effect: str
    name: Names
    rolls: list[tuple[int, int]] = Field(default_factory=list)
    """Each as its sides and its result."""
    yields: list[Yield] = Field(default_factory=list)
    came: Counts = Field(default_factory=dict)
    cost: Amounts = Field(default_factory=dict)
    """What those who came now hold."""
    went: dict[Parting, Counts] = Field(default_factory=dict)
    refund: Amounts = Field(default_factory=dict)
    taught: Counts = Field(default_factory=dict)
    levelled: Counts = Field(default_factory=dict)
    lords_taught: dict[Seat, int] = Field(default_factory=dict)
    """With the level that each now has."""
    dice: dict[int, int] = Field(default_factory=dict)
    """Extra dice for the day, and how many fighters got so many."""
    statuses: Counts = Field(default_factory=dict)
    """By id, with how many fighters got each."""
    made: int = 0
    counters: dict[str, int] = Field(default_factory=dict)
    """The new values of those that changed, `stock` among them."""
    scheduled: dict[str, int] = Field(default_factory=dict)
    """By cue, the turn at whose end it comes."""
    revived: Counts = Field(default_factory=dict)
    """Those of `came` who have come back from the dead."""
    changes: list[Change] = Field(default_factory=list)
    stored_dice: int = 0
    raid: list[RaidNews] = Field(default_factory=list)
    curbs: list[Curb] = Field(default_factory=list)


class Started(Value):
    kind: Literal["started"] = "started"
    effect: str
    name: Names
    craft: Craft
    seat: Seat
    price: Amounts


class Waiting(Value):
    """A project that has had its order and is not yet in force."""

    kind: Literal["waiting"] = "waiting"
    seat: Seat
    number: int | None
    name: Names | None
    """None if it was ordered in private."""
    awaits: Awaited
    turns_left: int


class Converted(Value):
    kind: Literal["converted"] = "converted"
    effect: str
    name: Names
    creatures: Counts
    in_battle: bool


class Expired(Value):
    """Something that an effect gave for a time has run out."""

    kind: Literal["expired"] = "expired"
    effect: str
    name: Names
    amounts: Amounts
    """The capacity that is gone. Negative if a penalty has ended."""
    creatures: Counts
    refund: Amounts


class Faded(Value):
    """An old doctrine has lost its last follower, or a project has been ended by its own rule."""

    kind: Literal["faded"] = "faded"
    by_own_rule: bool = False
    effect: str
    name: Names


class RiteFailed(Value):
    """A rite could no longer be performed by the time that everyone had answered."""

    kind: Literal["rite_failed"] = "rite_failed"
    effect: str
    name: Names


class Unruled(Value):
    """Notes that the master has not ruled on in time, so that they did nothing."""

    kind: Literal["unruled"] = "unruled"
    names: tuple[Names, ...]


News = Annotated[
    Worked | Started | Waiting | Converted | Expired | Faded | RiteFailed | Unruled,
    Field(discriminator="kind"),
]
