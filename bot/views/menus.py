"""Menus that many orders share: a long list in pages, and "how many?"."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil

from bot.chat.message import Button, Line, Message, Row, grid, message
from bot.views.context import ViewContext
from engine.campaign.lords.names import Bearer
from engine.species import Counts

PAGE = 8
_COUNTS = (1, 2, 3, 5, 10)


def handle(creature: int) -> str:
    """What a button calls a named creature by, since a name could be read as further orders."""
    return f"id{creature}"


def spelled(counts: Counts, named: Sequence[Bearer] = ()) -> str:
    """Creatures in the form that buttons use. The `named` are among those counted."""
    rest = Counter(counts) - Counter(each.species or "" for each in named) if named else counts
    handles = [handle(each.id) for each in named if each.id]
    return ", ".join([*handles, *(f"{count} {species}" for species, count in rest.items())])


def paged(
    ctx: ViewContext,
    keys: Sequence[str],
    page: int,
    order: str,
    button: Callable[[str], Button],
    back: str,
    *extra: Button,
) -> tuple[Sequence[str], list[Row]]:
    """One page of a list too long for a keyboard, with a button that turns the pages in a ring."""
    size = PAGE - len(extra) if keys[PAGE:] else PAGE
    pages = max(1, ceil(len(keys) / size))
    page = (page - 1) % pages + 1
    shown = keys[(page - 1) * size : page * size]
    turn = (
        ctx.button("more", f"{order} page {page % pages + 1}", page=page, pages=pages) if pages > 1 else None
    )
    return shown, [*grid([*map(button, shown), *extra]), *grid([turn, ctx.button("back", back)])]


def how_many(
    ctx: ViewContext, lines: Sequence[str | Line], order: str, counts: list[int], back: str
) -> Message:
    """Asks for the number that `{}` stands for in the order."""
    buttons = [ctx.labelled(str(count), order.replace("{}", str(count))) for count in counts]
    return message(
        *lines,
        rows=[*grid(buttons, 5), [ctx.button("back", back)]],
        question=ctx.question(order),
        menu_of=ctx.reader_id,
    )


def up_to(most: int) -> list[int]:
    return [*[count for count in _COUNTS if count < most][:4], most]
