"""How an event is told, and to whom."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from bot.views.message import Message
from bot.views.scene import Scene
from engine.campaign.state import Campaign
from engine.campaign.table import Event
from engine.people import Player

E = TypeVar("E", bound=Event)


class Reach(Enum):
    RECEIPT = auto()
    """Only where the order was given."""
    PUBLIC = auto()
    """There, and at the table even if it was given in private."""
    BULLETIN = auto()
    """A post of its own at the table."""
    NOBODY = auto()
    """Only its whispers, if it has any, which then go even to the chat where the order was given."""


@dataclass(frozen=True)
class Telling:
    event: type[Event]
    reach: Callable[[Any], Reach]
    view: Callable[[Scene, Any], Message]


@dataclass(frozen=True)
class Whisper:
    """A private message about an event, beside its telling. Its scene's reader is the hearer."""

    event: type[Event]
    hearers: Callable[[Campaign, Any], Iterable[Player]]
    view: Callable[[Scene, Any], Message]


def tells(
    event: type[E], reach: Reach | Callable[[E], Reach] = Reach.RECEIPT
) -> Callable[[Callable[[Scene, E], Message]], Telling]:
    return lambda view: Telling(event, (lambda _: reach) if isinstance(reach, Reach) else reach, view)


def whispers(
    event: type[E], to: Callable[[Campaign, E], Iterable[Player]]
) -> Callable[[Callable[[Scene, E], Message]], Whisper]:
    return lambda view: Whisper(event, to, view)
