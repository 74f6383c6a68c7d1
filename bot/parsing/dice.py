"""Dice as people write them: "к6", "1д20+2", "2D6 − 1 за меткость"."""

import re
from dataclasses import dataclass

from bot.parsing import numbers
from bot.parsing.text import tokens
from engine.refusal import Refusal

MOST_DICE = 100
MOST_SIDES = 1000
LARGEST_MODIFIER = 10_000

_DIE = r"(\d*)[dкдk](\d+|%)"
_FIRST = re.compile(r"\s*(\+?)\s*(?:(\d*)\s?[dкдk]\s?(\d+|%)|(\d+))(?![\w%]|[.,]\d)", re.IGNORECASE)
_NEXT = re.compile(rf"\s*([+\-−–—])\s*(?:{_DIE}|(\d+))(?![\w%]|[.,]\d)", re.IGNORECASE)
_PLAIN_DICE = re.compile(r"(?:(\d+) |a )?(?:куб\w*|кост\w+|die|dice)")
_UNREAD = re.compile(rf"\s*(?:[+\-−–*/×]\s*(?:\d|[dкдk]\d)|{_DIE}\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Term:
    sign: int
    count: int
    sides: int | None
    """None for a plain number, which is then `count`."""


@dataclass(frozen=True)
class Throw:
    terms: tuple[Term, ...]
    comment: str


def looks_like_dice(text: str) -> bool:
    found = _FIRST.match(text)
    return bool(found and found[3])


def read_throw(text: str) -> Throw:
    if plain := _PLAIN_DICE.fullmatch(" ".join(numbers.in_digits(tokens(text)))):
        text = f"{plain[1] or 1}d6"
    start = re.search(rf"(?<!\w){_DIE}", text, re.IGNORECASE)
    lead = text[: start.start()] if start and not _FIRST.match(text) else ""
    if re.search(r"[\d−-]", lead):
        raise Refusal("unclear-dice", text=text)
    rest = text[len(lead) :]
    terms: list[Term] = []
    while found := (_NEXT if terms else _FIRST).match(rest):
        terms.append(_term(found))
        rest = rest[found.end() :]
    if len(terms) == 1 and terms[0].sides is None and not text.lstrip().startswith("+"):
        terms = [Term(1, 1, terms[0].count)]  # "/roll 20"
    dice = [term for term in terms if term.sides is not None]
    if not dice or _UNREAD.match(rest):
        raise Refusal("unclear-dice", text=text)
    if any(term.count < 1 for term in dice) or sum(term.count for term in dice) > MOST_DICE:
        raise Refusal("dice-count", most=MOST_DICE)
    if any(not 2 <= (term.sides or 0) <= MOST_SIDES for term in dice):
        raise Refusal("dice-sides", most=MOST_SIDES)
    if len(terms) > MOST_DICE or any(term.count > LARGEST_MODIFIER for term in terms):
        raise Refusal("dice-modifier", most=LARGEST_MODIFIER)
    return Throw(tuple(terms), " ".join(f"{lead} {rest}".split()).strip(' ,:;-—«»"'))


def _term(found: re.Match[str]) -> Term:
    sign = 1 if found[1] in ("", "+") else -1
    # Nine digits are past every limit already, and a thousand would be slow to convert.
    if found[4]:
        return Term(sign, int(found[4][:9]), None)
    return Term(sign, int(found[2][:9] or 1), 100 if found[3] == "%" else int(found[3][:9]))
