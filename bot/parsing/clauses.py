"""Cutting a post's prose into clauses, and finding the signs of a move in each."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from bot.parsing.morphology import doer, forms, is_known, part_of_speech
from bot.parsing.text import fold, stem, words, words_in
from content.vocabulary import vocabulary

_SPEECH = re.compile(r"«[^«»]*»|“[^“”]*”|\"[^\"\n]*\"")
_SENTENCE_END = re.compile(r"[.!?…]+[»”\"]?(?=\s|$)|\n")
_NO_DOUBT = re.compile(
    r"(?i:если ч[тёео]о?\b|хотел\w* бы|бы хотел\w*|(?:мне|нам) бы\b|пока никто не)"
    r"|«[^«».!]{1,40}»|\"[^\".!]{1,40}\""
)
"""A quoted name, "если что" and "хотел бы" may have a doubt's words in them."""
_VERB_PREFIX = "(?:по|на|за|вы|пере|до|от|про|при|под|с|у|об|из|раз|о){0,2}"
_LONGEST_NAME = 4
"""In words. More than this in quotation marks is somebody speaking."""

Pattern = tuple[frozenset[str], ...]


@dataclass(frozen=True)
class Clause:
    """A part of a sentence between two commas or conjunctions."""

    text: str
    start: int
    sentence: int
    line: int
    asks: bool
    """Its sentence is a question."""
    spoken: bool
    """It is inside quoted speech."""
    whole: str
    """Its sentence."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def said(self) -> list[str]:
        return words_in(self.text)

    @cached_property
    def forms(self) -> frozenset[str]:
        """Without what is passed over: "вместо тренировки кую мечи" tells of no training."""
        pairs = zip(["", *self.said], self.said, strict=False)
        return forms_of(word for before, word in pairs if before not in words("post_passed_over"))

    @property
    def is_doubtful(self) -> bool:
        """It denies, supposes or asks."""
        said = words_in(_NO_DOUBT.sub(" ", self.text))
        # "Не мудрствуя" and "ни свет ни заря" deny nothing that is done.
        is_denied = any(
            word in words("negation") and word != "ни" and not _is_manner(after)
            for word, after in zip(said, [*said[1:], ""], strict=False)
        )
        return self.asks or is_denied or not words("post_doubts").isdisjoint(said)

    @cached_property
    def doers(self) -> set[str]:
        return {found for word in self.said if (found := doer(word))}


def without_its_joint(text: str) -> str:
    """The text without the "и" or "а потом" that ties it to the clause before."""
    first, _, rest = text.partition(" ")
    return without_its_joint(rest) if rest and first.lower() in words("post_joints") else text


def forms_of(said: Iterable[str]) -> frozenset[str]:
    """The words' dictionary forms, and the roots in the vocabulary's cues that they have."""
    return frozenset(form for word in said for form in _with_roots(word))


@cache
def _roots() -> dict[str, re.Pattern[str]]:
    kinds = (*_patterns("post_cues").values(), *_patterns("post_stock").values())
    parts = (part for patterns in kinds for each in patterns for part in each)
    return {it: re.compile(_VERB_PREFIX + it[:-1]) for part in parts for it in part if it.endswith("*")}


@lru_cache(maxsize=8192)
def _with_roots(word: str) -> frozenset[str]:
    # "Зачарованный" describes a thing, and orders nothing.
    describes = part_of_speech(word) in ("PRTF", "PRTS", "ADJF", "ADJS") and is_known(word)
    return forms(word) | {root for root, pattern in _roots().items() if not describes and pattern.match(word)}


def _is_manner(word: str) -> bool:
    return word in words("post_manner") or part_of_speech(word) in ("GRND", "ADJF", "PRTF")


@cache
def _joint() -> re.Pattern[str]:
    joints = "|".join(words("post_joints", "post_subordinates"))
    return re.compile(
        rf"[,;()\[\]](?!\d)|(?<=:)\s|(?<=\s)[—–-](?=\s)|(?<=\s)(?=(?:{joints})\s)|(?<=\s)(?=\+\s\D)"
        r"|(?<=\s)(?<!вс[её] )(?=(?:вс[её] )?я (?:вс[её] )?готова?\b)",
        re.IGNORECASE,
    )


def clauses(text: str) -> list[Clause]:
    speeches = [
        it.span() for it in _SPEECH.finditer(text) if len(it[0].split()) > _LONGEST_NAME or "!" in it[0]
    ]
    found, start, line = [], 0, 0
    for number, end in enumerate([*(it.end() for it in _SENTENCE_END.finditer(text)), len(text)]):
        asks = "?" in text[start:end]
        for begin, stop in _pieces(text, start, end):
            piece = text[begin:stop].strip()
            at = text.find(piece, begin)
            spoken = any(left <= at < right for left, right in speeches)
            if any(map(str.isalnum, piece)):
                found.append(Clause(piece, at, number, line, asks, spoken, text[start:end]))
        line += text[start:end].endswith("\n")
        start = end
    return found


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for joint in _joint().finditer(text, start, end):
        yield start, joint.start()
        start = joint.end()
    yield start, end


@cache
def _patterns(group: str) -> dict[str, list[Pattern]]:
    def choice(part: str) -> frozenset[str]:
        return frozenset(
            stem(word) if word.isalpha() and word.isascii() else word for word in fold(part).split("|")
        )

    entries = vocabulary().phrases[group]
    return {
        kind: [tuple(map(choice, each.replace("| ", "|").split())) for each in entries[kind]]
        for kind in entries
    }


def signs(group: str, known: frozenset[str]) -> Iterator[tuple[str, frozenset[str]]]:
    """The kinds in a group of the vocabulary that these dictionary forms fit, each with its leading words."""
    for kind, patterns in _patterns(group).items():
        if fitting := [each[0] for each in patterns if all(part & known for part in each)]:
            yield kind, frozenset().union(*fitting)


def leading_words(group: str, kind: str) -> frozenset[str]:
    """The first part of each of a kind's entries, which is mostly its verbs."""
    return frozenset().union(*(each[0] for each in _patterns(group)[kind]))
