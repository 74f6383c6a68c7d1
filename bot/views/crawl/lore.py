"""A path card as the rules explain it. It reads the book and never the map, so it gives no place away."""

from collections.abc import Iterator

from bot.views.crawl.cards import beast_line, either, harm, introduce
from bot.views.crawl.scene import CrawlScene
from bot.views.message import Message, message
from engine.crawl.cards import Loot, Monster, Obstacle, Trap, Treasure
from engine.crawl.dealing import grown


def card_lore(scene: CrawlScene, id: str) -> Message:
    return message(introduce(scene, id), *_facts(scene, id))


def _facts(scene: CrawlScene, id: str) -> Iterator[str]:
    say, numbers = scene.say, scene.book.numbers
    match scene.book.cards[id]:
        case _ if id == numbers.entrance_card:
            yield say("crawl-lore-entrance")
        case _ if id == numbers.grave_card:
            yield say("crawl-lore-grave")
        case Monster() as monster:
            heroes = len(scene.tavern.party) or 1
            yield say("crawl-lore-monster", count=heroes)
            yield beast_line(scene, grown(id, monster, numbers.scales[heroes - 1]))
            yield from _loot(scene, monster.loot)
        case Trap() as trap:
            yield say("crawl-lore-trap", needed=trap.save or numbers.save, harm=harm(trap))
            if trap.weakens:
                yield say("crawl-lore-weakens")
            yield say("crawl-lore-repeats" if trap.repeats else "crawl-lore-once")
        case Obstacle() as obstacle:
            yield say("crawl-lore-obstacle", damage=obstacle.damage)
            if obstacle.tools:
                yield say("crawl-tool-at-hand", tools=either(scene, obstacle.tools))
        case Treasure() as treasure:
            yield say("crawl-lore-treasure")
            if treasure.heals:
                yield say("crawl-rested", count=treasure.heals)
            yield from _loot(scene, treasure.loot)
        case _:
            yield say("crawl-lore-corridor")


def _loot(scene: CrawlScene, loot: Loot) -> Iterator[str]:
    parts = [scene.say("crawl-lore-gold", count=loot.gold)] if loot.gold else []
    if loot.items:
        parts.append(scene.things(loot.items))
    if loot.one_of:
        parts.append(scene.say("crawl-lore-by-luck", things=either(scene, dict.fromkeys(loot.one_of))))
    if parts:
        yield scene.say("crawl-lore-loot", loot="; ".join(parts))
