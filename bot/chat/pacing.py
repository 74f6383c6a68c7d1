"""Rate limiting of outgoing messages. The caller brings the clock and does the waiting."""

from collections import OrderedDict, deque
from dataclasses import dataclass

from bot.chat.message import MOST_BUTTONS


@dataclass(frozen=True, slots=True)
class Rate:
    messages: int
    seconds: float


def spread(rate: Rate, burst: int) -> tuple[Rate, ...]:
    """The same rate with even gaps after a burst, where it alone would allow a rush and then a long wait."""
    gap = rate.seconds / (rate.messages - burst)
    return tuple(Rate(count, gap * (count - burst)) for count in range(burst + 1, rate.messages + 1))


@dataclass(frozen=True, slots=True)
class Limits:
    """A platform's sending rates: for a private chat, for a group and overall.

    The default is no limit to the rate at all.
    """

    private: tuple[Rate, ...] = ()
    group: tuple[Rate, ...] = ()
    overall: Rate | None = None
    buttons: int = MOST_BUTTONS
    """On a message into which several replies are merged."""


class Pacer:
    """Rate limiter that works out how long the next message must wait."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        rates = (*limits.private, *limits.group)
        self._depth = max((rate.messages for rate in rates), default=1)
        self._memory = max((rate.seconds for rate in rates), default=0)
        self._sent: OrderedDict[str, deque[float]] = OrderedDict()
        """When each chat got its latest messages, the longest silent chat first."""
        self._next_slot = 0.0

    def chat_delay(self, chat: str, now: float, *, private: bool) -> float:
        """How long until the chat may get another message."""
        sent = self._sent.get(chat, deque())
        rates = self._limits.private if private else self._limits.group
        free_at = [sent[-rate.messages] + rate.seconds for rate in rates if len(sent) >= rate.messages]
        return max([now, *free_at]) - now

    def book_slot(self, now: float) -> float:
        """Takes the next place in the queue that all chats share, and says how long until it comes."""
        rate = self._limits.overall
        if rate is None:
            return 0
        slot = max(now, self._next_slot)
        self._next_slot = slot + rate.seconds / rate.messages
        return slot - now

    def record(self, chat: str, now: float) -> None:
        self._sent.setdefault(chat, deque(maxlen=self._depth)).append(now)
        self._sent.move_to_end(chat)
        while next(iter(self._sent.values()))[-1] < now - self._memory:
            self._sent.popitem(last=False)
