"""The grammar of rolls: "к20 плюс два", "d20 обман +4", "скрытый к20+3 с помехой, урон к6".

Every piece ends up in a term, a flag or the comment that is shown, or else the roll is refused.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bot.chat.message import one_line
from bot.parsing.dice.pieces import Piece, pieces_of
from bot.parsing.text import words
from engine.refusal import Refusal
from engine.rolls import Edge, Roll, Term, Throw

MOST_DICE = 100
MOST_SIDES = 1000
MOST_THROWS = 10
LARGEST_MODIFIER = 10_000


_EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")
_SIGNS = ("plus", "minus")
_NAMED_SIGNS = ("bonus", "penalty")
_SECRECY = ("hidden", "secretly")
_UNSUPPORTED = re.compile(r"[dкдk]\d+!|\d[.:]\d|[-+−–]\s*[(\[]|[)\]]\s*[!(]", re.IGNORECASE)
_QUOTED = 60


def read_roll(text: str) -> Roll:
    pieces = list(_in_context(pieces_of(text)))
    if _UNSUPPORTED.search(text) or any(piece.kind == "unsupported" for piece in pieces):
        raise Refusal("dice-operation", text=one_line(text, _QUOTED))
    _require_no_doubt(pieces, text)
    hidden = any(piece.kind in _SECRECY for piece in pieces)
    pieces = [piece for piece in pieces if piece.kind not in (*_SECRECY, "filler", "cubes") or piece.count]
    # "/roll 20"
    if pieces and pieces[0].kind == "number" and all(piece.kind != "die" for piece in pieces):
        pieces[0] = replace(pieces[0], kind="die", count=1, sides=pieces[0].count)
    throws = [throw for part in _parts(pieces) for throw in _throws(part, text)]
    _require_limits(throws)
    return Roll(tuple(throws), hidden)


def _in_context(pieces: list[Piece]) -> Iterator[Piece]:
    """The pieces, with the keywords that are denied or only a part of the comment turned into its words."""
    edge = Piece("mark", "", spaced=True)
    padded = [edge, edge, *pieces, edge]
    for earlier, before, piece, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leading = earlier if before.word in words("roll_with") else before
        denied = leading.word in words("negation", "roll_without")
        denied |= after.word in words("no")
        describes = piece.kind == "hidden" and before.kind == after.kind == "word"
        describes &= after.word not in words("roll_with") and len(after.word) > 2
        stray = piece.kind in _NAMED_SIGNS and after.kind not in ("number", "die", *_SIGNS)
        stray |= piece.kind == "times" or (piece.kind in ("cubes", "filler") and denied)
        if describes or stray or (denied and piece.kind in (*_EDGES, *_SECRECY)):
            yield replace(piece, kind="word")
        elif piece.kind == "twice":
            yield replace(piece, kind="repeat", count=2)
        elif piece.word in words("roll_with") and after.kind in (*_EDGES, *_SECRECY, *_NAMED_SIGNS, *_SIGNS):
            yield replace(piece, kind="word" if denied or after.kind == "hidden" else "filler")
        else:
            yield piece


def _require_no_doubt(pieces: list[Piece], text: str) -> None:
    """Refuses "не к20, а к6" and "к6 или к8"."""
    for piece, after in pairwise(piece for piece in pieces if piece.kind != "filler"):
        doubts = piece.word in words("negation", "or", "roll_without")
        if doubts and after.kind in ("die", "number", "repeat", *_SIGNS, *_NAMED_SIGNS):
            raise Refusal("dice-doubt", text=one_line(text, _QUOTED))


def _parts(pieces: list[Piece]) -> list[list[Piece]]:
    """Cuts the pieces into throws. A die that follows another with no sign begins a new one."""
    dice = [place for place, piece in enumerate(pieces) if piece.kind == "die"]
    labels_lead = bool(dice) and (pieces[0].kind == "word" or pieces[-1].kind != "word")
    cuts = [0]
    for last, place in pairwise(dice):
        between = range(last + 1, place)
        joints = [at for at in between if pieces[at].kind == "joint"]
        signed = pieces[place - 1].kind in (*_SIGNS, *_NAMED_SIGNS)
        if signed and not (joints and _is_dash(pieces, place - 1) and pieces[place - 2].kind == "word"):
            continue
        if joints:
            cuts.append(next((at for at in reversed(joints) if not pieces[at].text.isalpha()), joints[-1]))
        elif pieces[place - 1].kind == "number":
            continue  # "к20+3 к6" may mean "+3к6", and is refused as one throw.
        elif labels_lead:
            cuts.append(1 + max(at for at in (last, *between) if pieces[at].kind not in ("word", "mark")))
        else:
            cuts.append(place)
    return [pieces[start:end] for start, end in pairwise([*cuts, len(pieces)])]


def _is_dash(pieces: list[Piece], place: int) -> bool:
    """Whether a minus stands apart, as punctuation does."""
    piece = pieces[place]
    return piece.word == "-" and piece.spaced and place + 1 < len(pieces) and pieces[place + 1].spaced


def _throws(pieces: list[Piece], text: str) -> list[Throw]:
    """One throw, as many times as it is asked for."""
    unclear = Refusal("unclear-dice", text=one_line(text, _QUOTED))
    terms: list[Term] = []
    signs: list[Piece] = []
    comment: list[Piece] = []
    for place, piece in enumerate(pieces):
        before = pieces[place - 1] if place else None
        after = pieces[place + 1].kind if place + 1 < len(pieces) else None
        follows_word = before is not None and before.kind == "word"
        if _is_dash(pieces, place) and (after == "word" or (follows_word and not terms and after == "die")):
            comment.append(piece)
        elif piece.kind in (*_SIGNS, *_NAMED_SIGNS):
            if follows_word and _is_dash(pieces, place) and (after == "die" or piece.text in "—–"):
                raise unclear
            signs.append(piece)
        elif piece.kind == "die" or (piece.kind == "number" and (signs or (after in _SIGNS and not place))):
            if not signs and before and before.kind == "number":
                raise unclear
            said = " ".join(each.text for each in (*signs, piece))
            terms.append(Term(_sign(signs), piece.count, piece.sides if piece.kind == "die" else None, said))
            signs = []
        elif signs or piece.kind == "cubes":
            raise unclear
        elif piece.kind == "number":
            is_label = before is not None and before.word in (*words("roll_label"), "#")
            if not (is_label or (follows_word and after == "word")):
                raise Refusal("dice-number", text=one_line(piece.text, _QUOTED))
            comment.append(piece)
        elif piece.kind not in (*_EDGES, "repeat"):
            comment.append(piece)
    edges = [edge for edge in _EDGES if any(piece.kind == edge for piece in pieces)]
    repeats = [piece.count for piece in pieces if piece.kind == "repeat"] or [1]
    if signs or repeats[1:] or not repeats[0] or all(term.sides is None for term in terms):
        raise unclear
    if edges[1:]:
        raise Refusal("dice-edges")
    # "2к20 с преимуществом" names the two dice that are chosen between.
    if edges and (terms[0].count, terms[0].sides) == (2, 20):
        terms[0] = replace(terms[0], count=1)
    throw = Throw(tuple(terms), _comment(comment), edges[0] if edges else None)
    return [throw] * min(repeats[0], MOST_THROWS + 1)


def _sign(signs: list[Piece]) -> int:
    kinds = [sign.kind for sign in signs]
    if "minus" not in kinds:
        return -1 if "penalty" in kinds else 1
    return -1 if kinds.count("minus") % 2 else 1


def _comment(pieces: list[Piece]) -> str:
    said = [place for place, piece in enumerate(pieces) if piece.kind != "joint"]
    kept = pieces[said[0] : said[-1] + 1] if said else []
    text = "".join(" " * piece.spaced + piece.text for piece in kept if piece.text not in "()")
    return " ".join(text.split()).strip(' ?!.,:;-—–«»"')


def _require_limits(throws: list[Throw]) -> None:
    terms = [term for throw in throws for term in throw.terms]
    dice = [term for term in terms if term.sides is not None]
    if len(throws) > MOST_THROWS:
        raise Refusal("dice-throws", most=MOST_THROWS)
    if any(term.count < 1 for term in dice) or sum(term.count for term in dice) > MOST_DICE:
        raise Refusal("dice-count", most=MOST_DICE)
    if any(not 2 <= (term.sides or 0) <= MOST_SIDES for term in dice):
        raise Refusal("dice-sides", most=MOST_SIDES)
    if len(terms) > MOST_DICE or any(term.count > LARGEST_MODIFIER for term in terms):
        raise Refusal("dice-modifier", most=LARGEST_MODIFIER)
