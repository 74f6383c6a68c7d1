"""Draws one fighter's round token: its emblem, its wounds and its fate."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from bot.views.pictures.canvas import Canvas, Point
from bot.views.pictures.formation_data import Emblem, Face

NIGHT = "#16131b"
BONE = "#f4ecdf"
BLOOD = "#ff4a3d"


class Livery(NamedTuple):
    """A token's colours."""

    fill: str
    rim: str
    emblem: str = BONE


_GOLD = Livery("#e0a92e", "#ffe9a8", "#3a2606")
_ASH = Livery("#2c2832", "#4a4553", "#8f879b")

_SHAPES: dict[Emblem, list[list[Point]]] = {
    "sword": [
        [(0, -0.74), (0.13, -0.54), (0.11, 0.24), (-0.11, 0.24), (-0.13, -0.54)],
        [(-0.33, 0.22), (0.33, 0.22), (0.33, 0.35), (-0.33, 0.35)],
        [(-0.06, 0.3), (0.06, 0.3), (0.06, 0.56), (0.12, 0.63), (0, 0.73), (-0.12, 0.63), (-0.06, 0.56)],
    ],
    "club": [
        [(-0.1, -0.7), (0.1, -0.7), (0.23, -0.52), (0.2, -0.2), (0.07, 0.25), (0.09, 0.68), (-0.09, 0.68),
         (-0.07, 0.25), (-0.2, -0.2), (-0.23, -0.52)],
        [(-0.39, -0.42), (0, -0.6), (0.39, -0.42), (0, -0.28)],
    ],
    "spear": [
        [(0, -0.78), (0.19, -0.34), (0, -0.16), (-0.19, -0.34)],
        [(-0.05, -0.3), (0.05, -0.3), (0.05, 0.74), (-0.05, 0.74)],
    ],
    "bow": [
        [(0, -0.74), (0.17, -0.44), (-0.17, -0.44)],
        [(-0.04, -0.5), (0.04, -0.5), (0.04, 0.44), (0.14, 0.66), (0, 0.58), (-0.14, 0.66), (-0.04, 0.44)],
        [(-0.68, 0.2), (-0.5, -0.08), (-0.27, -0.25), (0, -0.31), (0.27, -0.25), (0.5, -0.08), (0.68, 0.2),
         (0.6, 0.2), (0.43, 0.01), (0.23, -0.12), (0, -0.17), (-0.23, -0.12), (-0.43, 0.01), (-0.6, 0.2)],
        [(-0.66, 0.17), (0.66, 0.17), (0.66, 0.22), (-0.66, 0.22)],
    ],
    "claws": [
        [(x - 0.04, -reach), (x + 0.13, -0.2), (x + 0.13, 0.15), (x - 0.06, reach), (x - 0.05, 0)]
        for x, reach in ((-0.37, 0.5), (-0.03, 0.68), (0.31, 0.5))
    ],
    "spark": [
        [(0, -0.66), (0.15, -0.15), (0.66, 0), (0.15, 0.15), (0, 0.66), (-0.15, 0.15), (-0.66, 0),
         (-0.15, -0.15)],
    ],
    "crown": [
        [(-0.46, 0.22), (-0.58, -0.36), (-0.25, -0.08), (0, -0.56), (0.25, -0.08), (0.58, -0.36),
         (0.46, 0.22)],
        [(-0.45, 0.3), (0.45, 0.3), (0.45, 0.44), (-0.45, 0.44)],
    ],
}  # fmt: skip
"""Upright, in a circle of radius 1."""

_SLANTED = ("sword", "club", "spear", "bow", "claws")


def draw_medallion(canvas: Canvas, centre: Point, radius: float, face: Face, livery: Livery) -> None:
    def placed(points: Iterable[Point]) -> list[Point]:
        return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in points]

    if face.emblem == "crown":
        livery = _GOLD
    if face.fate != "standing":
        livery = _ASH._replace(rim=livery.fill) if face.emblem == "crown" else _ASH
    canvas.disc(centre, radius + 3, NIGHT)
    canvas.disc(centre, radius, livery.fill)
    # The rim is the health bar: a wounded fighter's is broken.
    canvas.arc(centre, radius, 0, 360, NIGHT, radius * 0.13)
    canvas.arc(centre, radius, -90, -90 + 360 * face.health, livery.rim, radius * 0.13)
    _draw_emblem(canvas, centre, radius * 0.95, face.emblem, livery.emblem)
    match face.fate:
        case "dead":
            for slope in (-0.5, 0.5):
                canvas.stroke(placed([(-0.5, slope), (0.5, -slope)]), BLOOD, radius * 0.14)
        case "captured":
            for x in (-0.5, 0, 0.5):
                reach = sqrt(0.8 - x * x)
                canvas.stroke(placed([(x, -reach), (x, reach)]), _GOLD.fill, radius * 0.13)
        case "fled":
            for x in (-0.45, 0.08):
                canvas.stroke(placed([(x, -0.42), (x + 0.42, 0), (x, 0.42)]), BONE, radius * 0.16)


def _draw_emblem(canvas: Canvas, centre: Point, radius: float, emblem: Emblem, colour: str) -> None:
    x, y = centre
    if emblem == "horseshoe":
        canvas.arc((x, y + radius * 0.05), radius * 0.52, -50, 230, colour, radius * 0.24)
        for side in (-1, 1):
            heel = [(x + side * radius * across, y - radius * 0.36) for across in (0.24, 0.42)]
            canvas.stroke(heel, colour, radius * 0.2)
    elif emblem == "crowd":
        for across in (-0.42, 0, 0.42):
            canvas.disc((x + across * radius, y), radius * 0.14, colour)
    else:
        cos, sin = (sqrt(0.5), sqrt(0.5)) if emblem in _SLANTED else (1, 0)
        for shape in _SHAPES[emblem]:
            turned = ((u * cos - v * sin, u * sin + v * cos) for u, v in shape)
            canvas.polygon(((x + u * radius, y + v * radius) for u, v in turned), colour)
