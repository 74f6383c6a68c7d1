"""The keyword form's tokeniser: words, numbers, signs and quotations, each with its position."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from bot.parsing import text as typed
from content.language.keywords import keywords
from engine.effects.flaws import refusal
from engine.refusal import Refusal

BREAKS = (";", "\n")

_CLOSERS = {"«": "»", "“": "”", "„": "“”", '"': '"'}
_SIGNS = {">=": "≥", "=>": "≥", "<=": "≤", "!=": "≠", "==": "=", ".": ";", "!": ";", "[": "(", "]": ")"}
_SIGNS["×"] = "×"  # Folding would make a letter of it, and a letter can be a name.
_TOKEN = re.compile(
    r"""(?P<bullet>^[ ]*(?:[-–—•*]|\d{1,2}[.)])[ ]+)
      | (?P<id>\#[\w.]*\w)
      | (?P<number>\d+(?:[.,]\d+)?)
      | (?P<word>[^\W\d_]+(?:['’][^\W\d_]+)?)(?:-(?=[^\W\d_]{2}))?
      | (?P<quote>[«“„"])
      | (?P<sign>[<>!=]=|=>|[^\s_\ufe0f]|\n)""",
    re.VERBOSE | re.MULTILINE,
)
_END_OF_NOTE = re.compile(r";\s*\w+(?: \w+)?\s*:|$", re.MULTILINE)


class Token(NamedTuple):
    kind: Literal["word", "number", "sign", "quote", "id"]
    text: str
    """Folded, unless it is a quotation or an id."""
    start: int
    end: int

    @property
    def word(self) -> str:
        """What it is to the grammar, which sees nothing in a quotation."""
        return "" if self.kind in ("quote", "id") else self.text


def tokens(text: str) -> list[Token]:
    return list(_tokens(text))


def words_of(spelling: str) -> tuple[str, ...]:
    found = (it for it in _TOKEN.finditer(spelling) if it.lastgroup not in ("quote", "bullet"))
    return tuple(_folded(it) for it in found)


def _folded(found: re.Match[str]) -> str:
    if found["word"]:
        return typed.fold(found["word"]) or found["word"]
    return _SIGNS.get(found[0]) or typed.fold(found[0]).strip(" ") or found[0]


def _tokens(text: str) -> Iterator[Token]:
    at = 0
    while found := _TOKEN.search(text, at):
        start, at = found.span()
        if note := _note_key().match(text, start):
            # The rest of the line is the player's own, brackets and all.
            at = next(_END_OF_NOTE.finditer(text, note.end())).start()
            for inner in _TOKEN.finditer(text, start, note.end()):
                yield Token("word" if inner["word"] else "sign", _folded(inner), *inner.span())
            yield Token("quote", text[note.end() : at].strip(), note.end(), at)
        elif found["quote"]:
            quotation, at = _quotation(text, start)
            yield Token("quote", quotation, start, at)
        elif found["id"]:
            yield Token("id", found[0][1:], start, at)
        elif not found["bullet"]:
            kind: Any = found.lastgroup
            yield Token(kind, _folded(found), start, found.end(kind))


@cache
def _note_key() -> re.Pattern[str]:
    keys = "|".join(key for it in keywords().shortcuts["note"].values() for key in it.keys)
    return re.compile(rf"(?:{keys}) *: *(?=[^\s{''.join(_CLOSERS)}])", re.IGNORECASE)


def _quotation(text: str, start: int) -> tuple[str, int]:
    opening, depth, kept = text[start], 1, []
    chars = enumerate(text[start + 1 :], start + 1)
    for place, char in chars:
        if char == "\\":
            _, escaped = next(chars, (place, ""))
            kept.append("\n" if escaped == "n" else escaped)
            continue
        depth += -1 if char in _CLOSERS[opening] else char == opening
        if not depth:
            return "".join(kept), place + 1
        kept.append(char)
    raise mistake(text, start, len(text), "open-quote")


def mistake(text: str, start: int, end: int, cause: str, **facts: Any) -> Refusal:
    return located(refusal((), cause, **facts), text, start, end)


def located(refused: Refusal, text: str, start: int, end: int) -> Refusal:
    """Adds where in the text it is."""
    line = text.count("\n", 0, start) + 1 if "\n" in text.strip() else 0
    refused.facts |= {"line": line, "fragment": text[start:end].partition("\n")[0].strip()}
    return refused
