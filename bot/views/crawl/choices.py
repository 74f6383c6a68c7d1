"""The prompt and the buttons for what a crawl's party can do now."""

from collections import Counter

from bot.chat.message import MOST_BUTTONS, Button, Row, capital, grid
from bot.views.crawl import tricks
from bot.views.crawl.cards import either
from bot.views.crawl.chart import seen
from bot.views.crawl.context import CARD_SIGNS, CrawlViewContext, names
from bot.views.crawl.votes import steering_lines
from engine.crawl import clock
from engine.crawl.cards import Obstacle
from engine.crawl.combat.duels import duellists
from engine.crawl.combat.fighting import SetAuto, fight_of, in_peril
from engine.crawl.combat.monsters import guard_of
from engine.crawl.execute import allows
from engine.crawl.exploring.routes import armed_trap, routes, standing_obstacle
from engine.crawl.exploring.walking import tools_for
from engine.crawl.party.using import Use
from engine.crawl.state import EXIT

_ARROWS = {"north": "⬆️", "west": "⬅️", "east": "➡️", "south": "⬇️"}
_MARKS = CARD_SIGNS | {"guardian": "👑", "grave": "🪦", "entrance": "🚪", "corridor": ""}
_MOST_FAR_CARDS = 2

Choices = tuple[list[str], list[Row]]


def choices(ctx: CrawlViewContext) -> Choices:
    match ctx.crawl.phase:
        case "fight":
            return _fight(ctx)
        case "vote":
            buttons = ctx.button("crawl-flee-too", "flee"), ctx.button("crawl-stand", "stand")
            return [ctx.say("crawl-prompt-vote"), *_waiting(ctx)], [buttons]
        case "duel":
            return _duel(ctx)
        case "sharing":
            return _sharing(ctx)
        case "chase":
            return _chase(ctx)
        case _:
            return _exploring(ctx)


def _waiting(ctx: CrawlViewContext) -> list[str]:
    crawl = ctx.crawl
    if len(ctx.tavern.living) == 1:
        return []
    awaited = names(clock.awaited(ctx.table()))
    if crawl.deadline:
        return [ctx.say("crawl-awaited-until", names=awaited, moment=ctx.moment(crawl.deadline))]
    return [ctx.say("crawl-awaited", names=awaited)]


def _usable(ctx: CrawlViewContext) -> dict[str, Button]:
    """Everything that somebody could use now. Each button acts for whoever presses it."""
    stock = Counter[str]()
    for hero in ctx.tavern.living:
        table = ctx.table(hero.player)
        stock.update({id: count for id, count in hero.bag.things.items() if allows(table, Use(item=id))})
    return {id: ctx.item_button(id, f"use {id}", f" ×{count}" * (count > 1)) for id, count in stock.items()}


def _fight(ctx: CrawlViewContext) -> Choices:
    table, button = ctx.table(), ctx.button
    fight = fight_of(table)
    usable = _usable(ctx)
    can_drink = any(ctx.book.items[id].kind == "potion" for id in usable)
    moves = "strike" + "-drink" * can_drink + "-run" * (not fight.flight_refused)
    lines = [ctx.say("crawl-prompt-fight", round=fight.round, moves=moves), *_waiting(ctx)]
    lines += tricks.in_force(ctx)
    if frail := [hero for hero in ctx.tavern.living if in_peril(table, hero) and not guard_of(table, hero)]:
        lines.append(ctx.say("crawl-peril", names=names(frail)))
    flee = [] if fight.flight_refused else [button("crawl-flee", "flee")]
    if stopped := [hero for hero in clock.awaited(table) if hero.auto is not None]:
        lines.append(ctx.say("crawl-auto-stopped", names=names(stopped)))
    usual = SetAuto(floor=ctx.book.numbers.auto_floor)
    could = any(hero.auto is None and allows(ctx.table(hero.player), usual) for hero in ctx.tavern.living)
    auto = [button("crawl-auto", "auto")] if could else []
    first, last = [*tricks.move_buttons(ctx), *flee], [*auto, button("crawl-hero", "hero")]
    # What finds no room is on its owner's sheet. Potions are what is wanted in a hurry.
    things = [usable[id] for id in sorted(usable, key=lambda id: ctx.book.items[id].kind != "potion")]
    return lines, grid([*first, *things[: MOST_BUTTONS - len(first) - len(last)], *last])


def _duel(ctx: CrawlViewContext) -> Choices:
    mover, other = duellists(ctx.table())
    buttons = ctx.button("crawl-attack", "attack"), ctx.button("crawl-back-out", "flee")
    prompt = ctx.say("crawl-prompt-duel", name=mover.player.name, rival=other.player.name)
    stopped = [] if mover.auto is None else [ctx.say("crawl-auto-stopped", names=names([mover]))]
    return [prompt, *_waiting(ctx), *stopped], [buttons, *grid([*_usable(ctx).values()][:8])]


def _sharing(ctx: CrawlViewContext) -> Choices:
    things = ctx.crawl.spoils.things
    claims = [ctx.item_button(id, f"claim {id}") for id in things]
    ends = ctx.button("crawl-claim-all", "claim all"), ctx.button("crawl-claim-done", "claim done")
    prompt = ctx.say("crawl-prompt-sharing", things=ctx.things(things))
    return [prompt, *_waiting(ctx)], [ends, *grid(claims[: MOST_BUTTONS - len(ends)])]


def _chase(ctx: CrawlViewContext) -> Choices:
    crawl, button = ctx.crawl, ctx.button
    stand = button("crawl-turn-and-fight", "attack")
    open_ways = {
        way: cell
        for way, cell in crawl.ways(crawl.at).items()
        if crawl.cells[cell].face_up and cell not in (crawl.beast.at, crawl.facing)
    }
    lines, crossings = _obstacle(ctx, can_turn=bool(open_ways))
    run = [] if crossings else [button("crawl-run", "exit")]
    prompt = ctx.say("crawl-prompt-chase", monster=ctx.subject(crawl.beast.card))
    steps = [_step(ctx, way, cell) for way, cell in open_ways.items()]
    return [prompt, *lines, *steering_lines(ctx)], [*grid([*crossings, *run, stand]), *grid(steps)]


def _exploring(ctx: CrawlViewContext) -> Choices:
    crawl, button = ctx.crawl, ctx.button
    ways = {way: cell for way, cell in crawl.ways(crawl.at).items() if cell != crawl.facing}
    unknown_first = sorted(ways, key=lambda way: crawl.cells[ways[way]].face_up)
    steps = [_step(ctx, way, ways[way]) for way in unknown_first]
    lines, crossings = _obstacle(ctx, can_turn=bool(ways))
    if not crossings:
        lines.append(_where_next(ctx, ways))
    traps = [trap for cell in ways.values() if (trap := armed_trap(ctx.book, crawl, cell))]
    if doomed := [hero for hero in ctx.tavern.living if any(hero.hp <= trap.damage for trap in traps)]:
        lines.append(ctx.say("crawl-trap-kills", names=names(doomed)))
    urgent = [button("crawl-ambush", "attack")] if crawl.beasts_at(crawl.at, aware=False) else []
    for challenger, rival in list(crawl.challenges.items())[-1:]:
        accept = button("crawl-accept", f"duel #{challenger}").only_for(rival)
        urgent += [accept, button("crawl-decline", "stand")]
    last = (*_way_out(ctx), button("crawl-hero", "hero"))
    jumps = [button("crawl-far", f"go {cell}", sign=_mark(ctx, cell), cell=cell) for cell in _far(ctx)]
    extras = [*urgent, *jumps[:1], *_usable(ctx).values(), *jumps[1:_MOST_FAR_CARDS]]
    room = MOST_BUTTONS - len(last) - len(crossings) - len(steps)
    return [*lines, *steering_lines(ctx)], [*grid([*crossings, *steps, *extras[:room]]), last]


def _where_next(ctx: CrawlViewContext, ways: dict[str, int]) -> str:
    if ctx.crawl.is_back_at_the_exit:
        prompt = "door"
    else:
        prompt = "explore" if any(_beckons(ctx, cell) for cell in routes(ctx.book, ctx.crawl)) else "explored"
    near = ", ".join(f"{ctx.say(f'crawl-way-{way}')} — {_glance(ctx, cell)}" for way, cell in ways.items())
    return ctx.say(f"crawl-prompt-{prompt}", ways=capital(near))


def _far(ctx: CrawlViewContext) -> list[int]:
    """Cards worth a walk. One that would end at once before an obstacle is no more than the step there."""
    book, crawl = ctx.book, ctx.crawl
    far = [
        cell
        for cell, route in routes(book, crawl).items()
        if route[1:] and _beckons(ctx, cell) and not standing_obstacle(book, crawl, route[0])
    ]
    if any(_beckons(ctx, cell) for cell in crawl.ways(crawl.at).values()):
        return [cell for cell in far if crawl.cells[cell].face_up]
    return far


def _way_out(ctx: CrawlViewContext) -> list[Button]:
    crawl = ctx.crawl
    if crawl.at == EXIT:
        return [ctx.button("crawl-leave", "exit")]
    blocked = routes(ctx.book, crawl)[EXIT][0] == crawl.facing
    return [] if blocked else [ctx.button("crawl-to-exit", "exit")]


def _obstacle(ctx: CrawlViewContext, *, can_turn: bool) -> tuple[list[str], list[Button]]:
    crawl = ctx.crawl
    if crawl.facing is None:
        return [], []
    id = crawl.cells[crawl.facing].card
    obstacle, tools = ctx.book.card(id, Obstacle), list(tools_for(ctx.table(), crawl.facing))[:2]
    told = [ctx.say("crawl-prompt-obstacle", card=ctx.card(id))]
    # In a chase a pick may be to hand and still of no use.
    if tools or (obstacle.tools and crawl.phase != "chase"):
        helps = either(ctx, tools or obstacle.tools)
        told.append(ctx.say("crawl-tool-at-hand" if tools else "crawl-tool-lacking", tools=helps))
    lines = [" ".join([*told, ctx.say("crawl-force-or-turn" if can_turn else "crawl-force-only")])]
    if doomed := [hero for hero in ctx.tavern.living if hero.hp <= obstacle.damage]:
        lines.append(ctx.say("crawl-force-kills", names=names(doomed)))
    buttons = [ctx.item_button(tool, f"use {tool}") for tool in tools]
    return lines, [*buttons, ctx.button("crawl-force", "go through", damage=obstacle.damage)]


def _beckons(ctx: CrawlViewContext, cell: int) -> bool:
    return _mark(ctx, cell) in ("❓", "💰", "🪦", "👑")


def _mark(ctx: CrawlViewContext, cell: int) -> str:
    if not ctx.crawl.cells[cell].face_up:
        return "❓"
    tile = seen(ctx, cell)
    if tile.spent or not tile.sign:
        return ""
    return "💤" if tile.badge == "asleep" and tile.sign == "monster" else _MARKS[tile.sign]


def _glance(ctx: CrawlViewContext, cell: int) -> str:
    mark = _mark(ctx, cell)
    if mark == "❓":
        return ctx.say("crawl-unknown")
    if not mark:
        return ctx.say("crawl-clear")
    tile = seen(ctx, cell)
    name = tile.caption.lower()
    return ctx.say("crawl-unaware", monster=name) if tile.badge == "asleep" else name


def _step(ctx: CrawlViewContext, way: str, cell: int) -> Button:
    label = f"{_ARROWS[way]} {capital(ctx.say(f'crawl-way-{way}'))} {_mark(ctx, cell)}"
    return ctx.labelled(label.strip(), f"go {cell}")
