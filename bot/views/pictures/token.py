"""Draws one fighter's round token: its portrait, its wounds and its fate."""

from typing import NamedTuple

from bot.views.pictures.canvas import Canvas, Point
from bot.views.pictures.formation_data import Emblem, Face
from bot.views.portraits import Portrait
from engine.battle.outcome import Fate

NIGHT = "#16131b"
BONE = "#f4ecdf"
BLOOD = "#ff4a3d"


class Livery(NamedTuple):
    """A token's colours. OpenMoji's outlines are black, so the fill is light."""

    fill: str
    rim: str


_GOLD = Livery("#fff0c2", "#f2bd45")
_ASH = Livery("#9893a1", "#575160")

_EMBLEMS: dict[Emblem, str] = {
    "sword": "🗡️",
    "club": "🔨",
    "spear": "🔱",
    "bow": "🏹",
    "claws": "🐾",
    "spark": "✨",
    "horseshoe": "🐎",
    "crown": "🦹",
    "crowd": "👥",
}
MARKS: dict[Fate, tuple[str, list[list[Point]]]] = {
    "dead": ("#d92d20", [[(-0.4, -0.4), (0.4, 0.4)], [(-0.4, 0.4), (0.4, -0.4)]]),
    "captured": ("#b97a00", [[(x, -0.46), (x, 0.46)] for x in (-0.44, 0, 0.44)]),
    "fled": ("#1f8f78", [[(x, -0.38), (x + 0.36, 0), (x, 0.38)] for x in (-0.42, 0.12)]),
}
"""Each one's colour, and its strokes in a circle of radius 1."""


def draw_medallion(canvas: Canvas, centre: Point, radius: float, face: Face, livery: Livery) -> None:
    (x, y), is_out, is_lord = centre, face.fate != "standing", face.emblem == "crown"
    fill, rim = _ASH if is_out else _GOLD if is_lord else livery
    canvas.disc(centre, radius + 3, NIGHT)
    # The rim is the health bar: a wounded fighter's is broken.
    canvas.disc(centre, radius, "#3a3445")
    canvas.sector(centre, radius, face.health, rim)
    canvas.disc(centre, radius * 0.86, fill)
    portrait = face.portrait or Portrait(emoji=_EMBLEMS[face.emblem or "crowd"])
    canvas.portrait(centre, radius * 1.3, portrait, faded=is_out)
    if is_lord:
        canvas.emoji((x, y - radius * 0.92), radius * 0.66, "👑")
    if is_out:
        draw_mark(canvas, (x - radius * 0.62, y + radius * 0.62), max(radius * 0.42, 14), face.fate)


def draw_mark(canvas: Canvas, centre: Point, radius: float, fate: Fate) -> None:
    """The badge of a fighter who is out of the battle."""
    colour, strokes = MARKS[fate]
    canvas.disc(centre, radius + 3, NIGHT)
    canvas.disc(centre, radius, colour)
    for stroke in strokes:
        canvas.stroke([(centre[0] + x * radius, centre[1] + y * radius) for x, y in stroke], BONE, radius / 4)
