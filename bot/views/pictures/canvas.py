"""An anti-aliased drawing surface. Pillow does not smooth shapes, so they are drawn large and scaled down."""

from collections.abc import Iterable
from zlib import crc32

from PIL import Image, ImageDraw

from bot.views.pictures.lettering import font, legible, wrap
from bot.views.pictures.openmoji import nearest, sprite
from bot.views.portraits import Portrait

Point = tuple[float, float]
Box = tuple[float, float, float, float]

_SCALE = 2
_INKS = ("#8c1d2b", "#1d4f91", "#1c6b3c", "#6a2c91", "#9a4a0b", "#0d6570", "#a01a6e", "#3d3d3d")
"""For initials."""


class Canvas:
    """A Pillow image with methods that draw anti-aliased shapes, text and emoji."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self._image = Image.new("RGB", (width * _SCALE, height * _SCALE), colour)
        self._pen = ImageDraw.Draw(self._image)

    def finished(self) -> Image.Image:
        return self._image.reduce(_SCALE)

    def panel(self, box: Box, colour: str, radius: float) -> None:
        self._pen.rounded_rectangle([edge * _SCALE for edge in box], radius * _SCALE, colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._pen.ellipse(_around(centre, radius), colour)

    def arc(self, centre: Point, radius: float, start: float, end: float, colour: str, width: float) -> None:
        """Clockwise from three o'clock, in degrees. The stroke lies inside the radius."""
        self._pen.arc(_around(centre, radius), start, end, colour, round(width * _SCALE))

    def polygon(self, points: Iterable[Point], colour: str) -> None:
        self._pen.polygon([(x * _SCALE, y * _SCALE) for x, y in points], colour)

    def stroke(self, points: Iterable[Point], colour: str, width: float) -> None:
        corners = list(points)
        self._pen.line([(x * _SCALE, y * _SCALE) for x, y in corners], colour, round(width * _SCALE))
        for corner in corners:
            self.disc(corner, width / 2 - 0.25, colour)

    def emoji(self, centre: Point, size: float, emoji: str, faded: bool = False) -> None:
        image = sprite(emoji, round(size * _SCALE), faded)
        left, top = (round(each * _SCALE - image.width / 2) for each in centre)
        self._image.paste(image, (left, top), image)

    def portrait(self, centre: Point, size: float, portrait: Portrait, faded: bool = False) -> None:
        """It needs a light ground."""
        if emoji := nearest(portrait.emoji):
            self.emoji(centre, size, emoji, faded)
            return
        initials = legible(portrait.initials) or "?"
        ink = "#25222a" if faded else _INKS[crc32(initials.encode()) % len(_INKS)]
        # In steps, since each size of a font is loaded and kept apart.
        height = size * min(0.76, 110 / max(1, font(100, bold=True).getlength(initials)))
        self.text(centre, initials, max(8, int(height / 4) * 4), ink, 2 * size, bold=True)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str,
        room: float,
        anchor: str = "mm",
        bold: bool = False,
    ) -> None:
        """One line, cut short if it is wider than `room`."""
        face = font(size * _SCALE, bold)
        # Glyphs are not exactly in proportion at different sizes, so the text is measured as layouts do.
        (line,) = wrap(text, font(size, bold), room, 1)
        self._pen.text((at[0] * _SCALE, at[1] * _SCALE), line, colour, face, anchor)


def _around(centre: Point, radius: float) -> list[float]:
    x, y = centre
    return [edge * _SCALE for edge in (x - radius, y - radius, x + radius, y + radius)]
