"""The phrasebook's patterns, compiled into a trie keyed by word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

from bot.parsing.text import fold
from content.language.phrasebook import phrasebook

_PIECE = re.compile(r"<[\w:]+>|\\.|[()|/?]|[^\s()|/?<\\]+")
_ENDINGS = re.compile(r"(.*)\{(.*)\}(.*)")


class Ending(NamedTuple):
    precedence: int
    means: Any
    named: frozenset[str]
    """The slots that `means` speaks of. What the others mean is merged into it."""


class Slot(NamedTuple):
    phrase: str
    name: str
    then: "Point"


@dataclass(eq=False)
class Point:
    """A node of the pattern trie, with every way on from it."""

    words: dict[str, list["Point"]] = field(default_factory=dict)
    slots: list[Slot] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)

    @cached_property
    def by_phrase(self) -> list[tuple[str, frozenset[str], list[Slot]]]:
        """Its slots by the kind of phrase that fills them, with the keys that can open one. Last first."""
        phrases = dict.fromkeys(slot.phrase for slot in self.slots)
        return [(it, openers(it), [slot for slot in self.slots if slot.phrase == it]) for it in phrases][::-1]

    @cached_property
    def goes_on_with(self) -> frozenset[str]:
        return frozenset(self.words).union(*(keys for _, keys, _ in self.by_phrase))


def _either(points: list[Point]) -> Point:
    if len(points) == 1:
        return points[0]
    merged = Point()
    for point in points:
        for key, onward in point.words.items():
            merged.words.setdefault(key, []).extend(onward)
        merged.slots += point.slots
        merged.endings += point.endings
    return merged


class _Pattern:
    """Read from its end, since each piece needs to know what follows it."""

    def __init__(self, text: str) -> None:
        self.pieces: list[str] = _PIECE.findall(text)

    def choice(self, then: Point) -> Point:
        ways = [self._sequence(then)]
        while self._takes("|"):
            ways.append(self._sequence(then))
        return _either(ways[::-1])

    def _sequence(self, then: Point) -> Point:
        while self.pieces and self.pieces[-1] not in ("|", "("):
            ways = [then] if self._takes("?") else []
            ways.append(self._piece(then))
            while self._takes("/"):
                ways.append(self._piece(then))
            then = _either(ways[::-1])
        return then

    def _piece(self, then: Point) -> Point:
        piece = self.pieces.pop()
        if piece == ")":
            inner = self.choice(then)
            self.pieces.pop()
            return inner
        if piece.startswith("<"):
            phrase, _, name = piece[1:-1].partition(":")
            return Point(slots=[Slot(phrase, name or phrase, then)])
        return Point(words={word: [then] for word in _spellings(piece.removeprefix("\\"))})

    def _takes(self, piece: str) -> bool:
        return self.pieces[-1:] == [piece] and bool(self.pieces.pop())


def _spellings(piece: str) -> Iterator[str]:
    if found := _ENDINGS.fullmatch(piece):
        for ending in found[2].split(","):
            yield from _spellings(found[1] + ending + found[3])
    else:
        yield fold(piece)


@cache
def starts() -> dict[str, Point]:
    """Where each kind of phrase begins."""
    found = {}
    for phrase, phrasings in phrasebook().phrases.items():
        points = []
        for precedence, phrasing in enumerate(phrasings):
            named = frozenset(re.findall(r"\$(\w+)", str(phrasing.means)))
            end = Point(endings=[Ending(precedence, phrasing.means, named)])
            for text in filter(None, (phrasing.ru, phrasing.en, phrasing.both)):
                pattern = _Pattern(text)
                points.append(pattern.choice(end))
                if pattern.pieces:
                    raise ValueError(f"unbalanced brackets in `{text}`")
        found[phrase] = _either(points)
    return found


@cache
def vocabulary(phrases: tuple[str, ...]) -> frozenset[str]:
    """The keys of all the words that these kinds of phrase spell out, at any depth."""
    keys: set[str] = set()
    seen: set[Point] = set()
    points = [starts()[phrase] for phrase in phrases]
    while points:
        if (point := points.pop()) not in seen:
            seen.add(point)
            keys.update(point.words)
            points += [onward for each in point.words.values() for onward in each]
            points += [slot.then for slot in point.slots]
            points += [starts()[slot.phrase] for slot in point.slots if slot.phrase in starts()]
    return frozenset(keys)


@cache
def openers(phrase: str) -> frozenset[str]:
    """The keys of the words with which it can begin. A slot that no pattern defines is a class of words."""
    return starts()[phrase].goes_on_with if phrase in starts() else frozenset({f"#{phrase}"})
