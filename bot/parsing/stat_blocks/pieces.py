"""Cuts one line of a stat block into pieces: numbers with their labels, labelled texts, and loose words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from bot.parsing import names
from bot.parsing.text import by_spelling, fold, words
from content.vocabulary import vocabulary

NUMBERS = ("tier", "hp", "armor", "size", "cost", "discipline")
LOST_SIGN = "??"
"""What an emoji becomes in a file that is saved in Windows-1251."""
_LONGEST_RUN = 24
"""In words."""
_NEED_NO_COLON = ("weapon", "traits", "forms")

_BULLET = re.compile(r"^(?:\d{1,3}[.)]\s+|[^\w(💀👑🗞🪙💰❤♥🛡+−-]+|[-+](?!\d))+")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_MARKUP = str.maketrans(dict.fromkeys("\ufe0f*`", ""))
_BREAK = re.compile(r"\([^()]*\)|(?P<full>[|;·•]|\s/\s|[.!](?=\s|$))|(?P<comma>,(?!\d)|(?<!\d),)")


@dataclass
class Piece:
    """The words between two commas, and what they say by themselves."""

    text: str
    opens: bool
    """It is the first of a sentence."""
    label: str = ""
    """The field that its first words name. `text` is then what follows them."""
    stats: dict[str, str] = field(default_factory=dict)
    tastes: list[str] = field(default_factory=list)

    @property
    def keys(self) -> set[str]:
        return {*self.stats, self.label} - {""}


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for whole words, the longest first, that takes "е" for "ё"."""
    ordered = sorted(spellings, key=len, reverse=True)
    joined = "|".join(re.escape(each).replace("е", "[её]").replace(r"\ ", r"\.?\s+") for each in ordered)
    return rf"(?<![^\W\d_])(?:{joined})(?![^\W\d_])"


@cache
def _labels() -> dict[str, str]:
    return by_spelling(vocabulary().phrases["stat_labels"])


def label_of(text: str) -> str | None:
    return _labels().get(" ".join(fold(text).replace(".", " ").split()))


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source.replace("LABEL", any_of(_labels())), re.IGNORECASE)


def labels_in(text: str) -> list[str]:
    return [key for found in _pattern("LABEL").findall(text) if (key := label_of(found))]


def plain(line: str) -> str:
    """The line without its bullet and its markup."""
    return _BULLET.sub("", " ".join(line.translate(_MARKUP).split()))


def pieces(line: str) -> list[Piece]:
    if (whole := _labelled(line, opens=True)) and whole.label == "about":
        return [whole]
    line = _BRACKETS.sub(lambda found: f", {found[1]}," if _are_stats(found[1]) else found[0], line)
    line = re.sub(r"(?i)\b(ур)\.", r"\1", line)
    return [piece for text, opens in _cut(line) for piece in pieces_of(text, opens=opens)]


def pieces_of(text: str, *, opens: bool) -> list[Piece]:
    """One piece, or two where no comma follows a run of numbers, as in "хиты 5 броня 10 дубина"."""
    if whole := _stats(text, opens=opens):
        return [whole]
    for gap in reversed(list(islice(re.finditer(" ", text), _LONGEST_RUN)) if re.search(r"\d", text) else []):
        run, rest = _stats(text[: gap.start()], opens=opens), piece_of(plain(text[gap.end() :]), opens=False)
        if run and rest.text and (len(run.stats) + len(run.tastes) > 1 or rest.label):
            return [run, rest]
    return [piece_of(text, opens=opens)]


def _are_stats(text: str) -> bool:
    parts = [piece_of(part, opens=False) for part, _ in _cut(text)]
    has_weight = any("tier" in part.stats or part.tastes[1:] for part in parts) or len(parts) > 1
    return has_weight and all(part.stats or part.tastes for part in parts)


def _cut(line: str) -> Iterator[tuple[str, bool]]:
    start, opens = 0, True
    for found in (each for each in _BREAK.finditer(f"{line};") if each.lastgroup):
        if text := plain(line[start : found.start()]):
            yield text, opens
            opens = False
        start, opens = found.end(), opens or found.lastgroup == "full"


def piece_of(text: str, *, opens: bool) -> Piece:
    return _stats(text, opens=opens) or _labelled(text, opens=opens) or Piece(text, opens)


def _labelled(text: str, *, opens: bool) -> Piece | None:
    found = _pattern(r"(LABEL)\s*([:=—–]|-\s)?\s*(.*)").fullmatch(text)
    # A portrait has been taken out with its label by now, so this is a name such as "Живой портрет".
    if not (found and (key := label_of(found[1]))) or key == "portrait":
        return None
    is_a_number = key in NUMBERS and re.fullmatch(r"[^\s+:]+", found[3])
    if found[2] or is_a_number or (key in _NEED_NO_COLON and found[3].strip("?")):
        return Piece(found[3], opens, label=key)
    return None


def _stats(text: str, *, opens: bool) -> Piece | None:
    """None unless it is all numbers with their labels, and motivations."""
    piece, marks = Piece(text, opens), list[str]()
    scanner = _pattern(
        r"(?P<label>LABEL)-?|(?P<number>\d{1,9})(?:[.,]0+|-?(?:й|го|ой|ый))?(?!\d)"
        r"|[+−-]\d|[.,]\d|[^\W\d_]+|[💀👑🗞🪙💰]|\?+"
    )
    for found in scanner.finditer(text):
        key, word = label_of(found["label"] or ""), fold(found[0])
        if found["number"] or key in NUMBERS:
            marks.append(found["number"] or str(key))
        elif taste := names.currencies().exactly([word]):
            piece.tastes.append(taste[0])
            marks += ["cost"] * bool(marks and marks[-1].isdigit() and len(marks) % 2)
        elif word.startswith(LOST_SIGN):
            piece.tastes.append(LOST_SIGN)
        elif key != "prefers" and word not in words("stat_filler"):
            return None
    # In "требует 9 мотивации" the number has two labels.
    while marks:
        first, second, *marks = [*marks, ""] if len(marks) == 1 else marks
        key, number = (second, first) if first.isdigit() else (first, second)
        if key in NUMBERS and number.isdigit():
            piece.stats[key] = number
        elif first == "cost":
            marks[:0] = filter(None, [second])
        else:
            return None
    return piece if piece.stats or piece.tastes else None
