"""Tells a remark in a list, such as "надоели", from the name of something unknown, such as "феникса"."""

from collections.abc import Sequence
from functools import cache

from bot.parsing.morphology import may_be_animate, part_of_speech
from bot.parsing.text import stem, words

_NAMING = {"NOUN", "ADJF", "PRTF"}


@cache
def _epithets() -> frozenset[str]:
    return frozenset(map(stem, words("epithets")))


def is_epithet(word: str) -> bool:
    return stem(word) in _epithets()


def is_adjective(word: str) -> bool:
    return word.isascii() or part_of_speech(word) in ("ADJF", "PRTF")


def is_aside(said: Sequence[str], clause: Sequence[str]) -> bool:
    """Whether a clause is a sentence, and the words `said` in it name nobody who might be wanted."""
    if any(map(may_be_animate, said)):
        return False
    is_sentence = any(part_of_speech(word) == "PRED" for word in clause)
    return is_sentence or any(part_of_speech(word) not in _NAMING for word in said)
