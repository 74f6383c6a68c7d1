"""Arguments that many orders share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bot.orders import names, numbers
from bot.orders.creature_list import CreatureList, read_creatures
from bot.orders.lexicon import Lexicon
from bot.orders.order import Asking, Request
from bot.orders.scanning import Mark, scan, values
from bot.orders.text import words
from bot.views.guidance import seat_buttons
from bot.views.message import Message, Question, grid, message, shorten
from bot.views.scene import capital
from engine.motivation import Seat
from engine.refusal import Refusal


def not_understood(request: Request, said: list[str], order: str | None = None) -> Asking:
    """Words left over are never skipped in silence: the rest of the order is offered as a button."""
    scene, name = request.scene, request.order.name
    label = f"/{request.order.spelling(scene.say.language)}"
    return Asking(
        message(
            scene.say("extra-words", text=shorten(" ".join(said), 60)),
            scene.say("for-example", usage=scene.say(f"usage-{name}")),
            rows=[[scene.labelled(label, order or name)]],
        )
    )


def nothing_more(request: Request, *ignored: str) -> None:
    if left := request.words(*ignored):
        raise not_understood(request, left)


def take_seat(said: list[str]) -> Seat | None:
    """Takes a seat's name out of the words."""
    for word in said:
        if seat := names.seats().match([word]).only:
            said[:] = [other for other in said if names.seats().match([other]).only != seat]
            return seat
    return None


def take_seats(said: list[str]) -> list[Seat]:
    seats = list(iter(lambda: take_seat(said), None))
    if seats[1:]:
        said[:] = [word for word in said if word not in words("and")]
    return seats


def own_seat(request: Request, named: Seat | None, likely: Callable[[Seat], object], rest: str = "") -> Seat:
    """The seat that an order is for: the one named, or the only one for which it is `likely`."""
    scene = request.scene
    if named:
        return named
    seats = [seat for seat in scene.seats if likely(seat)] or scene.seats
    if len(seats) == 1:
        return seats[0]
    buttons = seat_buttons(scene, f"{request.order.name} {rest}".strip(), seats)
    assert scene.reader
    question = {"person": scene.reader.id, "order": f"{request.order.name} {rest} {{}}"}
    raise Asking(
        message(scene.say("which-seat"), rows=grid(buttons), question=question, menu_of=scene.reader.id)
    )


def all_at_once(request: Request, orders: Sequence[str]) -> Asking:
    """One typed order makes one command, so several are put on a button."""
    scene = request.scene
    assert scene.reader
    order = "\n".join(orders)
    return Asking(
        message(
            scene.say("several-orders", count=len(orders)),
            rows=[[scene.button("all-at-once", order)]],
            question=Question(person=scene.reader.id, order=order),
            menu_of=scene.reader.id,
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


def one_number(request: Request, *ignored: str) -> int | None:
    match numbers.in_digits([word.lstrip("#") for word in request.words(*ignored)]):
        case []:
            return None
        case [number] if numbers.is_number(number):
            return numbers.count(number)
        case said:
            raise not_understood(request, said)


def creatures(
    request: Request,
    text: str | None = None,
    prefer: Callable[[str], bool] | None = None,
    within: str = "{}",
) -> CreatureList:
    """A list in which every name has one meaning. `prefer` drops readings that the order cannot have.

    `within` is the order's arguments with `{}` for the list, so that a question about it keeps the others.
    """
    bestiary = {key: each for key, each in request.scene.rules.creatures.items() if each.role != "lord"}
    found = read_creatures(request.arguments if text is None else text, bestiary)
    if not found.items:
        raise Refusal("no-creatures", usage=request.scene.say(f"usage-{request.order.name}"))
    if len(found.clear) < len(found.items):
        raise Asking(_unclear(request, found, list(bestiary), prefer or (lambda _: True), within))
    return found


def _filled(request: Request, within: str, creatures: str) -> str:
    return f"{request.order.name} {within.replace('{}', creatures, 1)}"


def _unclear(
    request: Request, found: CreatureList, known: list[str], prefer: Callable[[str], bool], within: str
) -> Message:
    scene, order = request.scene, partial(_filled, request, within)
    item = next(item for item in found.items if len(item.readings) != 1)
    guesses = item.readings or names.lexicon_of(scene.rules.creatures).nearest(item.said.split())
    guesses = [key for key in guesses if key in known]
    level = f" level {item.level}" if item.level else ""
    buttons = [
        scene.labelled(
            capital(scene.species(key)), order(found.spelled(item, f"{item.quantity} {key}{level}"))
        )
        for key in ([key for key in guesses if prefer(key)] or guesses)[:6]
    ]
    said = shorten(item.said, 40)
    if item.readings:
        assert scene.reader
        question = {
            "person": scene.reader.id,
            "order": order(found.spelled(item, f"{item.quantity} {{}}{level}")),
        }
        return message(scene.say("which-creature", text=said), rows=grid(buttons), question=question)
    counts = {each.species: each.quantity for each in found.clear if isinstance(each.quantity, int)}
    if found.clear and len(counts) == len(found.clear):
        buttons.insert(
            0, scene.button("only-these", order(found.spelled()), creatures=scene.creatures(counts))
        )
    elif found.clear:
        buttons.insert(0, scene.button("the-rest", order(found.spelled())))
    return message(
        scene.say("unknown-creature", text=said),
        rows=[*grid(buttons, 1), [scene.button("bestiary", "bestiary")]],
    )


def remarks(request: Request, found: CreatureList) -> None:
    """Tells the author how loosely spelled names were read, and which words were passed over."""
    say = request.scene.say
    for item in found.items:
        if not item.exact:
            request.notes.append(say("read-as", text=item.said, name=request.scene.species(item.species)))
    if found.remark:
        request.notes.append(say("passed-over", text=shorten(found.remark, 60)))


def marks(
    request: Request, groups: Sequence[str], text: str | None = None, **lexicons: Lexicon[Any]
) -> list[Mark]:
    """The arguments word by word. A word that means nothing here stops the order."""
    found = scan(request.arguments if text is None else text, groups, lexicons)
    if unread := values(found, "unread"):
        raise not_understood(request, unread)
    return found


def only(request: Request, found: Sequence[Mark], *kinds: str) -> None:
    """Stops the order if it has parts of any other kind."""
    if left := [mark.said for mark in found if mark.kind not in (*kinds, "break")]:
        raise not_understood(request, left)


def one(request: Request, found: Sequence[Mark], kind: str) -> str | None:
    """Stops the order if it gives two different values."""
    if len(given := set(values(found, kind))) > 1:
        raise Refusal("one-of", text=", ".join(mark.said for mark in found if mark.kind == kind))
    return next(iter(given), None)


def named_seat(request: Request, found: Sequence[Mark]) -> Seat | None:
    seat = one(request, found, "seat")
    return Seat(seat) if seat else None
