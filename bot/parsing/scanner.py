"""Scanner that labels each word of an order whose parts may come in any order."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from bot.parsing import numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import is_word, tokens, words
from content.vocabulary import vocabulary
from engine.motivation import Seat
from engine.refusal import Refusal

_MOST_DOUBTFUL = 20
"""Guessing at a word is slow, and an order with this many to guess at is past saving."""


class Scanned(NamedTuple):
    """A word or phrase of an order, with what it means."""

    kind: str
    """A vocabulary's kind, the name of a lexicon, or one of `number`, `ordinal`, `break` and `unread`."""
    value: str
    said: str
    exact: bool = True
    name: str = ""
    """Set if a seat or a species was meant by the name of one who is of it."""


@cache
def _phrases(groups: tuple[str, ...]) -> Lexicon[str]:
    merged: dict[str, tuple[str, ...]] = {}
    for group in groups:
        for meaning, spellings in vocabulary().phrases[group].items():
            merged[meaning] = (*merged.get(meaning, ()), *spellings)
    return Lexicon(merged)


def scan(text: str, groups: Sequence[str], names: Mapping[str, Lexicon[Any]]) -> list[Scanned]:
    """The longest phrase or name wins; between equals, what is spelled as written, and then a phrase."""
    said, phrases = tokens(text), _phrases(tuple(groups))
    marks: list[Scanned] = []
    place = doubtful = 0
    while place < len(said):
        mark, length = _next(said[place : place + 6], phrases, names)
        if mark.kind != "filler":
            marks.append(mark)
        if not mark.exact or mark.kind == "unread":
            doubtful += 1
        if doubtful > _MOST_DOUBTFUL:
            return [*marks, Scanned("unread", mark.said, mark.said)]
        place += length
    return marks


def _next(said: list[str], phrases: Lexicon[str], names: Mapping[str, Lexicon[Any]]) -> tuple[Scanned, int]:
    word = said[0]
    if not is_word(word):
        return Scanned("filler" if word == "+" else "break", word, word), 1
    if word.startswith("#"):
        return Scanned("hash", word[1:], word), 1
    run = next((place for place, each in enumerate(said) if not is_word(each)), len(said))
    for length in range(run, 0, -1):
        if mark := _known(said[:length], phrases, names):
            return mark, length
    if word in numbers.ordinals():
        return Scanned("ordinal", str(numbers.ordinals()[word]), word), 1
    if number := numbers.leading_number(said):
        digits, length = number
        return Scanned("number", digits, " ".join(said[:length])), length
    if word in words("and"):
        return Scanned("break", "and", word), 1
    if word in words("courtesy", "intent", "padding") or word in ("го", "й", "м"):
        return Scanned("filler", "", word), 1
    for kind, lexicon in names.items():
        match, length = lexicon.take(said[:run])
        if match.only:
            return Scanned(kind, str(match.only), " ".join(said[:length]), exact=False), length
    if meaning := phrases.match([word]).only if len(word) > 4 else None:
        kind, _, value = meaning.partition(" ")
        return Scanned(kind, value, word), 1
    return Scanned("unread", word, word), 1


def _known(said: list[str], phrases: Lexicon[str], names: Mapping[str, Lexicon[Any]]) -> Scanned | None:
    text = " ".join(said)
    for find in (Lexicon.as_written, Lexicon.exactly):
        if len(meanings := find(phrases, said)) == 1:
            kind, _, value = meanings[0].partition(" ")
            return Scanned(kind, value, text)
        for kind, lexicon in names.items():
            if len(values := find(lexicon, said)) == 1:
                return Scanned(kind, str(values[0]), text)
        # A short word's stem is too little to go by, and an ordinal has a meaning of its own.
        if len(said) == 1 and (len(text) < 4 or text in numbers.ordinals()):
            break
    return None


def first(marks: Sequence[Scanned], kind: str) -> str | None:
    return next((mark.value for mark in marks if mark.kind == kind), None)


def values(marks: Sequence[Scanned], *kinds: str) -> list[str]:
    return [mark.value for mark in marks if mark.kind in kinds]


def one(found: Sequence[Scanned], kind: str) -> str | None:
    """Stops the order if it gives two different values."""
    if len(given := set(values(found, kind))) > 1:
        raise Refusal("one-of", text=", ".join(mark.said for mark in found if mark.kind == kind))
    return next(iter(given), None)


def named_seat(found: Sequence[Scanned]) -> Seat | None:
    seat = one(found, "seat")
    return Seat(seat) if seat else None


def rank_in(found: list[Scanned]) -> int | None:
    given = {mark.value for mark in found if mark.kind in ("number", "ordinal", "place")}
    if len(given) > 1:
        raise Refusal("one-of", text=", ".join(sorted(given)))
    return rank_number(given.pop()) if given else None


def rank_number(token: str) -> int:
    if token not in ("1", "2", "3", "4"):
        raise Refusal("no-such-rank", number=token)
    return int(token)
