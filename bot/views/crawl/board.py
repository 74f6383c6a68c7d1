"""Views of the board, the one message that shows a crawl, and of receipts for orders not given on it."""

from collections.abc import Sequence

from bot.chat.message import LONGEST_CAPTION, Button, Message, message
from bot.views.crawl import gathering, tricks
from bot.views.crawl.cards import beast_line
from bot.views.crawl.chart import map_picture
from bot.views.crawl.choices import choices
from bot.views.crawl.context import CrawlViewContext
from bot.views.crawl.narration import length, story
from bot.views.crawl.votes import steering_lines
from engine.crawl.events import AutoSet, Bought, Claimed, Descended, Event, KitChosen, PaceSet
from engine.crawl.party.heroes import stats
from engine.crawl.state import Hero

_SPARE = 40
"""Of a caption, for blank lines and for the invisible signs that a platform's adapter may add."""
_LEAST_STORY = 150
"""Where very long names leave what happened less room than this, the odds give way."""


def board(ctx: CrawlViewContext, events: Sequence[Event]) -> Message:
    """The message that shows a crawl as it stands. `events` are the latest, which led to that."""
    crawl = ctx.crawl
    if crawl.phase == "gathering":
        return gathering.card(ctx)
    prompt, rows = choices(ctx)
    below = [*_foes(ctx), *(hero_line(ctx, hero) for hero in ctx.tavern.party), "", *prompt]
    odds = tricks.odds_lines(ctx)
    if odds and length([*below, *odds]) <= LONGEST_CAPTION - _SPARE - _LEAST_STORY:
        below += ["", *odds]
    above = story(ctx, _still_true(events), LONGEST_CAPTION - _SPARE - length(below))
    return message(
        *above,
        "" if above else None,
        *below,
        rows=rows,
        picture=map_picture(ctx),
        captioned=True,
    )


def buttons_on(ctx: CrawlViewContext) -> list[Button]:
    if ctx.crawl.phase == "gathering":
        return gathering.card(ctx).buttons
    return [button for row in choices(ctx)[1] for button in row]


def _still_true(events: Sequence[Event]) -> list[Event]:
    """Without the gathering once the party is below, and with only the last of a hero's changes of mind."""
    if events and isinstance(events[-1], Descended):
        return [events[-1]]
    keys = [
        (type(event), event.hero.id) if isinstance(event, AutoSet | Claimed | PaceSet) else place
        for place, event in enumerate(events)
    ]
    return [event for place, event in enumerate(events) if keys[place] not in keys[place + 1 :]]


def last_board(ctx: CrawlViewContext, events: Sequence[Event]) -> Message:
    """What is left in the chat once the crawl is over."""
    lines = story(ctx, events, LONGEST_CAPTION - _SPARE)
    if ctx.crawl.phase == "gathering":
        return message(*lines, rows=[[ctx.button("crawl-gather", "crawl")]])
    return message(*lines, ctx.say("crawl-over"), picture=map_picture(ctx), captioned=True)


def _foes(ctx: CrawlViewContext) -> list[str]:
    crawl = ctx.crawl
    if crawl.foe is None:
        return []
    queue = [ctx.card(beast.card) for beast in crawl.queue]
    return [
        beast_line(ctx, crawl.beast),
        *([ctx.say("crawl-next-foes", monsters=", ".join(queue))] if queue else []),
    ]


def hero_line(ctx: CrawlViewContext, hero: Hero) -> str:
    name = hero.player.name
    if not hero.hp:
        return f"💀 {name}"
    most, attack, defence = stats(ctx.book, hero)
    mark = "  💤" if hero.asleep else "" if hero.auto is None else "  🤖"
    return f"{name}  ❤️ {hero.hp}/{most}  ⚔️ {attack}  🛡 {defence}{mark}"


def receipt(
    ctx: CrawlViewContext, events: Sequence[Event], *, new_turn: bool, in_menu: bool
) -> Message | None:
    """Enough to play by without looking at the board."""
    match events:
        case [] if ctx.tavern.crawl and ctx.reader_id in ctx.crawl.votes:
            return message(*steering_lines(ctx))
        case [KitChosen()]:
            return gathering.kit_menu(ctx) if in_menu else message(gathering.kit_line(ctx))
        case [Bought() as bought]:
            return gathering.shop_menu(ctx, bought)
        case [*_, Descended()]:
            return message(ctx.say("crawl-set-out"))
    lines = story(ctx, events, LONGEST_CAPTION)
    if new_turn and ctx.tavern.crawl and ctx.crawl.phase != "gathering":
        lines += [*_foes(ctx), *choices(ctx)[0]]
    return message(*lines) if lines else None
