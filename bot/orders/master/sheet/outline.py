"""Divides a sheet's text into sections under their headings, and a list into its items."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import fold, words, words_in
from content.vocabulary import vocabulary
from engine.campaign.master.sheet.model import CRAFTS
from engine.motivation import Seat

LISTS = ("motivation", "pool", "named-cult", "army", "prisoners", *CRAFTS, "stock", "trophies")

_COMMAND = re.compile(r"[/!]?(?:лист|sheet)(?:@\w+)?\W*$", re.IGNORECASE)
_STAMP = re.compile(r"(\w+) ([0-9a-f]{8})\b")
_BULLET = re.compile(r"(?:[-–—](?!\d)|[•*·▪]|\d{1,2}[.)](?=\s))\s*")
_WORD = re.compile(r"[^\W\d_]+")
_SEPARATOR = re.compile(r"[*_ ]*(?:[:=\t;]|[-–—](?!\w)|$)[*_\s]*")
_NUMBERED = re.compile(r"\s*[#№]?\s*(?=[-+−]?\d)")
_TURN_LAST = re.compile(r"(\d+)(?:-?(?:й|ой|ый|th))? +(?:ход|turn)\W*", re.IGNORECASE)
_CLOSERS = {"(": ")", "[": "]", "«": "»", "“": "”", "„": "“", '"': '"'}
_LONGEST_HEADING = 4
_LEAST_HEADINGS = 3
_LONGEST_LOOK = 4096


class Row(NamedTuple):
    """Some text, and the number of the line that it stands on."""

    line: int
    text: str


@dataclass
class Section:
    """A heading, as a part of the sheet or a seat, and all that is written under it."""

    part: str
    heading: Row
    rows: list[Row] = field(default_factory=list)


@dataclass
class Outline:
    sections: list[Section] = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    """What stands above the first heading."""
    strays: list[Row] = field(default_factory=list)
    stamp: str | None = None
    """Of the campaign as it was when this was printed."""


@cache
def headings() -> Lexicon[str]:
    return Lexicon(vocabulary().phrases["sheet_headings"])


def outline_of(text: str) -> Outline:
    found, is_open = Outline(), False
    for number, written in enumerate(text.splitlines(), start=1):
        line = written.strip()
        if line.startswith(("#", "//")) and not _heading(line.lstrip("#/ "), is_strict=True):
            stamps = (it[2] for it in _STAMP.finditer(fold(line)) if it[1] in words("sheet_stamp"))
            found.stamp = next(stamps, found.stamp)
            continue
        if (not any(map(str.isalnum, line)) and not _BULLET.match(line)) or _COMMAND.match(line):
            is_open = is_open and not found.sections[-1].rows
            continue
        bullet, last = _BULLET.match(line), found.sections[-1] if found.sections else None
        row = Row(number, line[bullet.end() :] if bullet else line)
        in_list = bool(last and last.part in LISTS and (bullet or is_open))
        if heading := _heading(row.text, is_strict=in_list and bool(bullet), in_list=in_list):
            part, said, body = heading
            found.sections.append(Section(part, Row(number, said), [Row(number, body)] if body else []))
            is_open = not body or body.endswith((",", ";"))
        elif not row.text.strip("-–—*_= "):
            continue
        elif last and (in_list or (last.part in tuple(Seat) and (bullet or is_open or _is_of_a_lord(row)))):
            last.rows.append(row)
        else:
            (found.strays if last or ":" in line else found.titles).append(row)
    return found


def _heading(line: str, *, is_strict: bool, in_list: bool = False) -> tuple[str, str, str] | None:
    """The part that a line opens, the words that say so, and the rest. A strict one needs its colon."""
    if turn := None if is_strict else _TURN_LAST.fullmatch(line):
        return "turn", line, turn[1]
    spans = [span for span, _ in zip(_WORD.finditer(line), range(_LONGEST_HEADING), strict=False)]
    if not spans or any(map(str.isdigit, line[: spans[0].start()])):
        return None
    for length in range(len(spans), 0, -1):
        said, rest = line[spans[0].start() : spans[length - 1].end()], line[spans[length - 1].end() :]
        spelled = [] if ":" in said else words_in(said)
        parts = names.seats().as_written(spelled) or headings().as_written(spelled)
        if not parts or (is_strict and not rest.lstrip("*_ ").startswith(":")):
            continue
        part, gap = str(parts[0]), _SEPARATOR.match(rest) or _NUMBERED.match(rest)
        if part in tuple(Seat):
            # In a list of prisoners, a priest is no Cleric.
            is_told = not words("sheet_level", "sheet_xp", "sheet_picks").isdisjoint(words_in(rest))
            if rest.lstrip("*_ ").startswith(":") or (not in_list and (gap or is_told)):
                return part, said, rest[gap.end() :] if gap else rest.replace(":", ",", rest.count("):"))
        elif gap:
            return part, said, rest[gap.end() :]
        elif part == "ritual" and fold(said) in ("культ", "cult"):
            name, _, rituals = rest.partition(":")
            return "named-cult", f"{said}{name}".strip(), rituals.strip()
    return None


def _is_of_a_lord(row: Row) -> bool:
    return not words("sheet_level", "sheet_xp", "sheet_picks").isdisjoint(words_in(row.text)[:1])


def looks_like_a_sheet(text: str, *, is_file: bool = False) -> bool:
    """Whether a text or file with no order is a campaign sheet. A turn post has too few of its headings."""
    found = outline_of(text[:_LONGEST_LOOK])
    if found.stamp or _COMMAND.match(text[:_LONGEST_LOOK].lstrip().partition("\n")[0].strip()):
        return True
    parts = {section.part for section in found.sections}
    if is_file and parts and not (found.titles or found.strays):
        return True
    is_state = bool(parts & {"army", "prisoners", "motivation", "stock", *Seat})
    return is_state and len(parts) >= _LEAST_HEADINGS and len(found.strays) < len(parts)


def divided(text: str, at: str) -> list[str]:
    """The pieces between the marks `at`, outside brackets and quotes. A full stop needs a space after it."""
    pieces, start, awaited = [], 0, list[str]()
    for place, char in enumerate(text):
        if awaited and char == awaited[-1]:
            awaited.pop()
        elif char in _CLOSERS:
            awaited.append(_CLOSERS[char])
        elif char in at and not awaited and (char != "." or text[place + 1 : place + 2].isspace()):
            pieces.append(text[start:place])
            start = place + 1
    return [piece.strip() for piece in (*pieces, text[start:]) if piece.strip()]
