"""Text helpers that chat orders and users' files share: the control-character filter and "did you mean"."""

import unicodedata
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

_EMOJI_JOINER = "\u200d"
_LONGEST_COMPARED = 60


def printable(text: str) -> str:
    """Drops control characters, direction marks and lone surrogates. Odd spaces and breaks become plain."""
    return text if text.isprintable() else "".join(map(_shown, text))


def _shown(char: str) -> str:
    category = unicodedata.category(char)
    if char == "\n" or category in ("Zl", "Zp"):
        return "\n"
    if char == "\t" or category == "Zs":
        return " "
    return "" if category in ("Cc", "Cf", "Cs") and char != _EMOJI_JOINER else char


def closest(said: str, known: Sequence[str], least: float) -> list[int]:
    """The indices of the spellings that are at `least` this similar, from 0 to 1, the likeliest first."""
    scored = process.extract(said[:_LONGEST_COMPARED], known, scorer=OSA.normalized_similarity, limit=None)
    return [index for _, score, index in scored if score >= least]
