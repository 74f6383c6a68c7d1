"""Data classes for what a sentence says. The phrasebook's `means` fill them in.

`IT`, as a role in their conditions and steps, stands for whoever turns out to be meant.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

from bot.parsing.prose.matching.meanings import NO_TOP
from bot.parsing.prose.matching.words import Word
from engine.campaign.projects.state import Hitch
from engine.data import State

Data = dict[str, Any]

OTHER_FACES = (0, NO_TOP)
"""The row of a table that begins "otherwise"."""

_SCALES = {"round": {"clock": "round"}, "rank": {"stat": "rank", "of": "IT"}}


class Unclear(Exception):
    """Raised when the words do not add up to exactly one rule."""

    def __init__(self, why: Hitch = "sense") -> None:
        self.why = why
        self.words: Sequence[Word] = ()
        """The phrase at which that came out, if any one did."""


def entries(data: object, key: str = "") -> Iterator[tuple[str, object]]:
    """Every word and number in it at any depth, and every key, each with the key that it stands under."""
    if isinstance(data, dict | BaseModel):
        for name, value in (data if isinstance(data, dict) else vars(data)).items():
            if value is not None and isinstance(data, dict):
                yield key, name
            yield from entries(value, name)
    elif isinstance(data, list | tuple):
        for each in data:
            yield from entries(each, key)
    else:
        yield key, data


def mentions(data: object, *words: str) -> bool:
    return any(value in words for _, value in entries(data))


class Who(State):
    """A noun phrase: the creatures that some words refer to."""

    ref: Literal["own", "ally", "target", "attacker", "it", "that", "lord", "me", "we", "thing"] | None = None
    """`own` holds the effect, `it` and `that` look back, and `thing` is the project itself."""
    side: Literal["ours", "theirs", "both"] | None = None
    among: str | None = None
    kinds: list[str] = Field(default_factory=list)
    weapons: list[str] = Field(default_factory=list)
    seat: str | None = None
    where: list[Data] = Field(default_factory=list)
    number: Literal["one", "many", "either"] | None = None
    """The grammatical one."""
    each: bool = False
    count: Any = None
    order: str | None = None
    beside: bool = False
    """In the rank of whoever holds the effect."""
    others: bool = False
    """ "The rest", until it is known of whom."""
    besides: list["Who"] = Field(default_factory=list)
    """Those whom "the rest" leaves out."""

    @property
    def is_bare(self) -> bool:
        """It has no noun and no place: "everyone", "the rest"."""
        return not any((self.ref, self.side, self.among, self.kinds, self.weapons, self.where, self.beside))

    @property
    def is_picked(self) -> bool:
        return self.count is not None or self.order is not None

    @property
    def is_single(self) -> bool:
        return self.number == "one" and not self.each and not self.is_picked

    @property
    def is_opponent(self) -> bool:
        """The one at the other end of a blow or a spell."""
        return self.ref in ("target", "attacker") or (self.side == "theirs" and self.is_single)


class Proviso(State):
    """A condition, as a sentence states it."""

    given: list[Data] = Field(default_factory=list)
    about: Who | None = None
    test: list[Data] = Field(default_factory=list)
    """Of `about`, or else of the statement's subject."""
    mentions: Who | None = None
    hint: str | None = None
    """The trigger that it implies."""
    nth: int | None = None
    """Of "in the second", which leaves its noun out."""
    rest: Literal["rank", "round", "same"] | None = None
    """Of "in the other ranks"."""

    @property
    def comparison(self) -> Data:
        """Its condition, if it has just one."""
        conditions = self.given + self.test
        return conditions[0] if len(conditions) == 1 else {}

    @property
    def scale(self) -> str | None:
        """Whether it is about the number of the `round` or of the `rank`."""
        return next((name for name, value in _SCALES.items() if self.comparison.get("value") == value), None)

    @property
    def is_loose(self) -> bool:
        """It does not say whom it is about: "in the first rank", "in melee"."""
        return not self.about and bool(self.test or "wields" in self.comparison)

    def compared(self, conditions: list[Data]) -> "Proviso":
        """With these in place of its own."""
        return self.model_copy(update={"test" if self.test else "given": conditions})


class Term(State):
    """A duration. A `turn` is an activation in battle and a day at home."""

    unit: Literal["round", "turn", "day", "battle", "this_turn", "next_turn", "ever"]
    length: Any = 1


class Newborn(State):
    name: str
    facts: Data


class Leap(State):
    """How chained harm goes on from one victim to the next."""

    times: Any = None
    weaker: int = 0
    nearby: bool = False


class Deed(State):
    """An action or a lasting change, with its subject and its recipient."""

    who: Who | None = None
    to: Who | None = None
    """Whom it befalls, if not its subject."""

    # What lasts.
    changes: list[Data] = Field(default_factory=list)
    gifts: Data = Field(default_factory=dict)
    status: str | None = None
    # What happens once.
    do: list[Data] = Field(default_factory=list)
    gains: list[Data] = Field(default_factory=list)
    calls: Who | None = None
    born: Newborn | None = None

    at: str | None = None
    """Its trigger, if the sentence names none."""
    needs: list[Data] = Field(default_factory=list)
    usually: list[Data] = Field(default_factory=list)
    verb: Literal["gets", "does"] | None = None
    hostile: bool = False
    at_home: bool = False
    """It belongs to the day, and not to a battle."""
    nobodys: bool = False
    """It befalls no creature."""
    listed: bool = False
    """Several changes with only a comma between them, so what follows may be about the last alone."""
    apiece: bool = False
    """Its dice are rolled for each victim."""
    two_edged: bool = False
    """Said of an enemy, it may be what they suffer: "получает +1 урона", "получает болезнь"."""
    unaimed: bool = False
    """Harm with no victim named, which may be no more than a weapon's own die."""
    extra: bool = False
    several: bool = False
    with_it: bool = False
    """Done with the weapon that the proposal is about."""
    element: str | None = None
    """What its harm is done with, if that does not say: "a fireball", "burns"."""

    # What the phrases around it add.
    against: Who | None = None
    source: list[Data] = Field(default_factory=list)
    lasts: Term | None = None
    per: Any = None
    most: int | None = None
    stacks: bool | None = None
    cured: bool = False
    free: bool = False
    recurs: bool = False
    spares: Who | None = None
    leaps: Leap | None = None
    worse_for: tuple[Who, int] | None = None
    adrift: bool = False
    """It follows a finished rule, and may not be a part of it."""
    tail: list[Proviso] = Field(default_factory=list)
    """The conditions that come after it, and may be about it and not about its trigger."""
    branch: list[Proviso] = Field(default_factory=list)
    otherwise: bool = False
    row: tuple[int, int] | None = None

    @property
    def stats(self) -> set[str]:
        return {change["modify"] for change in self.changes}

    @property
    def is_scaled(self) -> bool:
        return self.per is not None or self.most is not None

    @property
    def may_pile_up(self) -> bool:
        """It is a bonus that outlasts the round, with no word of whether it stacks."""
        return bool(self.changes) and self.stacks is None and self.lasts != Term(unit="round")

    @property
    def is_nobodys(self) -> bool:
        return bool(self.nobodys or self.gains or self.calls)

    @property
    def is_lasting(self) -> bool:
        return bool(self.changes or self.gifts or self.status or self.recurs)

    @property
    def recipient(self) -> Who | None:
        return None if self.is_nobodys else self.to or self.who


class Statement(State):
    """One trigger, or none, with its conditions, costs and deeds."""

    at: str | None = None
    who: Who | None = None
    """Whose trigger it is, or who pays."""
    other: Who | None = None
    gate: list[Data] = Field(default_factory=list)
    provisos: list[Proviso] = Field(default_factory=list)
    cost: list[Data] = Field(default_factory=list)
    limit: Data | None = None
    may: bool = False
    each_time: bool = False
    """Its trigger says "each", so what it gives may be meant to pile up."""
    roll: Data | None = None
    deeds: list[Deed] = Field(default_factory=list)

    @property
    def hint(self) -> str | None:
        return next((proviso.hint for proviso in self.provisos if proviso.hint), None)

    @property
    def is_ability(self) -> bool:
        return bool(self.cost or self.limit or self.may or self.at in ("action", "instead_of_attack", "used"))

    @property
    def is_event(self) -> bool:
        return bool(self.at or self.hint or self.roll or self.is_ability)
