"""Shuffling a dungeon's deck onto its map, and turning its cards."""

from engine.crawl.book import Scale
from engine.crawl.cards import Monster
from engine.crawl.layout import read_layout
from engine.crawl.state import EXIT, Beast, Cell
from engine.crawl.table import Table


def deal(table: Table) -> list[Cell]:
    dungeon = table.book.dungeons[table.crawl.dungeon]
    depths = read_layout(table.dice.pick(dungeon.maps))
    deck = _deck(table, len(depths) - 1 - bool(dungeon.guardian))
    table.dice.shuffle(deck)
    if dungeon.guardian:
        deck.insert(table.dice.pick(range(len(deck) // 2, len(deck) + 1)), (dungeon.guardian, None))
    deck.insert(0, (table.numbers.entrance_card, None))
    return [
        Cell(x=x, y=y, depth=depth, card=card, grave=grave, face_up=not depth, visited=not depth)
        for ((x, y), depth), (card, grave) in zip(depths.items(), deck, strict=True)
    ]


def _deck(table: Table, size: int) -> list[tuple[str, int | None]]:
    """Cards, each with its grave if it is one. Graves take the places of corridors."""
    dungeon = table.crawl.dungeon
    counts = table.book.dungeons[dungeon].deck
    cards = [card for kind, count in counts.items() for card in _draw(table, kind, count)]
    graves = [grave.id for grave in table.tavern.graves if grave.dungeon == dungeon][: size - len(cards)]
    cards += _draw(table, "corridor", size - len(cards) - len(graves))
    return [*((card, None) for card in cards), *((table.numbers.grave_card, grave) for grave in graves)]


def _draw(table: Table, kind: str, count: int) -> list[str]:
    """No card comes twice until all of its kind have come."""
    pool = table.book.pool(table.crawl.dungeon, kind, len(table.crawl.party))
    table.dice.shuffle(pool)
    return [pool[place % len(pool)] for place in range(count)]


def turn_up(table: Table, number: int) -> None:
    """Turning a card triggers nothing."""
    cell = table.crawl.cells[number]
    if cell.face_up:
        return
    cell.face_up = True
    if isinstance(card := table.book.cards[cell.card], Monster):
        table.crawl.beasts[number] = grown(cell.card, card, table.scale, at=number)


def grown(id: str, monster: Monster, scale: Scale, at: int = EXIT) -> Beast:
    """The monster as a party of that size meets it."""
    hp = round(monster.hp * scale.hp)
    attack = monster.attack + (scale.sweep if monster.sweeps else scale.attack)
    return Beast(card=id, at=at, hp=hp, max_hp=hp, attack=attack)
