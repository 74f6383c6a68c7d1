"""Rate limit on one person's messages and presses. Talk that is not for the bot is free."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import ceil

MOST_A_MINUTE = 90

_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Excess:
    """The verdict on a message that is over the limit."""

    seconds: int
    """Until the person is heard again."""
    first: bool
    """In this chat. To answer every one would make the flood ours."""


@dataclass(slots=True)
class _Minute:
    end: datetime
    taken: set[Hashable] = field(default_factory=set)
    first_refused: dict[int, Hashable] = field(default_factory=dict)


class FloodLimit:
    """In-memory counter of each person's messages in a minute.

    It counts by the time of sending, so a backlog after downtime is no flood. A restart clears it.
    """

    def __init__(self, *, enforced: bool) -> None:
        self._enforced = enforced
        self._minutes: OrderedDict[int, _Minute] = OrderedDict()

    def excess(self, person: int, chat: int, message: Hashable, at: datetime) -> Excess | None:
        """None if a message is within the limit. Asked again, as after a failed batch, it says the same."""
        if not self._enforced:
            return None
        minute = self._minute_of(person, at)
        if message in minute.taken or len(minute.taken) < MOST_A_MINUTE:
            minute.taken.add(message)
            return None
        first = minute.first_refused.setdefault(chat, message) == message
        return Excess(ceil((minute.end - at).total_seconds()), first)

    def _minute_of(self, person: int, at: datetime) -> _Minute:
        minute = self._minutes.get(person)
        if minute is None or not minute.end - 2 * _MINUTE < at < minute.end:
            minute = self._minutes[person] = _Minute(at + _MINUTE)
            self._minutes.move_to_end(person)
            while next(iter(self._minutes.values())).end < at - _MINUTE:
                self._minutes.popitem(last=False)
        return minute
