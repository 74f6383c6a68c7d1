"""The order that asks what the scouts know."""

from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.views.war.scouts import scouts_card
from engine.refusal import Refusal


@order("scouts", "разведка", "разведданные, орден, assault, intel", impact=Impact.LOOKS, slow=True)
def scouts(request: Request) -> Reading:
    if request.ctx.campaign.saga is None:
        raise Refusal("sandbox-has-none")
    return scouts_card(request.ctx)
