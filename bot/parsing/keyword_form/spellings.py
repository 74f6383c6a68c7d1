"""Search for a phrase among tokens, as written or in another inflection."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from bot.parsing.keyword_form.tokens import words_of
from bot.parsing.text import stem

T = TypeVar("T")

INFLECTED = 1.0
"""What a reading loses for each word that is only like the one listed. The cheapest reading wins."""
SYNONYM = 0.1


class Spellings(Generic[T]):
    """An index of phrases, which finds those that start at a given token."""

    def __init__(self) -> None:
        self._by_first_stem: dict[str, list[tuple[tuple[str, ...], T, float]]] = {}
        self.words: set[str] = set()

    def add(self, spelling: str, value: T, cost: float = 0) -> None:
        if words := words_of(spelling):
            self._by_first_stem.setdefault(stem(words[0]), []).append((words, value, cost))
            self.words.update(words)

    @property
    def openings(self) -> frozenset[str]:
        return frozenset(self._by_first_stem)

    def at(self, said: Sequence[str], start: int) -> Iterator[tuple[int, T, float]]:
        """The end, the value and the cost of each phrase that starts there."""
        if start >= len(said) or not said[start]:
            return
        for words, value, cost in self._by_first_stem.get(stem(said[start]), ()):
            there = said[start : start + len(words)]
            unlike = [(one, other) for one, other in zip(there, words, strict=False) if one != other]
            if len(there) == len(words) and all(one and stem(one) == stem(other) for one, other in unlike):
                yield start + len(words), value, cost + INFLECTED * len(unlike)
