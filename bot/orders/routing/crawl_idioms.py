"""Recogniser for crawl orders with no verb: a button's words, a direction, an item, a yes or no."""

from dataclasses import replace

from bot.orders.catalogue import BY_NAME, OF_CRAWL
from bot.orders.crawl.party import cards_in_sight
from bot.orders.routing import crawl_sentences
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase, gives_order
from bot.parsing import names
from bot.parsing.scanner import scan
from bot.parsing.text import gist, words, words_in
from bot.views.crawl.board import buttons_on
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.layout import DIRECTIONS

_WAYS = (*DIRECTIONS, "back", "onward", "through", "exit")
_LONGEST_SAYING = 10
"""In words."""


def in_crawl(phrase: Phrase, ctx: CrawlViewContext, *, has_campaign: bool) -> Phrase:
    """A label of several words, or an answer to the board's question, wins over any verb in it."""
    text = phrase.text
    asks_about_a_creature = phrase.reworded and phrase.order is BY_NAME["bestiary"]
    if asks_about_a_creature and cards_in_sight(ctx, gist(phrase.arguments)):
        return replace(phrase, order=BY_NAME["rules"])
    if len(words_in(text)) > _LONGEST_SAYING:
        return phrase
    if ctx.in_party and (looked_at := _question(text)):
        return _as(phrase, looked_at)
    is_open = not ctx.in_party and (ctx.crawl.phase == "gathering" or not has_campaign)
    if is_open and crawl_sentences.joins(text, ctx, contested=has_campaign and _is_campaigns(phrase)):
        return _as(phrase, "crawl ?" if "?" in text or "можно" in words_in(text) else "crawl")
    if "?" in text:
        return phrase
    if label := _label(text, ctx, least=2 if phrase.order else 1):
        return _as(phrase, label)
    if not ctx.in_party:
        return phrase
    if ctx.crawl.phase not in ("gathering", "sharing") and crawl_sentences.asks_a_companion(text, ctx):
        return phrase if has_campaign and _is_campaigns(phrase) else Phrase(text)
    return _as(phrase, _answer(text, ctx) or _saying(phrase, ctx, has_campaign=has_campaign))


def as_call(phrase: Phrase, situation: Situation) -> Phrase:
    """Reads a call to set out as `/crawl`.

    "Идём в поход" gathers a party. From a Lord such words may be a task, and are left to the campaign.
    """
    if situation.ctx.seats or (situation.has_campaign and _is_campaigns(phrase)):
        return phrase
    if not (said := crawl_sentences.destination(phrase.text)):
        return phrase
    said = [word for word in said if word not in words("crawl_outing", "crawl_into")]
    if not said:
        return _as(phrase, "crawl")
    found = names.lexicon_of(situation.lookups.crawl_context().book.dungeons).exactly(said)
    return _as(phrase, f"crawl {found[0]}") if found else phrase


def _as(phrase: Phrase, meant: str | None) -> Phrase:
    if not meant:
        return phrase
    name, _, arguments = meant.strip().removeprefix("/").partition(" ")
    return replace(phrase, order=OF_CRAWL[name], arguments=arguments, guesses=(), lead="", reworded=True)


def _is_campaigns(phrase: Phrase) -> bool:
    return phrase.order is not None and phrase.order.game != "crawl"


def _question(text: str) -> str | None:
    said = set(gist(text))
    if not ("?" in text or said & words("inquiring", "crawl_about_map")):
        return None
    idle = words("inquiring", "inquiry_filler", "crawl_filler", "crawl_question_filler")
    for order in ("hero", "map"):
        topic = words(f"crawl_about_{order}")
        if said & topic and said <= topic | idle:
            return order
    return None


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


def _saying(phrase: Phrase, ctx: CrawlViewContext, *, has_campaign: bool) -> str | None:
    text, order = phrase.text, phrase.order
    # "Погнали" cannot begin a campaign that is under way.
    contested = (
        has_campaign and _is_campaigns(phrase) and not (order is BY_NAME["begin"] and ctx.campaign.turn)
    )
    # A lone "пас" is the campaign's, if there is one.
    withdraws = ctx.crawl.phase == "gathering" and _only_order(text, "crawl_gathering")
    if withdraws and (gist(text)[1:] or not contested):
        return withdraws
    if contested:
        return crawl_sentences.order_in(text, ctx, contested=True)
    # In "к карте 6" the word for the map is no verb.
    verbless = order is None or (order.name == "map" and not gives_order(text))
    return (
        _only_order(text, "crawl")
        or crawl_sentences.order_in(text, ctx, contested=False)
        or (_way_or_blow(text) if verbless else None)
    )


def _only_order(text: str, group: str) -> str | None:
    """Every word must say the same, so "нет, бежим" says nothing."""
    marks = [mark for mark in scan(text, [group], {}) if mark.kind != "break"]
    orders = {f"{mark.kind} {mark.value}" for mark in marks}
    return orders.pop() if len(orders) == 1 and marks[0].kind in OF_CRAWL else None


def _way_or_blow(text: str) -> str | None:
    said = [word for word in gist(text) if word not in words("crawl_filler", "crawl_manner")]
    if not said:
        return None
    if said[0] in words("crawl_blows"):
        return " ".join(["attack", *said[1:]])
    is_way = any(set(said) <= words(f"crawl_{way}") for way in _WAYS)
    return f"go {' '.join(said)}" if is_way or (len(said) == 1 and said[0].lstrip("#").isdecimal()) else None
