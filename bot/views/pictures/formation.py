"""Draws armies in their ranks, laid out for the width of a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from PIL import Image

from bot.views.pictures.canvas import Canvas, Point
from bot.views.pictures.formation_data import FormationData, SideData, Squad, Token
from bot.views.pictures.lettering import font, wrap
from bot.views.pictures.token import BONE, MARKS, NIGHT, Livery, draw_mark, draw_medallion
from engine.battle.outcome import Fate
from engine.battle.setup.muster import Side

WIDTH = 1000
_TALLEST = 9000
"""Telegram refuses a photo whose width and height add up to more than 10,000."""
_MARGIN = 24
_NUMERAL_ROOM = 64
_ROOM = WIDTH - 2 * _MARGIN - _NUMERAL_ROOM - 16
"""For one row of squads."""
_TOKEN_GAP = 10
_SQUAD_GAP = 30
_PADDING = 18
_CAPTION, _CAPTION_LINE, _NARROWEST_CAPTION = 32, 36, 230

DUST = "#a79fb3"
LIVERIES: dict[Side, Livery] = {
    "dungeon": Livery("#fbe6d4", "#f0594f"),
    "enemy": Livery("#e0edfb", "#5aa2f5"),
}
GROUNDS: dict[Side, str] = {"dungeon": "#2b1a21", "enemy": "#1a2233"}
_NUMERALS = {1: "I", 2: "II", 3: "III", 4: "IV"}


class _Painter(Protocol):
    def __call__(self, canvas: Canvas, top: float, /) -> None: ...


_Strip = tuple[float, _Painter]
"""A height, and what fills it. The picture is a stack of these."""


def draw_formation(data: dict[str, Any]) -> Image.Image:
    strips = list(_strips(FormationData.model_validate(data)))
    canvas = Canvas(WIDTH, round(sum(height for height, _ in strips)) + _MARGIN, NIGHT)
    top = 0.0
    for height, paint in strips:
        paint(canvas, top)
        top += height
    canvas.image.thumbnail((WIDTH, _TALLEST))
    return canvas.image


def _strips(plan: FormationData) -> Iterator[_Strip]:
    yield (
        104,
        lambda canvas, top: canvas.text((WIDTH / 2, top + 60), plan.heading, 52, BONE, _ROOM, bold=True),
    )
    far, near = plan.hosts
    yield 64, partial(_paint_banner, far)
    yield from reversed(_ranks(far))
    yield 56, _paint_front_line
    yield from _ranks(near)
    yield 64, partial(_paint_banner, near)
    if plan.legend:
        yield 72, partial(_paint_legend, plan.legend)


def _paint_banner(host: SideData, canvas: Canvas, top: float) -> None:
    colour = LIVERIES[host.side].rim
    canvas.text((_MARGIN + 8, top + 30), host.name.upper(), 36, colour, WIDTH / 2, "lm", bold=True)
    canvas.text((WIDTH - _MARGIN - 8, top + 30), host.strength, 32, DUST, WIDTH / 2 - 72, "rm")


def _paint_front_line(canvas: Canvas, top: float) -> None:
    x, y = WIDTH / 2, top + 24
    for side in (-1, 1):
        canvas.stroke([(x + side * 44, y), (x + side * (x - _MARGIN - 8), y)], "#6b5a36", 3)
    canvas.polygon([(x - 22, y), (x, y - 13), (x + 22, y), (x, y + 13)], "#e0a92e")


def _paint_legend(legend: dict[Fate, str], canvas: Canvas, top: float) -> None:
    legend = {fate: words for fate, words in legend.items() if fate in MARKS}
    widths = [56 + font(_CAPTION).getlength(words) + 36 for words in legend.values()]
    left = (WIDTH - sum(widths) + 36) / 2
    for (fate, words), width in zip(legend.items(), widths, strict=True):
        draw_mark(canvas, (left + 22, top + 40), 22, fate)
        canvas.text((left + 56, top + 40), words, _CAPTION, DUST, width, "lm")
        left += width


@dataclass
class _Block:
    """Tokens side by side over one caption."""

    tokens: Sequence[Token]
    caption: list[str]
    width: float

    @classmethod
    def of(cls, tokens: Sequence[Token], caption: str) -> "_Block":
        face, span = font(_CAPTION), _span(tokens)
        lines = wrap(caption, face, max(span, _NARROWEST_CAPTION), most_lines=3)
        return cls(tokens, lines, max(span, *map(face.getlength, lines)))


def _radius(token: Token) -> float:
    return {1: 54, 2: 68}.get(token.size, 80) + (6 if token.face.emblem == "crown" else 0)


def _span(tokens: Sequence[Token]) -> float:
    return sum(2 * _radius(token) + _TOKEN_GAP for token in tokens) - _TOKEN_GAP


def _blocks(squad: Squad) -> Iterator[_Block]:
    """A squad too wide for a row goes on in the next."""
    tokens: list[Token] = []
    for token in squad.tokens:
        if _span([*tokens, token]) > _ROOM:
            yield _Block.of(tokens, squad.caption)
            tokens = []
        tokens.append(token)
    yield _Block.of(tokens, squad.caption)


def _width(row: Sequence[_Block]) -> float:
    return sum(block.width + _SQUAD_GAP for block in row) - _SQUAD_GAP


def _token_height(row: Sequence[_Block]) -> float:
    tokens = (token for block in row for token in block.tokens)
    return max(
        _radius(it) * (2.65 if it.riders else 2.16 if it.face.emblem == "crown" else 2) for it in tokens
    )


def _height(row: Sequence[_Block]) -> float:
    return _PADDING + _token_height(row) + 10 + _CAPTION_LINE * max(len(block.caption) for block in row)


def _rows(blocks: Sequence[_Block], room: float) -> list[list[_Block]]:
    rows: list[list[_Block]] = [[]]
    for block in blocks:
        if rows[-1] and _width([*rows[-1], block]) > room:
            rows.append([])
        rows[-1].append(block)
    return rows


def _even_rows(blocks: Sequence[_Block]) -> list[list[_Block]]:
    """As few rows as will do, and as narrow, so that the last is not left with one straggler."""
    return min((_rows(blocks, room) for room in range(_ROOM % 20, _ROOM + 1, 20)), key=len)


def _ranks(host: SideData) -> list[_Strip]:
    strips: list[_Strip] = []
    for rank, squads in sorted(host.ranks.items()):
        rows = _even_rows([block for squad in squads for block in _blocks(squad)])
        height = sum(map(_height, rows)) + 12
        strips.append((height + 8, partial(_paint_rank, host.side, rank, rows, height)))
    return strips


def _paint_rank(
    side: Side, rank: int, rows: list[list[_Block]], height: float, canvas: Canvas, top: float
) -> None:
    livery = LIVERIES[side]
    canvas.panel((_MARGIN, top, WIDTH - _MARGIN, top + height), GROUNDS[side], 18)
    canvas.text((_MARGIN + 38, top + height / 2), _NUMERALS[rank], 34, DUST, _NUMERAL_ROOM, bold=True)
    for row in rows:
        left = max((WIDTH - _width(row)) / 2, _MARGIN + _NUMERAL_ROOM)
        ground = top + _PADDING + _token_height(row)
        for block in row:
            _paint_block(canvas, block, (left + block.width / 2, ground), livery)
            left += block.width + _SQUAD_GAP
        top += _height(row)


def _paint_block(canvas: Canvas, block: _Block, foot: Point, livery: Livery) -> None:
    middle, ground = foot
    left = middle - _span(block.tokens) / 2
    for token in block.tokens:
        radius = _radius(token)
        _paint_token(canvas, token, (left + radius, ground - radius), livery)
        left += 2 * radius + _TOKEN_GAP
    for number, line in enumerate(block.caption):
        canvas.text((middle, ground + 28 + number * _CAPTION_LINE), line, _CAPTION, BONE, _ROOM)


def _paint_token(canvas: Canvas, token: Token, centre: Point, livery: Livery) -> None:
    (x, y), radius = centre, _radius(token)
    draw_medallion(canvas, centre, radius, token.face, livery)
    small = radius * (0.6 if len(token.riders) < 3 else 0.42)
    for place, rider in enumerate(token.riders):
        across = (place - (len(token.riders) - 1) / 2) * small * 1.7
        draw_medallion(canvas, (x + across, y - radius * 1.02), small, rider, livery)
    if token.count > 1:
        label = f"×{token.count}"
        half = font(32, bold=True).getlength(label) / 2 + 8
        middle = x + radius + 4 - half
        canvas.panel((middle - half, y + radius - 30, middle + half, y + radius + 8), BONE, 16)
        canvas.text((middle, y + radius - 11), label, 32, NIGHT, _ROOM, bold=True)
