"""`read_order`, which turns a phrase into its reading.

Every order passes through here, however it was given.
"""

from bot.orders.order import Asking, Order, Request
from bot.orders.readings import Reading
from bot.orders.routing.doubts import Doubt, doubt_about
from bot.orders.routing.leftovers import LeftOver, accounted_for
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase
from engine.campaign.command import Command, require_role
from engine.refusal import Refusal


def read_order(phrase: Phrase, situation: Situation) -> tuple[Request, Reading]:
    """Raises `Asking` if the order is in doubt or has words left over. It changes nothing."""
    assert phrase.order
    request = situation.request(phrase.order, phrase.arguments)
    if doubt := doubt_about(request, phrase):
        raise Doubt(doubt)
    return request, accounted_for(request, phrase.order.read(request))


def try_reading(order: Order, arguments: str, situation: Situation) -> Reading | None:
    """A guess, tried out. None if it is refused, or if it would have to be owned up to as a guess itself."""
    ctx = situation.ctx
    assert ctx.reader
    request = situation.request(order, arguments)
    try:
        require_role(ctx.campaign, ctx.reader.id, order.role)
        reading = accounted_for(request, order.read(request))
    except Asking as asking:
        return asking.question if asking.question.question and not isinstance(asking, LeftOver) else None
    except Refusal:
        return None
    return None if request.notes else reading


def command_of(order: Order, arguments: str, situation: Situation) -> Command | None:
    """The campaign's command that these arguments give, with nothing to ask."""
    reading = try_reading(order, arguments, situation)
    return reading if isinstance(reading, Command) else None
