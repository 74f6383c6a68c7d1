"""The data of a `formation` picture. Every word in it is already in the reader's language."""

from typing import Literal

from bot.views.portraits import Portrait
from engine.battle.outcome import Fate
from engine.battle.setup.muster import Side
from engine.data import Value

Emblem = Literal["sword", "club", "spear", "bow", "claws", "spark", "horseshoe", "crown", "crowd"]
"""A crown marks a Lord, and a crowd all the rest of a rank. The others are only in stored pictures."""


class Face(Value):
    portrait: Portrait | None = None
    emblem: Emblem | None = None
    fate: Fate = "standing"
    health: float = 1
    """The share of its HP that it has left."""


class Token(Value):
    face: Face
    size: int = 1
    riders: tuple[Face, ...] = ()
    count: int = 1
    """How many alike fighters it stands for."""


class Squad(Value):
    caption: str
    tokens: tuple[Token, ...]


class SideData(Value):
    side: Side
    name: str
    strength: str
    ranks: dict[int, tuple[Squad, ...]]


class FormationData(Value):
    heading: str
    hosts: tuple[SideData, SideData]
    """The far one, at the top, and the near one that faces it."""
    legend: dict[Fate, str]
