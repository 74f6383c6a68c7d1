"""An anti-aliased drawing surface. Pillow does not smooth shapes, so each is drawn large and scaled down."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, floor
from zlib import crc32

from PIL import Image, ImageDraw

from bot.views.pictures.lettering import font, legible, wrap
from bot.views.pictures.openmoji import CREDIT, nearest, sprite
from bot.views.portraits import Portrait

Point = tuple[float, float]
Box = tuple[float, float, float, float]
_Stencil = tuple[ImageDraw.ImageDraw, list[Point]]

_SCALE = 2
_INKS = ("#8c1d2b", "#1d4f91", "#1c6b3c", "#6a2c91", "#9a4a0b", "#0d6570", "#a01a6e", "#3d3d3d")
"""For initials."""


class Canvas:
    """A Pillow image with methods that draw anti-aliased shapes, text and emoji."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self.image = Image.new("RGB", (width, height), colour)
        self._pen = ImageDraw.Draw(self.image)

    @contextmanager
    def _stencil(self, points: Sequence[Point], colour: str, margin: float = 0) -> Iterator[_Stencil]:
        """Gives a pen for a large mask around the points, and their places on it. Then paints through it."""
        xs, ys = zip(*points, strict=True)
        left, top = floor(min(xs) - margin), floor(min(ys) - margin)
        width, height = ceil(max(xs) + margin) - left + 1, ceil(max(ys) + margin) - top + 1
        mask = Image.new("L", (width * _SCALE, height * _SCALE))
        yield ImageDraw.Draw(mask), [((x - left) * _SCALE, (y - top) * _SCALE) for x, y in points]
        self.image.paste(colour, (left, top), mask.reduce(_SCALE))

    def panel(self, box: Box, colour: str, radius: float) -> None:
        with self._stencil([box[:2], box[2:]], colour) as (pen, corners):
            pen.rounded_rectangle(corners, radius * _SCALE, 255)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        with self._stencil(_around(centre, radius), colour) as (pen, corners):
            pen.ellipse(corners, 255)

    def sector(self, centre: Point, radius: float, share: float, colour: str) -> None:
        """That share of a disc, clockwise from the top."""
        with self._stencil(_around(centre, radius), colour) as (pen, corners):
            pen.pieslice(corners, -90, 360 * share - 90, 255)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        with self._stencil(points, colour) as (pen, corners):
            pen.polygon(corners, 255)

    def stroke(self, points: Sequence[Point], colour: str, width: float) -> None:
        with self._stencil(points, colour, width) as (pen, corners):
            pen.line(corners, 255, round(width * _SCALE))
            for corner in corners:
                pen.ellipse(_around(corner, (width * _SCALE - 1) / 2), 255)

    def emoji(self, centre: Point, size: float, emoji: str, faded: bool = False) -> None:
        image = sprite(emoji, round(size), faded)
        left, top = (round(each - image.width / 2) for each in centre)
        self.image.paste(image, (left, top), image)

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
        (line,) = wrap(text, font(size, bold), room, 1)
        self._pen.text(at, line, colour, font(size, bold), anchor)


def credited(image: Image.Image) -> Image.Image:
    """A picture travels without the README, so its bottom margin names the emoji's authors and licence."""
    ImageDraw.Draw(image).text((image.width - 28, image.height - 6), CREDIT, "#7d7588", font(16), "rs")
    return image


def _around(centre: Point, radius: float) -> list[Point]:
    x, y = centre
    return [(x - radius, y - radius), (x + radius, y + radius)]
