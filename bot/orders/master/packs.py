"""The orders about packs and newer bundled content. A pack itself comes as a file, with no order."""

from bot.orders.arguments import common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import ClearDeck, Reading
from bot.parsing.text import words
from bot.views.master.packs import how_to
from content.rulebook import bundled_rulebook
from engine.campaign.command import Role
from engine.campaign.master.packs import Renew


@order(
    "pack",
    "пак",
    "паки, дополнение, packs, homebrew",
    impact=Impact.LOOKS,
    needs_campaign=False,
    describes_file=True,
)
def pack(request: Request) -> Reading:
    if not words("removing").isdisjoint(request.words()):
        return ClearDeck(sure=False)
    return how_to(request.ctx)


@order(
    "deck",
    "колода",
    "убрать карты, убрать свои карты, remove cards",
    needs_campaign=False,
    timeless=True,
)
def deck(request: Request) -> Reading:
    common.nothing_more(request, *words("yes"), *words("removing"))
    return ClearDeck(sure=not words("yes").isdisjoint(request.words()))


@order("renew", "обновить", role=Role.MASTER, timeless=True)
def renew(request: Request) -> Reading:
    common.nothing_more(request, "правила", "контент", "содержимое", "rules", "content")
    return Renew(bundled=bundled_rulebook())
