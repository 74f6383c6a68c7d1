"""Readers for the arguments that many orders share: seats, numbers, pages and scanned words."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from bot.chat.message import Button, Message, capital, grid, message, shorten
from bot.orders.arguments.named import found_in
from bot.orders.order import Asking, Request, Unclear
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.scanner import Scanned, scan, values
from bot.parsing.text import DIE, fold, words
from bot.views.context import ViewContext
from bot.views.general.next_step import seat_buttons
from engine.motivation import Seat

_PAGE = re.compile(r"\bpage (\d+)\s*$")


def not_understood(request: Request, said: list[str], order: str | None = None) -> Asking:
    """Words left over are never skipped in silence: the rest of the order is offered as a button."""
    ctx, name = request.ctx, request.order.name
    # The tokens of a die are its letter and its numbers.
    dice = {
        letter: die[0]
        for die in DIE.finditer(fold(request.arguments))
        for letter in die[0]
        if letter.isalpha()
    }
    said = [dice.get(word, word) for word in said]
    label = ctx.say("guess-title", order=name, verb=capital(request.order.spelling(ctx.say.language)))
    return Unclear(
        message(
            ctx.say("extra-words", text=shorten(" ".join(said), 60)),
            ctx.say("for-example", usage=ctx.say(f"usage-{name}")),
            rows=[[ctx.labelled(label, order or request.order.on_button)]],
        )
    )


def nothing_more(request: Request, *ignored: str) -> None:
    if left := request.words(*ignored):
        raise not_understood(request, left)


def take_seat(ctx: ViewContext, said: list[str]) -> Seat | None:
    """Takes a seat's or a Lord's name out of the words."""
    for bearer, start, end in found_in(ctx, said):
        if bearer.seat:
            del said[start:end]
            return bearer.seat
    for word in said:
        if seat := names.seats().match([word]).only:
            said[:] = [other for other in said if names.seats().match([other]).only != seat]
            return seat
    return None


def take_seats(ctx: ViewContext, said: list[str]) -> list[Seat]:
    seats = list(iter(lambda: take_seat(ctx, said), None))
    if seats[1:]:
        said[:] = [word for word in said if word not in words("and")]
    return seats


def own_seat(request: Request, named: Seat | None, likely: Callable[[Seat], object], rest: str = "") -> Seat:
    """The seat that an order is for: the one named, or the only one for which it is `likely`."""
    ctx = request.ctx
    if named:
        return named
    seats = [seat for seat in ctx.seats if likely(seat)] or ctx.seats
    if len(seats) == 1:
        return seats[0]
    buttons = seat_buttons(ctx, f"{request.order.name} {rest}".strip(), seats)
    raise which_seat(ctx, buttons, f"{request.order.name} {rest} {{}}")


def which_seat(ctx: ViewContext, buttons: Sequence[Button], order: str) -> Asking:
    question = ctx.question(order)
    return Asking(
        message(ctx.say("which-seat"), rows=grid(buttons), question=question, menu_of=ctx.reader_id)
    )


def answerable(request: Request, menu: Message) -> Message:
    """A menu that also takes the order's arguments as a typed answer."""
    return menu.model_copy(update={"question": request.ctx.question(f"{request.order.name} {{}}")})


def all_at_once(request: Request, orders: Sequence[str]) -> Asking:
    """One typed order makes one command, so several are put on a button."""
    ctx = request.ctx
    order = "\n".join(orders)
    return Asking(
        message(
            ctx.say("several-orders", count=len(orders)),
            rows=[[ctx.button("all-at-once", order)]],
            question=ctx.question(order),
            menu_of=ctx.reader_id,
        )
    )


def page_of(request: Request) -> int | None:
    """The menu page that is asked for; None if there are other arguments."""
    match request.words():
        case []:
            return 1
        case [word, number] if word in words("page") and numbers.is_number(number):
            return numbers.count(number)
    return None


def without_page(text: str) -> tuple[str, int]:
    """A menu's "more" button ends with the page that it asks for."""
    found = _PAGE.search(text)
    return (text[: found.start()], numbers.count(found[1])) if found else (text, 1)


def one_number(request: Request, *ignored: str) -> int | None:
    match numbers.in_digits([word.lstrip("#") for word in request.words(*ignored)]):
        case []:
            return None
        case [number] if numbers.is_number(number):
            return numbers.count(number)
        case said:
            raise not_understood(request, said)


def marks(
    request: Request, groups: Sequence[str], text: str | None = None, **lexicons: Lexicon[Any]
) -> list[Scanned]:
    """The arguments word by word. A word that means nothing here stops the order."""
    found = scan(request.arguments if text is None else text, groups, lexicons)
    if unread := values(found, "unread"):
        raise not_understood(request, unread)
    return found


def only(request: Request, found: Sequence[Scanned], *kinds: str) -> None:
    """Stops the order if it has parts of any other kind."""
    if left := [mark.said for mark in found if mark.kind not in (*kinds, "break")]:
        raise not_understood(request, left)
