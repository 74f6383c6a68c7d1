"""Models of a player's own dice roll, which no game's rules depend on: what to throw, and what came up."""

from dataclasses import dataclass
from typing import Literal

from engine.dice import Dice

Edge = Literal["advantage", "disadvantage"]


@dataclass(frozen=True)
class Term:
    """Some like dice, or a number, with a sign."""

    sign: int
    count: int
    sides: int | None
    """None for a plain number, which is then `count`."""
    said: str
    """The words that it was read from, so that one which only repeats another still counts as read."""


@dataclass(frozen=True)
class Throw:
    """A sum of terms that gives one result."""

    terms: tuple[Term, ...]
    comment: str = ""
    edge: Edge | None = None
    """Its first dice are thrown twice, and the better or the worse result counts."""


@dataclass(frozen=True)
class Roll:
    """The throws that one order asks for. Nothing has been thrown yet."""

    throws: tuple[Throw, ...]
    hidden: bool = False


@dataclass(frozen=True)
class Thrown:
    """A throw with the faces that came up."""

    throw: Throw
    faces: list[list[int]]
    """For each term. A plain number is its own face."""
    discarded: list[int]


def make_throw(throw: Throw, dice: Dice) -> Thrown:
    faces, discarded = [], list[int]()
    for term in throw.terms:
        tries = 2 if throw.edge and term.sides and not discarded else 1
        sets = [
            [dice.roll(term.sides) for _ in range(term.count)] if term.sides else [term.count]
            for _ in range(tries)
        ]
        kept, *others = sorted(sets, key=sum, reverse=(throw.edge == "advantage") == (term.sign > 0))
        faces.append(kept)
        discarded = others[0] if others else discarded
    return Thrown(throw, faces, discarded)
