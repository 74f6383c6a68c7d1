"""The exact chances of the next blows in a fight with a monster."""

from collections.abc import Callable
from statistics import fmean

from engine.crawl.book import Crawlbook
from engine.crawl.cards import Monster
from engine.crawl.combat.fighting import blow_of, fight_of
from engine.crawl.combat.monsters import lands
from engine.crawl.command import CrawlContext
from engine.crawl.items import Roll
from engine.crawl.party.heroes import luck
from engine.crawl.state import Hero, Stance


def to_hit(ctx: CrawlContext, hero: Hero, *, distracted: bool) -> float:
    aid = distracted * ctx.numbers.distraction_bonus
    return _chance(ctx.book, hero, "strike", lambda own, monsters: own + aid >= monsters)


def to_be_hit(ctx: CrawlContext, hero: Hero, stance: Stance) -> float:
    """Against a sweep, any hero may be the one to throw the die."""
    if ctx.crawl.beast.stunned:
        return 0
    throwers = ctx.tavern.living if ctx.book.card(ctx.crawl.beast.card, Monster).sweeps else [hero]
    return fmean(
        _chance(ctx.book, each, "dodge", lambda own, monsters: lands(ctx.book, monsters - own, stance))
        for each in throwers
    )


def risk_of_striking(ctx: CrawlContext, hero: Hero, *, smash: bool) -> float:
    """The chance that the monster lives to answer a blow, and that its answer lands."""
    kills = blow_of(ctx, hero, smash=smash) >= ctx.crawl.beast.hp
    lives = 1 - kills * to_hit(ctx, hero, distracted=fight_of(ctx).distracted)
    return lives * to_be_hit(ctx, hero, "exposed" if smash else "plain")


def _chance(book: Crawlbook, hero: Hero, purpose: Roll, holds: Callable[[int, int], bool]) -> float:
    """That something holds of the hero's total and the monster's die."""
    faces, (bonus, rerolls) = range(1, book.numbers.die + 1), luck(book, hero, purpose)
    by_face = [fmean(holds(face + bonus, other) for other in faces) for face in faces]
    return fmean([fmean(by_face) if rerolls else by_face[0], *by_face[1:]])
