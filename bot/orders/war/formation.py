"""The formation, as people write it: "1: гоблины, 2: 3 крысы", "бесов назад", "бес верхом на волколаке"."""

import re

from bot.chat.message import Message, message
from bot.orders.arguments import common
from bot.orders.order import Asking, Request, order
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, first, rank_in, rank_number, values
from bot.views.war.formation import formation_view, place_menu
from engine.campaign.command import Role
from engine.campaign.state import Pin, tally
from engine.campaign.war.tactics import SetFormation
from engine.refusal import Refusal

_WHENCE = ("из", "from")


@order(
    "formation",
    "строй",
    "построение, построить, построй, расстановка, расставить, переставить, переставь, перестроить, line up",
    role=Role.LORD,
    literal=True,
)
def formation(request: Request) -> Reading:
    ctx = request.ctx
    if page := common.page_of(request):
        return formation_view(ctx, page)
    text = re.sub(r"\b(\d)\s*(?:[:)—–-](?!\d)|\.(?=\s))", r" rank \1 ,", request.chosen)
    found = common.marks(request, ("formation", "ranks"), text, species=names.creatures(ctx.rules))
    species = values(found, "species")
    if first(found, "me") is not None:
        raise Asking(_own_place(request, found))
    if first(found, "auto") is not None:
        return SetFormation(pins=tuple(Pin(species=key) for key in dict.fromkeys(species)))
    pins = _pins(request, _parts(_with_the_rest(request, found)))
    if len(pins) == 1 and pins[0].rank is None and pins[0].rides is None:
        return place_menu(ctx, pins[0].species)
    for pin in pins:
        if pin.rank is None and pin.rides is None:
            raise Refusal("which-rank", species=pin.species)
    if not pins:
        raise request.misused("no-creatures")
    return SetFormation(pins=tuple(pins))


def _own_place(request: Request, found: list[Scanned]) -> Message:
    """A Lord's rank is a part of going to battle, which takes the turn's task."""
    ctx = request.ctx
    rank = None if values(found, "species") else rank_in(found)
    button = ctx.button("fight", f"fight rank {rank}" if rank else "fight some")
    return message(ctx.say("own-place"), rows=[[button]])


def _with_the_rest(request: Request, found: list[Scanned]) -> list[Scanned]:
    """Spells out "остальных" and a lone "всех". In "всех крыс" the word adds nothing."""
    named = values(found, "species")
    others = [Scanned("species", key, key) for key in tally(request.ctx.campaign.army) if key not in named]
    spelled: list[Scanned] = []
    for mark, after in zip(found, [*found[1:], None], strict=False):
        if mark.kind != "rest":
            spelled.append(mark)
        elif not after or after.kind not in ("species", "rest"):
            spelled += others
    return spelled


def _parts(found: list[Scanned]) -> list[int | Pin]:
    """Ranks and groups, in the order given."""
    parts: list[int | Pin] = []
    kinds = ["", *(mark.kind for mark in found), ""]
    count = None
    for place, mark in enumerate(found):
        before, after = kinds[place], kinds[place + 2]
        if mark.kind == "number" and after == "species" and before not in ("into", "rank"):
            count = numbers.count(mark.value)
        elif mark.kind != "species" and before == "into" and found[place - 1].said in _WHENCE:
            continue  # where they stand now
        elif mark.kind in ("number", "ordinal", "place"):
            parts.append(rank_number(mark.value))
        elif mark.kind == "species" and before == "ride" and parts and isinstance(parts[-1], Pin):
            parts[-1] = parts[-1].model_copy(update={"rides": mark.value})
        elif mark.kind == "species":
            parts.append(Pin(species=mark.value, count=count))
            count = None
    return parts


def _pins(request: Request, parts: list[int | Pin]) -> list[Pin]:
    """A rank governs the groups after it if the order starts with one, and otherwise those before it."""
    leads = bool(parts) and isinstance(parts[0], int)
    pins: list[Pin] = []
    rank, used = None, True
    for part in parts if leads else reversed(parts):
        if isinstance(part, Pin):
            pins.append(part.model_copy(update={"rank": rank}))
            used = True
        elif used:
            rank, used = part, False
        else:
            break
    if not used:
        raise request.misused("rank-without-creatures", rank=rank)
    return pins if leads else pins[::-1]
