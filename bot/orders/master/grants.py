"""The orders by which the master gives motivation or takes it away."""

from dataclasses import replace

from bot.chat.message import Message, grid, message
from bot.orders.arguments import asides, common
from bot.orders.arguments.durations import require_one_duration
from bot.orders.arguments.named import named_seats
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, values
from bot.views.context import ViewContext
from bot.views.menus import how_many
from engine.campaign.army.pool import Grant
from engine.campaign.command import Role
from engine.campaign.season_content import LONGEST_BOON
from engine.motivation import Amounts, Currency
from engine.refusal import Refusal

_GRANTS = [-5, -1, 1, 5, 10]


def wording() -> asides.Wording:
    return asides.Wording(("grant",), {"currency": names.currencies(), "seat": names.seats()})


@order(
    "grant",
    "выдать",
    "выдай, выдаю, выдаём, начислить, начисли, начисляю, накинуть, накинь, накидываю, дать, дай, give",
    role=Role.MASTER,
    impact=Impact.ADDS,
)
def grant(request: Request) -> Reading:
    return _change(request, taking=False)


@order(
    "revoke",
    "отнять",
    "отними, отнимаю, забрать, забери, забираю, списать, спиши, списываю, вычесть, вычти, вычитаю, "
    "оштрафовать, штрафую, take away",
    role=Role.MASTER,
    impact=Impact.ADDS,
)
def revoke(request: Request) -> Reading:
    return _change(request, taking=True)


def _change(request: Request, *, taking: bool) -> Reading:
    parts = asides.split(request.ctx, request.arguments, wording())
    found = asides.outline(request.ctx, parts.order, wording())
    if parts.aside and not (parts.is_set_off and values(found, "currency", "every")):
        _require_motivation(request, taking=taking)
        everything = asides.outline(request.ctx, request.arguments, wording())
        strange = values(everything, "unread")
        if strange and not values(everything, "currency", "every"):
            raise request.misused("unknown-currency", text=strange[0])
        if not values(found, "currency", "every"):
            raise common.not_understood(request, strange or [parts.aside])
    if stray := [mark.said for mark in found if mark.kind in ("ordinal", "unread")]:
        raise common.not_understood(request, stray)
    # The pool is shared, so it does not matter whom the motivation is said to be for.
    if values(found, "hash", "seat"):
        request.notes.append(request.ctx.say("pool-is-shared"))
    require_one_duration(found)
    turns = _take_turns(found)
    said = [mark for mark in found if mark.kind in ("number", "currency", "every")]
    if not values(said, "currency", "every") or len(said) == 1:
        return _menu(request, said, turns)
    amounts = _amounts(request, said)
    if taking or values(found, "loss"):
        amounts = {currency: -abs(amount) for currency, amount in amounts.items()}
    asides.pass_over(request, parts, wording())
    return Grant(amounts=amounts, turns=turns)


def _require_motivation(request: Request, *, taking: bool) -> None:
    """Offers the order that does give experience, levels or creatures."""
    ctx = request.ctx
    edit = asides.Wording(("edit",), {"seat": named_seats(ctx), "species": names.creatures(ctx.rules)})
    found = asides.outline(ctx, asides.split(ctx, request.arguments, edit).order, edit)
    what = values(found, "what")
    if not (what or values(found, "species")):
        return
    name, verb = ("reward", "") if what == ["xp"] and not taking else ("edit", "remove" if taking else "add")
    meant = next(each for each in request.catalogue if each.name == name)
    arguments = f"{verb} {request.arguments}".strip()
    label = f"{meant.typed(ctx.say.language)} {'−' * taking}{request.arguments}"
    meant.read(replace(request, order=meant, arguments=arguments, notes=[]))  # it may have a better question
    raise asides.offering(ctx, ctx.say("not-a-grant"), buttons=[ctx.labelled(label, f"{name} {arguments}")])


def _take_turns(found: list[Scanned]) -> int | None:
    """Takes "на 3 хода" out of the marks. "На ход" is one."""
    place = next((place for place, mark in enumerate(found) if mark.kind == "turns"), None)
    if place is None:
        return None
    count = found[place - 1].value if place and found[place - 1].kind == "number" else None
    # In "золота 4 на ход" the number is the amount.
    if count is None or (found[place].value == "one" and not count.endswith("1")):
        return 1
    turns = numbers.whole(found.pop(place - 1).value)
    if not 1 <= turns <= LONGEST_BOON:
        raise Refusal("out-of-range", value=turns, least=1, most=LONGEST_BOON)
    return turns


def _amounts(request: Request, said: list[Scanned]) -> Amounts:
    """One number is for every kind that is named. Otherwise each kind has its own."""
    counts = [numbers.whole(each) for each in values(said, "number")]
    kinds = [mark for mark in said if mark.kind != "number"]
    if len(counts) == 1:
        counts *= len(kinds)
    if len(counts) != len(kinds):
        raise common.not_understood(request, [mark.said for mark in said])
    total: Amounts = {}
    for count, kind in zip(counts, kinds, strict=True):
        for currency in _currencies(kind):
            total[currency] = total.get(currency, 0) + count
    return total


def _currencies(mark: Scanned) -> list[Currency]:
    return list(Currency) if mark.kind == "every" else [Currency(mark.value)]


def _menu(request: Request, said: list[Scanned], turns: int | None) -> Message:
    ctx, name = request.ctx, request.order.name
    duration = f" {turns} turns" if turns else ""
    if said and said[0].kind != "number":
        line = ctx.say("grant-how-much", currency=", ".join(map(ctx.currency, _currencies(said[0]))))
        counts = [count for count in _GRANTS if count > 0 or name == "grant"]
        return how_many(ctx, [line], f"{name} {{}} {said[0].said}{duration}", counts, name)
    if said[1:]:
        raise common.not_understood(request, [mark.said for mark in said])
    return _which_currency(ctx, " ".join([name, *values(said, "number")]), duration)


def _which_currency(ctx: ViewContext, before: str, after: str) -> Message:
    buttons = [ctx.labelled(ctx.currency(each), f"{before} {each}{after}") for each in Currency]
    rows = [*grid(buttons), (ctx.button("back", "edit"),)]
    return message(ctx.say("grant-menu"), rows=rows, menu_of=ctx.reader_id)
