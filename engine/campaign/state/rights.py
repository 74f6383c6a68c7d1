"""The saved state that decides who may act in a campaign: who is in its chats, and who claims it."""

from datetime import datetime, timedelta

from pydantic import Field

from engine.data import State, Value
from engine.people import PersonId, Player


class Whereabouts(State):
    """What is known of one person's membership of the campaign's chats."""

    person: PersonId
    chats: dict[str, bool] = Field(default_factory=dict)
    """Whether they are in each, by its platform and its id there. One that is left out is unknown."""


class Claim(Value):
    """A group admin's bid to become the master."""

    by: Player
    due: datetime
    """When it succeeds, unless the master has objected."""


class Rights(State):
    """Facts of the world outside the game, which no undo takes back."""

    whereabouts: list[Whereabouts] = Field(default_factory=list)
    gone: list[PersonId] = Field(default_factory=list)
    """Those who are in none of the campaign's chats. They keep their places, and can do nothing."""
    first_group: str | None = None
    """Whose admins may take the campaign over. None until a second chat joins."""
    claim: Claim | None = None
    least_wait: timedelta | None = None
    """A turn's length before a co-master changed it, so that they cannot hurry a claim."""
    takeovers: int = 0
