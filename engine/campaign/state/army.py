"""The saved state of the army: its creatures, its tactics and its prisoners."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pydantic import Field

from engine.battle.tactics.orders import Orders
from engine.data import State, Value
from engine.motivation import Amounts, Seat
from engine.species import Counts


class Creature(State):
    """One hired creature: its species, its level, who hired it and what was paid."""

    id: int
    """Rises with each hire, so the lowest is the oldest."""
    species: str
    name: str = ""
    level: int = 1
    hired_by: Seat
    hired_turn: int
    receipt: Amounts
    """The motivation that it holds, and that returns when it goes."""
    discount: int = 0
    """How far its need is below its species' own."""
    discount_rate: int = 1
    """The dearest rate that it was paid at before the discount, which is what the discount saves."""
    xp: int = 0
    doctrine: str | None = None
    sent_by: str | None = None
    """The effect that brought it. With an empty receipt, it serves for free."""
    serves_through: int | None = None
    """Its last turn, if it has come only for a time."""
    one_battle: bool = False
    """The turn of its first battle is its last."""


class Prisoner(State):
    """One captured enemy."""

    id: int
    """From the same count as the creatures'."""
    species: str
    level: int
    taken_turn: int
    name: str = ""


class Wear(Value):
    """The wounds, spent dice and statuses that the day's battles and rites have left on a fighter."""

    wounds: int = 0
    dice_spent: int = 0
    statuses: dict[str, int] = Field(default_factory=dict)


class Pin(Value):
    """Creatures that the Lords have put in a rank. The automatic formation places the rest."""

    species: str
    count: int | None = None
    """None for all that earlier pins have left."""
    rank: int | None = None
    rides: str | None = None
    """A species of mount."""
    creature: int | None = None
    """The id of the one that is meant, if it was called by name."""


class Tactics(State):
    """The army's formation and standing orders."""

    pins: tuple[Pin, ...] = ()
    orders: Orders = Orders()
    species_orders: dict[str, Orders] = Field(default_factory=dict)
    minion_orders: dict[int, Orders] = Field(default_factory=dict)
    """By id, for those that were called by name."""
    takes_prisoners: bool = True


ByName = dict[int, bool]
"""The creatures that an order has called by name: by id, whether each is among those counted or is spared."""

Somebody = TypeVar("Somebody", bound=Creature | Prisoner)


def by_seniority(creatures: Iterable[Creature]) -> list[Creature]:
    """The highest level first, and among equals the longest serving."""
    return sorted(creatures, key=lambda each: (-each.level, each.id))


def named_last(queue: Iterable[Somebody]) -> list[Somebody]:
    """The queue with the named at its end, for whatever costs a creature its place or its life."""
    return sorted(queue, key=lambda each: bool(each.name))


def first_of(queue: Sequence[Somebody], wanted: Counts, by_name: ByName | None = None) -> list[Somebody]:
    """The queue's first of each species: as many as are wanted, or as there are."""
    if by_name:
        queue = sorted((it for it in queue if by_name.get(it.id, True)), key=lambda it: it.id not in by_name)
    return [
        one
        for species, count in wanted.items()
        for one in [each for each in queue if each.species == species][:count]
    ]


def tally(creatures: Iterable[Creature | Prisoner]) -> Counts:
    return dict(Counter(creature.species for creature in creatures))


def added(first: Counts, second: Counts) -> Counts:
    return dict(Counter(first) + Counter(second))
