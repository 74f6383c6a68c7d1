"""The master's own content. A pack itself comes as a file, with no order."""

from bot.orders import arguments
from bot.orders.order import Impact, Reading, Request, order
from bot.views.packs import how_to
from content.pack import bundled_rulebook
from engine.campaign.packs import Renew
from engine.campaign.table import Role


@order("pack", "пак", "паки, дополнение, packs, homebrew", impact=Impact.LOOKS, needs_campaign=False)
def pack(request: Request) -> Reading:
    return how_to(request.scene)


@order("renew", "обновить", role=Role.MASTER, timeless=True)
def renew(request: Request) -> Reading:
    arguments.nothing_more(request, "правила", "контент", "содержимое", "rules", "content")
    return Renew(bundled=bundled_rulebook())
