"""Splits a proposal into sentences, and a sentence into words."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bot.parsing.numbers import in_digits, ordinals
from bot.parsing.text import DIE, clean, fold, in_one_alphabet
from content.language.phrasebook import phrasebook

LONGEST_ENDING = 4

_SENTENCE = re.compile(
    r"""(?:[^.!?…;\n(]+ | \([^()\n]{0,200}\) | \( | \.(?=\d) | (?<=\bдоп)\. | (?<=\bмакс)\. | (?<=\bvs)\.)+
        [.!?…;]*[*»")]*""",
    re.VERBOSE | re.IGNORECASE,
)
_BULLET = re.compile(r"^\s*(?:[-•*]|\d\))\s+")
_NUMBERED = re.compile(r"\s*\d{1,2}\.")
_WORD = re.compile(
    rf"""(?P<fraction>[+-]?\d+[.,]\d+)
      | (?<![^\W_]) (?P<sign>[+-])? (?P<dice>{DIE.pattern}) (?P<plus>[+-]\d{{1,3}}\b)? (?!\w)
      | (?P<span>\d{{1,3}}-\d{{1,3}}\b)
      | (?P<nth>\d{{1,2}})-?(?:й|ый|ой|ий|м|ом|ем|го|ого|st|nd|rd|th)\b
      | (?P<signed>(?:\+\ ?|-)\d{{1,6}}(?!\d))
      | (?P<n>\d{{1,6}})(?!\d)(?:-?(?:х|ух|ех|ти)\b)?
      | \d+ | [^\W\d_]+ | \S""",
    re.VERBOSE,
)
_HYPHEN = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
_UNSAID = re.compile(r"""[«»"“”„.!…;\U0001f600-\U0001f60f\U0001f608\u200d]|\*(?!\ ?\d)""")


class Word(NamedTuple):
    text: str
    keys: tuple[str, ...]
    """All that a pattern may call it: itself, its beginnings with a star, and its class with a hash."""
    value: Any = None


def sentences(text: str) -> list[str]:
    """Verbatim. Between them they hold everything but spaces, stray stops and the numbers of a list."""
    found = (match[0].strip() for match in _SENTENCE.finditer(text))
    return [sentence for sentence in found if sentence and not _is_numbering(sentence, text)]


def _is_numbering(sentence: str, text: str) -> bool:
    return bool(_NUMBERED.fullmatch(sentence)) and f"\n{sentence} " in f"\n{text}"


def words_of(sentence: str) -> list[Word]:
    text = _UNSAID.sub(" ", _HYPHEN.sub(" ", fold(clean(_BULLET.sub("", sentence)))).replace(".", "\0"))
    text = re.sub(r"(?<=\d)\0(?=\d)", ".", text).replace("\0", " ")
    words = [_word(match) for match in _WORD.finditer(text)]
    return [word for word in words if word.text not in _unspoken()]


def span_of(words: Sequence[Word], start: int, end: int, sentence: str) -> slice:
    """Where `words[start:end]` stand in the sentence that they were cut from."""
    plain = in_one_alphabet("".join(it if len(it := fold(clean(sign))) == 1 else " " for sign in sentence))
    spans, place = [], 0
    for word in words[:end]:
        edge = r"(?<![^\W\d_])" if word.text.isalpha() else ""
        if found := re.compile(edge + re.escape(word.text)).search(plain, place):
            place = found.end()
        spans.append(found.start() if found else place)
    return slice(spans[start], place)


@cache
def _unspoken() -> frozenset[str]:
    return frozenset(fold(word) for words in phrasebook().unspoken.values() for word in words)


def _word(match: re.Match[str]) -> Word:
    text = match[0]
    if die := DIE.fullmatch(match["dice"] or ""):
        count, sides = die[1] or "1", die[2].replace("%", "100")
        if len(count) > 2 or len(sides) > 3:  # Larger than any rule may roll, and so left unread.
            return Word(text, (text,))
        roll = {"roll": int(sides), "dice": int(count)}
        amount = {"sum": [roll, int(match["plus"])]} if match["plus"] else roll
        if not match["sign"]:
            return Word(text, ("#dice", text), amount)
        return Word(text, ("#signed_dice",), amount if match["sign"] == "+" else {"minus": amount})
    if match["span"]:
        return Word(text, ("#span",), [int(end) for end in text.split("-")])
    for kind in ("nth", "signed", "n"):
        if match[kind]:
            value = int(match[kind].replace(" ", ""))
            return Word(text, (f"#{kind}", str(value) if kind == "n" else text), value)
    return Word(*_spelled(text))  # A copy, so that each place in a sentence has a word of its own.


@lru_cache(maxsize=4096)
def _spelled(text: str) -> Word:
    cuts = range(max(1, len(text) - LONGEST_ENDING), len(text) + 1)
    keys = (text, *(f"{text[:cut]}*" for cut in cuts))
    if not text.isalpha():
        return Word(text, (text,))
    if text in ordinals():
        return Word(text, (*keys, "#nth"), ordinals()[text])
    if (digits := in_digits([text])[0]).isdecimal():
        return Word(text, (*keys, "#n", digits), int(digits))
    return Word(text, keys)
