"""Spelling suggestions for mistakes in the keyword form."""

from collections.abc import Iterable

from bot.parsing.text import fold
from content.spelling import closest

_ALIKE = 0.6
_MOST_GUESSES = 6


def guesses(found: str, known: Iterable[str]) -> list[str]:
    """The known words that it may be a misspelling of, the likeliest first."""
    said, spellings = fold(found), sorted(known)
    near = closest(said, list(map(fold, spellings)), _ALIKE)[:_MOST_GUESSES]
    return [spellings[index] for index in near if fold(spellings[index]) != said]


def mended(text: str, start: int, end: int, guess: str) -> dict[str, str]:
    """The facts that a refusal needs for "did you mean"."""
    return {"guess": guess, "mended": text[:start] + guess + text[end:]}
