"""Numbers in digits and in words."""

import re
from functools import cache

from bot.parsing.text import by_spelling
from content.vocabulary import vocabulary
from engine.refusal import Refusal

LARGEST = 100_000

_NUMERAL = re.compile(r"[+-]?\d+(?:[.,]\d+)?")
_MINUS = ("минус", "minus")
_MULTIPLIERS = (12, 100, 1000, 1_000_000)


@cache
def _named() -> dict[str, float]:
    return {**by_spelling(vocabulary().numbers), **by_spelling(vocabulary().fractions)}


@cache
def ordinals() -> dict[str, int]:
    return by_spelling(vocabulary().ordinals)


def is_number(token: str) -> bool:
    return bool(_NUMERAL.fullmatch(token))


def in_digits(said: list[str]) -> list[str]:
    """The same tokens, with "двадцать три" as "23" and "minus two" as "-2"."""
    result: list[str] = []
    running: float | None = None
    for token in said:
        value = _named().get(token)
        if value is not None and running is not None and (joined := _join(running, value, token)) is not None:
            result[-1], running = f"{joined:.10g}", joined
        else:
            result.append(token if value is None else f"{value:.10g}")
            running = value
    for place in range(len(result) - 1, 0, -1):
        if result[place - 1] in _MINUS and result[place][0].isdigit():
            result[place - 1 : place + 1] = ["-" + result[place]]
    return result


def _join(before: float, value: float, word: str) -> float | None:
    if before < 20 and (value in _MULTIPLIERS or word.startswith("десятк")):
        return before * value
    if before >= 20 and 0 < value < before and before % (10 if value < 10 else 100) == 0:
        return before + value
    return None


def fraction(token: str) -> float:
    return float(token.replace(",", "."))


def whole(token: str) -> int:
    if not re.fullmatch(r"[+-]?\d+", token):
        raise Refusal("count-not-whole", number=token)
    if len(token) > 12 or abs(int(token)) > LARGEST:
        raise Refusal("count-too-large", number=token)
    return int(token)


def count(token: str) -> int:
    number = whole(token)
    if number < 1:
        raise Refusal("count-not-positive")
    return number
