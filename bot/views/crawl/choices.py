"""What the party can do now: a prompt, and the buttons that answer it."""

from collections import Counter

from bot.views.crawl.chart import seen
from bot.views.crawl.scene import CARD_SIGNS, CrawlScene, names
from bot.views.message import MOST_BUTTONS, Button, Row, grid
from bot.views.scene import capital
from engine.crawl import clock
from engine.crawl.cards import Obstacle
from engine.crawl.duels import duellists
from engine.crawl.fighting import SetAuto, fight_of, in_peril
from engine.crawl.play import allows
from engine.crawl.routes import armed_trap, routes
from engine.crawl.state import EXIT
from engine.crawl.using import Use
from engine.crawl.walking import tools_for

_ARROWS = {"north": "⬆️", "west": "⬅️", "east": "➡️", "south": "⬇️"}
_MARKS = CARD_SIGNS | {"guardian": "👑", "grave": "🪦", "entrance": "🚪", "corridor": ""}
_MOST_FAR_CARDS = 2

Choices = tuple[list[str], list[Row]]


def choices(scene: CrawlScene) -> Choices:
    match scene.crawl.phase:
        case "fight":
            return _fight(scene)
        case "vote":
            buttons = scene.button("crawl-flee-too", "flee"), scene.button("crawl-stand", "stand")
            return [scene.say("crawl-prompt-vote"), *_waiting(scene)], [buttons]
        case "duel":
            return _duel(scene)
        case "sharing":
            return _sharing(scene)
        case "chase":
            return _chase(scene)
        case _:
            return _exploring(scene)


def _waiting(scene: CrawlScene) -> list[str]:
    crawl = scene.crawl
    if len(scene.tavern.living) == 1:
        return []
    awaited = names(clock.awaited(scene.table()))
    if crawl.deadline:
        return [scene.say("crawl-awaited-until", names=awaited, moment=scene.moment(crawl.deadline))]
    return [scene.say("crawl-awaited", names=awaited)]


def _usable(scene: CrawlScene) -> list[Button]:
    """Everything that somebody could use now. Each button acts for whoever presses it."""
    stock = Counter[str]()
    for hero in scene.tavern.living:
        table = scene.table(hero.player)
        stock.update({id: count for id, count in hero.bag.things.items() if allows(table, Use(item=id))})
    return [scene.item_button(id, f"use {id}", f" ×{count}" * (count > 1)) for id, count in stock.items()]


def _fight(scene: CrawlScene) -> Choices:
    table, button = scene.table(), scene.button
    fight = fight_of(table)
    lines = [scene.say("crawl-prompt-fight", round=fight.round), *_waiting(scene)]
    if frail := [hero for hero in scene.tavern.living if in_peril(table, hero)]:
        lines.append(scene.say("crawl-peril", names=names(frail)))
    flee = [] if fight.flight_refused else [button("crawl-flee", "flee")]
    if stopped := [hero for hero in clock.awaited(table) if hero.auto is not None]:
        lines.append(scene.say("crawl-auto-stopped", names=names(stopped)))
    usual = SetAuto(floor=scene.book.numbers.auto_floor)
    could = any(hero.auto is None and allows(scene.table(hero.player), usual) for hero in scene.tavern.living)
    auto = [button("crawl-auto", "auto")] if could else []
    return lines, [
        (button("crawl-attack", "attack"), *flee),
        *grid(_usable(scene)[:6]),
        (*auto, button("crawl-hero", "hero")),
    ]


def _duel(scene: CrawlScene) -> Choices:
    mover, other = duellists(scene.table())
    buttons = scene.button("crawl-attack", "attack"), scene.button("crawl-back-out", "flee")
    prompt = scene.say("crawl-prompt-duel", name=mover.player.name, rival=other.player.name)
    return [prompt, *_waiting(scene)], [buttons, *grid(_usable(scene)[:8])]


def _sharing(scene: CrawlScene) -> Choices:
    things = scene.crawl.spoils.things
    claims = [scene.item_button(id, f"claim {id}") for id in things]
    ends = scene.button("crawl-claim-all", "claim all"), scene.button("crawl-claim-done", "claim done")
    prompt = scene.say("crawl-prompt-sharing", things=scene.things(things))
    return [prompt, *_waiting(scene)], [ends, *grid(claims[: MOST_BUTTONS - len(ends)])]


def _chase(scene: CrawlScene) -> Choices:
    crawl, button = scene.crawl, scene.button
    lines, crossings = _obstacle(scene)
    stand = button("crawl-turn-and-fight", "attack")
    run = [] if crossings else [button("crawl-run", "exit")]
    open_ways = {
        way: cell
        for way, cell in crawl.ways(crawl.at).items()
        if crawl.cells[cell].face_up and cell not in (crawl.beast.at, crawl.facing)
    }
    prompt = scene.say("crawl-prompt-chase", monster=scene.subject(crawl.beast.card))
    steps = [_step(scene, way, cell) for way, cell in open_ways.items()]
    return [prompt, *lines, *_steering(scene)], [*grid([*crossings, *run, stand]), *grid(steps)]


def _exploring(scene: CrawlScene) -> Choices:
    crawl, button = scene.crawl, scene.button
    lines, crossings = _obstacle(scene)
    ways = {way: cell for way, cell in crawl.ways(crawl.at).items() if cell != crawl.facing}
    unknown_first = sorted(ways, key=lambda way: crawl.cells[ways[way]].face_up)
    steps = [_step(scene, way, ways[way]) for way in unknown_first]
    far = [
        cell for cell, route in routes(scene.book, crawl).items() if len(route) > 1 and _beckons(scene, cell)
    ]
    if any(_beckons(scene, cell) for cell in ways.values()):
        far = [cell for cell in far if crawl.cells[cell].face_up]
    if not crossings:
        near = ", ".join(
            f"{scene.say(f'crawl-way-{way}')} — {_glance(scene, cell)}" for way, cell in ways.items()
        )
        explored = not far and not any(_beckons(scene, cell) for cell in ways.values())
        lines.append(
            scene.say("crawl-prompt-explored" if explored else "crawl-prompt-explore", ways=capital(near))
        )
    traps = [trap for cell in ways.values() if (trap := armed_trap(scene.book, crawl, cell))]
    if doomed := [hero for hero in scene.tavern.living if any(hero.hp <= trap.damage for trap in traps)]:
        lines.append(scene.say("crawl-trap-kills", names=names(doomed)))
    urgent = [button("crawl-ambush", "attack")] if crawl.beasts_at(crawl.at, aware=False) else []
    for challenger, rival in list(crawl.challenges.items())[-1:]:
        accept = button("crawl-accept", f"duel #{challenger}").only_for(rival)
        urgent += [accept, button("crawl-decline", "stand")]
    last = (
        button("crawl-leave" if crawl.at == EXIT else "crawl-to-exit", "exit"),
        button("crawl-hero", "hero"),
    )
    jumps = [button("crawl-far", f"go {cell}", sign=_mark(scene, cell), cell=cell) for cell in far]
    extras = [*urgent, *jumps[:1], *_usable(scene), *jumps[1:_MOST_FAR_CARDS]]
    room = MOST_BUTTONS - len(last) - len(crossings) - len(steps)
    return [*lines, *_steering(scene)], [*grid([*crossings, *steps, *extras[:room]]), last]


def _steering(scene: CrawlScene) -> list[str]:
    leader = scene.tavern.heroes[scene.crawl.leader]
    return [scene.say("crawl-steering", name=leader.player.name)] if len(scene.tavern.living) > 1 else []


def _obstacle(scene: CrawlScene) -> tuple[list[str], list[Button]]:
    crawl = scene.crawl
    if crawl.facing is None:
        return [], []
    id = crawl.cells[crawl.facing].card
    obstacle, tools = scene.book.card(id, Obstacle), list(tools_for(scene.table(), crawl.facing))[:2]
    helps = scene.say("crawl-or").join(f" {scene.item(tool)} " for tool in obstacle.tools).strip()
    lines = [
        scene.say("crawl-prompt-obstacle", card=scene.card(id), tools=helps or scene.say("crawl-nothing"))
    ]
    if doomed := [hero for hero in scene.tavern.living if hero.hp <= obstacle.damage]:
        lines.append(scene.say("crawl-force-kills", names=names(doomed)))
    buttons = [scene.item_button(tool, f"use {tool}") for tool in tools]
    return lines, [*buttons, scene.button("crawl-force", "go through", damage=obstacle.damage)]


def _beckons(scene: CrawlScene, cell: int) -> bool:
    return _mark(scene, cell) in ("❓", "💰", "🪦", "👑")


def _mark(scene: CrawlScene, cell: int) -> str:
    if not scene.crawl.cells[cell].face_up:
        return "❓"
    tile = seen(scene, cell)
    if tile.spent or not tile.sign:
        return ""
    return "💤" if tile.badge == "asleep" and tile.sign == "monster" else _MARKS[tile.sign]


def _glance(scene: CrawlScene, cell: int) -> str:
    mark = _mark(scene, cell)
    if mark == "❓":
        return scene.say("crawl-unknown")
    return seen(scene, cell).caption.lower() if mark else scene.say("crawl-clear")


def _step(scene: CrawlScene, way: str, cell: int) -> Button:
    label = f"{_ARROWS[way]} {capital(scene.say(f'crawl-way-{way}'))} {_mark(scene, cell)}"
    return scene.labelled(label.strip(), f"go {cell}")
