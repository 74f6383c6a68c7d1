"""Log entries that the campaign carries out once the battle or the rite is over."""

from typing import Literal

from engine.data import Value
from engine.motivation import Currency
from engine.naming import Words


class Gained(Value):
    kind: Literal["gained"] = "gained"
    who: str
    amount: int
    """Of capacity, in each of the currencies."""
    currencies: tuple[Currency, ...]
    turns: int | None = None
    most: int | None = None
    """What the effect may have given in all."""
    effect: str


class Forfeited(Value):
    kind: Literal["forfeited"] = "forfeited"
    who: str
    effect: str


class WoundUp(Value):
    kind: Literal["wound_up"] = "wound_up"
    who: str
    turns: int | None = None
    effect: str


class Paid(Value):
    kind: Literal["paid"] = "paid"
    who: str
    amount: int
    currency: Currency
    effect: str


class Recruited(Value):
    kind: Literal["recruited"] = "recruited"
    who: str
    species: str
    number: int
    turns: int | None = None
    free: bool
    one_battle: bool = False
    effect: str
    was: str | None = None
    """The prisoner, the captive or the turncoat who is to join, if it is no newcomer."""
    level: int = 1


class Altered(Value):
    """A lasting change to one of the army."""

    kind: Literal["altered"] = "altered"
    who: str
    what: Literal["hp", "armor", "trait"]
    amount: int = 0
    trait: str | None = None
    effect: str


class DiceStored(Value):
    kind: Literal["dice_stored"] = "dice_stored"
    who: str
    amount: int
    effect: str


class RaidMoved(Value):
    kind: Literal["raid_moved"] = "raid_moved"
    who: str
    turns: int
    """By how many it is put off. With 0 it is lured to come at once."""
    effect: str


class Scouted(Value):
    kind: Literal["scouted"] = "scouted"
    who: str
    effect: str


class Sacrificed(Value):
    kind: Literal["sacrificed"] = "sacrificed"
    who: str
    by: str
    effect: str


class Taught(Value):
    kind: Literal["taught"] = "taught"
    who: str
    xp: int
    below: int | None = None
    effect: str


class Scheduled(Value):
    kind: Literal["scheduled"] = "scheduled"
    who: str
    cue: str
    turns: int
    effect: str


class Noted(Value):
    """A log entry with a note, for the master's eyes only."""

    kind: Literal["noted"] = "noted"
    who: str
    words: Words
    effect: str
