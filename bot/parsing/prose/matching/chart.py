"""Chart parser that finds the phrases in one sentence."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.parsing.prose.matching.meanings import Clash, meaning
from bot.parsing.prose.matching.naming import Glossary, Namesake
from bot.parsing.prose.matching.patterns import Point, openers, starts
from bot.parsing.prose.matching.words import Word


class Phrase(NamedTuple):
    """A matched phrase: its kind, its meaning and its words."""

    kind: str
    means: Any
    words: Sequence[Word]


class Chart:
    """The phrases found in one sentence, by position."""

    def __init__(self, words: list[Word], glossary: Glossary, namesake: Namesake) -> None:
        self.words, self._glossary = words, glossary
        self._keys = [
            {*word.keys, *glossary.keys(word), *namesake.keys(word), *(["#word"] * word.text.isalpha())}
            for word in words
        ]
        self._keys.append(set())
        self._found: dict[tuple[str, int], dict[int, Any]] = {}

    def at(self, kind: str, start: int) -> dict[int, Any]:
        """The phrases of this kind that begin here, by where they end."""
        if self._keys[start].isdisjoint(openers(kind)):
            return {}
        if (found := self._found.get((kind, start))) is None:
            found = self._found[kind, start] = self._match(kind, start)
        return found

    def has(self, kind: str) -> bool:
        return any(self.at(kind, start) for start in range(len(self.words)))

    def covers(self, kinds: Sequence[str], start: int = 0) -> dict[int, tuple[Phrase, ...]]:
        """For each place that phrases can reach with no word left out, the fewest that do.

        Between equals the longer first phrase wins, and then the earlier kind.
        """
        best: dict[int, tuple[Phrase, ...]] = {start: ()}
        for place in range(start, len(self.words)):
            for kind in kinds if place in best else ():
                for end, means in self.at(kind, place).items():
                    cover = (*best[place], Phrase(kind, means, self.words[place:end]))
                    if end not in best or _clumsiness(cover) < _clumsiness(best[end]):
                        best[end] = cover
        return best

    def gaps(self, kinds: Sequence[str]) -> list[int]:
        """The places of the fewest words that must be left out for phrases to cover the rest."""
        best: dict[int, list[int]] = {0: []}
        for place in range(len(self.words)):
            ways = [(end, best[place]) for kind in kinds for end in self.at(kind, place)]
            for end, skipped in [*ways, (place + 1, [*best[place], place])]:
                if end not in best or len(skipped) < len(best[end]):
                    best[end] = skipped
        return best[len(self.words)]

    def _match(self, kind: str, start: int) -> dict[int, Any]:
        if kind in self._glossary.lexicons:
            return {start + taken: it for taken, it in self._glossary.take(kind, self.words[start:]).items()}
        if kind not in starts():
            word = self.words[start]
            return {start + 1: word.text if kind == "word" else {} if word.value is None else word.value}
        best: dict[int, tuple[int, Any]] = {}
        ways: list[tuple[Point, int, tuple[tuple[str, Any], ...]]] = [(starts()[kind], start, ())]
        while ways:
            point, place, captures = ways.pop()
            for ending in point.endings:
                if place not in best or ending.precedence < best[place][0]:
                    with suppress(Clash):
                        best[place] = ending.precedence, meaning(ending, captures)
            keys = self._keys[place]
            if keys.isdisjoint(point.goes_on_with):
                continue
            for phrase, possible, slots in point.by_phrase:
                for end, means in () if keys.isdisjoint(possible) else self.at(phrase, place).items():
                    for slot in slots:
                        if slot.then.endings or not self._keys[end].isdisjoint(slot.then.goes_on_with):
                            ways.append((slot.then, end, (*captures, (slot.name, means))))
            for key in sorted(key for key in keys if key in point.words):
                ways += [(onward, place + 1, captures) for onward in point.words[key]]
        return {end: means for end, (_, means) in best.items()}


def _clumsiness(cover: tuple[Phrase, ...]) -> tuple[int, list[int]]:
    return len(cover), [-len(phrase.words) for phrase in cover]
