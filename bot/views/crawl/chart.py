"""The map as data for its picture. Of a face-down cell it takes nothing but the place."""

from bot.views.crawl.scene import CrawlScene
from bot.views.message import Picture
from bot.views.pictures.chart import Chart, Gauge, Sign, Tile
from bot.views.scene import capital
from engine.crawl.heroes import stats
from engine.crawl.routes import routes
from engine.crawl.state import EXIT, Beast


def map_picture(scene: CrawlScene) -> Picture:
    crawl = scene.crawl
    near = routes(scene.book, crawl)
    chart = Chart(
        heading=scene.dungeon(crawl.dungeon),
        tiles=tuple(
            seen(scene, number) if cell.face_up else Tile(x=cell.x, y=cell.y, near=number in near)
            for number, cell in enumerate(crawl.cells)
        ),
        at=crawl.at,
        heroes=tuple(
            Gauge(name=hero.player.name, hp=hero.hp, max_hp=stats(scene.book, hero).max_hp)
            for hero in scene.tavern.party
        ),
        foe=None if crawl.foe is None else _gauge(scene, crawl.beast),
        queue=tuple(_gauge(scene, beast) for beast in crawl.queue),
    )
    return Picture(
        name=f"crawl-{crawl.number}.png", kind="dungeon", data=chart.model_dump(exclude_defaults=True)
    )


def _gauge(scene: CrawlScene, beast: Beast) -> Gauge:
    return Gauge(name=capital(scene.card(beast.card)), hp=beast.hp, max_hp=beast.max_hp)


def seen(scene: CrawlScene, number: int) -> Tile:
    """What the party knows of a face-up cell. The card under a monster shows only as a mark."""
    crawl, ground = scene.crawl, _ground(scene, number)
    here = crawl.beasts_at(number, aware=True) + crawl.beasts_at(number, aware=False)
    if not here:
        return ground
    beast = crawl.beasts[crawl.foe if crawl.foe in here else here[0]]
    return Tile(
        x=ground.x,
        y=ground.y,
        sign=_sign(scene, beast.card),
        caption=capital(scene.card(beast.card)),
        badge=None if beast.aware else "asleep",
        covers=None if ground.spent or ground.sign == "corridor" else ground.sign,
        more=len(here) - 1,
    )


def _ground(scene: CrawlScene, number: int) -> Tile:
    cell = scene.crawl.cells[number]
    assert cell.face_up
    if number in scene.crawl.beasts:
        return Tile(x=cell.x, y=cell.y, sign="corridor", caption=capital(scene.say("crawl-empty-lair")))
    card = scene.book.cards[cell.card]
    return Tile(
        x=cell.x,
        y=cell.y,
        sign="entrance" if number == EXIT else _sign(scene, cell.card),
        caption=capital(scene.card(cell.card)),
        badge="repeats" if card.kind == "trap" and card.repeats else None,
        spent=cell.spent or card.kind == "monster",
    )


def _sign(scene: CrawlScene, id: str) -> Sign:
    if id == scene.book.dungeons[scene.crawl.dungeon].guardian:
        return "guardian"
    return "grave" if id == scene.book.numbers.grave_card else scene.book.cards[id].kind
