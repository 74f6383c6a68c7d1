"""Loader for the phrasebook, the common phrasings of proposals.

`phrasings/common.yaml` describes the notation.
"""

from functools import cache
from typing import Any

from content.rulebook import read_sections
from engine.data import Value
from engine.naming import Names


class Phrasing(Value):
    """Patterns in each language, and the meaning that they share."""

    ru: str = ""
    en: str = ""
    both: str = ""
    means: Any = None


class Tally(Value):
    """A counter that phrasings may name, with the clauses that keep it."""

    counter: dict[str, Any]
    clauses: tuple[dict[str, Any], ...] = ()


class ReaderNumbers(Value):
    longest_sentence: int
    most_sentences: int
    most_words: int
    longest_name: int
    store: int


class Phrasebook(Value):
    """All the phrasings and word lists that the prose parser runs on."""

    numbers: ReaderNumbers
    unspoken: dict[str, tuple[str, ...]]
    adjective_endings: dict[str, str]
    noun_endings: dict[str, str]
    phrases: dict[str, tuple[Phrasing, ...]]
    unnamed_status: dict[str, Any]
    statuses: dict[str, dict[str, Any]]
    counters: dict[str, Tally]
    labels: dict[str, Names]


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook.model_validate(read_sections("phrasings"))
