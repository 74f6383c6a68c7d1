"""The projects' part of the saved campaign. Decided proposals and old versions are only in events."""

from functools import lru_cache
from json import dumps
from typing import Annotated, Literal
from zlib import crc32

from pydantic import Field, PlainSerializer, PlainValidator

from engine.data import Same, State, Value
from engine.effects.effect import Craft, Effect
from engine.effects.triggers import Trigger
from engine.motivation import Amounts, Currency, Seat

SEAT_OF: dict[Craft, Seat] = {
    "forge": Seat.FIGHTER,
    "doctrine": Seat.FIGHTER,
    "ritual": Seat.CLERIC,
    "enchant": Seat.MAGE,
    "invent": Seat.THIEF,
}


@lru_cache(maxsize=8192)
def parsed(text: str) -> Effect:
    return Effect.model_validate_json(text)


@lru_cache(maxsize=8192)
def _written(effect: Same[Effect]) -> str:
    data = {"language": effect.it.language, **effect.it.model_dump(mode="json", exclude_defaults=True)}
    return dumps(data, ensure_ascii=False, separators=(",", ":"))


def written(effect: Effect) -> str:
    return _written(Same(effect))


def _kept(value: object) -> Effect:
    if isinstance(value, Effect):
        return value
    return parsed(value) if isinstance(value, str) else Effect.model_validate(value)


Kept = Annotated[Effect, PlainValidator(_kept), PlainSerializer(written, return_type=str)]
"""Saved as one string, so that loading a campaign does not check and compile its effects all over again."""

Status = Literal["pending", "returned", "approved", "rejected", "withdrawn"]
Hitch = Literal[
    "word", "phrase", "affliction", "sense", "whom", "when", "turn", "name", "stats", "beside", "length"
]


class Snag(Value):
    """The reason why a sentence of a proposal was not read."""

    why: Hitch
    words: str = ""
    """The author's own, if some of them can be pointed at."""


class Guess(Value):
    """A rule that an author's words may mean. It is no part of the proposal until a person accepts it."""

    effect: Kept
    unread: str = ""
    """What would still be a note to the master."""
    recipe: str = ""
    """The patterns and slots that it was made of, if it was."""
    dropped: str = ""
    """Where it is a stock project, the author's phrases with figures that it does not have."""

    @property
    def key(self) -> str:
        """Tells it from other guesses, for a button to name."""
        return f"{crc32((self.recipe or written(self.effect) + self.unread).encode()):08x}"


class Mends(Value):
    """The likeliest ways to put a guess right, or to begin where there is none."""

    recipes: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()
    """The slots that are most in doubt."""


class Draft(Value):
    """A proposal's content: its effect, its author's words, and those that were not read."""

    effect: Kept
    """The reading."""
    words: str = ""
    """Their own."""
    unread: str = ""
    """Whatever the reading leaves out. It becomes a note to the master."""
    snags: tuple[Snag, ...] = ()
    """Why, for as long as anything is unread."""
    note_at: Trigger = "started"
    akin: tuple[str, ...] = ()
    """Nothing reads it, but released versions saved it."""
    guess: Guess | None = None
    mends: Mends | None = None

    def with_rules(self, effect: Effect, unread: str = "") -> "Draft":
        """The draft once a person has settled what its words mean."""
        return Draft(effect=effect, words=self.words, unread=unread, note_at=self.note_at)


class Terms(Value):
    """The turns and the price that the master asks for a project."""

    turns: int = Field(default=1, ge=1)
    """Strategic orders in all."""
    price: dict[Currency, Annotated[int, Field(ge=1)]] = Field(default_factory=dict)
    """Capacity, lost for good when it starts."""


class Plan(State):
    """A project that is not yet in force."""

    id: str
    """The one that its effect will have."""
    number: int | None
    """As a proposal. None if it needs no approval."""
    seat: Seat
    draft: Draft
    status: Status
    private: bool = False
    revision: int = 1
    comment: str = ""
    """The master's last."""
    offer: Terms | None = None
    """The master approves on these terms, and the author has yet to answer."""
    terms: Terms = Terms()
    turns_done: int = 0
    reminded: bool = False
    carriers: tuple[str, ...] | None = None
    """Who is to have its item, once it starts."""


class Project(State):
    """An effect in force."""

    effect: Kept
    seat: Seat | None
    """None if it is the master's."""
    words: str = ""
    since: int
    version: int = 1
    last_use: int | None = None
    """The turn in which a rite was last performed."""
    uses_this_turn: int = 0
    """How many times it was performed in that turn."""
    used_turn: int | None = None
    """The turn in which it was used as often as it may be."""
    progress: int = 0
    """Turns spent on its next batch of items."""
    carriers: tuple[str, ...] | None = None
    """Who is to have its item. None leaves that to the quartermaster."""
    found: bool = False
    """Its item came as a reward, and nobody knows how to make more."""
    through: int | None = None
    """Its last turn, if its own rule has set one."""


class Timer(Value):
    """A cue that an effect has scheduled for a later turn."""

    effect: str
    cue: str
    turn: int
    """It fires as this one ends."""


class Alteration(Value):
    """All the lasting changes that effects have made to one creature or Lord."""

    hp: int = 0
    armor: int = 0
    traits: tuple[str, ...] = ()


class Grave(Value):
    """A minion that has died in battle, and that a rite could still bring back."""

    id: int
    species: str
    name: str = ""
    level: int
    hired_by: Seat
    xp: int = 0
    sent_by: str | None = None
    serves_through: int | None = None
    free: bool = False


class RaidErrand(Value):
    """What an effect has asked of a raid that was not yet announced."""

    effect: str
    kind: Literal["delay", "lure", "scout"]
    turns: int = 0


class Rite(State):
    """A pending rite, which waits for other Lords to give up their creatures."""

    effect: str
    option: str | None
    victims: list[int]
    """Those that nobody has to be asked about, or whose Lord has agreed."""
    petitions: list[int]


class Projects(State):
    """A campaign's saved projects: the effects in force, the plans, and their counters."""

    in_force: dict[str, Project] = Field(default_factory=dict)
    retired: dict[str, Kept] = Field(default_factory=dict)
    """The names and species of the last few."""
    plans: list[Plan] = Field(default_factory=list)
    shelved: list[Plan] = Field(default_factory=list)
    """The proposals last withdrawn in this turn, as they then stood, so that a slip can be taken back."""
    doctrine: str | None = None
    """The current one. Earlier ones are in force for as long as they have followers."""
    cult: str | None = None
    """None until the Cleric names it."""
    day_tallies: dict[str, int] = Field(default_factory=dict)
    lasting_tallies: dict[str, int] = Field(default_factory=dict)
    gained: dict[str, Amounts] = Field(default_factory=dict)
    """What each effect has added to the pool for good."""
    timers: list[Timer] = Field(default_factory=list)
    rites: list[Rite] = Field(default_factory=list)
    picks: dict[str, str] = Field(default_factory=dict)
    """By effect, whom a player has picked for it: a seat or a species."""
    altered: dict[str, Alteration] = Field(default_factory=dict)
    stored_dice: dict[str, int] = Field(default_factory=dict)
    """These two are by combatant id."""
    graves: list[Grave] = Field(default_factory=list)
    """The last few, the latest first."""
    raid_errands: list[RaidErrand] = Field(default_factory=list)
    marked: list[str] = Field(default_factory=list)
    """Digests of the objects that events have been marked for."""
    briefed: list[str] = Field(default_factory=list)
    """Effects whose notes about this turn's battles the master has had."""
    unruled: dict[str, int] = Field(default_factory=dict)
    """Effects whose notes the master has had and not ruled on, with the turn at whose close each lapses."""
    marks: int = 0
    """How many events have been marked, so that each rolls dice of its own."""
    last_plan: int = 0
    last_proposal: int = 0

    def plan(self, id: str | None) -> Plan | None:
        return next((plan for plan in self.plans if plan.id == id), None)

    def pending(self) -> list[Plan]:
        """Those that await the master."""
        return [plan for plan in self.plans if plan.status == "pending"]

    def returned(self) -> list[Plan]:
        """Those that await their authors, with terms or without."""
        return [plan for plan in self.plans if plan.status == "returned"]
