"""Splits tokens into `key: value` fields, parted by semicolons, commas, new lines or nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from bot.parsing.keyword_form.grammar import literals
from bot.parsing.keyword_form.hints import guesses, mended
from bot.parsing.keyword_form.spellings import Spellings
from bot.parsing.keyword_form.tokens import BREAKS, Token, mistake, tokens, words_of
from bot.parsing.text import clean
from content.language.keywords import keywords

Section = Literal["clause", "shortcuts", "effect", "declarations"]

_SECTIONS: tuple[Section, ...] = ("clause", "shortcuts", "effect", "declarations")
_DECLARED = {
    "counters": "Counter",
    "species": "Species",
    "statuses": "Status",
    "labels": "Noun",
    "item": "Item",
}
"""The entries that read these keys' values. Such a value may have keys of its own, and run over lines."""
_WITHOUT_A_COLON = {"when": (), "if": ("when",), "do": ("when", "if", "to"), "otherwise": ("do",)}
"""Keys that need no colon to open a part, and after which keys they need no punctuation at all."""
_LONGEST_KEY = 3


class Heading(NamedTuple):
    section: Section
    name: str
    language: str | None = None
    is_usual: bool = False
    """Spelled as it is printed."""


@dataclass(eq=False)
class Field:
    """One `key: value` field, with its tokens and its position."""

    heading: Heading
    line: int
    paragraph: int
    start: int
    end: int
    tokens: list[Token] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.heading.name

    @property
    def has_key(self) -> bool:
        return self.heading.language is not None


def _keys() -> Iterator[tuple[str, Heading]]:
    for section in _SECTIONS:
        for name, wordings in getattr(keywords(), section).items():
            for language, key in wordings.items():
                yield from ((it, Heading(section, name, language, it == key.keys[0])) for it in key.keys)


@cache
def _headings() -> Spellings[Heading]:
    spellings = Spellings[Heading]()
    for spelling, heading in _keys():
        spellings.add(spelling, heading)
    return spellings


@cache
def _inner_keys(name: str) -> frozenset[tuple[str, ...]]:
    return frozenset(map(words_of, literals(_DECLARED[name]))) if name in _DECLARED else frozenset()


def looks_like_keywords(line: str) -> bool:
    """Whether it opens with a key and a colon, or has one of a clause's main keys further on."""
    said = words_of(clean(line[: keywords().limits.longest]))
    if ":" in said and any(said[: said.index(":")] in _inner_keys(name) for name in _DECLARED):
        return True
    return any(
        said[end : end + 1] == (":",) and (start == 0 or (it.is_usual and it.name in _WITHOUT_A_COLON))
        for start in range(len(said))
        for end, it, _ in _headings().at(said, start)
    )


def has_steps(text: str) -> bool:
    """Whether it has the key that opens a clause's steps, which prose under headings has not."""
    said = words_of(clean(text[: keywords().limits.longest]))
    return any(
        said[end : end + 1] == (":",) and it.name == "do" and it.is_usual
        for start in range(len(said))
        for end, it, _ in _headings().at(said, start)
    )


def outline(text: str) -> list[Field]:
    return _Outliner(text).cut()


class _Outliner:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, tokens(text)
        self.said = [token.word for token in self.tokens]
        self.fields: list[Field] = []
        self.open: Field | None = None
        self.line = self.paragraph = 0

    def cut(self) -> list[Field]:
        at, brackets = 0, list[Token]()
        while at < len(self.tokens):
            token = self.tokens[at]
            if not brackets and (found := self._heading(at)):
                at, heading = found
                self._begin(heading, token.start, self.tokens[at - 1].end)
                continue
            if token.word in BREAKS:
                self._break(at, is_inside=bool(brackets))
            elif token.word != ":":
                self._take(token)
            if token.word == "(":
                brackets.append(token)
            elif token.word == ")" and brackets:
                brackets.pop()
            at += 1
        if brackets:
            raise mistake(self.text, brackets[0].start, len(self.text), "open-bracket")
        for each in self.fields:
            while each.tokens and each.tokens[-1].word == ",":
                each.tokens.pop()
            each.end = each.tokens[-1].end if each.tokens else each.end
        return self.fields

    def _begin(self, heading: Heading, start: int, end: int) -> Field:
        if len(self.fields) == (most := keywords().limits.most_fields):
            raise mistake(self.text, start, len(self.text), "too-many", limit=most)
        self.open = Field(heading, self.line, self.paragraph, start, end)
        self.fields.append(self.open)
        return self.open

    def _take(self, token: Token) -> None:
        before = self.open.tokens[-1].word if self.open and self.open.tokens else ","
        if token.word == "," and before in (",", "("):
            return
        (self.open or self._begin(Heading("clause", "do"), token.start, token.end)).tokens.append(token)

    def _break(self, at: int, is_inside: bool) -> None:
        is_blank_line = self.said[at - 1 : at + 1] == ["\n", "\n"]
        self.line += self.said[at] == "\n"
        self.paragraph += is_blank_line
        goes_on = self.open and not is_blank_line and (self.open.name in _DECLARED or not self.open.tokens)
        if not (is_inside or goes_on):
            self.open = None
        elif self.said[at + 1 : at + 2] != [")"]:
            self._take(self.tokens[at]._replace(text=","))

    def _heading(self, at: int) -> tuple[int, Heading] | None:
        """The key that starts there, and where its value does."""
        said, current = self.said, self.open.name if self.open else ""
        opens_part = at == 0 or said[at - 1] in BREAKS
        for end, heading, cost in sorted(_headings().at(said, at), key=lambda it: (-it[0], it[2])):
            if tuple(said[at:end]) in _inner_keys(current):
                return None
            is_as_printed = heading.is_usual and not cost
            if said[end : end + 1] == [":"] and (opens_part or said[at - 1] == "," or is_as_printed):
                return end + 1, heading
            needs_no_colon = is_as_printed and heading.name in _WITHOUT_A_COLON
            if needs_no_colon and (opens_part or self._is_ended_by(heading)):
                return end + self._is_dash(end), heading
        if opens_part and current not in _DECLARED:
            self._refuse_unknown_key(at)
        return None

    def _is_ended_by(self, heading: Heading) -> bool:
        if not self.open or not self.open.tokens or self.open.name not in _WITHOUT_A_COLON[heading.name]:
            return False
        # An "if" among the steps is a branch, and the "else" after it is its own.
        branching = {key.keys[0] for key in keywords().clause["if"].values()}
        return self.open.name != "do" or all(token.word not in branching for token in self.open.tokens)

    def _is_dash(self, at: int) -> bool:
        """One that stands apart is no minus."""
        return self.said[at : at + 1] == ["-"] and self.text[self.tokens[at].end :].startswith(" ")

    def _refuse_unknown_key(self, at: int) -> None:
        ahead = self.said[at : at + _LONGEST_KEY]
        if ":" not in ahead[1:] or not all(word.isalpha() for word in ahead[: ahead.index(":")]):
            return
        first, last = self.tokens[at], self.tokens[at + ahead.index(":") - 1]
        found = self.text[first.start : last.end]
        alike = guesses(found, (spelling for spelling, _ in _keys()))
        hint = mended(self.text, first.start, last.end, alike[0]) if alike else {}
        raise mistake(self.text, first.start, last.end + 1, "unknown-key", found=found, **hint)
