"""An intermediate form of text, in which lists can drop repeated words and nouns become pronouns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from content.language.templates import Seam


@dataclass(frozen=True)
class Verbatim:
    """A name or a note that somebody wrote, which is never reworded."""

    text: str


@dataclass(frozen=True)
class Mention:
    role: str
    case: str
    noun: str
    pronoun: str | None = None
    """For when nobody else has been mentioned since the last time."""
    gender: int = 0


Piece = str | Verbatim | Mention | Seam
Phrase = list[Piece]

_KEPT = "\0"
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r" {2,}", " "),
        (r" ([,.;:)])", r"\1"),
        (r",+([,.;:)])", r"\1"),
        (r"([:;.]),", r"\1"),
        (r"\([ ,]+", "("),
        (r"\+( ?)− ?", r"−\1"),
        (r"^[ ,]+|[ ,]+$", ""),
    )
]
_SENTENCE = re.compile(r"(?:^|(?<=\. ))\w")


def joined(phrases: Sequence[Phrase], joint: str, last: str | None = None) -> Phrase:
    """A list in which a phrase leaves out the opening that it shares with the one before."""
    if len(phrases) == 1:
        return phrases[0]
    whole: Phrase = []
    for number, phrase in enumerate(phrases):
        shared = _shared(phrases[number - 1], phrase) if number else 0
        if number:
            whole.append(last if last and number == len(phrases) - 1 else joint)
        # A dash that stands for "is" goes with its subject.
        whole += phrase[shared + 2 :] if phrase[shared : shared + 2] == [" ", "—"] else phrase[shared:]
    return seamless(whole)


def seamless(phrase: Phrase) -> Phrase:
    return [piece for piece in phrase if not isinstance(piece, Seam)]


def _shared(before: Phrase, phrase: Phrase) -> int:
    length = 0
    for place, (one, other) in enumerate(zip(before, phrase, strict=False)):
        if one != other:
            break
        if isinstance(one, Seam):
            length = place + 1
    return length


def written(phrase: Phrase, as_prose: bool = False) -> str:
    texts, kept, last = [], [], None
    named: dict[str, int] = {}
    for piece in phrase:
        if isinstance(piece, Mention):
            # After "the fighter" and "the attacker" in one sentence, "it" could be either.
            is_plain = all(role == piece.role or gender != piece.gender for role, gender in named.items())
            texts.append(piece.pronoun if piece.role == last and piece.pronoun and is_plain else piece.noun)
            last, named[piece.role] = piece.role, piece.gender
        elif isinstance(piece, Verbatim):
            texts.append(_KEPT)
            kept.append(piece.text)
        elif isinstance(piece, str):
            texts.append(piece)
            if "." in piece:
                last, named = last if last == "self" else None, {}
    text = "".join(texts)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    if as_prose:
        text = text.replace(", (", " (").replace(") (", "; ")
        text = _SENTENCE.sub(lambda letter: letter[0].upper(), text)
    return "".join(ours + theirs for ours, theirs in zip(text.split(_KEPT), [*kept, ""], strict=True))
