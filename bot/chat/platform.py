"""The `Platform` interface that a messenger's adapter implements, and its errors.

An adapter makes single attempts and names what went wrong. Saving, ordering, pacing and retrying
are the runtime's, so that every messenger gets the same guarantees.
"""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Literal, Protocol

from bot.chat.incoming import Incoming, Standing, Where, button_payload
from bot.chat.message import Message, Picture
from bot.chat.pacing import Limits

Updates = Mapping[str, str]
"""Raw updates in order of arrival, by keys that stay the same when one is delivered again."""

Draw = Callable[[Picture], Awaitable[bytes]]

MenuKind = Literal["group", "private", "master"]
"""Whose menu of commands it is: anyone's in a group, anyone's in private, or a master's in their group."""

_BRIEF_GAP = timedelta(minutes=2)


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A post from the outbox, with all that is needed to send it."""

    key: str
    where: Where
    message: Message
    accounts: Mapping[int, str]
    """The platform's ids for the people whom the message mentions."""
    replaces: str | None = None
    quotes: str | None = None
    """The platform's id of the message that it answers, which may be gone by now."""
    payloads: Sequence[str] = ()
    """Of a merged message's buttons, each of which still belongs to its own post."""

    def payload(self, place: int) -> str:
        return self.payloads[place] if self.payloads else button_payload(self.key, place)

    @property
    def silent(self) -> bool:
        """In private, whatever comes unasked is meant for its reader, and rings."""
        return not self.message.rings and (bool(self.quotes) or not self.where.private)


@dataclass(frozen=True, slots=True)
class Part:
    """One of the chat messages that an outgoing message is split into."""

    send: Callable[[], Awaitable[str]]
    """Makes one attempt, and returns the platform's id of the message."""
    attachment: bool = False
    """The outgoing message counts as delivered without it."""
    stand_in: "Part | None" = None
    """For an attachment that carries the text too: the text alone, in case it does not get through."""


@dataclass(frozen=True, slots=True)
class Retention:
    """How long a platform keeps the updates that the bot has not fetched."""

    messages: timedelta
    presses: timedelta


@dataclass(frozen=True, slots=True)
class Gap:
    """A time for which the bot did not hear a platform, and which has just ended."""

    platform: str
    since: datetime
    retention: Retention | None

    def loses_updates(self, now: datetime) -> bool:
        """Whether it may have. Where the platform promises nothing, only a brief gap is trusted."""
        return now - self.since > (self.retention.presses if self.retention else _BRIEF_GAP)


class PlatformError(Exception):
    """A request failed. The text is meant for the operator's log."""


class Outage(PlatformError):
    """No proper answer came. The same request may well work later."""


class WrongAddress(Outage):
    """Whatever answered is a web server, but has no such API."""


class Throttled(PlatformError):
    """The platform's rate limit was hit, and the request must wait."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"asked to wait {seconds:g} s")
        self.seconds = seconds


class Rejected(PlatformError):
    """The platform will never accept this request."""


class ShutOut(PlatformError):
    """The bot may not write to the chat: it is blocked, removed, muted, or was never let in."""


class Overloaded(Exception):
    """An attachment would take so long to make that its message is better off without it."""


class ChatChanged(PlatformError):
    """The chat has moved or shut the bot out. `updates` tell the referee so."""

    def __init__(self, reason: str, updates: Updates) -> None:
        super().__init__(reason)
        self.updates = updates


def foreign_answer(status: int, api: str) -> PlatformError:
    """An error page from a proxy or a gateway says nothing about the token or the chat."""
    text = f"The server answered HTTP {status}, and not as {api} does."
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return Rejected(text)
    return WrongAddress(text) if status == HTTPStatus.NOT_FOUND else Outage(text)


class Platform(Protocol):
    """The interface of a messenger's adapter.

    Any request may raise a `PlatformError`, or a `Failure` that only the operator can mend.
    """

    name: str
    limits: Limits
    retention: Retention | None
    """None where the platform does not say."""
    bookmark: str | None
    """How far `fetch` has read, where the platform does not remember that itself.

    It is saved together with the updates, and put back before the first `fetch` after a restart.
    """

    def decode(self, raw: str) -> Incoming | None:
        """Reads a saved update. Runs on the database's thread, and must work without `connect`."""

    async def connect(self) -> None:
        """Checks the token. It has succeeded before any other request is made."""

    async def check_hearing(self) -> None:
        """Raises if no update could reach the bot. It takes none, and disturbs no bot that is running."""

    async def publish_menu(self) -> None:
        """Shows the commands wherever the platform lists them."""

    async def fetch(self, *, wait: bool) -> Updates:
        """The next updates. Confirms those returned before, so they must be on disk by now.

        If it is cancelled, the next call returns what it would have.
        """

    def parts(self, outgoing: Outgoing) -> Sequence[Part]:
        """The same parts each time. The last text has the buttons or the question, and a file is last."""

    async def pin(self, where: Where, message: str, former: str | None) -> None:
        """Pins one of the bot's messages in a group, in place of the one that it had pinned before."""

    async def appoint(self, where: Where, masters: Collection[str], former: Collection[str]) -> None:
        """Gives these accounts the master's menu of commands in a group, and takes it from the `former`."""

    async def toast(self, press: str, text: str) -> None:
        """Answers a press of a button."""

    async def survey(self, where: Where) -> Updates:
        """Finds out how much of a group's talk reaches the bot."""

    async def standings(self, where: Where, users: Collection[str]) -> Mapping[str, Standing]:
        """Asks what each user is in a group. Leaves out those of whom it cannot be sure."""

    async def close(self) -> None:
        """Frees the connections."""
