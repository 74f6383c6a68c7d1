"""Reader of the creatures that an order names. It asks which are meant, and how many."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.chat.message import Button, Message, capital, grid, message, shorten
from bot.orders.arguments.common import not_understood
from bot.orders.arguments.projects import require_born
from bot.orders.order import Asking, Impact, Request
from bot.parsing import names
from bot.parsing.creature_list import EVERYONE, CreatureList, Item, read_creatures
from bot.parsing.text import tokens, words
from bot.views.army.bestiary import unmet_line
from bot.views.context import ViewContext
from engine.species import Counts


def listed(
    request: Request,
    text: str | None = None,
    prefer: Callable[[str], bool] | None = None,
    within: str = "{}",
    *,
    shares: bool = False,
) -> CreatureList:
    """A list in which every name has one meaning. `prefer` drops readings that the order cannot have.

    `within` is the order's arguments with `{}` for the list, so that a question about it keeps the others.
    """
    text = request.arguments if text is None else text
    found = read_creatures(text, request.ctx.rules, shares=shares)
    if _gives_a_secret_away(request, found):
        found = read_creatures(text, request.ctx.shown_rules(), shares=shares)
    if not found.items and found.aside.unread:
        raise not_understood(request, found.aside.unread)
    if not found.items:
        raise request.misused("no-creatures")
    if len(found.clear) < len(found.items):
        for item in found.items:
            if not item.readings:
                require_born(request.ctx, item.said)
        bestiary = list(names.bestiary(request.ctx.shown_rules()))
        raise Asking(_unclear(request, found, bestiary, prefer or (lambda _: True), within))
    ctx, order = request.ctx, _filled(request, within, found.spelled())
    if found.aside.unread:
        line = ctx.say("extra-words", text=shorten(", ".join(found.aside.unread), 60))
        raise Asking(message(line, rows=[[_only(ctx, found, order)]], question=ctx.question(order)))
    if found.aside.corrected and request.order.impact is not Impact.LOOKS:
        # What a correction takes back is inferred, so it is read back first.
        line = ctx.say("corrected", creatures=", ".join(_described(ctx, item) for item in found.items))
        raise Asking(message(line, rows=[[ctx.button("thats-right", order)]], question=ctx.question(order)))
    return found


def _gives_a_secret_away(request: Request, found: CreatureList) -> bool:
    """Whether the answer would describe an unmet enemy, or name one that its author has not named."""
    ctx = request.ctx
    if ctx.is_master and request.order.name != "bestiary":
        return False  # the master may field one in the open, and so announce it
    looks = request.order.impact is Impact.LOOKS
    return any(
        ("creatures", key) in ctx.shown_rules().secret
        for item in found.items
        if looks or not item.exact or item.readings[1:]
        for key in item.readings
    )


def _described(ctx: ViewContext, item: Item) -> str:
    if isinstance(item.quantity, int):
        return ctx.creatures({item.species: item.quantity})
    name = ctx.say("everyone") if item.species == EVERYONE else ctx.species(item.species)
    return ctx.say("share", name=name, divisor=item.divisor) if item.quantity == "all" else name


def _only(ctx: ViewContext, found: CreatureList, order: str) -> Button:
    """The button for the clear part of a list."""
    counts = {each.species: each.quantity for each in found.clear if isinstance(each.quantity, int)}
    if len(counts) == len(found.clear):
        return ctx.button("only-these", order, creatures=ctx.creatures(counts))
    return ctx.button("the-rest", order)


def _filled(request: Request, within: str, creatures: str) -> str:
    return f"{request.order.name} {within.replace('{}', creatures, 1)}"


def _unclear(
    request: Request, found: CreatureList, known: list[str], prefer: Callable[[str], bool], within: str
) -> Message:
    ctx, order = request.ctx, partial(_filled, request, within)
    item = next(item for item in found.items if len(item.readings) != 1)
    lexicon, name = names.lexicon_of(ctx.rules.creatures), item.said.split()
    within_name = [key for word in name for key in lexicon.exactly([word])]
    near = (key for key in dict.fromkeys(within_name or lexicon.nearest(name)) if key in known)
    guesses = list(item.readings or near)
    buttons = [
        ctx.labelled(capital(ctx.species(key)), order(found.spelled(item, item.naming(key))))
        for key in ([key for key in guesses if prefer(key)] or guesses)[:6]
    ]
    said = shorten(item.said, 40)
    if item.readings:
        question = ctx.question(order(found.spelled(item, item.naming("{}"))))
        return message(ctx.say("which-creature", text=said), rows=grid(buttons), question=question)
    if found.clear:
        buttons.insert(0, _only(ctx, found, order(found.spelled())))
    return message(
        ctx.say("unknown-creature", text=said),
        unmet_line(ctx) if request.order.impact is Impact.LOOKS else None,
        rows=[*grid(buttons, 1), [ctx.button("bestiary", "bestiary")]],
    )


def own_up(request: Request, found: CreatureList) -> None:
    """Tells the author how loosely spelled names were read, and which words were passed over."""
    say = request.ctx.say
    for item in found.items:
        if not item.exact:
            request.notes.append(say("read-as", text=item.said, name=request.ctx.species(item.species)))
    if found.aside.passed_over:
        request.notes.append(say("passed-over", text=shorten(", ".join(found.aside.passed_over), 60)))


def counted(
    request: Request, found: CreatureList, most: Callable[[str], int], ask: Callable[[Item], Message]
) -> Counts:
    """Asks about a plural with no number, and about "всех крыс". Only "сколько можно" takes the `most`."""
    is_utmost = bool(words("utmost") & set(tokens(request.arguments)))
    counts: Counter[str] = Counter()
    for item in found.items:
        is_open = item.quantity == "some" or (item.quantity == "all" and not is_utmost)
        if is_open and most(item.species):
            raise Asking(ask(item))
        # Where there are none to be had, asking for one lets the engine say why.
        counts[item.species] += item.quantity if isinstance(item.quantity, int) else most(item.species) or 1
    own_up(request, found)
    return dict(counts)


def asking_for(request: Request, found: CreatureList, item: Item, within: str = "{}") -> str:
    """The order with `{}` for this item's number."""
    return _filled(request, within, found.spelled(item, f"{{}} {item.species}"))
