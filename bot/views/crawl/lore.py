"""The rules' page for a path card. It reads the book and never the map, so it gives no place away."""

from collections.abc import Iterator

from bot.chat.message import Message, message
from bot.views.crawl.cards import beast_line, either, harm, introduce
from bot.views.crawl.context import CrawlViewContext
from engine.crawl.cards import Loot, Monster, Obstacle, Trap, Treasure
from engine.crawl.exploring.dealing import grown


def card_lore(ctx: CrawlViewContext, id: str) -> Message:
    return message(introduce(ctx, id), *_facts(ctx, id))


def _facts(ctx: CrawlViewContext, id: str) -> Iterator[str]:
    say, numbers = ctx.say, ctx.book.numbers
    match ctx.book.cards[id]:
        case _ if id == numbers.entrance_card:
            yield say("crawl-lore-entrance")
        case _ if id == numbers.grave_card:
            yield say("crawl-lore-grave")
        case Monster() as monster:
            heroes = len(ctx.tavern.party) or 1
            yield say("crawl-lore-monster", count=heroes)
            yield beast_line(ctx, grown(id, monster, numbers.scales[heroes - 1]))
            yield from _loot(ctx, monster.loot)
        case Trap() as trap:
            yield say("crawl-lore-trap", needed=trap.save or numbers.save, harm=harm(trap))
            if trap.weakens:
                yield say("crawl-lore-weakens")
            yield say("crawl-lore-repeats" if trap.repeats else "crawl-lore-once")
        case Obstacle() as obstacle:
            yield say("crawl-lore-obstacle", damage=obstacle.damage)
            if obstacle.tools:
                yield say("crawl-tool-at-hand", tools=either(ctx, obstacle.tools))
        case Treasure() as treasure:
            yield say("crawl-lore-treasure")
            if treasure.heals:
                yield say("crawl-rested", count=treasure.heals)
            yield from _loot(ctx, treasure.loot)
        case _:
            yield say("crawl-lore-corridor")


def _loot(ctx: CrawlViewContext, loot: Loot) -> Iterator[str]:
    parts = [ctx.say("crawl-lore-gold", count=loot.gold)] if loot.gold else []
    if loot.items:
        parts.append(ctx.things(loot.items))
    if loot.one_of:
        parts.append(ctx.say("crawl-lore-by-luck", things=either(ctx, dict.fromkeys(loot.one_of))))
    if parts:
        yield ctx.say("crawl-lore-loot", loot="; ".join(parts))
