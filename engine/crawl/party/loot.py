"""Handing out what the party finds."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.crawl.cards import Loot, Treasure
from engine.crawl.command import CrawlContext
from engine.crawl.events import Found, GraveFound, Rested, Share
from engine.crawl.items import Gear
from engine.crawl.party.heroes import heal, worn
from engine.crawl.state import Bag, Cell, Hero


def open_treasure(ctx: CrawlContext, cell: Cell, treasure: Treasure) -> None:
    cell.spent = True
    if treasure.heals:
        for hero in ctx.tavern.living:
            heal(ctx.book, hero, treasure.heals)
        ctx.tell(Rested(heals=treasure.heals))
    find(ctx, treasure.loot)
    if grave := next((grave for grave in ctx.tavern.graves if grave.id == cell.grave), None):
        ctx.tavern.graves.remove(grave)
        ctx.tell(GraveFound(names=grave.names))
        ctx.tell(Found(shares=hand_out(ctx, grave.bag, grave.lent)))


def find(ctx: CrawlContext, loot: Loot) -> None:
    drawn = [ctx.dice.pick(loot.one_of) for _ in range(ctx.scale.draws if loot.one_of else 0)]
    if bag := Bag(things=Counter([*loot.items, *drawn]), gold=loot.gold * len(ctx.crawl.party)):
        ctx.tell(Found(shares=hand_out(ctx, bag, Counter())))


def hand_out(
    ctx: CrawlContext, bag: Bag, lent: Counter[str], claims: Mapping[str, Sequence[Hero]] | None = None
) -> tuple[Share, ...]:
    """Gold is split evenly. An item goes round those who claim it, or else to whoever needs it most.

    The `lent` part of the bag stays borrowed, whoever gets it.
    """
    living = ctx.tavern.living
    got: dict[int, Counter[str]] = {hero.id: Counter() for hero in living}
    for item, count in bag.things.items():
        claimants = (claims or {}).get(item)
        for copy in range(count):
            if claimants:
                taker = claimants[copy % len(claimants)]
            else:
                taker = min(living, key=lambda hero: (_has(ctx, hero, item), got[hero.id].total()))
            taker.bag.things[item] += 1
            got[taker.id][item] += 1
            if copy >= count - lent[item]:
                taker.lent[item] += 1
    each, odd = divmod(bag.gold, len(living))
    shares = [
        Share(hero=hero.player, things=got[hero.id], gold=each + (place < odd))
        for place, hero in enumerate(living)
    ]
    for hero, share in zip(living, shares, strict=True):
        hero.bag.gold += share.gold
    return tuple(share for share in shares if share.things or share.gold)


def _has(ctx: CrawlContext, hero: Hero, id: str) -> int:
    """How well the hero is already provided with the like."""
    item = ctx.book.items[id]
    if isinstance(item, Gear) and item.slot:
        return sum(gear.merit for gear in worn(ctx.book, hero).values() if gear.slot == item.slot)
    return hero.bag.things[id]
