"""Tokeniser for times. It turns words of any language into the terms that the other modules match.

"Завтра в восемь вечера" becomes "day1 at 8 evening", and "на пару деньков" becomes "for 2 unit86400".
"""

import re
from dataclasses import dataclass
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.parsing import numbers
from bot.parsing.text import by_spelling, fold, words
from content.vocabulary import vocabulary

_TOKEN = re.compile(
    r"""\d{4}-\d\d-\d\d | \d+(?:[:./-]\d+)+ | \d+,\d(?!\d) | \d+ | [^\W\d_]+
      | \+ | (?<![\w-])-(?=\d)            # a sign
      | [,;!(\n] | [.:](?!\S) | (?<!\S)-  # the end of a clause""",
    re.VERBOSE,
)
_ORDINAL_TAIL = re.compile(r"(?<=\d)-?(?:о?го|о?е|st|nd|rd|th)\b")
_CARDINAL_TAIL = re.compile(r"(?<=\d)-?(?:ух|ех|х|ти|ми|и)\b")
_ISO_JOINT = re.compile(r"(?<=-\d\d)t(?=\d)")
_SHORTENED = re.compile(r"\b(\w{1,3})\.(?= ?\w)(?<!\d\.)")
_BREAKS = frozenset(",;!(\n.:-")
_LONGEST_PHRASE = 4
_SHORTEST_TYPO = 5
_LINKS = frozenset(
    ("", "at", "to", "for", "through", "from", "in", "later", "move", "end", "next", "this", "every")
)
"""Terms that say nothing of a time by themselves."""


@dataclass(frozen=True)
class Word:
    said: str
    term: str | None
    """Empty for filler, and None for a word that has nothing to do with time."""

    @property
    def tells_time(self) -> bool:
        return self.term is not None and self.term not in _LINKS


@dataclass(frozen=True)
class Split:
    """A text's terms, apart from what was said beside them."""

    terms: str
    aside: str
    is_apart: bool
    """The aside is marked off by punctuation, or by a word such as "because"."""
    guess: str | None
    """If the aside speaks of time too: the terms of the whole text, with its typos mended."""


@cache
def _terms() -> dict[str, str]:
    book = vocabulary()
    terms = dict.fromkeys(words("courtesy", "intent"), "")
    tables = {"unit": book.seconds, "day": book.days_ahead, "weekday": book.weekdays, "month": book.months}
    for name, table in tables.items():
        terms |= {word: f"{name}{value}" for word, value in by_spelling(table).items()}
    for word, value in by_spelling(book.days_of_month).items():
        terms |= {word: f"{value} th", f"пол{word}": f"0.5 {value} th"}
    return terms | {
        word: "" if term == "filler" else term for word, term in by_spelling(book.time_terms).items()
    }


def _clauses(text: str) -> list[list[Word]]:
    text = _ORDINAL_TAIL.sub(" th", _CARDINAL_TAIL.sub("", _ISO_JOINT.sub(" ", fold(text))))
    found = list(_TOKEN.finditer(_SHORTENED.sub(r"\1 ", text)))
    said = [each[0] for each in found]
    clauses: list[list[Word]] = [[]]
    place = 0
    while place < len(said):
        is_minus = said[place] == "-" and found[place].string[found[place].end() :][:1].isdigit()
        word, length = (Word("-", "minus"), 1) if is_minus else _word_at(said, place)
        if word.said in _BREAKS and not is_minus:
            clauses.append([])
        elif word.term == "because":
            clauses.append([Word(word.said, None)])
        else:
            clauses[-1].append(word)
        place += length
    return clauses


def _word_at(said: list[str], place: int) -> tuple[Word, int]:
    for length in range(min(_LONGEST_PHRASE, len(said) - place), 0, -1):
        phrase = " ".join(said[place : place + length])
        if (term := _terms().get(phrase)) is not None:
            # "С" is a second only after a number.
            is_stray = len(phrase) == 1 and term.startswith("unit") and not said[place - 1][0].isdigit()
            return Word(phrase, ("from" if phrase == "с" else None) if is_stray else term), length
    if said[place][0].isdigit():
        return Word(said[place], said[place].replace(",", ".")), 1
    if number := numbers.leading_number(said[place : place + _LONGEST_PHRASE]):
        return Word(" ".join(said[place : place + number[1]]), number[0]), number[1]
    return Word(said[place], None), 1


def _mended(word: Word) -> Word:
    if word.term is None and len(word.said) >= _SHORTEST_TYPO:
        near = process.extractOne(word.said, list(_terms()), scorer=OSA.distance, score_cutoff=1)
        return Word(word.said, _terms()[near[0]]) if near else word
    return word


def _joined(said: list[Word]) -> str:
    return " ".join(word.term for word in said if word.term)


def split(text: str) -> Split:
    """A clause with other words in it is an aside, and so are such words after the time."""
    clauses = _clauses(text)
    kept: list[Word] = []
    aside: list[Word] = []
    for clause in clauses:
        end = next((place for place, word in enumerate(clause) if word.term is None), None)
        if end is None:
            end = len(clause)
        elif any(word.tells_time for word in kept):
            end = 0
        else:
            while end and not clause[end - 1].tells_time and clause[end - 1].term != "later":
                end -= 1
        kept += clause[:end]
        aside += clause[end:]
    bears = any(_mended(word).tells_time for word in aside)
    guess = _joined([_mended(word) for clause in clauses for word in clause]) if bears else None
    is_apart = all(word.term is not None for word in clauses[0])
    return Split(_joined(kept), " ".join(word.said for word in aside), is_apart, guess)


class Terms:
    """The terms that have not been read yet."""

    def __init__(self, text: str) -> None:
        self.left = text

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.left)

    def take(self, pattern: str) -> re.Match[str] | None:
        """Removes the first run of whole terms that matches. A bar keeps its neighbours apart."""
        if found := self.peek(pattern):
            self.left = f"{self.left[: found.start()]}|{self.left[found.end() :]}"
        return found

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        return list(iter(lambda: self.take(pattern), None))
