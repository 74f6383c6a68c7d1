"""The /sheet order."""

from bot.orders.order import Request, order
from bot.orders.readings import Reading, SheetGiven
from engine.campaign.command import Role


@order("sheet", "лист", role=Role.MASTER, timeless=True, verbatim=True)
def sheet(_: Request) -> Reading:
    return SheetGiven()
