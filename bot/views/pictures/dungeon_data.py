"""The data of a `dungeon` picture. Every word in it is already in the reader's language."""

from typing import Literal

from bot.views.portraits import Portrait
from engine.data import Value

Sign = Literal["entrance", "corridor", "monster", "guardian", "trap", "treasure", "obstacle", "grave"]
Badge = Literal["asleep", "repeats"]


class Tile(Value):
    x: int
    y: int
    sign: Sign | None = None
    """None for a card that is face down. Nothing else is known of it."""
    portrait: Portrait | None = None
    caption: str = ""
    badge: Badge | None = None
    spent: bool = False
    near: bool = False
    """A face-down card that the party can walk to."""
    covers: Sign | None = None
    """The card under a monster, if it still matters."""
    covered: Portrait | None = None
    """That card's portrait."""
    more: int = 0
    """How many other monsters stand here."""


class Gauge(Value):
    name: str
    hp: int
    max_hp: int
    portrait: Portrait | None = None


class DungeonData(Value):
    heading: str
    tiles: tuple[Tile, ...]
    """In the order of their numbers."""
    at: int
    heroes: tuple[Gauge, ...]
    foe: Gauge | None = None
    queue: tuple[Gauge, ...] = ()
    """The monsters that will fight after it."""
