"""Reader for `equip`, which says who carries an item from the store."""

from typing import Any

from bot.orders.arguments import common
from bot.orders.arguments.named import named_seats
from bot.orders.arguments.projects import in_the_works, too_soon
from bot.orders.order import Request
from bot.orders.projects.finding import players, take_effect
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.projects.wording import without_asides
from bot.parsing.scanner import values
from bot.parsing.text import words_in
from bot.views.projects.active import which_effect
from bot.views.projects.gear import equip_menu
from engine.campaign.projects.using import Equip
from engine.refusal import Refusal

_GROUPS = ["equip", "kinds"]
_CARRIERS = ("me", "seat", "player", "species", "kind")


def read_carriers(request: Request) -> Reading:
    ctx, rules = request.ctx, request.ctx.rules
    known: dict[str, Lexicon[Any]] = {
        "seat": named_seats(request.ctx),
        "species": names.creatures(rules),
        "player": players(request),
    }
    effects = rules.in_force | in_the_works(ctx)
    said = words_in(without_asides(request.arguments, _GROUPS, known | {"effect": names.lexicon_of(effects)}))
    carried = {id: effect for id, effect in rules.in_force.items() if effect.is_carried}
    id = take_effect(effects, said)
    plan = None if id in rules.in_force else ctx.campaign.projects.plan(id)
    if plan and (plan.private or not plan.draft.effect.is_carried):  # the receipt is for all to read
        raise too_soon(ctx, plan.id)
    if not carried and not plan:
        raise Refusal("no-gear")
    id = id or take_effect(carried, said, loosely=True)
    if id is None and len(carried) > 1:
        page = common.page_of(request)
        return which_effect(ctx, " ".join(["equip", *([] if page else said)]), list(carried), page or 1)
    id = id or next(iter(carried))
    found = common.marks(request, _GROUPS, " ".join(said), **known)
    common.only(request, found, "auto", "all", "nobody", *_CARRIERS)
    to = [
        who
        for mark in found
        if mark.kind in _CARRIERS
        for who in (ctx.seats if mark.kind == "me" else [mark.value])
    ]
    # "Гоблинам, остальное на склад" is a list like any other, but "гоблинам, потом кому угодно" is not.
    if to and not values(found, "auto"):
        return Equip(effect=id, to=tuple(to))
    if not to and values(found, "auto", "all", "nobody"):
        return Equip(effect=id, to=() if values(found, "nobody") else None)
    return equip_menu(ctx, id) if id in carried or plan else Equip(effect=id, to=())
