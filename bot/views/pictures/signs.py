"""Draws the icons on path cards, each in a square from -1 to 1."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from bot.views.pictures.canvas import Canvas, Point
from bot.views.pictures.dungeon_data import Badge, Sign


@dataclass(frozen=True)
class Stylus:
    """Drawing helper for one icon. It draws in `ink`, or with `cut` takes ink away again."""

    canvas: Canvas
    centre: Point
    radius: float
    ink: str
    paper: str

    def shape(self, *points: Point, cut: bool = False) -> None:
        self.canvas.polygon(map(self._placed, points), self._colour(cut))

    def disc(self, x: float, y: float, radius: float, cut: bool = False) -> None:
        self.canvas.disc(self._placed((x, y)), radius * self.radius, self._colour(cut))

    def slab(self, corner: Point, opposite: Point, rounding: float = 0.06, cut: bool = False) -> None:
        box = (*self._placed(corner), *self._placed(opposite))
        self.canvas.panel(box, self._colour(cut), rounding * self.radius)

    def line(self, *points: Point, width: float = 0.09, cut: bool = False) -> None:
        self.canvas.stroke(map(self._placed, points), self._colour(cut), width * self.radius)

    def _placed(self, point: Point) -> Point:
        return self.centre[0] + point[0] * self.radius, self.centre[1] + point[1] * self.radius

    def _colour(self, cut: bool) -> str:
        return self.paper if cut else self.ink


def _entrance(pen: Stylus) -> None:
    for radius, cut in ((0.82, False), (0.56, True)):
        pen.disc(0, -0.1, radius, cut)
        pen.slab((-radius, -0.1), (radius, 0.9), 0, cut)
    for step, half in enumerate((0.2, 0.32, 0.44)):
        pen.slab((-half, 0.1 + step * 0.3), (half, 0.28 + step * 0.3), 0.03)
    for x, y in ((-0.7, -0.72), (0, -1), (0.7, -0.72), (-0.9, 0.1), (0.9, 0.1)):
        pen.line((x * 0.5, (y + 0.1) * 0.5 - 0.1 if y < 0 else y), (x, y), width=0.07, cut=True)


def _corridor(pen: Stylus) -> None:
    for x, y in ((-0.36, 0.12), (0.36, -0.3)):
        pen.slab((x - 0.22, y - 0.58), (x + 0.22, y + 0.2), 0.21)
        pen.slab((x - 0.17, y + 0.32), (x + 0.17, y + 0.64), 0.13)


def _monster(pen: Stylus) -> None:
    for side in (-1, 1):
        pen.shape(
            *((side * x, y) for x, y in ((0.3, -0.6), (0.72, -0.72), (0.9, -1), (1, -0.56), (0.66, -0.2)))
        )
    _skull(pen)


def _guardian(pen: Stylus) -> None:
    _skull(pen)
    pen.slab((-0.7, -0.8), (0.7, -0.42), 0, cut=True)
    points = (
        (-0.62, -0.5),
        (-0.78, -1.12),
        (-0.34, -0.84),
        (0, -1.24),
        (0.34, -0.84),
        (0.78, -1.12),
        (0.62, -0.5),
    )
    pen.shape(*points)


def _skull(pen: Stylus) -> None:
    pen.disc(0, -0.06, 0.7)
    pen.slab((-0.42, 0.3), (0.42, 0.92), 0.14)
    for side in (-1, 1):
        pen.shape((side * 0.1, 0.06), (side * 0.52, -0.2), (side * 0.5, 0.16), (side * 0.26, 0.24), cut=True)
        pen.line((side * 0.14, 0.68), (side * 0.14, 0.94), cut=True)
    pen.shape((0, 0.26), (0.11, 0.48), (-0.11, 0.48), cut=True)


def _trap(pen: Stylus) -> None:
    for x, top in ((-0.62, -0.42), (0, -0.92), (0.62, -0.42)):
        pen.shape((x - 0.26, 0.52), (x, top), (x + 0.26, 0.52))
    pen.slab((-0.98, 0.6), (0.98, 0.86))


def _treasure(pen: Stylus) -> None:
    pen.slab((-0.94, -0.74), (0.94, 0.4), 0.48)
    pen.slab((-0.94, -0.1), (0.94, 0.8), 0.08)
    pen.line((-0.98, -0.08), (0.98, -0.08), cut=True)
    for x in (-0.56, 0.56):
        pen.line((x, -0.76), (x, 0.82), width=0.07, cut=True)
    pen.slab((-0.27, -0.32), (0.27, 0.38), 0.14, cut=True)
    pen.slab((-0.19, -0.24), (0.19, 0.3), 0.09)
    pen.disc(0, 0, 0.08, cut=True)


def _obstacle(pen: Stylus) -> None:
    rows = {0.38: (-1, -0.33, 0.33, 1), -0.14: (-1, -0.66, 0, 0.66), -0.66: (-1, -0.33, 0.2)}
    for top, edges in rows.items():
        for left, right in pairwise(edges):
            pen.slab((left + 0.04, top), (right - 0.04, top + 0.44))


def _grave(pen: Stylus) -> None:
    pen.disc(0, -0.34, 0.6)
    pen.slab((-0.6, -0.34), (0.6, 0.58), 0)
    pen.slab((-0.9, 0.66), (0.9, 0.9))
    pen.line((0, -0.6), (0, 0.3), width=0.14, cut=True)
    pen.line((-0.27, -0.3), (0.27, -0.3), width=0.14, cut=True)


def torch(pen: Stylus) -> None:
    """The party's token."""
    pen.shape((-0.3, 0.2), (0.3, 0.2), (0.13, 0.42), (0.09, 0.98), (-0.09, 0.98), (-0.13, 0.42))
    pen.shape(
        *((0.08, -1), (0.2, -0.66), (0.42, -0.36), (0.42, -0.1), (0.22, 0.1), (-0.22, 0.1), (-0.42, -0.1)),
        *((-0.4, -0.52), (-0.22, -0.38), (-0.16, -0.72)),
    )


def _asleep(pen: Stylus) -> None:
    for x, y, half in ((-0.5, 0.45, 0.3), (0.45, -0.3, 0.45)):
        corners = (x - half, y - half), (x + half, y - half), (x - half, y + half), (x + half, y + half)
        pen.line(*corners, width=0.22)


def _repeats(pen: Stylus) -> None:
    pen.disc(0, 0, 0.85)
    pen.disc(0, 0, 0.55, cut=True)
    pen.shape((0, 0), (1.1, -0.4), (1.1, 0.5), cut=True)
    pen.shape((0.15, -0.2), (1.05, -0.95), (1.05, 0.05))


SIGNS: dict[Sign | Badge, Callable[[Stylus], None]] = {
    "entrance": _entrance,
    "corridor": _corridor,
    "monster": _monster,
    "guardian": _guardian,
    "trap": _trap,
    "treasure": _treasure,
    "obstacle": _obstacle,
    "grave": _grave,
    "asleep": _asleep,
    "repeats": _repeats,
}
