"""The interface through which an order reads what is not in its campaign's document."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.chat.message import Button
from bot.views.chronicle.source import ChronicleSource
from bot.views.crawl.context import CrawlViewContext
from engine.campaign.command import Event

T = TypeVar("T")
E = TypeVar("E", bound=Event)


class Undoable(NamedTuple):
    turn: int
    closes: bool
    act: str | None


class Lookups(Protocol):
    """What an order may look up beyond the campaign's document."""

    def events(self, turn: int, kind: type[E]) -> Sequence[E]:
        """Like every look at the past, without what has been undone."""

    def history(self, kind: type[E]) -> Sequence[E]:
        """Of all turns."""

    def battle(self, turn: int | None, number: int | None) -> tuple[int, int, str]:
        """A battle's turn, its number and its `BattleFought` as JSON. What is not given means the last."""

    def aside(self, read: Callable[[str, Any], T], text: str) -> T:
        """What `read` makes of the text and this `Situation`, in a worker. The message waits for it."""

    def has_room_for_draft(self) -> bool: ...

    def chronicle(self, last_turn: int | None) -> ChronicleSource: ...

    def undoable(self) -> Undoable | None: ...

    def buttons_in_sight(self) -> Sequence[Button]:
        """Those that the asker may press under the chat's latest messages, the newest first."""

    def reaches(self, person: int) -> bool:
        """Whether a private message is known to get through to them."""

    def games(self) -> dict[str, str]:
        """The asker's live campaigns: their titles by id."""

    def crawl_context(self) -> CrawlViewContext:
        """The chat's heroes, and its crawl if there is one."""
