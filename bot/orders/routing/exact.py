"""Finding the orders that are given only by their exact spelling, right after a slash.

Their verbs are everyday words of a story, so no sentence is searched for them.
"""

import re
from functools import cache

from bot.orders.catalogue import ORDERS
from bot.orders.order import Order


@cache
def _by_spelling() -> dict[str, Order]:
    return {spelling: order for order in ORDERS if order.exact for spelling in order.spellings}


@cache
def _pattern() -> re.Pattern[str]:
    spellings = "|".join(sorted(_by_spelling(), key=len, reverse=True))
    return re.compile(rf"({spellings})(?:@\w+)?(?![\w-])[ \t]*:?\s*", re.IGNORECASE)


def exact_order(body: str) -> tuple[Order, str] | None:
    """The order that the text opens with, and the rest of the text."""
    found = _pattern().match(body)
    order = _by_spelling().get(found[1].lower()) if found else None
    return (order, body[found.end() :].strip()) if found and order else None
