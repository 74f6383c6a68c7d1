"""Parsers for the keyword form's smallest values: numbers, choices, names and quotations."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from bot.parsing.keyword_form.glossary import Glossary, coined
from bot.parsing.keyword_form.grammar import choices, joints, known_words
from bot.parsing.keyword_form.spellings import INFLECTED, SYNONYM
from bot.parsing.keyword_form.tokens import Token
from bot.parsing.numbers import ordinals
from bot.parsing.text import by_spelling
from content.language.keywords import keywords
from content.language.shapes import Shape
from content.vocabulary import vocabulary
from engine.effects.flaws import Flaw
from engine.effects.modifiers import LARGEST
from engine.naming import Vocabulary

Readings = dict[int, tuple[float, Any]]
"""By where each ends: what it costs, and its value."""

_UNKNOWN = 2 * INFLECTED
"""What each word of a name that nobody has declared costs."""


def keep(found: Readings, end: int, cost: float, value: Any) -> bool:
    if end in found and found[end][0] <= cost:
        return False
    found[end] = cost, value
    return True


@dataclass
class Source:
    """The parsing context that the fields of one text share: language, glossary and effort left."""

    text: str
    language: str
    glossary: Glossary
    effort_left: int = field(default_factory=lambda: keywords().limits.effort)


@cache
def _numerals() -> dict[str, int]:
    return by_spelling(vocabulary().numbers) | ordinals()


class Atoms:
    """Base of the field parser, which reads single values and counts the effort spent."""

    def __init__(self, source: Source, tokens: Sequence[Token]) -> None:
        self.source, self.tokens = source, tokens
        self.said = [token.word for token in tokens]
        self.farthest = 0
        """The first token that no reading has got past."""

    def reach(self, end: int) -> None:
        self.farthest = max(self.farthest, end)

    def spend(self, effort: int = 1) -> None:
        self.source.effort_left -= effort
        if self.source.effort_left < 0:
            raise Flaw("too-tangled")

    def atom(self, shape: Shape, forms: tuple[str, ...], start: int) -> Readings:
        if start >= len(self.tokens):
            return {}
        found: Readings = {}
        if shape.number and (not shape.model or "whole" in forms):
            # "−1d6" is no count of dice below zero.
            doubt = SYNONYM if self.said[start] == "-" and not shape.model else 0
            found = {end: (cost + doubt, it) for end, (cost, it) in self.number(start, signed=True).items()}
        if shape.table:
            for end, value, cost in choices(shape.table, forms).at(self.said, start):
                keep(found, end, cost, value)
        elif shape.names == "trait":
            found = self._traits(start)
        elif shape.names:
            found = self._names(shape.names, start, "new" in forms or shape.names in ("word", "tag"))
        elif not (shape.number or shape.model):
            found = self._text(start)
        self.reach(max(found, default=0))
        return found

    def number(self, start: int, signed: bool = False) -> Readings:
        if signed and self.said[start : start + 1] == ["-"]:
            return {end: (cost, -number) for end, (cost, number) in self.number(start + 1).items()}
        if start >= len(self.tokens):
            return {}
        token = self.tokens[start]
        if token.kind == "number" and not token.text.isdecimal():
            raise Flaw("not-whole", found=token.text)
        if token.kind != "quote" and token.text.isdecimal():
            if len(token.text) > len(str(LARGEST)):
                raise Flaw("too-large", limit=self.source.glossary.largest_number)
            found: Readings = {start + 1: (0, int(token.text))}
        else:
            found = {start + 1: (SYNONYM, _numerals()[token.word])} if token.word in _numerals() else {}
        self.reach(max(found, default=0))
        return found

    def _names(self, vocabulary: Vocabulary, start: int, may_be_new: bool = False) -> Readings:
        glossary, found = self.source.glossary, Readings()
        if start >= len(self.tokens):
            return found
        token = self.tokens[start]
        if token.kind == "id":
            known = (glossary.naming.own, glossary.naming.common)
            is_known = any(token.text in names[vocabulary] for names in known)
            if is_known or may_be_new:
                found[start + 1] = 0 if is_known else _UNKNOWN, token.text
        elif token.kind == "quote":
            if id := glossary.called(vocabulary, token.text):
                found[start + 1] = 0, id
            elif may_be_new:
                found[start + 1] = _UNKNOWN, coined(token.text)
        else:
            for end, id, cost in glossary.at(vocabulary, self.said, start):
                keep(found, end, cost, id)
            if may_be_new and not found:
                found = {end: (cost, coined(name)) for end, cost, name in self._runs(start, known_words())}
        # Nothing declares these, so the first mention does, and later ones may be in another inflection.
        is_first_mention = may_be_new and found and found[max(found)][0] >= _UNKNOWN
        may_be_no_name = vocabulary == "word" and token.word in known_words()
        if vocabulary in ("result", "word") and is_first_mention and not may_be_no_name:
            glossary.coin(vocabulary, found[max(found)][1], {})
        return found

    def _traits(self, start: int) -> Readings:
        """Each with its subject, if brackets follow."""
        found = self._names("trait", start)
        for at, (cost, trait) in list(found.items()):
            kinds: list[str] = []
            onward = at + 1 if self.said[at : at + 1] == ["("] else None
            while onward and (named := self._names("kind", onward)):
                self.reach(at := max(named))
                kinds.append(named[at][1])
                onward = next((end for end, _, _ in joints("comma").at(self.said, at)), None)
            if kinds and self.said[at : at + 1] == [")"]:
                keep(found, at + 1, cost, f"{trait}:{','.join(kinds)}")
        return found

    def _text(self, start: int) -> Readings:
        return self.quotation(start) or {end: (cost, name) for end, cost, name in self._runs(start)}

    def _runs(self, start: int, stop_at: frozenset[str] = frozenset()) -> Iterator[tuple[int, float, str]]:
        """A name without quotes may end after any word. The shortest that lets the rest be read is meant."""
        for length, token in enumerate(self.tokens[start : start + keywords().limits.longest_name], start=1):
            if token.kind != "word" or (length > 1 and token.word in stop_at):
                return
            yield start + length, _UNKNOWN * length, self.source.text[self.tokens[start].start : token.end]

    def quotation(self, start: int) -> Readings:
        is_there = start < len(self.tokens) and self.tokens[start].kind == "quote"
        return {start + 1: (0, self.tokens[start].text)} if is_there else {}

    def by_language(self, start: int, read: Callable[[int], Readings]) -> Readings:
        """One text in the writer's language, or several, each after its language's code."""
        found = {end: (cost, {self.source.language: it}) for end, (cost, it) in self.quotation(start).items()}
        texts: dict[str, Any] = {}
        while start < len(self.said) and self.said[start].isalpha() and (following := read(start + 1)):
            language, start = self.said[start], max(following)
            texts = texts | {language: following[start][1]}
            found[start] = 0, texts
        self.reach(max(found, default=0))
        return found
