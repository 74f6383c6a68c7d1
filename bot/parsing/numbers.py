"""Parser for numbers in digits and in words."""

import re
from functools import cache

from bot.parsing.text import by_spelling, words
from content.vocabulary import vocabulary
from engine.refusal import Refusal

LARGEST = 100_000

_NUMERAL = re.compile(r"[+-]?\d+(?:[.,]\d+)?")
_MINUS = ("минус", "minus")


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
    """The number that two make together, as in "две дюжины" or "сто пять". None if they are two numbers."""
    if word in words("multipliers"):
        return before * value if 0 < before < value else None
    # Each word must fill a lower decimal place than the one before: "триста двести" is no number.
    place = 10 ** len(str(int(value)))
    is_lower = before >= 20 and before % place == 0 and value >= 1 and value == int(value)
    return before + value if is_lower and word not in words("round_numbers") else None


def leading_number(said: list[str]) -> tuple[str, int] | None:
    """The number that the tokens begin with, in digits, and how many of them it takes."""
    length = 1
    while length < len(said) and said[length] in _named() and len(in_digits(said[: length + 1])) == 1:
        length += 1
    digits = in_digits(said[:length])[0]
    return (digits, length) if is_number(digits) else None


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
