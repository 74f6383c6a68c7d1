"""Writes a spreadsheet's rows as stat blocks, so that both are read by the same code."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from bot.parsing.stat_blocks.pieces import NUMBERS, label_of, labels_in
from bot.parsing.text import clean, words, words_in
from content.emoji import EMOJI, is_a_portrait
from content.user_files.spreadsheets import Rows, csv_readings

_DEEPEST_HEADER = 30
_WIDEST = 250
_LONGEST_HEADING = 60


class Table(NamedTuple):
    text: str
    skipped: list[str]
    """The headings of the columns that mean nothing here."""


def _column(heading: str) -> str | None:
    """ "Хиты (стартовые)" is the first label in it, but "Название оружия" is no name."""
    if len(heading) > _LONGEST_HEADING or re.search(r"\d|: ?\S", heading):
        return None
    return label_of(heading) or next(iter(labels_in(heading)), None)


def _header(rows: Rows) -> tuple[int, int]:
    """How many fields the likeliest header names, and its place."""
    named = [{_column(cell) for cell in row[:_WIDEST]} - {None} for row in rows[:_DEEPEST_HEADER]]
    fitting = [(len(keys), -at) for at, keys in enumerate(named) if len(keys) > 1 and keys & {*NUMBERS}]
    count, place = max(fitting, default=(0, 0))
    return count, -place


def table_in(text: str) -> Table | None:
    """The text as a table of creatures, or None if it is none."""
    return best_table(csv_readings(text))


def best_table(readings: Iterable[Rows]) -> Table | None:
    """The table of the reading with the fullest header.

    Creatures may run across a sheet as well as down it.
    """
    upright = [[row for row in rows if any(map(str.strip, row))] for rows in readings]
    rows = max(upright, key=lambda rows: _header(rows)[0], default=[])
    if not _header(rows)[0]:
        tops = ([row[:_WIDEST] for row in rows[:_DEEPEST_HEADER]] for rows in upright)
        turned = ([list(each) for each in zip_longest(*top, fillvalue="")] for top in tops)
        rows = max((each for each in turned if _header(each[:1])[0] > 2), key=_header, default=[])
    count, place = _header(rows)
    return _written(rows, place) if count and rows[place + 1 :] else None


def _cell(text: str) -> str:
    lines = (" ".join(line.split()) for line in clean(text.replace("\r", "\n")).split("\n"))
    return "; ".join(filter(None, lines))


def _written(rows: Rows, place: int) -> Table:
    header = [_cell(cell) for cell in rows[place][:_WIDEST]]
    columns = [_column(cell) for cell in header]
    body = [[_cell(cell) for cell in row[:_WIDEST]] for row in rows[place + 1 :]]
    body = [row for row in body if row != header and re.search(r"\w", "".join(row))]
    columns = [_by_its_cells(key, [row[at] for row in body if row[at:]]) for at, key in enumerate(columns)]
    if "name" not in columns:
        wordy = (at for row in body[:1] for at, cell in enumerate(row[: len(columns)]) if words_in(cell))
        if (
            first := next((at for at in wordy if not (columns[at] or body[0][at].isdigit())), None)
        ) is not None:
            columns[first] = "name"
    titles = (_cell(cell) for row in rows[:place] for cell in row)
    blocks = ["enemies"] if any(_is_of_enemies(title) for title in titles) else []
    for row in body:
        given = [(key, cell) for key, cell in zip(columns, row, strict=False) if key and cell]
        given = [(key, cell) for key, cell in given if key != "portrait" or EMOJI.match(cell)]
        name = next((cell for key, cell in given if key == "name"), "")
        if len(filled := list(filter(None, row))) == 1:
            blocks += filled
        elif given and not set(words_in(name)[:1]) & words("stat_titles"):
            lines = (f"{key}: {cell}" for key, cell in given if key != "name")
            blocks.append("\n".join([f"name: {name}", *lines]))
    skipped = [
        heading or str(at + 1)
        for at, (heading, key) in enumerate(zip_longest(header, columns))
        if not key and heading not in ("№", "#") and any("".join(row[at : at + 1]) for row in body)
    ]
    return Table("\n\n".join(blocks), skipped)


def _by_its_cells(key: str | None, cells: list[str]) -> str | None:
    """Portraits need no heading, and a heading is not enough: Windows-1251 loses every emoji."""
    if key == "portrait":
        return key if any(map(EMOJI.match, cells)) else None
    filled = list(filter(None, cells))
    return "portrait" if not key and filled and all(map(_is_a_face, filled)) else key


def _is_a_face(cell: str) -> bool:
    return bool(EMOJI.fullmatch(cell)) and is_a_portrait(cell)


def _is_of_enemies(title: str) -> bool:
    return bool(re.search(r"\b(?:враг|противник|enem|foes)", title.lower())) and " и " not in title
