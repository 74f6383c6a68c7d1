"""Finds the levels, experience and counts in a sheet's entries."""

import re
from functools import cache

from bot.parsing import numbers
from bot.parsing.text import fold, words
from engine.refusal import Refusal

_COUNT_FIRST = re.compile(
    r"(?:[×xх]\s*)?([-+−]?\d+|[^\W\d_]+(?=\s))\s*(?:шт\b\.?|×|[xх*](?=\s))?\s*(.+)", re.I
)
_COUNT_LAST = re.compile(r"(.+?)(?:\s*[×*:(]|\s[-–—xх]?)\s*[×xх]?(\d+)\s*(?:шт\w*)?[.)]?", re.I)


@cache
def _figure() -> re.Pattern[str]:
    stat = "|".join(sorted(words("sheet_level", "sheet_xp"), key=len, reverse=True))
    number = rf"[-−]?\d+|{'|'.join(numbers.ordinals())}"
    ending, out_of = r"(?:-?(?:го|ого|й|ый|ой|st|nd|rd|th))?", r"(?:\s*(?:/|из|of)\s*\d+)?"
    return re.compile(
        rf"(?<![\w×])(?:(?P<before>{number}){ending}\s*(?P<last>{stat})(?!\w)\.?"
        rf"|(?P<first>{stat})[.:=]?\s*(?P<after>{number})(?!\w){out_of})",
        re.IGNORECASE,
    )


def take_figures(text: str) -> tuple[dict[str, int], str]:
    """The `level` and the `xp` that a text gives, and the text with a comma in the place of each."""
    found: dict[str, int] = {}

    def take(match: re.Match[str]) -> str:
        stat = "level" if fold(match["first"] or match["last"]) in words("sheet_level") else "xp"
        said = fold(match["before"] or match["after"])
        if stat in found:
            raise Refusal("sheet-twice", text=match[0])
        found[stat] = numbers.ordinals().get(said) or numbers.whole(said)
        return ","

    return found, _figure().sub(take, text)


def take_count(text: str) -> tuple[int | None, str]:
    """The count of "4 бомбы", "четыре бомбы" or "бомбы ×4", and what is counted."""
    first, last = _COUNT_FIRST.fullmatch(text), _COUNT_LAST.fullmatch(text)
    if first and numbers.is_number(said := numbers.in_digits([fold(first[1])])[0]):
        if said.startswith(("+", "-")):  # a list says how many there are, and not how many more
            raise Refusal("sheet-signed", text=text)
        return numbers.whole(said), first[2]
    return (numbers.whole(last[2]), last[1]) if last else (None, text)
