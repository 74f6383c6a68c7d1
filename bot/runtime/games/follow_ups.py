"""The ways in which work leaves the referee's hands for a while, so that other games get their turn.

What is half done is a `FollowUp` in the inbox, saved with its first half, so it is done exactly once.
What is slow is an `Errand`. That only reads, so after a crash it is simply run again.
"""

import math
import secrets
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from engine.data import Value
from storage.directory import Address
from storage.inbox import Inbox

Lane = Address | str
"""A chat, or a game's id."""
Errand = Callable[[Any], Any]
"""Takes a `UnitOfWork`, and changes nothing. It and its result must pickle."""


class FollowUp(Value):
    """The rest of a message, or of a close. It comes before all else in its lanes."""

    games: tuple[str, ...]
    chat: Address | None = None
    rest: str | None = None
    """Of the message, as JSON. With none, it is the rest of its game's close."""
    place: int | None = None
    """The inbox id of the follow-up whose place it takes."""

    @property
    def lanes(self) -> set[Lane]:
        return {*self.games, self.chat} if self.chat else {*self.games}


class Postponed(Exception):
    """The update in hand must be taken up again later. What it has done is kept, and safe to repeat."""

    def __init__(self, *lanes: Lane, errand: tuple[Hashable, Errand] | None = None) -> None:
        self.lanes, self.errand = lanes, errand


def queue_of(realm: str) -> str:
    """What follow-ups have in the inbox in place of a platform's name."""
    return f"{realm}.referee"


@dataclass
class Agenda:
    """One transaction's record of what has to wait, and the time and the errands of the update in hand."""

    inbox: Inbox
    realm: str
    now: datetime
    slice_seconds: float = math.inf
    stalled: set[Lane] = field(default_factory=set)
    """Lanes that have a follow-up or a postponed update, which nothing may overtake."""
    results: dict[Hashable, Any] = field(default_factory=dict)
    """Of the errands of the update in hand."""
    on_commit: list[Callable[[], None]] = field(default_factory=list)
    _slice_ends: float = math.inf

    def begin(self, results: dict[Hashable, Any]) -> None:
        self.results, self._slice_ends = results, time.thread_time() + self.slice_seconds

    @property
    def overtime(self) -> bool:
        return time.thread_time() >= self._slice_ends

    def follow_up(self, work: FollowUp) -> None:
        self.stalled |= work.lanes
        self.inbox.add(queue_of(self.realm), {secrets.token_hex(8): work.model_dump_json()}, self.now)

    def finish_close(self, game_id: str) -> None:
        """Sees to it that a deferred close has one follow-up."""
        work = FollowUp(games=(game_id,))
        self.stalled.add(game_id)
        if not self.inbox.has_waiting(queue_of(self.realm), work.model_dump_json()):
            self.follow_up(work)

    def aside(self, key: Hashable, errand: Errand) -> Any:
        """The errand's result. Until there is one, it postpones the update in hand."""
        if key not in self.results:
            raise Postponed(errand=(key, errand))
        if isinstance(result := self.results[key], Exception):
            raise result
        return result
