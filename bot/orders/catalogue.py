"""The catalogue of every order that the bot takes."""

from functools import cache
from types import ModuleType

from bot.chat.platform import MenuKind
from bot.orders.army import hiring, prisoners, swapping
from bot.orders.crawl import items, party
from bot.orders.general import common, dice, help, linking, rules
from bot.orders.lords import equipment, names, picks
from bot.orders.master import campaign, desk, erasing, grants, packs, species, takeover
from bot.orders.master.sheet import order as sheet
from bot.orders.order import Order
from bot.orders.projects import active, answering, crafts, deciding, editing, translating, using
from bot.orders.story import board, checks, enemy_orders, narration, scenes
from bot.orders.tasks import missions, rewards, troops
from bot.orders.turn import clock, strategy
from bot.orders.war import actions, formation, raids, scouts, tactics
from bot.parsing.lexicon import Lexicon
from content.texts import voice


def _declared(*modules: ModuleType) -> dict[str, Order]:
    return {
        order.name: order for each in modules for order in vars(each).values() if isinstance(order, Order)
    }


_OF_CAMPAIGN = _declared(
    strategy,
    hiring,
    swapping,
    crafts,
    using,
    editing,
    translating,
    missions,
    troops,
    packs,
    species,
    picks,
    equipment,
    names,
    formation,
    tactics,
    actions,
    prisoners,
    common,
    dice,
    help,
    rules,
    campaign,
    clock,
    grants,
    desk,
    sheet,
    deciding,
    answering,
    active,
    rewards,
    raids,
    scouts,
    narration,
    scenes,
    checks,
    board,
    enemy_orders,
    linking,
    erasing,
    takeover,
)
OF_CRAWL = _declared(party, items)
BY_NAME = _OF_CAMPAIGN | {name: order for name, order in OF_CRAWL.items() if name not in _OF_CAMPAIGN}
"""A name that both games declare is the campaign's here, and the crawl's for a hero underground."""
ORDERS = tuple(BY_NAME.values())
STAND_INS = {name: order for order in OF_CRAWL.values() for name in (order.name, *order.stands_in_for)}


@cache
def verbs() -> Lexicon[str]:
    spellings: dict[str, list[str]] = {}
    for order in (*_OF_CAMPAIGN.values(), *OF_CRAWL.values()):
        if not order.exact:
            spellings.setdefault(order.name, []).extend(order.spellings)
    return Lexicon(spellings)


_MENUS: dict[MenuKind, str] = {
    "group": "turn hire train project mission ready status odds summary crawl roll help",
    "private": "turn hire train project mission ready status queue master game help",
    "master": "master turn status queue announce raid reward close extend pause undo settings help",
}


def menu(kind: MenuKind, language: str) -> list[tuple[str, str]]:
    """Commands and their descriptions, for a platform's own menu. Buttons and `/help` lead to the rest."""
    return [(name, voice(language)(f"help-{name}")) for name in _MENUS[kind].split()]
