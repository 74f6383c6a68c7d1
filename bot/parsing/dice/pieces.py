"""The tokeniser of rolls: it cuts a text into dice, numbers, signs, keywords and the comment's words."""

import re
from dataclasses import dataclass, replace
from functools import cache

from bot.parsing import numbers
from bot.parsing.text import DIE, fold, words

_PIECE = re.compile(r"[^\W\d_]+(?:[-/'’](?![dкдk][\d%])[^\W\d_]+)+|[^\W_]+(?:(?<=[dкдk])%)?|\n|\S", re.I)
_SPACED_DIE = re.compile(r"^\s*(\d*) ?([dкдk]) ?(\d+)\b(?!\s*[dкдk]\d)", re.IGNORECASE)
_LETTERS = ("d", "к", "д", "k")
_SYMBOLS = {"+": "plus", "-": "minus", "➕": "plus", "➖": "minus"} | dict.fromkeys(",;\n", "joint")
_OPERATORS = "*/\\÷^%<>=≥≤±·✖➗"
_KEYWORDS = (
    *("plus", "minus", "bonus", "penalty", "advantage", "disadvantage", "secretly", "hidden"),
    *("cubes", "times", "twice", "joint", "unsupported", "filler"),
)


@dataclass(frozen=True)
class Piece:
    """One token of a roll."""

    kind: str
    """`die`, `number`, `word`, `mark` (punctuation), `repeat`, or one of the keywords."""
    text: str
    spaced: bool
    """A space comes before it."""
    count: int = 0
    sides: int = 0

    @property
    def word(self) -> str:
        return fold(self.text)


@cache
def _kinds() -> dict[str, str]:
    kinds = {word: kind for kind in _KEYWORDS for word in words(f"roll_{kind}")}
    return kinds | _SYMBOLS | dict.fromkeys(_OPERATORS, "unsupported")


def looks_like_dice(text: str) -> bool:
    """Whether the text opens with a die."""
    first = _PIECE.search(_SPACED_DIE.sub(r"\1\2\3", text).lstrip("+ "))
    return bool(first and DIE.fullmatch(first[0]))


def has_dice(text: str) -> bool:
    return any(DIE.fullmatch(found[0]) for found in _PIECE.finditer(text))


def pieces_of(text: str) -> list[Piece]:
    text = _SPACED_DIE.sub(r"\1\2\3", text.strip())
    pieces: list[Piece] = []
    for found in _PIECE.finditer(text):
        pieces.append(_piece(found[0], text[found.start() - 1 : found.start()].isspace()))
        while pieces[1:] and (joined := _joined(pieces)):
            pieces[-2:] = [joined]
    if any(piece.kind == "die" for piece in pieces):
        return pieces
    return [
        replace(each, kind="die", count=each.count or 1, sides=6) if each.kind == "cubes" else each
        for each in pieces
    ]


def _piece(text: str, spaced: bool) -> Piece:
    word = fold(text)
    if die := DIE.fullmatch(word):
        return Piece("die", text, spaced, _size(die[1] or "1"), 100 if die[2] == "%" else _size(die[2]))
    if word in words("roll_d20"):
        return Piece("die", text, spaced, 1, 20)
    if word.rstrip("0123456789") in words("roll_label"):
        return Piece("word", text, spaced)
    if (digits := numbers.in_digits([word])[0]).isdecimal():
        return Piece("number", text, spaced, _size(digits))
    # A fraction, or notation such as "4d6kh3".
    if digits != word or any(map(str.isdigit, word)):
        return Piece("unsupported", text, spaced)
    return Piece(_kinds().get(word, "word" if text[0].isalpha() else "mark"), text, spaced)


def _size(digits: str) -> int:
    """Nine digits are past every limit already, and a thousand would be slow to convert."""
    return int(digits.lstrip("0")[:9] or 0)


def _joined(pieces: list[Piece]) -> Piece | None:
    """The one piece that the last two make: "двадцать пять", "два кубика", "3 раза", "кубик д20"."""
    first, second = pieces[-2:]
    both = replace(first, text=f"{first.text} {second.text}")
    before = pieces[-3].kind if pieces[2:] else "filler"
    opens = before in ("filler", "joint", "hidden", "secretly", "repeat")
    is_single = second.word[:1] in _LETTERS
    match first.kind, second.kind:
        case "number", "number" if len(digits := numbers.in_digits(both.word.split())) == 1:
            return replace(both, count=_size(digits[0]))
        case "number", "times":
            return replace(both, kind="repeat")
        case "number", "cubes" if first.count:
            return replace(both, kind="cubes")
        case "cubes", "die" if is_single or not first.count:
            return replace(both, kind="die", count=first.count or second.count, sides=second.sides)
        case "number", "die" if is_single and (opens or (before == "plus" and first.text.isalpha())):
            return replace(both, kind="die", sides=second.sides)
        case "cubes", "number":
            return replace(both, kind="die", count=first.count or 1, sides=second.count)
        case "word", "number" if first.word in _LETTERS and (opens or first.word != "к"):
            return replace(both, kind="die", text=first.text + second.text, count=1, sides=second.count)
    return None
