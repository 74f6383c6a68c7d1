"""What people say in a crawl without an order's verb: a button's words, a direction, a thing, a yes or no."""

from dataclasses import replace

from bot.orders.catalogue import BY_NAME, OF_CRAWL
from bot.orders.crawl.arguments import before_instead
from bot.orders.crawl.party import cards_in_sight
from bot.orders.routing.split import Phrase, gives_order
from bot.parsing import names
from bot.parsing.scanner import scan
from bot.parsing.text import gist, words, words_in
from bot.views.crawl.board import buttons_on
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.layout import DIRECTIONS

_WAYS = (*DIRECTIONS, "back", "onward", "through", "exit")
_ORDERS_FOR_A_THING = {"gathering": "kit", "sharing": "claim"}
_LONGEST_SAYING = 8
"""In words."""


def in_crawl(phrase: Phrase, ctx: CrawlViewContext) -> Phrase:
    """A label of several words, or an answer to the board's question, wins over any verb in it."""
    asks_about_a_creature = phrase.reworded and phrase.order is BY_NAME["bestiary"]
    if asks_about_a_creature and cards_in_sight(ctx, gist(phrase.arguments)):
        return replace(phrase, order=BY_NAME["rules"])
    if "?" in phrase.text or len(words_in(phrase.text)) > _LONGEST_SAYING:
        return phrase
    meant = _label(phrase.text, ctx, least=2 if phrase.order else 1)
    if not meant and ctx.in_party:
        meant = _answer(phrase.text, ctx) or _saying(phrase, ctx)
    if not meant:
        return phrase
    name, _, arguments = meant.partition(" ")
    return replace(phrase, order=OF_CRAWL[name], arguments=arguments, guesses=(), reworded=True)


def _spelled(text: str) -> list[str]:
    return [word for word in words_in(text) if word.isalnum()]


def _label(text: str, ctx: CrawlViewContext, least: int) -> str | None:
    said = _spelled(text)
    buttons = buttons_on(ctx) if len(said) >= least else []
    mine = (button for button in buttons if button.owner in (None, ctx.reader_id))
    return next((button.order for button in mine if _spelled(button.label) == said), None)


def _answer(text: str, ctx: CrawlViewContext) -> str | None:
    crawl = ctx.crawl
    if crawl.phase in ("vote", "fight"):
        return _only_order(text, f"crawl_{crawl.phase}")
    if ctx.reader_id in crawl.challenges.values():
        return _only_order(text, "crawl_challenge")
    return _only_order(text, "crawl_door") if crawl.is_back_at_the_exit else None


def _saying(phrase: Phrase, ctx: CrawlViewContext) -> str | None:
    text, order = phrase.text, phrase.order
    if order and order.game != "crawl":
        return None
    # In "к карте 6" the word for the map is no verb.
    verbless = order is None or (order.name == "map" and not gives_order(text))
    return _only_order(text, "crawl") or _thing(text, ctx) or (_way_or_blow(text) if verbless else None)


def _thing(text: str, ctx: CrawlViewContext) -> str | None:
    taking = _ORDERS_FOR_A_THING.get(ctx.crawl.phase)
    said = [word for word in gist(text) if not (taking and word in words("crawl_taking"))]
    # The order's own reader tells which of several it is.
    is_thing = names.lexicon_of(ctx.book.items).exactly(before_instead(said))
    return f"{taking or 'use'} {' '.join(said)}" if is_thing else None


def _only_order(text: str, group: str) -> str | None:
    """Every word must say the same, so "нет, бежим" says nothing."""
    marks = [mark for mark in scan(text, [group], {}) if mark.kind != "break"]
    orders = {f"{mark.kind} {mark.value}" for mark in marks}
    return orders.pop() if len(orders) == 1 and marks[0].kind in OF_CRAWL else None


def _way_or_blow(text: str) -> str | None:
    said = [word for word in gist(text) if word not in words("crawl_filler")]
    if not said:
        return None
    if said[0] in words("crawl_blows"):
        return " ".join(["attack", *said[1:]])
    is_way = any(set(said) <= words(f"crawl_{way}") for way in _WAYS)
    return f"go {' '.join(said)}" if is_way or (len(said) == 1 and said[0].lstrip("#").isdecimal()) else None
