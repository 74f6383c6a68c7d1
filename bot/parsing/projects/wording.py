"""Helpers that strip lead-ins, reasons and jokes from an order about a project."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from bot.parsing import numbers
from bot.parsing.keyword_form import looks_like_keywords
from bot.parsing.lexicon import Lexicon
from bot.parsing.scanner import scan, values
from bot.parsing.text import fold, tokens, words

_PIECE = re.compile(r"[+−–-]?\d+(?:[.,]\d+)?|[^\W\d_]+(?:['’][^\W\d_]+)?|[,;:.!?…(\n—–]|(?<=\s)-(?=\s)")
_QUOTED = re.compile(r"""[«"“„](.+)[»"”“]""")
_OPENS_A_NAME = '«"“„*+−-'
_MOST_CLAUSES = 12


class Piece(NamedTuple):
    """A word, a number or a punctuation mark, with its place in the text."""

    text: str
    """Folded."""
    start: int
    end: int

    @property
    def is_break(self) -> bool:
        return not self.text[-1:].isalnum()

    @property
    def is_number(self) -> bool:
        return numbers.is_number(numbers.in_digits([self.text])[0])


def pieces(text: str) -> list[Piece]:
    return [Piece(folded, *found.span()) for found in _PIECE.finditer(text) if (folded := fold(found[0]))]


@cache
def _phrases(groups: tuple[str, ...]) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(tokens(phrase)) for phrase in words(*groups))


def phrase_at(said: Sequence[Piece], place: int, *groups: str) -> int:
    """The length of the longest phrase of these groups that begins there, or 0."""
    ahead = tuple(piece.text for piece in said[place : place + 3])
    return next((length for length in range(len(ahead), 0, -1) if ahead[:length] in _phrases(groups)), 0)


def is_qualified(said: Sequence[Piece]) -> bool:
    """Whether the words have a "but", an "if" or a number, and so may change what is ordered."""
    return any(piece.is_number or piece.text in words("project_provisos", "or") for piece in said)


def is_aside(text: str) -> bool:
    """Whether what follows an order is only a reason or a joke, set off by a mark or a "because"."""
    said = pieces(text)
    return not said or (
        bool(said[0].is_break or phrase_at(said, 0, "project_reasons")) and not is_qualified(said)
    )


def without_asides(text: str, groups: Sequence[str], names: Mapping[str, Lexicon[Any]]) -> str:
    """The text less its clauses that have nothing of the game in them, as in "туман: всем -1, ха-ха"."""
    said = pieces(text)
    starts = [it.start for at, it in enumerate(said) if it.is_break or phrase_at(said, at, "project_reasons")]
    clauses = [text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]

    def is_talk(clause: str, following: str) -> bool:
        own = [piece for piece in pieces(clause) if not piece.is_break]
        # One word between commas is as likely to be a misspelt item of a list.
        if not (own[1:] or following.startswith(":")) or is_qualified(own):
            return False
        marks = scan(clause, groups, names)
        # Among several unknown words, one that is only like a name is one more of them.
        kinds = {mark.kind for mark in marks if mark.exact or len(values(marks, "unread")) < 2}
        return "unread" in kinds and kinds <= {"unread", "break", "all", "me"}

    if len(clauses) > _MOST_CLAUSES:
        return text
    kept = [it for it, after in zip(clauses, [*clauses[1:], ""], strict=True) if not is_talk(it, after)]
    return "".join(kept) if any(map(str.isalnum, "".join(kept))) else text


def without_lead_in(text: str, *, is_name: bool = False) -> str:
    """Drops "назовём её" or "пусть будет". With `is_name`, all that follows is known to be a name.

    Such small words may begin a name too, as in «Пусть Горит», so their case and what follows must show
    that they do not.
    """
    if not is_name and looks_like_keywords(text.partition("\n")[0]):
        return text
    said, place = pieces(text), 0
    if said[1:] and said[0].text in words("project_swapped_for") and said[1].text[0] in "+-":
        return text[said[1].start :]
    while length := phrase_at(said, place, "project_naming", "project_lead_ins", "project_intending"):
        start = said[place].start
        if (place and text[start].isupper()) or not set(text[:start]).isdisjoint(_OPENS_A_NAME):
            break
        place += length
        place += bool(said[place:] and said[place].is_break)
    if not place or not (rest := text[said[place - 1].end :].strip()):
        return text

    def has(group: str) -> bool:
        return any(phrase_at(said, at, group) for at in range(place))

    is_set_off = rest[0].isupper() or rest[0] in _OPENS_A_NAME
    is_small = text[0].islower() and (is_set_off or (is_name and has("project_intending")))
    return rest if has("project_naming") or is_small or (is_set_off and has("project_intending")) else text


def name_in(text: str) -> str:
    """The name that a sentence such as «пусть зовётся "Хор", так страшнее» gives."""
    if phrase_at(said := pieces(text), 0, "project_naming") == len(said):
        return ""
    name = without_lead_in(text.strip(), is_name=True)
    said = [piece for piece in pieces(name) if not piece.is_break]
    if said[1:] and name[said[-1].start : said[-1].end] in words("project_thanks"):
        name = name[: said[-1].start].rstrip(", ")
    quoted = _QUOTED.match(name)
    return quoted[1] if quoted and is_aside(name[quoted.end() :]) else name


def is_renaming(text: str) -> bool:
    """Whether the text gives a new name and no rule."""
    name = without_lead_in(text, is_name=True)
    lead = pieces(text.removesuffix(name))
    is_naming = any(phrase_at(lead, place, "project_naming") for place in range(len(lead)))
    return is_naming and all(piece.text.isalpha() for piece in pieces(name.rstrip(".!")))


def trimmed(text: str) -> str:
    """The text without the marks that joined it to the words around it. A minus stays with its number."""
    return re.sub(r"^(?:[\s,;:.—]|[–-](?!\d))+", "", text).rstrip()
