"""The master gives motivation, or takes it away."""

from bot.chat.message import grid, message
from bot.orders.arguments import common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.text import words
from bot.views.menus import how_many
from engine.campaign.army.pool import Grant
from engine.campaign.command import Role
from engine.motivation import Amounts, Currency

_GRANTS = [-5, -1, 1, 5, 10]


@order(
    "grant",
    "выдать",
    "выдай, выдаю, начислить, начисли, дать, дай, give",
    role=Role.MASTER,
    impact=Impact.ADDS,
)
def grant(request: Request) -> Reading:
    ctx = request.ctx
    said = numbers.in_digits(
        request.words(*words("and"), "мотивации", "очков", "единиц", "вида", "motivation")
    )
    amounts = [numbers.whole(word) for word in said if numbers.is_number(word)]
    kinds = [_currencies(request, word) for word in said if not numbers.is_number(word)]
    if not kinds:
        prefix = " ".join([request.order.name, *said[:1]])
        buttons = [ctx.labelled(ctx.currency(each), f"{prefix} {each}") for each in Currency]
        rows = [*grid(buttons), (ctx.button("back", "edit"),)]
        return message(ctx.say("grant-menu"), rows=rows, menu_of=ctx.reader_id)
    if not amounts and len(kinds) == 1:
        line = ctx.say("grant-how-much", currency=", ".join(map(ctx.currency, kinds[0])))
        name = request.order.name
        counts = [count for count in _GRANTS if count > 0 or name == "grant"]
        return how_many(ctx, [line], f"{name} {{}} {said[0]}", counts, name)
    if len(amounts) == 1:
        amounts *= len(kinds)
    if len(amounts) != len(kinds):
        raise common.not_understood(request, said)
    total: Amounts = {}
    for amount, currencies in zip(amounts, kinds, strict=True):
        for currency in currencies:
            total[currency] = total.get(currency, 0) + amount
    return Grant(amounts=total)


@order(
    "revoke",
    "отнять",
    "отними, отнимаю, забрать, забери, забираю, списать",
    role=Role.MASTER,
    impact=Impact.ADDS,
)
def revoke(request: Request) -> Reading:
    reading = grant.read(request)
    if not isinstance(reading, Grant):
        return reading
    return Grant(amounts={currency: -abs(amount) for currency, amount in reading.amounts.items()})


def _currencies(request: Request, word: str) -> tuple[Currency, ...]:
    if word in words("all") or word in ("каждого", "каждой", "each"):
        return tuple(Currency)
    if currency := names.currencies().match([word]).only:
        return (currency,)
    raise request.misused("unknown-currency", text=word)
