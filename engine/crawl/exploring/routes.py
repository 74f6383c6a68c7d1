"""Pathfinding on the map. Only what is face up is ever consulted, so no route gives a card away."""

from heapq import heappop, heappush

from engine.crawl.book import Crawlbook
from engine.crawl.cards import Obstacle, Trap
from engine.crawl.state import Crawl


def armed_trap(book: Crawlbook, crawl: Crawl, number: int) -> Trap | None:
    cell = crawl.cells[number]
    card = book.cards[cell.card]
    return card if cell.face_up and not cell.spent and isinstance(card, Trap) else None


def standing_obstacle(book: Crawlbook, crawl: Crawl, number: int) -> Obstacle | None:
    cell = crawl.cells[number]
    card = book.cards[cell.card]
    return card if cell.face_up and not cell.spent and isinstance(card, Obstacle) else None


def is_dangerous(book: Crawlbook, crawl: Crawl, number: int) -> bool:
    return bool(
        armed_trap(book, crawl, number)
        or standing_obstacle(book, crawl, number)
        or crawl.beasts_at(number, aware=True)
    )


def routes(book: Crawlbook, crawl: Crawl) -> dict[int, list[int]]:
    """The steps to each cell that can be walked to, best first: fewest monsters, other dangers, steps.

    A route may end on a face-down card, but never leads over one.
    """
    found: dict[int, list[int]] = {}
    waiting: list[tuple[int, int, int, list[int]]] = [(0, 0, 0, [crawl.at])]
    while waiting:
        monsters, dangers, steps, route = heappop(waiting)
        if (end := route[-1]) in found:
            continue
        found[end] = route[1:]
        for onward in crawl.ways(end).values() if crawl.cells[end].face_up else ():
            if onward not in found:
                met = monsters + len(crawl.beasts_at(onward, aware=True))
                heappush(
                    waiting, (met, dangers + is_dangerous(book, crawl, onward), steps + 1, [*route, onward])
                )
    return found


def within(crawl: Crawl, reach: int) -> list[int]:
    """The cells that are at most this many steps from the party, nearest first."""
    steps, reached = {crawl.at: 0}, [crawl.at]
    for cell in reached:
        for onward in crawl.ways(cell).values():
            if steps[cell] < reach and onward not in steps:
                steps[onward] = steps[cell] + 1
                reached.append(onward)
    return reached
