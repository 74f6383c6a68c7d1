"""What the party can do now: a prompt, and the buttons that answer it."""

from collections import Counter

from bot.views.crawl.cards import either
from bot.views.crawl.chart import seen
from bot.views.crawl.scene import CARD_SIGNS, CrawlScene, names
from bot.views.message import MOST_BUTTONS, Button, Row, grid
from bot.views.scene import capital
from engine.crawl import clock
from engine.crawl.cards import Obstacle
from engine.crawl.duels import duellists
from engine.crawl.fighting import SetAuto, fight_of, in_peril
from engine.crawl.play import allows
from engine.crawl.routes import armed_trap, routes, standing_obstacle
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


def _usable(scene: CrawlScene) -> dict[str, Button]:
    """Everything that somebody could use now. Each button acts for whoever presses it."""
    stock = Counter[str]()
    for hero in scene.tavern.living:
        table = scene.table(hero.player)
        stock.update({id: count for id, count in hero.bag.things.items() if allows(table, Use(item=id))})
    return {id: scene.item_button(id, f"use {id}", f" ×{count}" * (count > 1)) for id, count in stock.items()}


def _fight(scene: CrawlScene) -> Choices:
    table, button = scene.table(), scene.button
    fight = fight_of(table)
    usable = _usable(scene)
    can_drink = any(scene.book.items[id].kind == "potion" for id in usable)
    moves = "strike" + "-drink" * can_drink + "-run" * (not fight.flight_refused)
    lines = [scene.say("crawl-prompt-fight", round=fight.round, moves=moves), *_waiting(scene)]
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
        *grid([*usable.values()][:6]),
        (*auto, button("crawl-hero", "hero")),
    ]


def _duel(scene: CrawlScene) -> Choices:
    mover, other = duellists(scene.table())
    buttons = scene.button("crawl-attack", "attack"), scene.button("crawl-back-out", "flee")
    prompt = scene.say("crawl-prompt-duel", name=mover.player.name, rival=other.player.name)
    return [prompt, *_waiting(scene)], [buttons, *grid([*_usable(scene).values()][:8])]


def _sharing(scene: CrawlScene) -> Choices:
    things = scene.crawl.spoils.things
    claims = [scene.item_button(id, f"claim {id}") for id in things]
    ends = scene.button("crawl-claim-all", "claim all"), scene.button("crawl-claim-done", "claim done")
    prompt = scene.say("crawl-prompt-sharing", things=scene.things(things))
    return [prompt, *_waiting(scene)], [ends, *grid(claims[: MOST_BUTTONS - len(ends)])]


def _chase(scene: CrawlScene) -> Choices:
    crawl, button = scene.crawl, scene.button
    stand = button("crawl-turn-and-fight", "attack")
    open_ways = {
        way: cell
        for way, cell in crawl.ways(crawl.at).items()
        if crawl.cells[cell].face_up and cell not in (crawl.beast.at, crawl.facing)
    }
    lines, crossings = _obstacle(scene, can_turn=bool(open_ways))
    run = [] if crossings else [button("crawl-run", "exit")]
    prompt = scene.say("crawl-prompt-chase", monster=scene.subject(crawl.beast.card))
    steps = [_step(scene, way, cell) for way, cell in open_ways.items()]
    return [prompt, *lines, *_steering(scene)], [*grid([*crossings, *run, stand]), *grid(steps)]


def _exploring(scene: CrawlScene) -> Choices:
    crawl, button = scene.crawl, scene.button
    ways = {way: cell for way, cell in crawl.ways(crawl.at).items() if cell != crawl.facing}
    unknown_first = sorted(ways, key=lambda way: crawl.cells[ways[way]].face_up)
    steps = [_step(scene, way, ways[way]) for way in unknown_first]
    lines, crossings = _obstacle(scene, can_turn=bool(ways))
    if not crossings:
        lines.append(_where_next(scene, ways))
    traps = [trap for cell in ways.values() if (trap := armed_trap(scene.book, crawl, cell))]
    if doomed := [hero for hero in scene.tavern.living if any(hero.hp <= trap.damage for trap in traps)]:
        lines.append(scene.say("crawl-trap-kills", names=names(doomed)))
    urgent = [button("crawl-ambush", "attack")] if crawl.beasts_at(crawl.at, aware=False) else []
    for challenger, rival in list(crawl.challenges.items())[-1:]:
        accept = button("crawl-accept", f"duel #{challenger}").only_for(rival)
        urgent += [accept, button("crawl-decline", "stand")]
    last = (*_way_out(scene), button("crawl-hero", "hero"))
    jumps = [button("crawl-far", f"go {cell}", sign=_mark(scene, cell), cell=cell) for cell in _far(scene)]
    extras = [*urgent, *jumps[:1], *_usable(scene).values(), *jumps[1:_MOST_FAR_CARDS]]
    room = MOST_BUTTONS - len(last) - len(crossings) - len(steps)
    return [*lines, *_steering(scene)], [*grid([*crossings, *steps, *extras[:room]]), last]


def _where_next(scene: CrawlScene, ways: dict[str, int]) -> str:
    if scene.crawl.is_back_at_the_exit:
        prompt = "door"
    else:
        prompt = (
            "explore"
            if any(_beckons(scene, cell) for cell in routes(scene.book, scene.crawl))
            else "explored"
        )
    near = ", ".join(
        f"{scene.say(f'crawl-way-{way}')} — {_glance(scene, cell)}" for way, cell in ways.items()
    )
    return scene.say(f"crawl-prompt-{prompt}", ways=capital(near))


def _far(scene: CrawlScene) -> list[int]:
    """Cards worth a walk. One that would end at once before an obstacle is no more than the step there."""
    book, crawl = scene.book, scene.crawl
    far = [
        cell
        for cell, route in routes(book, crawl).items()
        if route[1:] and _beckons(scene, cell) and not standing_obstacle(book, crawl, route[0])
    ]
    if any(_beckons(scene, cell) for cell in crawl.ways(crawl.at).values()):
        return [cell for cell in far if crawl.cells[cell].face_up]
    return far


def _way_out(scene: CrawlScene) -> list[Button]:
    crawl = scene.crawl
    if crawl.at == EXIT:
        return [scene.button("crawl-leave", "exit")]
    blocked = routes(scene.book, crawl)[EXIT][0] == crawl.facing
    return [] if blocked else [scene.button("crawl-to-exit", "exit")]


def _steering(scene: CrawlScene) -> list[str]:
    leader = scene.tavern.heroes[scene.crawl.leader]
    return [scene.say("crawl-steering", name=leader.player.name)] if len(scene.tavern.living) > 1 else []


def _obstacle(scene: CrawlScene, *, can_turn: bool) -> tuple[list[str], list[Button]]:
    crawl = scene.crawl
    if crawl.facing is None:
        return [], []
    id = crawl.cells[crawl.facing].card
    obstacle, tools = scene.book.card(id, Obstacle), list(tools_for(scene.table(), crawl.facing))[:2]
    told = [scene.say("crawl-prompt-obstacle", card=scene.card(id))]
    # In a chase a pick may be to hand and still of no use.
    if tools or (obstacle.tools and crawl.phase != "chase"):
        helps = either(scene, tools or obstacle.tools)
        told.append(scene.say("crawl-tool-at-hand" if tools else "crawl-tool-lacking", tools=helps))
    lines = [" ".join([*told, scene.say("crawl-force-or-turn" if can_turn else "crawl-force-only")])]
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
    if not mark:
        return scene.say("crawl-clear")
    tile = seen(scene, cell)
    name = tile.caption.lower()
    return scene.say("crawl-unaware", monster=name) if tile.badge == "asleep" else name


def _step(scene: CrawlScene, way: str, cell: int) -> Button:
    label = f"{_ARROWS[way]} {capital(scene.say(f'crawl-way-{way}'))} {_mark(scene, cell)}"
    return scene.labelled(label.strip(), f"go {cell}")
