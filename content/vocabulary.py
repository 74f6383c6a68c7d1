"""Loader of the vocabulary: the words that orders are made of, from the files of `content/words/`."""

from functools import cache

from content.rulebook import read_sections
from engine.data import Value
from engine.motivation import Currency, Seat

Spellings = tuple[str, ...]


class ThemeWords(Value):
    """What points to an order anywhere in a line, and how its arguments are put. See `words/themes.yaml`."""

    signs: Spellings
    frames: Spellings = ("",)
    spares: Spellings = ()
    unless: str = ""
    then: str = ""
    when: str = ""
    no_move: bool = False


class Vocabulary(Value):
    """Spellings in every language, by what they mean."""

    seats: dict[Seat, Spellings]
    currencies: dict[Currency, Spellings]
    languages: dict[str, Spellings]
    zones: dict[str, Spellings]
    numbers: dict[int, Spellings]
    fractions: dict[float, Spellings]
    ordinals: dict[int, Spellings]
    seconds: dict[int, Spellings]
    days_ahead: dict[int, Spellings]
    weekdays: dict[int, Spellings]
    months: dict[int, Spellings]
    days_of_month: dict[int, Spellings]
    time_terms: dict[str, Spellings]
    groups: dict[str, Spellings]
    idioms: dict[str, Spellings]
    topics: dict[str, Spellings]
    themes: dict[str, ThemeWords]
    rules: dict[str, Spellings]
    phrases: dict[str, dict[str, Spellings]]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(read_sections("words"))
