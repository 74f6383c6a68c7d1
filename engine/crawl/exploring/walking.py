"""Rules for moving the party, and for the cards that it steps on."""

from engine.crawl.cards import Obstacle, Trap, Treasure
from engine.crawl.combat import monsters
from engine.crawl.command import Command, CrawlContext, Who
from engine.crawl.events import Blocked, Crossed, Entered, Forced, Halted, Save, Sneaked, TrapSprung
from engine.crawl.exploring.dealing import turn_up
from engine.crawl.exploring.routes import is_dangerous, routes, standing_obstacle
from engine.crawl.items import Tool
from engine.crawl.party.death import wound
from engine.crawl.party.heroes import carried, part_with, throw
from engine.crawl.party.loot import open_treasure
from engine.crawl.state import Cell, Hero, Vote
from engine.refusal import Refusal


class Go(Command):
    """Moves the party a step, or walks it over known cells.

    Unless chased, a walk stops short of danger and after any harm.
    """

    who = Who.LEADER
    phases = ("exploring", "chase")
    to: int

    def as_vote(self) -> Vote:
        return Vote(kind="go", cell=self.to)

    def check(self, ctx: CrawlContext) -> None:
        crawl = ctx.crawl
        if not 0 <= self.to < len(crawl.cells):
            raise Refusal("no-such-cell", last=len(crawl.cells) - 1)
        if self.to == crawl.at:
            raise Refusal("already-here")
        route = routes(ctx.book, crawl).get(self.to)
        if route is None:
            raise Refusal("no-known-way", cell=self.to)
        if route[0] == crawl.facing:
            raise Refusal("obstacle-in-the-way", card=crawl.cells[route[0]].card)

    def apply(self, ctx: CrawlContext) -> None:
        book, crawl = ctx.book, ctx.crawl
        chased, start = crawl.phase == "chase", crawl.at
        for cell in routes(book, crawl)[self.to]:
            # An obstacle needs no warning: the party stops before it anyway.
            perilous = is_dangerous(book, crawl, cell) and not standing_obstacle(book, crawl, cell)
            if perilous and not chased and crawl.at != start and cell != self.to:
                ctx.tell(Halted(before=cell))
                return
            before = {hero.id: hero.hp for hero in ctx.tavern.living}
            step(ctx, cell)
            if crawl.at != cell or crawl.beasts_at(cell, aware=True) or not ctx.tavern.living:
                return
            hurt = any(ctx.tavern.heroes[id].hp < hp for id, hp in before.items())
            if (chased and crawl.phase != "chase") or (hurt and not chased):
                return


def toward(ctx: CrawlContext, way: str) -> Go:
    """The step in a direction, or `back` the way that the party came."""
    crawl = ctx.crawl
    if crawl.phase not in Go.phases:
        raise Refusal(f"not-now-{crawl.phase}")
    cell = crawl.came_from if way == "back" else crawl.ways(crawl.at).get(way)
    if cell is None:
        raise Refusal("no-way-back" if way == "back" else "solid-rock")
    return Go(to=cell)


class Cross(Command):
    """Takes the party over an obstacle."""

    who = Who.LEADER
    phases = ("exploring", "chase")
    tool: str | None = None
    """Anybody's. Without one the party takes the harmful way."""

    def as_vote(self) -> Vote:
        return Vote(kind="cross", tool=self.tool)

    def check(self, ctx: CrawlContext) -> None:
        crawl = ctx.crawl
        if crawl.facing is None:
            raise Refusal("no-obstacle")
        if self.tool is None or self.tool in tools_for(ctx, crawl.facing):
            return
        if not any(hero.bag.things[self.tool] for hero in ctx.tavern.living):
            raise Refusal("nobody-has", item=self.tool)
        if self.tool in _fitting(ctx, crawl.facing):
            raise Refusal("no-time-to-dig")
        raise Refusal("wrong-tool", item=self.tool, card=crawl.cells[crawl.facing].card)

    def apply(self, ctx: CrawlContext) -> None:
        assert ctx.crawl.facing is not None
        cross(ctx, ctx.crawl.facing, self.tool)


def step(ctx: CrawlContext, cell: int) -> None:
    crawl = ctx.crawl
    if crawl.phase == "chase" and (cell == crawl.beast.at or not crawl.cells[cell].face_up):
        monsters.catch_up(ctx)
        return
    crawl.risked |= not crawl.cells[cell].face_up
    turn_up(ctx, cell)
    if standing_obstacle(ctx.book, crawl, cell):
        crawl.facing = cell
        _next_turn(ctx)
        ctx.tell(Blocked(card=crawl.cells[cell].card))
    else:
        _enter(ctx, cell)


def rush(ctx: CrawlContext, cell: int) -> None:
    """A step with nobody to ask: an obstacle is crossed by the best means to hand."""
    if standing_obstacle(ctx.book, ctx.crawl, cell):
        cross(ctx, cell, next(iter(tools_for(ctx, cell)), None))
    else:
        _enter(ctx, cell)


def tools_for(ctx: CrawlContext, cell: int) -> dict[str, Tool]:
    """What the party can cross by, the least likely to be lost first. There is no digging in a chase."""
    usable = [pair for pair in _fitting(ctx, cell).items() if not pair[1].clears or ctx.crawl.foe is None]
    return dict(sorted(usable, key=lambda pair: (pair[1].one_use, pair[1].breaks_on, not pair[1].clears)))


def _fitting(ctx: CrawlContext, cell: int) -> dict[str, Tool]:
    asked = ctx.book.card(ctx.crawl.cells[cell].card, Obstacle).tools
    return {
        id: tool
        for hero in ctx.tavern.living
        for id, tool in carried(ctx.book, hero, Tool).items()
        if id in asked or tool.serves_as in asked
    }


def cross(ctx: CrawlContext, number: int, tool_id: str | None) -> None:
    cell = ctx.crawl.cells[number]
    if tool_id is None:
        damage = ctx.book.card(cell.card, Obstacle).damage
        ctx.tell(Forced(card=cell.card, damage=damage))
        wound(ctx, [(hero, damage) for hero in ctx.tavern.living])
    else:
        tool = tools_for(ctx, number)[tool_id]
        owners = [hero for hero in ctx.tavern.living if hero.bag.things[tool_id]]
        owner = max(owners, key=lambda hero: hero.lent[tool_id])
        roll = ctx.roll() if tool.breaks_on else None
        lost = tool.one_use or (roll is not None and roll <= tool.breaks_on)
        if lost:
            part_with(owner, tool_id)
        cell.spent = tool.clears
        ctx.tell(
            Crossed(
                card=cell.card, hero=owner.player, tool=tool_id, roll=roll, lost=lost, cleared=tool.clears
            )
        )
    if ctx.tavern.living:
        _enter(ctx, number)


def _next_turn(ctx: CrawlContext) -> None:
    ctx.next_turn(ctx.waits.chase if ctx.crawl.phase == "chase" else None)


def _enter(ctx: CrawlContext, number: int) -> None:
    crawl, cell, behind = ctx.crawl, ctx.crawl.cells[number], ctx.crawl.at
    crawl.came_from, crawl.at, crawl.facing, crawl.challenges = behind, number, None, {}
    _next_turn(ctx)
    ctx.tell(Entered(cell=number, card=cell.card, first_time=not cell.visited))
    cell.visited = True
    match ctx.book.cards[cell.card]:
        case Trap() as trap if not cell.spent:
            _spring(ctx, cell, trap)
        case Treasure() as treasure if not cell.spent:
            open_treasure(ctx, cell, treasure)
    for id in crawl.beasts_at(number, aware=False):
        ctx.tell(Sneaked(card=crawl.beasts[id].card))
    if crawl.phase == "chase" and ctx.tavern.living:
        monsters.follow(ctx, behind)


def _spring(ctx: CrawlContext, cell: Cell, trap: Trap) -> None:
    needed = trap.save or ctx.numbers.save
    saves: list[Save] = []
    caught: list[Hero] = []
    for hero in ctx.tavern.living:
        thrown = throw(ctx, hero, "save")
        saves.append(Save(hero=hero.player, throw=thrown, saved=thrown.total >= needed))
        if thrown.total < needed:
            hero.attack_boost -= trap.weakens
            caught.append(hero)
    cell.spent = not trap.repeats
    ctx.tell(TrapSprung(card=cell.card, needed=needed, saves=tuple(saves)))
    wound(ctx, [(hero, trap.damage) for hero in caught])
