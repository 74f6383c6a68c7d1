"""An anti-aliased drawing surface. Pillow does not smooth shapes, so they are drawn large and scaled down."""

from collections.abc import Iterable

from PIL import Image, ImageDraw

from bot.views.pictures.lettering import font, wrap

Point = tuple[float, float]
Box = tuple[float, float, float, float]

_SCALE = 2


class Canvas:
    """A Pillow image with methods that draw anti-aliased shapes and text."""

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
