"""One order that a part of a turn post stands for."""

from dataclasses import dataclass

from bot.chat.message import Button, Message
from bot.orders.catalogue import BY_NAME
from bot.orders.order import Asking
from bot.orders.routing.reader import read_order
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase
from bot.views.refusals import refusal_view
from engine.campaign.command import Command
from engine.refusal import Refusal


@dataclass(frozen=True)
class Step:
    """A part of a post, and the order that it is read as."""

    slot: str
    """`strategy`, `task`, or the name of an order."""
    said: str
    """The author's own words."""
    order: str | None = None
    """As a button would carry it. None if the move is passed up, or was not understood."""
    stated: bool = False
    """It stood under its own heading, or was a plain order on a line with no story."""
    guessed: bool = False
    """Its words could mean something else, so it waits for a tap even where it costs nothing."""
    unread: bool = False
    alternatives: tuple[Button, ...] = ()

    @property
    def phrase(self) -> Phrase:
        assert self.order
        name, _, arguments = self.order.partition(" ")
        return Phrase(self.said, BY_NAME[name], arguments.strip(), prefixed=True, prompted=True)


def reading_of(step: Step, situation: Situation) -> Command | Message:
    """The step's command, or else what the bot would ask or answer."""
    phrase = step.phrase
    try:
        reading = read_order(phrase, situation)[1]
    except Asking as asking:
        return asking.question
    except Refusal as refusal:
        return refusal_view(situation.ctx, refusal, (step.order or "").split()[0])
    assert isinstance(reading, Command | Message), "a post gives only a Lord's orders"
    return reading


def works(order: str, situation: Situation) -> bool:
    return isinstance(reading_of(Step("", order, order), situation), Command)
