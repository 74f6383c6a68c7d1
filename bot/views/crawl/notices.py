"""The messages that stand apart from the board: the ending, the rules and refusals."""

from datetime import timedelta
from typing import Any

from bot.views.crawl.board import buttons_on
from bot.views.crawl.scene import CrawlScene
from bot.views.message import Message, calling, folded, grid, message, shorten, title
from bot.views.scene import Scene, capital, names_of
from engine.crawl.events import Called, CrawlEnded
from engine.refusal import Refusal

_WAYS_OUT = {"no-crawl": ("crawl-gather", "crawl"), "join-first": ("crawl-join", "crawl")}
_ANSWERED_ON_THE_BOARD = ("not-now-vote", "not-now-chase", "not-now-sharing", "obstacle-in-the-way")
_RULES = ("goal", "walk", "fight", "flight", "death", "waiting")
_LONGEST_ECHO = 40


def ending(scene: CrawlScene, end: CrawlEnded) -> Message:
    say = scene.say
    verdict = "triumph" if end.guardian_slain and end.outcome == "escaped" else end.outcome
    fates = [
        f"🎒 {fate.hero.name}: {scene.things(fate.things, fate.gold)}"
        if fate.survived
        else f"💀 {fate.hero.name}"
        for fate in end.party
    ]
    return message(
        title(say(f"crawl-end-{verdict}", dungeon=scene.dungeon(end.dungeon))),
        say("crawl-end-tally", turned=end.turned, cards=end.cards, slain=len(end.slain)),
        *fates,
        *map(say, _afterword(end)),
        rows=[[scene.button("crawl-again", "crawl")]],
    )


def call(scene: CrawlScene, called: Called) -> Message:
    """An edited board notifies nobody."""
    assert scene.crawl.deadline
    text = scene.say("crawl-called", names=names_of(called.heroes), moment=scene.moment(scene.crawl.deadline))
    return message(calling(text, called.heroes), rows=[[scene.button("crawl-map", "map")]])


def _afterword(end: CrawlEnded) -> list[str]:
    if end.outcome == "wiped":
        return ["crawl-after-wiped"]
    if not any(fate.things or fate.gold for fate in end.party):
        return ["crawl-after-empty"]
    lost = not all(fate.survived for fate in end.party)
    return ["crawl-after-escaped", *["crawl-after-losses"] * lost]


def rules(scene: CrawlScene, orders: list[str]) -> Message:
    """With a line of help for each of the `orders`."""
    say, numbers = scene.say, scene.book.numbers
    waits = {
        name: scene.length(getattr(scene.table().waits, name)) for name in ("leader", "round", "abandoned")
    }
    next_step = (
        scene.button("crawl-map", "map") if scene.tavern.crawl else scene.button("crawl-gather", "crawl")
    )
    return message(
        title(say("crawl-rules-title")),
        *(say(f"crawl-rules-{topic}", most=len(numbers.scales), **waits) for topic in _RULES),
        "",
        *(folded(f"{say(f'usage-{name}')} — {say(f'help-{name}')}") for name in orders),
        rows=[[next_step, scene.button("all-orders", "help all")]],
        menu_of=scene.reader_id,
    )


def has_words_for(scene: Scene, refusal: Refusal) -> bool:
    """The parser's own refusals, such as of a number, are common to both games."""
    return scene.say.has(f"crawl-refusal-{refusal.code}")


def refusal_view(scene: CrawlScene, refusal: Refusal) -> Message:
    facts = {name: _in_words(scene, name, value) for name, value in refusal.facts.items()}
    way_out = [scene.button(*_WAYS_OUT[refusal.code])] if refusal.code in _WAYS_OUT else []
    if refusal.code in _ANSWERED_ON_THE_BOARD:
        way_out = buttons_on(scene)
    return message(scene.say(f"crawl-refusal-{refusal.code}", **facts), rows=grid(way_out))


def _in_words(scene: CrawlScene, name: str, value: Any) -> str | int:
    match value:
        case timedelta():
            return scene.length(value)
        case list():
            return ", ".join(value)
        case int():
            return value
    if name == "item":
        return capital(scene.item(value))
    return scene.card(value) if name == "card" else shorten(value, _LONGEST_ECHO)
