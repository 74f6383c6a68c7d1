"""Draws a crawl's map as cards on a dark background, laid out for the width of a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import Any, NamedTuple

from PIL import Image

from bot.views.pictures.canvas import Box, Canvas, Point
from bot.views.pictures.dungeon_data import Badge, DungeonData, Gauge, Sign, Tile
from bot.views.pictures.lettering import font, wrap
from bot.views.pictures.token import BONE, NIGHT
from bot.views.portraits import Portrait

WIDTH = 1080
_MARGIN = 30
_HEADING = 104
_LARGEST_STEP = 204
_GAUGE, _GAUGE_GAP = 72, 14
_GOLD = "#f2bd45"


class _Colours(NamedTuple):
    paper: str
    ink: str


_FACES: dict[Sign, _Colours] = {
    "entrance": _Colours("#d3efdc", "#2a6a4e"),
    "corridor": _Colours("#d8cfc2", "#5c524a"),
    "monster": _Colours("#fbd9cf", "#a3232f"),
    "guardian": _Colours("#f6c9d4", "#74142f"),
    "trap": _Colours("#ffdfb8", "#b0500f"),
    "treasure": _Colours("#fff2b8", "#85650c"),
    "obstacle": _Colours("#d2e5f7", "#33608a"),
    "grave": _Colours("#dcdee6", "#545868"),
}
_SPENT = _Colours("#6f6965", "#403a37")
_SIGNS: dict[Sign, str] = {
    "entrance": "🚪",
    "corridor": "👣",
    "monster": "👹",
    "guardian": "👹",
    "trap": "🪤",
    "treasure": "💰",
    "obstacle": "🪨",
    "grave": "🪦",
}
"""For a tile with no portrait."""
_BADGES: dict[Badge, str] = {"asleep": "💤", "repeats": "🔁"}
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
    return canvas.image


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
    reach = grid.half * 0.76
    canvas.stroke([*_diamond(x, y, reach), (x, y - reach)], ink, step * 0.012)
    for across, down in product((-0.62, 0.62), repeat=2):
        canvas.polygon(_diamond(x + across * grid.half, y + down * grid.half, grid.half * 0.1), ink)
    canvas.text((x, y), str(number), round(step * 0.27), BONE if tile.near else ink, step, bold=True)


def _diamond(x: float, y: float, reach: float) -> list[Point]:
    return [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]


def _paint_face(canvas: Canvas, grid: _Grid, tile: Tile, sign: Sign, number: int) -> None:
    (x, y), step = grid.centre(tile), grid.step
    paper, ink = _SPENT if tile.spent else _FACES[sign]
    left, top, right, _ = box = grid.box(tile)
    edge = step * 0.022
    canvas.panel(box, ink, step * 0.08)
    canvas.panel((left + edge, top + edge, right - edge, y + step * 0.14), paper, step * 0.062)
    portrait = tile.portrait or Portrait(emoji=_SIGNS[sign])
    canvas.portrait((x + step * 0.02, y - step * 0.14), step * 0.47, portrait, faded=tile.spent)
    if sign == "guardian" and not tile.spent:
        canvas.emoji((x, top + step * 0.01), step * 0.22, "👑")
    small = round(step * 0.14)
    corner = (left + step * 0.05, top + step * 0.11)
    canvas.text(corner, str(number or ""), small, BONE if tile.spent else ink, step, "lm", bold=True)
    beside = (right - step * 0.125, y + step * 0.035)
    if tile.more:
        canvas.disc(beside, step * 0.115, ink)
        canvas.text(beside, f"+{tile.more}", small, BONE, step, bold=True)
    elif tile.badge:
        canvas.emoji(beside, step * 0.17, _BADGES[tile.badge])
    if tile.covers:
        covered = tile.covered or Portrait(emoji=_SIGNS[tile.covers])
        _paint_inset(canvas, (left + step * 0.09, y), step * 0.15, covered, _FACES[tile.covers])
    room = 2 * grid.half - step * 0.05
    size, lines = _fitted(tile.caption, small, room)
    for place, line in enumerate(lines):
        middle = y + step * 0.292 + (place - (len(lines) - 1) / 2) * size
        canvas.text((x, middle), line, size, "#cbc1b6" if tile.spent else BONE, room)


def _paint_inset(canvas: Canvas, centre: Point, radius: float, portrait: Portrait, colours: _Colours) -> None:
    canvas.disc(centre, radius + 3, colours.ink)
    canvas.disc(centre, radius, colours.paper)
    canvas.portrait(centre, radius * 1.5, portrait)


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
    _paint_inset(canvas, centre, radius, Portrait(emoji="📍"), _Colours(_GOLD, NIGHT))


def _in_rows(gauges: Sequence[Gauge]) -> list[Sequence[Gauge]]:
    split = len(gauges) if len(gauges) < 4 else ceil(len(gauges) / 2)
    return [row for row in (gauges[:split], gauges[split:]) if row]


def _paint_gauges(canvas: Canvas, gauges: Sequence[Gauge], top: float, *, hostile: bool) -> None:
    width = (WIDTH - 2 * _MARGIN + _GAUGE_GAP) / len(gauges) - _GAUGE_GAP
    for place, gauge in enumerate(gauges):
        left, share = _MARGIN + place * (width + _GAUGE_GAP), gauge.hp / gauge.max_hp
        canvas.panel((left, top, left + width, top + _GAUGE), "#29242f", 14)
        if share:
            colour = _FACES["monster" if hostile else "entrance" if share > 0.4 else "trap"].ink
            canvas.panel((left, top, left + max(30, width * share), top + _GAUGE), colour, 14)
        words, middle = BONE if share else "#7d7588", top + _GAUGE / 2
        count = f"{gauge.hp}/{gauge.max_hp}" if share else "†"
        room = width - 50 - font(34, bold=True).getlength(count)
        indent = _GAUGE - 4 if gauge.portrait else 0
        if gauge.portrait:
            _paint_inset(
                canvas, (left + _GAUGE / 2, middle), _GAUGE / 2 - 5, gauge.portrait, _FACES["monster"]
            )
        canvas.text((left + 18 + indent, middle), gauge.name, 34, words, room - indent, "lm")
        canvas.text((left + width - 18, middle), count, 34, words, width, "rm", bold=True)
