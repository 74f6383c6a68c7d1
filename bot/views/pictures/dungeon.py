"""Draws a crawl's map as cards on a dark background, laid out for the width of a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import Any, NamedTuple

from PIL import Image

from bot.views.pictures.canvas import Box, Canvas, Point
from bot.views.pictures.dungeon_data import DungeonData, Gauge, Sign, Tile
from bot.views.pictures.lettering import font, wrap
from bot.views.pictures.signs import SIGNS, Stylus, torch
from bot.views.pictures.token import BONE, NIGHT

WIDTH = 1080
_MARGIN = 30
_HEADING = 104
_LARGEST_STEP = 204
_GAUGE, _GAUGE_GAP = 66, 14
_GOLD = "#f2bd45"


class _Colours(NamedTuple):
    paper: str
    ink: str


_FACES: dict[Sign, _Colours] = {
    "entrance": _Colours("#2f6b52", "#c9f5dc"),
    "corridor": _Colours("#554c46", "#94877a"),
    "monster": _Colours("#9c2530", "#ffe0d6"),
    "guardian": _Colours("#74142f", _GOLD),
    "trap": _Colours("#b0561b", "#ffe6c7"),
    "treasure": _Colours("#86681a", "#ffe58f"),
    "obstacle": _Colours("#3a6083", "#cfe6fa"),
    "grave": _Colours("#5d6170", "#e4e7f0"),
}
_SPENT = _Colours("#453e3b", "#72675f")
_BACKS = {True: _Colours("#41357a", "#b9a9ff"), False: _Colours("#241f3a", "#564c85")}
"""By whether the party can walk to the card."""


@dataclass(frozen=True)
class _Grid:
    origin: Point
    step: float

    @property
    def half(self) -> float:
        return self.step * 0.455

    def centre(self, tile: Tile) -> Point:
        return self.origin[0] + (tile.x + 0.5) * self.step, self.origin[1] + (tile.y + 0.5) * self.step

    def box(self, tile: Tile, grown: float = 0) -> Box:
        (x, y), reach = self.centre(tile), self.half + grown
        return x - reach, y - reach, x + reach, y + reach


def draw_dungeon(data: dict[str, Any]) -> Image.Image:
    chart = DungeonData.model_validate(data)
    columns, rows = (max(getattr(tile, axis) for tile in chart.tiles) + 1 for axis in "xy")
    step = min(_LARGEST_STEP, (WIDTH - 2 * _MARGIN) / columns)
    grid = _Grid(((WIDTH - columns * step) / 2, _HEADING), step)
    foot = _HEADING + rows * step + _MARGIN
    foes = [*_in_rows([chart.foe] if chart.foe else []), *_in_rows(chart.queue)]
    gauges = [*foes, *_in_rows(chart.heroes)]
    canvas = Canvas(WIDTH, round(foot + len(gauges) * (_GAUGE + _GAUGE_GAP)) + _MARGIN - _GAUGE_GAP, NIGHT)
    _paint_heading(canvas, chart.heading)
    _paint_floor(canvas, grid, chart)
    for number, tile in enumerate(chart.tiles):
        if tile.sign:
            _paint_face(canvas, grid, tile, tile.sign, number)
        else:
            _paint_back(canvas, grid, tile, number)
    _paint_party(canvas, grid, chart.tiles[chart.at])
    for place, row in enumerate(gauges):
        _paint_gauges(canvas, row, foot + place * (_GAUGE + _GAUGE_GAP), hostile=place < len(foes))
    return canvas.finished()


def _paint_heading(canvas: Canvas, heading: str) -> None:
    middle, y, room = WIDTH / 2, 54, WIDTH - 240
    canvas.text((middle, y), heading, 50, BONE, room, bold=True)
    gap = min(font(50, bold=True).getlength(heading), room) / 2 + 36
    for side in (-1, 1):
        x = middle + side * gap
        canvas.stroke([(x, y), (middle + side * (middle - _MARGIN - 10), y)], "#6b5a36", 3)
        canvas.polygon([(x - 12, y), (x, y - 9), (x + 12, y), (x, y + 9)], _GOLD)


def _paint_floor(canvas: Canvas, grid: _Grid, chart: DungeonData) -> None:
    """The cave that the cards lie in, and the light around the party."""
    joined = [(a, b) for a, b in product(chart.tiles, repeat=2) if (b.x - a.x, b.y - a.y) in ((1, 0), (0, 1))]
    for grown, colour in ((0.105, "#3b3346"), (0.085, "#08060a")):
        for first, second in joined:
            span = grid.box(first, grid.step * grown)[:2] + grid.box(second, grid.step * grown)[2:]
            canvas.panel(span, colour, grid.step * (0.06 + grown))
    for grown, colour in ((0.085, "#4a3512"), (0.062, "#96701f"), (0.04, _GOLD)):
        canvas.panel(grid.box(chart.tiles[chart.at], grid.step * grown), colour, grid.step * (0.08 + grown))


def _paint_back(canvas: Canvas, grid: _Grid, tile: Tile, number: int) -> None:
    (x, y), step, (paper, ink) = grid.centre(tile), grid.step, _BACKS[tile.near]
    for inset, colour in ((0, paper), (0.045, ink), (0.057, paper)):
        canvas.panel(grid.box(tile, -step * inset), colour, step * (0.08 - inset / 2))
    pen = Stylus(canvas, (x, y), grid.half, ink, paper)
    pen.line((0, -0.76), (0.76, 0), (0, 0.76), (-0.76, 0), (0, -0.76), width=0.025)
    for across in (-0.62, 0.62):
        for down in (-0.62, 0.62):
            pen.shape((across - 0.1, down), (across, down - 0.1), (across + 0.1, down), (across, down + 0.1))
    canvas.text((x, y), str(number), round(step * 0.27), BONE if tile.near else ink, step, bold=True)


def _paint_face(canvas: Canvas, grid: _Grid, tile: Tile, sign: Sign, number: int) -> None:
    (x, y), step = grid.centre(tile), grid.step
    paper, ink = _SPENT if tile.spent else _FACES[sign]
    left, top, right, _ = box = grid.box(tile)
    canvas.panel(box, paper, step * 0.08)
    SIGNS[sign](Stylus(canvas, (x, y - step * 0.13), step * 0.205, ink, paper))
    words = "#cbc1b6" if tile.spent or sign == "corridor" else BONE
    small = round(step * 0.135)
    canvas.text(
        (left + step * 0.05, top + step * 0.11), str(number or ""), small, words, step, "lm", bold=True
    )
    beside = (right - step * 0.12, y - step * 0.02)
    if tile.more:
        canvas.text(beside, f"+{tile.more}", round(step * 0.15), BONE, step, bold=True)
    elif tile.badge:
        SIGNS[tile.badge](Stylus(canvas, beside, step * 0.075, ink, paper))
    if tile.covers:
        _paint_covered(canvas, (left + step * 0.1, y - step * 0.05), step * 0.135, tile.covers)
    room = 2 * grid.half - step * 0.06
    size, lines = _fitted(tile.caption, small, room)
    for place, line in enumerate(lines):
        canvas.text(
            (x, y + step * 0.275 + (place - (len(lines) - 1) / 2) * size * 1.05), line, size, words, room
        )


def _paint_covered(canvas: Canvas, centre: Point, radius: float, sign: Sign) -> None:
    paper, ink = _FACES[sign]
    canvas.disc(centre, radius + 4, NIGHT)
    canvas.disc(centre, radius, paper)
    SIGNS[sign](Stylus(canvas, centre, radius * 0.66, ink, paper))


def _fitted(caption: str, largest: int, room: float) -> tuple[int, list[str]]:
    """Smaller letters are better than a word cut short, up to a point."""
    for size in range(largest, ceil(largest * 0.7), -2):
        lines = wrap(caption, font(size), room, most_lines=2)
        if not any(line.endswith("…") for line in lines):
            break
    return size, lines


def _paint_party(canvas: Canvas, grid: _Grid, tile: Tile) -> None:
    _, top, right, _ = grid.box(tile)
    centre, radius = (right - grid.step * 0.08, top + grid.step * 0.08), grid.step * 0.15
    canvas.disc(centre, radius + 4, NIGHT)
    canvas.disc(centre, radius, _GOLD)
    torch(Stylus(canvas, centre, radius * 0.74, "#3a2606", _GOLD))


def _in_rows(gauges: Sequence[Gauge]) -> list[Sequence[Gauge]]:
    split = len(gauges) if len(gauges) < 4 else ceil(len(gauges) / 2)
    return [row for row in (gauges[:split], gauges[split:]) if row]


def _paint_gauges(canvas: Canvas, gauges: Sequence[Gauge], top: float, *, hostile: bool) -> None:
    width = (WIDTH - 2 * _MARGIN + _GAUGE_GAP) / len(gauges) - _GAUGE_GAP
    for place, gauge in enumerate(gauges):
        left, share = _MARGIN + place * (width + _GAUGE_GAP), gauge.hp / gauge.max_hp
        canvas.panel((left, top, left + width, top + _GAUGE), "#29242f", 14)
        if share:
            colour = _FACES["monster" if hostile else "entrance" if share > 0.4 else "trap"].paper
            canvas.panel((left, top, left + max(30, width * share), top + _GAUGE), colour, 14)
        words, middle = BONE if share else "#7d7588", top + _GAUGE / 2
        count = f"{gauge.hp}/{gauge.max_hp}" if share else "†"
        room = width - 50 - font(34, bold=True).getlength(count)
        canvas.text((left + 18, middle), gauge.name, 34, words, room, "lm")
        canvas.text((left + width - 18, middle), count, 34, words, width, "rm", bold=True)
