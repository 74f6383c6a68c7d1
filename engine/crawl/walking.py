"""The party's steps, and what it steps on."""

from engine.crawl import beasts
from engine.crawl.cards import Obstacle, Trap, Treasure
from engine.crawl.dealing import turn_up
from engine.crawl.death import wound
from engine.crawl.events import Blocked, Crossed, Entered, Forced, Halted, Save, Sneaked, TrapSprung
from engine.crawl.heroes import carried, part_with, throw
from engine.crawl.items import Tool
from engine.crawl.loot import open_treasure
from engine.crawl.routes import is_dangerous, routes, standing_obstacle
from engine.crawl.state import Cell, Hero
from engine.crawl.table import Command, Table, Who
from engine.refusal import Refusal


class Go(Command):
    """A step, or a walk over known cells. Unless chased, a walk stops short of danger and after any harm."""

    who = Who.LEADER
    phases = ("exploring", "chase")
    to: int

    def check(self, table: Table) -> None:
        crawl = table.crawl
        if not 0 <= self.to < len(crawl.cells):
            raise Refusal("no-such-cell", last=len(crawl.cells) - 1)
        if self.to == crawl.at:
            raise Refusal("already-here")
        route = routes(table.book, crawl).get(self.to)
        if route is None:
            raise Refusal("no-known-way", cell=self.to)
        if route[0] == crawl.facing:
            raise Refusal("obstacle-in-the-way", card=crawl.cells[route[0]].card)

    def apply(self, table: Table) -> None:
        book, crawl = table.book, table.crawl
        chased, start = crawl.phase == "chase", crawl.at
        for cell in routes(book, crawl)[self.to]:
            # An obstacle needs no warning: the party stops before it anyway.
            perilous = is_dangerous(book, crawl, cell) and not standing_obstacle(book, crawl, cell)
            if perilous and not chased and crawl.at != start and cell != self.to:
                table.tell(Halted(before=cell))
                return
            before = {hero.id: hero.hp for hero in table.tavern.living}
            step(table, cell)
            if crawl.at != cell or crawl.beasts_at(cell, aware=True) or not table.tavern.living:
                return
            hurt = any(table.tavern.heroes[id].hp < hp for id, hp in before.items())
            if (chased and crawl.phase != "chase") or (hurt and not chased):
                return


def toward(table: Table, way: str) -> Go:
    """The step in a direction, or `back` the way that the party came."""
    crawl = table.crawl
    if crawl.phase not in Go.phases:
        raise Refusal(f"not-now-{crawl.phase}")
    cell = crawl.came_from if way == "back" else crawl.ways(crawl.at).get(way)
    if cell is None:
        raise Refusal("no-way-back" if way == "back" else "solid-rock")
    return Go(to=cell)


class Cross(Command):
    who = Who.LEADER
    phases = ("exploring", "chase")
    tool: str | None = None
    """Anybody's. Without one the party takes the harmful way."""

    def check(self, table: Table) -> None:
        crawl = table.crawl
        if crawl.facing is None:
            raise Refusal("no-obstacle")
        if self.tool is None or self.tool in tools_for(table, crawl.facing):
            return
        if not any(hero.bag.things[self.tool] for hero in table.tavern.living):
            raise Refusal("nobody-has", item=self.tool)
        if self.tool in _fitting(table, crawl.facing):
            raise Refusal("no-time-to-dig")
        raise Refusal("wrong-tool", item=self.tool, card=crawl.cells[crawl.facing].card)

    def apply(self, table: Table) -> None:
        assert table.crawl.facing is not None
        cross(table, table.crawl.facing, self.tool)


def step(table: Table, cell: int) -> None:
    crawl = table.crawl
    if crawl.phase == "chase" and (cell == crawl.beast.at or not crawl.cells[cell].face_up):
        beasts.catch_up(table)
        return
    turn_up(table, cell)
    if standing_obstacle(table.book, crawl, cell):
        crawl.facing = cell
        _next_turn(table)
        table.tell(Blocked(card=crawl.cells[cell].card))
    else:
        _enter(table, cell)


def rush(table: Table, cell: int) -> None:
    """A step with nobody to ask: an obstacle is crossed by the best means to hand."""
    if standing_obstacle(table.book, table.crawl, cell):
        cross(table, cell, next(iter(tools_for(table, cell)), None))
    else:
        _enter(table, cell)


def tools_for(table: Table, cell: int) -> dict[str, Tool]:
    """What the party can cross by, the least likely to be lost first. There is no digging in a chase."""
    usable = [pair for pair in _fitting(table, cell).items() if not pair[1].clears or table.crawl.foe is None]
    return dict(sorted(usable, key=lambda pair: (pair[1].one_use, pair[1].breaks_on, not pair[1].clears)))


def _fitting(table: Table, cell: int) -> dict[str, Tool]:
    asked = table.book.card(table.crawl.cells[cell].card, Obstacle).tools
    return {
        id: tool
        for hero in table.tavern.living
        for id, tool in carried(table.book, hero, Tool).items()
        if id in asked or tool.serves_as in asked
    }


def cross(table: Table, number: int, tool_id: str | None) -> None:
    cell = table.crawl.cells[number]
    if tool_id is None:
        damage = table.book.card(cell.card, Obstacle).damage
        table.tell(Forced(card=cell.card, damage=damage))
        wound(table, [(hero, damage) for hero in table.tavern.living])
    else:
        tool = tools_for(table, number)[tool_id]
        owners = [hero for hero in table.tavern.living if hero.bag.things[tool_id]]
        owner = max(owners, key=lambda hero: hero.lent[tool_id])
        roll = table.roll() if tool.breaks_on else None
        lost = tool.one_use or (roll is not None and roll <= tool.breaks_on)
        if lost:
            part_with(owner, tool_id)
        cell.spent = tool.clears
        table.tell(
            Crossed(
                card=cell.card, hero=owner.player, tool=tool_id, roll=roll, lost=lost, cleared=tool.clears
            )
        )
    if table.tavern.living:
        _enter(table, number)


def _next_turn(table: Table) -> None:
    table.next_turn(table.waits.chase if table.crawl.phase == "chase" else None)


def _enter(table: Table, number: int) -> None:
    crawl, cell, behind = table.crawl, table.crawl.cells[number], table.crawl.at
    crawl.came_from, crawl.at, crawl.facing, crawl.challenges = behind, number, None, {}
    _next_turn(table)
    table.tell(Entered(cell=number, card=cell.card, first_time=not cell.visited))
    cell.visited = True
    match table.book.cards[cell.card]:
        case Trap() as trap if not cell.spent:
            _spring(table, cell, trap)
        case Treasure() as treasure if not cell.spent:
            open_treasure(table, cell, treasure)
    for id in crawl.beasts_at(number, aware=False):
        table.tell(Sneaked(card=crawl.beasts[id].card))
    if crawl.phase == "chase" and table.tavern.living:
        beasts.follow(table, behind)


def _spring(table: Table, cell: Cell, trap: Trap) -> None:
    needed = trap.save or table.numbers.save
    saves: list[Save] = []
    caught: list[Hero] = []
    for hero in table.tavern.living:
        thrown = throw(table, hero, "save")
        saves.append(Save(hero=hero.player, throw=thrown, saved=thrown.total >= needed))
        if thrown.total < needed:
            hero.attack_boost -= trap.weakens
            caught.append(hero)
    cell.spent = not trap.repeats
    table.tell(TrapSprung(card=cell.card, needed=needed, saves=tuple(saves)))
    wound(table, [(hero, trap.damage) for hero in caught])
