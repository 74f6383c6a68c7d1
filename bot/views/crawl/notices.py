"""The messages that stand apart from the board: the ending, the rules and refusals."""

from datetime import timedelta
from typing import Any

from bot.chat.message import Message, calling, capital, folded, grid, message, shorten, title
from bot.views.context import ViewContext, names_of
from bot.views.crawl.board import buttons_on
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.events import Called, CrawlEnded
from engine.refusal import Refusal

_WAYS_OUT = {"no-crawl": ("crawl-gather", "crawl"), "join-first": ("crawl-join", "crawl")}
_ANSWERED_ON_THE_BOARD = ("not-now-vote", "not-now-chase", "not-now-sharing", "obstacle-in-the-way")
_RULES = ("goal", "walk", "fight", "tricks", "flight", "death", "waiting")
_LONGEST_ECHO = 40


def ending(ctx: CrawlViewContext, end: CrawlEnded) -> Message:
    say = ctx.say
    verdict = "triumph" if end.guardian_slain and end.outcome == "escaped" else end.outcome
    fates = [
        f"🎒 {fate.hero.name}: {ctx.things(fate.things, fate.gold)}"
        if fate.survived
        else f"💀 {fate.hero.name}"
        for fate in end.party
    ]
    return message(
        title(say(f"crawl-end-{verdict}", dungeon=ctx.dungeon(end.dungeon))),
        say("crawl-end-tally", turned=end.turned, cards=end.cards, slain=len(end.slain)),
        *fates,
        *map(say, _afterword(end)),
        rows=[[ctx.button("crawl-again", "crawl")]],
    )


def call(ctx: CrawlViewContext, called: Called) -> Message:
    """An edited board notifies nobody."""
    assert ctx.crawl.deadline
    text = ctx.say("crawl-called", names=names_of(called.heroes), moment=ctx.moment(ctx.crawl.deadline))
    return message(calling(text, called.heroes), rows=[[ctx.button("crawl-map", "map")]])


def _afterword(end: CrawlEnded) -> list[str]:
    if end.outcome == "wiped":
        return ["crawl-after-wiped"]
    if not any(fate.things or fate.gold for fate in end.party):
        return ["crawl-after-empty"]
    lost = not all(fate.survived for fate in end.party)
    return ["crawl-after-escaped", *["crawl-after-losses"] * lost]


def rules(ctx: CrawlViewContext, orders: list[str]) -> Message:
    """The crawl's rules, with a line of help for each of the `orders`."""
    say, numbers = ctx.say, ctx.book.numbers
    waits = {name: ctx.length(getattr(ctx.table().waits, name)) for name in ("leader", "round", "abandoned")}
    next_step = ctx.button("crawl-map", "map") if ctx.tavern.crawl else ctx.button("crawl-gather", "crawl")
    return message(
        title(say("crawl-rules-title")),
        *(say(f"crawl-rules-{topic}", most=len(numbers.scales), **waits) for topic in _RULES),
        "",
        *(folded(f"{say(f'usage-{name}')} — {say(f'help-{name}')}") for name in orders),
        rows=[[next_step, ctx.button("all-orders", "help all")]],
        menu_of=ctx.reader_id,
    )


def has_words_for(ctx: ViewContext, refusal: Refusal) -> bool:
    """The parser's own refusals, such as of a number, are common to both games."""
    return ctx.say.has(f"crawl-refusal-{refusal.code}")


def refusal_view(ctx: CrawlViewContext, refusal: Refusal) -> Message:
    facts = {name: _in_words(ctx, name, value) for name, value in refusal.facts.items()}
    way_out = [ctx.button(*_WAYS_OUT[refusal.code])] if refusal.code in _WAYS_OUT else []
    if refusal.code in _ANSWERED_ON_THE_BOARD:
        way_out = buttons_on(ctx)
    return message(ctx.say(f"crawl-refusal-{refusal.code}", **facts), rows=grid(way_out))


def _in_words(ctx: CrawlViewContext, name: str, value: Any) -> str | int:
    match value:
        case timedelta():
            return ctx.length(value)
        case list():
            return ", ".join(value)
        case int():
            return value
    if name == "item":
        return capital(ctx.item(value))
    return ctx.card(value) if name == "card" else shorten(value, _LONGEST_ECHO)
