"""The order by which a group's admin claims a campaign."""

from bot.orders.arguments import asides
from bot.orders.order import Request, order
from bot.orders.readings import Claiming, Reading
from engine.campaign.lords.takeover import CancelClaim


@order(
    "takeover",
    "перехватить",
    "перехват, перехватить ведение, перехватить игру, перехватить кампанию",
    timeless=True,
    guided=False,
)
def takeover(request: Request) -> Reading:
    if request.words() in (["cancel"], ["отмена"]):
        return CancelClaim()
    asides.bare(request)
    return Claiming()
