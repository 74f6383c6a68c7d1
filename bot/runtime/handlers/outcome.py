"""The result of one order: how it ended, and what its author and the other chats are to be told."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.message import Message
from bot.orders.order import Order
from engine.campaign.command import Event
from storage.tables import Chat

News = tuple[Chat, Message]


class Status(Enum):
    """How an order ended."""

    DONE = auto()
    """It changed a game or a setting."""
    ANSWERED = auto()
    ASKED = auto()
    """It waits for its author to choose or to say it again."""
    REFUSED = auto()


@dataclass(frozen=True)
class Outcome:
    """What came of one order. Nothing is posted until all of a message's orders have theirs."""

    status: Status
    replies: tuple[Message, ...] = ()
    news: tuple[News, ...] = ()
    order: Order | None = None
    events: tuple[Event, ...] = ()
    opens_turn: bool = False
    about_crawl: bool = False
    misread: bool = False
    """Its words, and not the rules, may be what stopped it."""
    missed_from: int | None = None
    """The first turn that a player who is back knows nothing of."""
    secret: bool = False
    """Its replies are never kept in a scene's story."""
    goes_on: str = ""
    """The order, with all its text so far, that more of a text cut by an app would be added to."""
    erases: bool = False
    """The campaign is gone, and so is whatever the earlier orders had to tell of it."""

    @property
    def stumbled(self) -> bool:
        return self.status in (Status.ASKED, Status.REFUSED)


def answered(reply: Message, *news: News) -> Outcome:
    return Outcome(Status.ANSWERED, (reply,), news)


def asked(question: Message) -> Outcome:
    return Outcome(Status.ASKED, (question,))
