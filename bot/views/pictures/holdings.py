"""Draws the pool and the army at the end of a turn, laid out for the width of a phone."""

from math import ceil
from typing import Any

from PIL import Image

from bot.views.pictures.canvas import Canvas, Point
from bot.views.pictures.formation import DUST, GROUNDS, LIVERIES, WIDTH
from bot.views.pictures.formation_data import Face
from bot.views.pictures.holdings_data import Company, HoldingsData, Purse, Stakes
from bot.views.pictures.lettering import font, wrap
from bot.views.pictures.token import BLOOD, BONE, NIGHT, Livery, draw_medallion
from engine.motivation import Currency

_MARGIN = 24
_LEFT, _RIGHT = 2 * _MARGIN, WIDTH - 2 * _MARGIN
_ROOM = _RIGHT - _LEFT
_BAR = _LEFT + 108
"""Where a purse begins, beside its Lord's portrait."""
_HEADING, _STAKES, _PURSE, _BANNER, _ROW = 104, 72, 104, 76, 128
"""The heights of the picture's parts."""
_PADDING = 14
_COLUMNS = 3
_MOST_HEARTS = 5

_SLATE, _TRACK = "#211d29", "#3a3445"
_COLOURS = {
    Currency.FEAR: "#b18cf0",
    Currency.POWER: "#5fcf9b",
    Currency.KNOWLEDGE: "#6db8f5",
    Currency.GOLD: "#e8b93f",
}


def draw_holdings(data: dict[str, Any]) -> Image.Image:
    ledger = HoldingsData.model_validate(data)
    pool_top = _HEADING + (_STAKES if ledger.stakes else 0)
    army_top = pool_top + _PURSE * len(ledger.purses) + 2 * _PADDING
    rows = ceil(len(ledger.companies) / _COLUMNS)
    bottom = army_top + _BANNER + (rows * _ROW + 2 * _PADDING if rows else 0)
    canvas = Canvas(WIDTH, bottom + _MARGIN, NIGHT)
    canvas.text((WIDTH / 2, 60), ledger.heading, 52, BONE, _ROOM, bold=True)
    if ledger.stakes:
        _paint_stakes(canvas, ledger.stakes, _HEADING + 28)
    canvas.panel((_MARGIN, pool_top, WIDTH - _MARGIN, army_top), _SLATE, 18)
    # One scale for all four, so that a longer bar is a richer purse.
    scale = (_RIGHT - _BAR) / max(1, *(each.capacity - min(0, each.free) for each in ledger.purses))
    for place, purse in enumerate(ledger.purses):
        _paint_purse(canvas, purse, scale, pool_top + _PADDING + place * _PURSE)
    canvas.text((_LEFT, army_top + 44), ledger.army.upper(), 36, LIVERIES["dungeon"].rim, 200, "lm", True)
    canvas.text((_RIGHT, army_top + 44), ledger.strength, 34, DUST, _ROOM - 220, "rm")
    if rows:
        canvas.panel((_MARGIN, army_top + _BANNER, WIDTH - _MARGIN, bottom), GROUNDS["dungeon"], 18)
    for place, company in enumerate(ledger.companies):
        row, column = divmod(place, _COLUMNS)
        middle = army_top + _BANNER + _PADDING + (row + 0.5) * _ROW
        _paint_company(canvas, company, (_LEFT + column * (_ROOM + _MARGIN) / _COLUMNS, middle))
    return canvas.image


def _paint_stakes(canvas: Canvas, stakes: Stakes, y: float) -> None:
    canvas.text((_LEFT, y), stakes.heart, 36, DUST, _ROOM / 4, "lm")
    canvas.text((_RIGHT, y), stakes.threat, 36, BONE, _ROOM / 3, "rm", bold=True)
    x = _LEFT + font(36).getlength(stakes.heart) + 44
    if stakes.lives + stakes.lost > _MOST_HEARTS:
        canvas.emoji((x, y), 50, "❤️", faded=not stakes.lives)
        canvas.text((x + 32, y), f"×{stakes.lives}", 36, BONE, _ROOM / 4, "lm", bold=True)
        return
    for place in range(stakes.lives + stakes.lost):
        canvas.emoji((x + place * 58, y), 50, "❤️", faded=place >= stakes.lives)


def _paint_purse(canvas: Canvas, purse: Purse, scale: float, top: float) -> None:
    """The bright part of the bar is free. A deficit sticks out beyond its end."""
    colour, short, y = _COLOURS[purse.currency], purse.free < 0, top + 30
    verdict_width = font(34, short).getlength(purse.verdict)
    if purse.portrait:
        draw_medallion(
            canvas, (_LEFT + 42, top + 52), 46, Face(portrait=purse.portrait), Livery(BONE, colour)
        )
    lord_left = _BAR + font(36, bold=True).getlength(purse.name) + 18
    canvas.text((_BAR, y), purse.name, 36, colour, _ROOM / 4, "lm", bold=True)
    canvas.text((lord_left, y + 1), purse.lord, 30, DUST, _RIGHT - verdict_width - 18 - lord_left, "lm")
    canvas.text((_RIGHT, y), purse.verdict, 34, BLOOD if short else BONE, _ROOM / 2, "rm", bold=short)
    for amount, fill in (
        (purse.capacity - purse.free if short else 0, BLOOD),
        (purse.capacity, _TRACK),
        (purse.free, colour),
    ):
        if amount > 0:
            canvas.panel((_BAR, top + 60, _BAR + max(8, amount * scale), top + 86), fill, 4)


def _paint_company(canvas: Canvas, company: Company, at: Point) -> None:
    x, y = at
    face = Face(portrait=company.portrait, emblem=company.emblem)
    draw_medallion(canvas, (x + 44, y), 52, face, LIVERIES["dungeon"])
    room = _ROOM / _COLUMNS - 112
    lines = wrap(company.name, font(30), room, most_lines=2)
    top = y - 16 * len(lines) - 2
    canvas.text((x + 108, top), f"×{company.count}", 38, BONE, room, "lm", bold=True)
    for number, line in enumerate(lines):
        canvas.text((x + 108, top + 34 + 30 * number), line, 30, BONE, room, "lm")
