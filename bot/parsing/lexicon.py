"""Lexicon: looks a name up through inflection, word order, abbreviation and typos."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz.distance import OSA

from bot.parsing.text import stem, words_in
from content.spelling import closest

T = TypeVar("T")

_SHORTEST_PREFIX = 3
_SHORTEST_TYPO = 5
_LONG_WORD = 9
_SUGGESTIONS = 3


@dataclass(frozen=True)
class Match(Generic[T]):
    """The result of a look-up: every value that fits equally well. Two or more are never guessed between."""

    values: tuple[T, ...] = ()
    exact: bool = True

    @property
    def only(self) -> T | None:
        return self.values[0] if len(self.values) == 1 else None


class Lexicon(Generic[T]):
    """An index of values by their spellings."""

    def __init__(self, spellings: Mapping[T, Iterable[str]]) -> None:
        self._phrases = [
            (phrase, value)
            for value, names in spellings.items()
            for name in names
            if (phrase := tuple(words_in(name)))
        ]
        self._as_written: dict[tuple[str, ...], dict[T, None]] = {}
        self._by_stems: dict[tuple[str, ...], dict[T, None]] = {}
        for phrase, value in self._phrases:
            self._as_written.setdefault(phrase, {})[value] = None
            self._by_stems.setdefault(_stems(phrase), {})[value] = None
        self._words = frozenset(word for phrase, _ in self._phrases for word in phrase)
        self._word_stems = frozenset(map(stem, self._words))
        self.longest = max((len(phrase) for phrase, _ in self._phrases), default=0)

    @property
    def values(self) -> tuple[T, ...]:
        return tuple(dict.fromkeys(value for _, value in self._phrases))

    def as_written(self, said: Sequence[str]) -> tuple[T, ...]:
        return tuple(self._as_written.get(tuple(said), ()))

    def exactly(self, said: Sequence[str]) -> tuple[T, ...]:
        """A whole name, in any inflection and word order."""
        return self.as_written(said) or tuple(self._by_stems.get(_stems(said), ()))

    def has_word(self, word: str) -> bool:
        """Whether some name has this word, in any inflection."""
        return stem(word) in self._word_stems

    def match(self, said: Sequence[str]) -> Match[T]:
        if not said or len(said) > self.longest:
            return Match()
        if values := self.exactly(said):
            return Match(values)
        for alike in (_same_stem, _starts, _mistyped):
            # Looking through every name is dear, and most words are like no word of any.
            if not all(_has_alike(word, self._words, alike) for word in said):
                continue
            fitting = [(phrase, value) for phrase, value in self._phrases if _covers(phrase, said, alike)]
            whole = [value for phrase, value in fitting if len(phrase) == len(said)]
            # "скилет" is the skeleton, though it is also part of the giant skeleton's name.
            if found := whole or [value for _, value in fitting]:
                return Match(tuple(dict.fromkeys(found)), exact=False)
        return Match()

    def completions(self, start: str) -> tuple[T, ...]:
        """The one-word names that begin so."""
        fitting = (value for phrase, value in self._phrases if len(phrase) == 1 and _starts(start, phrase[0]))
        return tuple(dict.fromkeys(fitting))

    def nearest(self, said: Sequence[str], least: float = 0.55) -> list[T]:
        """Names worth offering as "did you mean": those at `least` this similar, from 0 to 1."""
        near = closest(" ".join(said), [" ".join(phrase) for phrase, _ in self._phrases], least)
        return list(dict.fromkeys(self._phrases[index][1] for index in near))[:_SUGGESTIONS]

    def take(self, said: Sequence[str]) -> tuple[Match[T], int]:
        """The longest name that the words begin with, and how many words it takes."""
        if said and not _is_near(said[0], self._words):
            return Match(), 0
        for length in range(min(self.longest, len(said)), 0, -1):
            if (match := self.match(said[:length])).values:
                return match, length
        return Match(), 0


def _stems(phrase: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(map(stem, phrase)))


@lru_cache(maxsize=8192)
def _has_alike(word: str, known: frozenset[str], alike: Callable[[str, str], bool]) -> bool:
    return any(_same_stem(word, each) or alike(word, each) for each in known)


def _covers(phrase: Sequence[str], said: Sequence[str], alike: Callable[[str, str], bool]) -> bool:
    left = list(phrase)
    for word in said:
        partner = next((known for known in left if _same_stem(word, known) or alike(word, known)), None)
        if partner is None:
            return False
        left.remove(partner)
    return True


@lru_cache(maxsize=1024)
def _is_near(word: str, words: frozenset[str]) -> bool:
    return any(_same_stem(word, known) or _starts(word, known) or _mistyped(word, known) for known in words)


def _same_stem(word: str, known: str) -> bool:
    return stem(word) == stem(known)


def _starts(word: str, known: str) -> bool:
    return len(word) >= _SHORTEST_PREFIX and known.startswith(word)


def _mistyped(word: str, known: str) -> bool:
    if len(word) < _SHORTEST_TYPO:
        return False
    slips = 2 if len(known) >= _LONG_WORD else 1
    return OSA.distance(word, known) <= slips or (
        len(stem(known)) >= _SHORTEST_TYPO and OSA.distance(stem(word), stem(known)) <= slips
    )
