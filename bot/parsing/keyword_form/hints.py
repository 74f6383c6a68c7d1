"""What a misspelt word may have been."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.parsing.text import fold

_ALIKE = 0.6
_MOST_GUESSES = 6
_LONGEST_WORD = 60


def guesses(found: str, known: Iterable[str]) -> list[str]:
    """The likeliest first."""
    nearest = process.extract(
        found[:_LONGEST_WORD],
        sorted(known),
        scorer=OSA.normalized_similarity,
        processor=fold,
        limit=_MOST_GUESSES,
        score_cutoff=_ALIKE,
    )
    return [guess for guess, score, _ in nearest if score < 1]


def mended(text: str, start: int, end: int, guess: str) -> dict[str, str]:
    """The facts that a refusal needs for "did you mean"."""
    return {"guess": guess, "mended": text[:start] + guess + text[end:]}
