"""The types that bind an event to its view and its audience."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from bot.chat.message import Message
from bot.views.context import ViewContext
from engine.campaign.command import Event
from engine.campaign.state import Campaign
from engine.people import Player

E = TypeVar("E", bound=Event)


class Audience(Enum):
    """Which chats get an event's message."""

    RECEIPT = auto()
    """Only where the order was given."""
    PUBLIC = auto()
    """There, and at the table even if it was given in private."""
    BULLETIN = auto()
    """A post of its own at the table."""
    NOBODY = auto()
    """Only its private views, if it has any, which then go even to the chat where the order was given."""


@dataclass(frozen=True)
class EventView:
    """The view of one type of event, with the function that picks its audience."""

    event: type[Event]
    audience: Callable[[Any], Audience]
    view: Callable[[ViewContext, Any], Message]


@dataclass(frozen=True)
class PrivateView:
    """A private message about an event, beside its `EventView`. Its context's reader is the recipient."""

    event: type[Event]
    hearers: Callable[[Campaign, Any], Iterable[Player]]
    view: Callable[[ViewContext, Any], Message]


def event_view(
    event: type[E], audience: Audience | Callable[[E], Audience] = Audience.RECEIPT
) -> Callable[[Callable[[ViewContext, E], Message]], EventView]:
    return lambda view: EventView(
        event, (lambda _: audience) if isinstance(audience, Audience) else audience, view
    )


def private_view(
    event: type[E], to: Callable[[Campaign, E], Iterable[Player]]
) -> Callable[[Callable[[ViewContext, E], Message]], PrivateView]:
    return lambda view: PrivateView(event, to, view)
