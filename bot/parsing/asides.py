"""Tells a remark in a list, such as "надоели", from the name of something unknown, such as "феникса"."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from pymorphy3 import MorphAnalyzer

from bot.parsing.text import stem, words

_NAMING = {"NOUN", "ADJF", "PRTF"}


@cache
def _analyser() -> MorphAnalyzer:
    return MorphAnalyzer()


@lru_cache(maxsize=1024)
def _tag(word: str) -> Any:
    return _analyser().parse(word)[0].tag


@cache
def _epithets() -> frozenset[str]:
    return frozenset(map(stem, words("epithets")))


def is_epithet(word: str) -> bool:
    return stem(word) in _epithets()


def is_adjective(word: str) -> bool:
    return word.isascii() or _tag(word).POS in ("ADJF", "PRTF")


def may_be_a_creature(word: str) -> bool:
    return not _analyser().word_is_known(word) or "anim" in _tag(word)


def is_aside(said: Sequence[str], clause: Sequence[str]) -> bool:
    """Whether a clause is a sentence, and the words `said` in it name nobody who might be wanted."""
    if any(map(may_be_a_creature, said)):
        return False
    is_sentence = any(_tag(word).POS == "PRED" for word in clause)
    return is_sentence or any(_tag(word).POS not in _NAMING for word in said)
