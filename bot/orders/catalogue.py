"""Every order that the bot takes."""

from functools import cache
from types import ModuleType

from bot.orders import (
    army,
    battle,
    clock,
    crawl,
    crawl_things,
    desk,
    erasing,
    formation,
    general,
    grants,
    helping,
    linking,
    lords,
    master,
    missions,
    packs,
    picks,
    prisoners,
    raids,
    rewards,
    rules,
    swapping,
    tactics,
    turn,
)
from bot.orders.lexicon import Lexicon
from bot.orders.order import Order
from bot.orders.projects import answering, crafts, deciding, revising, ruling, using
from content.texts import voice


def _declared(*modules: ModuleType) -> dict[str, Order]:
    return {
        order.name: order for each in modules for order in vars(each).values() if isinstance(order, Order)
    }


_OF_CAMPAIGN = _declared(
    turn,
    army,
    swapping,
    crafts,
    using,
    revising,
    missions,
    packs,
    picks,
    lords,
    formation,
    tactics,
    battle,
    prisoners,
    general,
    helping,
    rules,
    master,
    clock,
    grants,
    desk,
    deciding,
    answering,
    ruling,
    rewards,
    raids,
    linking,
    erasing,
)
OF_CRAWL = _declared(crawl, crawl_things)
BY_NAME = _OF_CAMPAIGN | {name: order for name, order in OF_CRAWL.items() if name not in _OF_CAMPAIGN}
"""A name that both games declare is the campaign's here, and the crawl's for a hero underground."""
ORDERS = tuple(BY_NAME.values())
STAND_INS = {name: order for order in OF_CRAWL.values() for name in (order.name, *order.stands_in_for)}


@cache
def verbs() -> Lexicon[str]:
    spellings: dict[str, list[str]] = {}
    for order in (*_OF_CAMPAIGN.values(), *OF_CRAWL.values()):
        spellings.setdefault(order.name, []).extend(order.spellings)
    return Lexicon(spellings)


def menu(language: str) -> list[tuple[str, str]]:
    """Commands and their descriptions, for a platform's own command menu."""
    return [(order.name, voice(language)(f"help-{order.name}")) for order in ORDERS if order.listed]
