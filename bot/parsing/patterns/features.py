"""Describes an idea's words as features, which the learnt weights score.

A feature is a short string whose first word is its kind. The kinds of a text's own words end in `~`.
Whoever changes one must learn the weights again.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from bot.parsing.morphology import is_past
from bot.parsing.patterns.clues import Clue, Clues
from bot.parsing.text import stem

Features = tuple[str, ...]

_NAME = re.compile(r"([KEW]_|T_(?!undead))\S+")
_LARGE = re.compile(r"\d\d+|[7-9]")
_STEM = 5
"""In letters. A longer stem is cut, so that a word's relatives count as one."""
_NEXT_TO = 3
"""In words."""


def distinct(features: Iterable[str]) -> Features:
    return tuple(dict.fromkeys(features))


@lru_cache(maxsize=4096)
def _plain(token: str) -> str:
    """What a token has in common with others of its kind."""
    if name := _NAME.fullmatch(token):
        return name[1]
    if token.lstrip("+-")[:1].isdigit():
        return re.sub(r"\d+d\d+\S*", "D", token) if "d" in token else _LARGE.sub("N", token)
    return stem(token)[:_STEM] if token.islower() and len(token) > 3 else token


@lru_cache(maxsize=4096)
def _shape(token: str) -> str:
    """The same, with all numbers alike."""
    return re.sub(r"\d+", "N", _plain(token))


def bag(kind: str, tokens: Sequence[Clue], *, pairs: bool = False) -> Iterator[str]:
    """A feature for each word, and perhaps for each two in a row."""
    yield from (f"{kind}~ {_plain(it.name)}" for it in tokens)
    if pairs:
        yield from (f"{kind}2~ {_shape(a.name)} {_shape(b.name)}" for a, b in pairwise(tokens))


class Words:
    """One idea's tokens. Each is a `Clue` that is named by its own text."""

    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.tokens = [Clue(it[0], *it.span()) for it in re.finditer(r"\S+", clues.text)]
        self._starts = [it.start for it in self.tokens]
        self._past = {clues.clause(it) for it in self.tokens if it.name.islower() and is_past(it.name)}

    @cached_property
    def whole(self) -> Features:
        """What holds of the idea as a whole."""
        clues = self.clues
        found = ["any", f"craft {clues.craft}", f"many {clues.are_many} {clues.craft}"]
        found += bag("name", [it for it in self.tokens if it.start < clues.body])
        found += bag("word", self.tokens, pairs=True)
        found += (f"sign {it.name} {it.standing}" for it in clues.signs)
        found += (f"cue {it.name} {it.key} {it.standing}" for it in clues.cues)
        return distinct(found)

    def _shapes(self, first: int, last: int) -> list[str]:
        places = range(first, last + 1)
        return [_shape(self.tokens[it].name) if 0 <= it < len(self.tokens) else "." for it in places]

    def around(self, span: Clue) -> Iterator[str]:
        """Its own words and its neighbours."""
        first, last = bisect_left(self._starts, span.start), bisect_left(self._starts, span.end) - 1
        own, before = self._shapes(first, last), self._shapes(first - _NEXT_TO, first - 1)
        after = self._shapes(last + 1, last + _NEXT_TO)
        yield from (f"said~ {' '.join(own)}", f"left~ {before[-1]}", f"right~ {after[0]}")
        yield from (f"left2~ {before[-2]} {before[-1]}", f"right2~ {after[0]} {after[1]}")
        for kind, shapes in (("has", own), ("before", before), ("after", after)):
            yield from (f"{kind}~ {it}" for it in shapes)

    def is_past(self, span: Clue) -> bool:
        """Whether its clause tells of the past."""
        return self.clues.clause(span) in self._past

    def position(self, span: Clue, sign: Clue | None, signs: Sequence[Clue]) -> str:
        """Where it stands to a sign, and whether another of these `signs` is nearer or in the way."""
        clause, sentence = self.clues.clause, self.clues.sentence
        if span.start < self.clues.body:
            return "name"
        others = [it for it in signs if it is not sign]
        claims = {
            "in-another": any(map(span.overlaps, others)),
            "their-clause": clause(span) in map(clause, others),
            "their-sentence": sentence(span) in map(sentence, others),
        }
        claim = next((it for it, holds in claims.items() if holds), "free")
        if sign is None:
            return f"loose {claim}"
        if span.overlaps(sign):
            return "within"
        gap = abs(sentence(span) - sentence(sign))
        reach = "clause" if clause(span) == clause(sign) else ("sentence", "next", "far")[min(gap, 2)]
        first, second = sorted((span, sign), key=lambda it: it.start)
        is_crossed = any(first.start < it.start < second.start for it in others)
        is_contrasted = not gap and self.clues.is_contrasted(first, second)
        side = "ahead" if span is first else "behind"
        return f"{reach} {side} {claim}{' crossed' * is_crossed}{' but' * is_contrasted}"

    def about_sign(self, sign: Clue, signs: Sequence[Clue]) -> Iterator[str]:
        """What it is, and the words and cues of its sentence."""
        clues = self.clues
        yield from (f"is {sign.name}", f"is {sign.name} {clues.craft}", f"is {sign.name} {sign.standing}")
        yield f"standing {sign.standing}"
        yield from (f"fills {slot} {it.partition(':')[0]}" for slot, it in sign.filled.items())
        yield from self.around(sign)
        near = [it for it in self.tokens if clues.sentence(it) == clues.sentence(sign)]
        yield from bag("near", near)
        yield from bag("clause", [it for it in near if clues.clause(it) == clues.clause(sign)])
        for cue in clues.cues:
            if cue.overlaps(sign):
                yield f"over {cue.name} {cue.key}"
            elif not cue.is_contested and clues.sentence(cue) == clues.sentence(sign):
                is_own = not self.position(cue, sign, signs).endswith(("crossed", "but"))
                yield from (f"beside {cue.name} {cue.key} {is_own}", f"beside {cue.name} {is_own}")
