"""Parser for the words by which an order points at a proposal or an effect: "мою заявку про зеркала"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from bot.parsing import numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.projects.wording import Piece, phrase_at, pieces
from bot.parsing.scanner import scan
from bot.parsing.text import words
from engine.motivation import Seat

_LONGEST = 24
"""In words. Whatever comes later is no part of it."""


@dataclass(frozen=True)
class Reference:
    """All that the opening words of an order say of which project is meant."""

    rest: str
    """What follows them, as typed."""
    ids: tuple[str, ...] = ()
    number: int | None = None
    craft: str | None = None
    seats: tuple[Seat, ...] = ()
    is_latest: bool = False


def read_reference(text: str, names: Lexicon[str], authors: Lexicon[Seat]) -> Reference:
    """Reads which project is meant, in an order that takes nothing else.

    Small words are skipped, and a part of a name will do.
    """
    said, found, place = pieces(text)[:_LONGEST], Reference(text), 0
    is_past_break = False
    while place < len(said):
        if said[place].is_break:
            is_past_break = found != Reference(found.rest)
            place += 1
            continue
        if phrase_at(said, place, "project_reasons"):
            break
        # After "злорадство," a word that is only like a name is more likely the start of a reason.
        further, length = _part(said, place, found, names, authors, loosely=not is_past_break)
        if not length:
            break
        place += length
        found = replace(further, rest=text[said[place - 1].end :])
    return found


def leading_reference(text: str, names: Lexicon[str], authors: Lexicon[Seat]) -> Reference:
    """Reads which project is meant, in an order that goes on to rules.

    It must not take the rules' first words, such as "в первом раунде".
    """
    said, place = pieces(text)[:_LONGEST], 0
    certain = found = Reference(text)
    while place < len(said) and not said[place].is_break:
        is_marked = bool(place) and said[place - 1].text in words("proposal_nouns")
        is_marked |= (
            place > 1
            and said[place - 2].text in words("proposal_nouns")
            and said[place - 1].text in words("project_about")
        )
        if said[place].is_number and not (is_marked and said[place].text.isdecimal()):
            break
        further, length = _part(
            said, place, found, names, authors if is_marked else Lexicon({}), loosely=is_marked
        )
        if not length:
            break
        is_noun = said[place].text in words("proposal_nouns")
        place += length
        if is_noun or (further != found and (is_marked or _ends_a_name(said, place))):
            certain = replace(further, rest=text[said[place - 1].end :])
        found = further
    return certain


def _ends_a_name(said: Sequence[Piece], place: int) -> bool:
    ahead = said[place:]
    return (
        not ahead
        or not ahead[0].text.isalpha()
        or bool(phrase_at(said, place, "project_joints", "project_naming"))
    )


def _part(
    said: Sequence[Piece],
    place: int,
    found: Reference,
    names: Lexicon[str],
    authors: Lexicon[Seat],
    *,
    loosely: bool,
) -> tuple[Reference, int]:
    """The reference with the next words added to it, and how many they are: 0 if they are no part of it."""
    ahead = [piece.text for piece in takewhile(lambda piece: not piece.is_break, said[place:])]
    word, is_open = ahead[0], not found.ids
    for length in range(min(names.longest, len(ahead)) if is_open else 0, 0, -1):
        if not word.isdecimal() and (ids := names.exactly(ahead[:length])):
            return replace(found, ids=ids), length
    if word in words("proposal_nouns", "reference_filler", "courtesy", "intent"):
        return found, 1
    if word.isdecimal() or word in numbers.ordinals():
        number = numbers.ordinals().get(word) or numbers.count(word)
        return (replace(found, number=number), 1) if is_open and found.number is None else (found, 0)
    if word in words("latest"):
        return replace(found, is_latest=True), 1
    if crafts := [mark.value for mark in scan(word, ["crafts"], {}) if mark.kind == "craft"]:
        return replace(found, craft=crafts[0]), 1
    if seats := authors.exactly([word]):
        return replace(found, seats=seats), 1
    match, length = names.take(ahead)
    return (replace(found, ids=match.values), length) if is_open and loosely else (found, 0)
