"""Reading an order word by word, for those whose parts come in any order."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from bot.orders import numbers
from bot.orders.lexicon import Lexicon
from bot.orders.text import is_word, tokens, words
from content.words import vocabulary
from engine.motivation import Seat
from engine.refusal import Refusal

_MOST_DOUBTFUL = 20
"""Guessing at a word is slow, and an order with this many to guess at is past saving."""


class Mark(NamedTuple):
    kind: str
    """A vocabulary's kind, the name of a lexicon, or one of `number`, `ordinal`, `break` and `unread`."""
    value: str
    said: str
    exact: bool = True


@cache
def _phrases(groups: tuple[str, ...]) -> Lexicon[str]:
    merged: dict[str, tuple[str, ...]] = {}
    for group in groups:
        for meaning, spellings in vocabulary().phrases[group].items():
            merged[meaning] = (*merged.get(meaning, ()), *spellings)
    return Lexicon(merged)


def scan(text: str, groups: Sequence[str], names: Mapping[str, Lexicon[Any]]) -> list[Mark]:
    """The longest phrase or name wins; between equals, what is spelled as written, and then a phrase."""
    said, phrases = tokens(text), _phrases(tuple(groups))
    marks: list[Mark] = []
    place = doubtful = 0
    while place < len(said):
        mark, length = _next(said[place : place + 6], phrases, names)
        if mark.kind != "filler":
            marks.append(mark)
        if not mark.exact or mark.kind == "unread":
            doubtful += 1
        if doubtful > _MOST_DOUBTFUL:
            return [*marks, Mark("unread", mark.said, mark.said)]
        place += length
    return marks


def _next(said: list[str], phrases: Lexicon[str], names: Mapping[str, Lexicon[Any]]) -> tuple[Mark, int]:
    word = said[0]
    if not is_word(word):
        return Mark("filler" if word == "+" else "break", word, word), 1
    if word.startswith("#"):
        return Mark("hash", word[1:], word), 1
    run = next((place for place, each in enumerate(said) if not is_word(each)), len(said))
    for length in range(run, 0, -1):
        if mark := _known(said[:length], phrases, names):
            return mark, length
    if word in numbers.ordinals():
        return Mark("ordinal", str(numbers.ordinals()[word]), word), 1
    if numbers.is_number(digits := numbers.in_digits([word])[0]):
        return Mark("number", digits, word), 1
    if word in words("and"):
        return Mark("break", "and", word), 1
    if word in words("courtesy", "intent", "padding") or word in ("го", "й", "м"):
        return Mark("filler", "", word), 1
    for kind, lexicon in names.items():
        match, length = lexicon.take(said[:run])
        if match.only:
            return Mark(kind, str(match.only), " ".join(said[:length]), exact=False), length
    if meaning := phrases.match([word]).only if len(word) > 4 else None:
        kind, _, value = meaning.partition(" ")
        return Mark(kind, value, word), 1
    return Mark("unread", word, word), 1


def _known(said: list[str], phrases: Lexicon[str], names: Mapping[str, Lexicon[Any]]) -> Mark | None:
    text = " ".join(said)
    for find in (Lexicon.as_written, Lexicon.exactly):
        if len(meanings := find(phrases, said)) == 1:
            kind, _, value = meanings[0].partition(" ")
            return Mark(kind, value, text)
        for kind, lexicon in names.items():
            if len(values := find(lexicon, said)) == 1:
                return Mark(kind, str(values[0]), text)
        # A short word's stem is too little to go by, and an ordinal has a meaning of its own.
        if len(said) == 1 and (len(text) < 4 or text in numbers.ordinals()):
            break
    return None


def first(marks: Sequence[Mark], kind: str) -> str | None:
    return next((mark.value for mark in marks if mark.kind == kind), None)


def values(marks: Sequence[Mark], *kinds: str) -> list[str]:
    return [mark.value for mark in marks if mark.kind in kinds]


def one(found: Sequence[Mark], kind: str) -> str | None:
    """Stops the order if it gives two different values."""
    if len(given := set(values(found, kind))) > 1:
        raise Refusal("one-of", text=", ".join(mark.said for mark in found if mark.kind == kind))
    return next(iter(given), None)


def named_seat(found: Sequence[Mark]) -> Seat | None:
    seat = one(found, "seat")
    return Seat(seat) if seat else None


def rank_in(found: list[Mark]) -> int | None:
    given = {mark.value for mark in found if mark.kind in ("number", "ordinal", "place")}
    if len(given) > 1:
        raise Refusal("one-of", text=", ".join(sorted(given)))
    return rank_number(given.pop()) if given else None


def rank_number(token: str) -> int:
    if token not in ("1", "2", "3", "4"):
        raise Refusal("no-such-rank", number=token)
    return int(token)
