"""Shuffling a dungeon's deck onto its map, and turning its cards."""

from engine.crawl.book import Scale
from engine.crawl.cards import Monster
from engine.crawl.command import CrawlContext
from engine.crawl.layout import read_layout
from engine.crawl.state import EXIT, Beast, Cell


def deal(ctx: CrawlContext) -> list[Cell]:
    dungeon = ctx.book.dungeons[ctx.crawl.dungeon]
    depths = read_layout(ctx.dice.pick(dungeon.maps))
    deck = _deck(ctx, len(depths) - 1 - bool(dungeon.guardian))
    ctx.dice.shuffle(deck)
    if dungeon.guardian:
        deck.insert(ctx.dice.pick(range(len(deck) // 2, len(deck) + 1)), (dungeon.guardian, None))
    deck.insert(0, (ctx.numbers.entrance_card, None))
    return [
        Cell(x=x, y=y, depth=depth, card=card, grave=grave, face_up=not depth, visited=not depth)
        for ((x, y), depth), (card, grave) in zip(depths.items(), deck, strict=True)
    ]


def _deck(ctx: CrawlContext, size: int) -> list[tuple[str, int | None]]:
    """Cards, each with its grave if it is one. Graves take the places of corridors."""
    dungeon = ctx.crawl.dungeon
    counts = ctx.book.dungeons[dungeon].deck
    cards = [card for kind, count in counts.items() for card in _draw(ctx, kind, count)]
    graves = [grave.id for grave in ctx.tavern.graves if grave.dungeon == dungeon][: size - len(cards)]
    cards += _draw(ctx, "corridor", size - len(cards) - len(graves))
    return [*((card, None) for card in cards), *((ctx.numbers.grave_card, grave) for grave in graves)]


def _draw(ctx: CrawlContext, kind: str, count: int) -> list[str]:
    """No card comes twice until all of its kind have come."""
    pool = ctx.book.pool(ctx.crawl.dungeon, kind, len(ctx.crawl.party))
    ctx.dice.shuffle(pool)
    return [pool[place % len(pool)] for place in range(count)]


def turn_up(ctx: CrawlContext, number: int) -> None:
    """Turning a card triggers nothing."""
    cell = ctx.crawl.cells[number]
    if cell.face_up:
        return
    cell.face_up = True
    if isinstance(card := ctx.book.cards[cell.card], Monster):
        ctx.crawl.beasts[number] = grown(cell.card, card, ctx.scale, at=number)


def grown(id: str, monster: Monster, scale: Scale, at: int = EXIT) -> Beast:
    """The monster as a party of that size meets it."""
    hp = round(monster.hp * scale.hp)
    return Beast(card=id, at=at, hp=hp, max_hp=hp, attack=monster.attack)
