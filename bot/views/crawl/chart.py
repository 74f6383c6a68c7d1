"""Builds the data for the picture of a crawl's map. Of a face-down cell it takes nothing but the place."""

from bot.chat.message import Picture, capital
from bot.views.crawl.context import CrawlViewContext
from bot.views.pictures.dungeon_data import DungeonData, Gauge, Sign, Tile
from bot.views.portraits import Portrait, portrait_of
from engine.crawl.exploring.routes import routes
from engine.crawl.party.heroes import stats
from engine.crawl.state import EXIT, Beast


def map_picture(ctx: CrawlViewContext) -> Picture:
    crawl = ctx.crawl
    near = routes(ctx.book, crawl)
    chart = DungeonData(
        heading=ctx.dungeon(crawl.dungeon),
        tiles=tuple(
            seen(ctx, number) if cell.face_up else Tile(x=cell.x, y=cell.y, near=number in near)
            for number, cell in enumerate(crawl.cells)
        ),
        at=crawl.at,
        heroes=tuple(
            Gauge(name=hero.player.name, hp=hero.hp, max_hp=stats(ctx.book, hero).max_hp)
            for hero in ctx.tavern.party
        ),
        foe=None if crawl.foe is None else _gauge(ctx, crawl.beast),
        queue=tuple(_gauge(ctx, beast) for beast in crawl.queue),
    )
    return Picture(
        name=f"crawl-{crawl.number}.png", kind="dungeon", data=chart.model_dump(exclude_defaults=True)
    )


def _gauge(ctx: CrawlViewContext, beast: Beast) -> Gauge:
    return Gauge(
        name=capital(ctx.card(beast.card)),
        hp=beast.hp,
        max_hp=beast.max_hp,
        portrait=_portrait(ctx, beast.card),
    )


def _portrait(ctx: CrawlViewContext, card: str) -> Portrait:
    return portrait_of(card, ctx.book.cards, ctx.card)


def seen(ctx: CrawlViewContext, number: int) -> Tile:
    """What the party knows of a face-up cell. The card under a monster shows only as a mark."""
    crawl, ground = ctx.crawl, _ground(ctx, number)
    here = crawl.beasts_at(number, aware=True) + crawl.beasts_at(number, aware=False)
    if not here:
        return ground
    beast = crawl.beasts[crawl.foe if crawl.foe in here else here[0]]
    matters = not ground.spent and ground.sign != "corridor"
    return Tile(
        x=ground.x,
        y=ground.y,
        sign=_sign(ctx, beast.card),
        portrait=_portrait(ctx, beast.card),
        caption=capital(ctx.card(beast.card)),
        badge=None if beast.aware else "asleep",
        covers=ground.sign if matters else None,
        covered=ground.portrait if matters else None,
        more=len(here) - 1,
    )


def _ground(ctx: CrawlViewContext, number: int) -> Tile:
    cell = ctx.crawl.cells[number]
    assert cell.face_up
    if number in ctx.crawl.beasts:
        caption = capital(ctx.say("crawl-empty-lair"))
        return Tile(x=cell.x, y=cell.y, sign="corridor", portrait=Portrait(emoji="🐾"), caption=caption)
    card = ctx.book.cards[cell.card]
    return Tile(
        x=cell.x,
        y=cell.y,
        sign="entrance" if number == EXIT else _sign(ctx, cell.card),
        portrait=_portrait(ctx, cell.card),
        caption=capital(ctx.card(cell.card)),
        badge="repeats" if card.kind == "trap" and card.repeats else None,
        spent=cell.spent or card.kind == "monster",
    )


def _sign(ctx: CrawlViewContext, id: str) -> Sign:
    if id == ctx.book.dungeons[ctx.crawl.dungeon].guardian:
        return "guardian"
    return "grave" if id == ctx.book.numbers.grave_card else ctx.book.cards[id].kind
