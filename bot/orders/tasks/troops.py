"""The order that picks the creatures a Lord takes on a mission or a scene."""

from collections import Counter

from bot.orders.arguments import common, creatures
from bot.orders.order import Request, order
from bot.orders.readings import Reading
from bot.parsing.text import words
from bot.views.tasks.receipts import troops_menu
from engine.campaign.command import Role
from engine.campaign.lords.sheet import TakeTroops
from engine.campaign.state import tally
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.species import Counts


@order("troops", "отряд", "взять с собой, беру с собой, detachment", role=Role.LORD)
def troops(request: Request) -> Reading:
    ctx, campaign = request.ctx, request.ctx.campaign
    said = request.words("армия", "армию", "армии", "army")
    named = common.take_seat(said)
    away = [seat for seat in ctx.seats if campaign.outing(campaign.lords[seat].task)]
    if not away:
        raise Refusal("no-outing")
    seat = common.own_seat(request, named, away.__contains__, " ".join(said))
    if not said:
        return troops_menu(ctx, seat)
    return TakeTroops(seat=seat, troops=_detachment(request, seat, said))


def _detachment(request: Request, seat: Seat, said: list[str]) -> Counts | None:
    """None for the whole army, however it changes."""
    army = tally(request.ctx.campaign.army)
    if set(said) <= words("all"):
        return None
    if set(said) <= words("unescorted"):
        return {}
    head, *rest = [word for word in said if word not in words("all")] or said
    if head in words("except", "without") and rest:
        return creatures.all_but(request, army, rest)
    if head in words("half"):
        named = [item.species for item in creatures.listed(request, " ".join(rest)).items] if rest else army
        return dict(Counter(sorted(Counter({key: army.get(key, 1) for key in named}).elements())[::2]))
    found = creatures.listed(request, " ".join(said), prefer=army.__contains__)
    return creatures.counted_among(request, found, army, "how-many-to-take", f"{{}} {seat}")
