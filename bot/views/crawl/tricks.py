"""The moves of a fight with a monster: their buttons, and what each would do just now."""

from collections.abc import Iterable

from bot.chat.message import Button, Message, grid, message
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.combat import odds
from engine.crawl.combat.fighting import awaited_fighters, blow_of, fight_of
from engine.crawl.combat.monsters import blow, guard_of
from engine.crawl.combat.tricks import Cover
from engine.crawl.execute import allows
from engine.crawl.state import Hero


def move_buttons(ctx: CrawlViewContext) -> list[Button]:
    tricks = ["smash", "distract", *["cover"] * _can_cover(ctx)]
    return [
        ctx.button("crawl-attack", "attack"),
        *(ctx.button(f"crawl-{trick}", f"/trick {trick}") for trick in tricks),
    ]


def menu(ctx: CrawlViewContext, hero: Hero) -> Message:
    """The menu of moves in a fight, with one hero's own odds."""
    return message(*_odds_lines(ctx, [hero]), rows=grid(move_buttons(ctx)))


def odds_lines(ctx: CrawlViewContext) -> list[str]:
    """The odds of each move, for all who have yet to act. Where they differ, a figure is a range."""
    heroes = awaited_fighters(ctx.table()) if ctx.crawl.phase == "fight" else []
    return _odds_lines(ctx, heroes) if heroes else []


def in_force(ctx: CrawlViewContext) -> list[str]:
    """The tricks that have yet to pay off."""
    table = ctx.table()
    covers = [
        ctx.say("crawl-guarding", name=guard.player.name, ward=hero.player.name)
        for hero in ctx.tavern.living
        if (guard := guard_of(table, hero))
    ]
    return [ctx.say("crawl-opening")] * fight_of(table).distracted + covers


def _can_cover(ctx: CrawlViewContext) -> bool:
    return any(allows(ctx.table(hero.player), Cover()) for hero in ctx.tavern.living)


def _odds_lines(ctx: CrawlViewContext, heroes: list[Hero]) -> list[str]:
    table, say, beast = ctx.table(), ctx.say, ctx.crawl.beast
    distracted = fight_of(table).distracted

    def strike(key: str, *, smash: bool) -> str:
        blows = [blow_of(table, hero, smash=smash) for hero in heroes]
        return say(
            key,
            chance=_percent(odds.to_hit(table, hero, distracted=distracted) for hero in heroes),
            harm=say("crawl-odds-kills")
            if min(blows) >= beast.hp
            else say("crawl-damage", count=_span(blows)),
            risk=_percent(odds.risk_of_striking(table, hero, smash=smash) for hero in heroes),
        )

    wary = _percent(odds.to_be_hit(table, hero, "wary") for hero in heroes)
    next_blow = _percent(odds.to_hit(table, hero, distracted=True) for hero in ctx.tavern.living)
    return [
        strike("crawl-odds-attack", smash=False),
        strike("crawl-odds-smash", smash=True),
        say("crawl-odds-dodge" if distracted else "crawl-odds-distract", chance=next_blow, risk=wary),
        *[say("crawl-odds-cover", risk=wary)] * _can_cover(ctx),
        say("crawl-odds-answer", loss=_span(blow(ctx.book, beast, hero) for hero in heroes)),
    ]


def _percent(chances: Iterable[float]) -> str:
    return _span(round(100 * chance) for chance in chances) + "%"


def _span(figures: Iterable[int]) -> str:
    least, *more = sorted(set(figures))
    return f"{least}–{more[-1]}" if more else str(least)
