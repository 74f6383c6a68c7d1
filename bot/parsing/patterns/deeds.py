"""The choices of an idea's patterns: a family for each of its signs, and for each deed that has no sign."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from bot.parsing.patterns.choice import NOTHING, Candidate, Choice
from bot.parsing.patterns.clues import Clue
from bot.parsing.patterns.features import Features, Words, bag, distinct
from content.language.patterns import catalogue, compiled, families

PATTERN, FURTHER = "pattern", "further"
"""The names of the two kinds of choice."""


class Deed(NamedTuple):
    """A family of patterns, and the sign that stands for it if any does."""

    family: str
    sign: Clue | None = None

    def place(self) -> tuple[int, float]:
        """A recipe follows the text, but a stat block comes first and what follows another deed last."""
        pattern = catalogue().patterns[self.family]
        return bool(pattern.follows) - pattern.block, self.sign.start if self.sign else inf


class Deeds:
    """Makes those choices for one idea."""

    def __init__(self, words: Words) -> None:
        self._words, self._clues = words, words.clues

    @cached_property
    def _fits(self) -> dict[str, Features]:
        clues, slots = self._clues, catalogue().slots
        said = sorted({it.name for it in clues.cues if it.standing == "firm" and slots[it.name].weighty})
        return {family: distinct(self._fit(family, said)) for family in families()}

    def _fit(self, family: str, said: Sequence[str]) -> Iterator[str]:
        """How it suits the idea as a whole, which speaks of the slots that are `said`."""
        clues = self._clues
        for id in families()[family]:
            pattern = catalogue().patterns[id]
            yield from ["themed"] * clues.is_themed(id) + ["of-craft"] * (clues.craft in pattern.crafts)
            yield from (f"signed {it.standing}" for it in clues.found if it.name in pattern.signs)
            if pattern.needs:
                yield f"needs {bool(compiled(pattern.needs).search(clues.text))}"
        yield from (f"lacks {slot}" for slot in said if slot not in catalogue().patterns[family].slots)

    def _about_sign(self, sign: Clue, taken: Sequence[Deed]) -> Iterator[str]:
        words, signs, used = self._words, self._clues.signs, [it.sign for it in taken if it.sign]
        yield from words.about_sign(sign, [it for it in signs if it.standing == "firm"])
        yield from (f"past {words.is_past(sign)}", f"at {words.position(sign, None, used)}")
        yield from (f"taken {it.family} {sign.name}" for it in taken)
        yield from (f"repeats {sign.name}" for it in used if it.filled and it.filled == sign.filled)
        # The words up to the next figure like its own may take it back.
        alike = (it for it in signs if it.start > sign.end and it.filled.keys() & sign.filled.keys())
        if later := min(alike, key=lambda it: it.start, default=None):
            yield f"followed {later.name == sign.name}"
            yield from bag(
                "until", [it for it in words.tokens if sign.end < it.start < later.start], pairs=True
            )

    def _about_the_rest(self, taken: Sequence[Deed]) -> Iterator[str]:
        """The clauses that have no deed yet."""
        clues, used = self._clues, [it.sign for it in taken if it.sign]
        ruled = set(map(clues.clause, used))
        yield from bag("spare", [it for it in self._words.tokens if clues.clause(it) not in ruled])
        yield from (f"spare {it.name} {it.standing}" for it in clues.signs if it not in used)
        yield from (f"spare {it.name} {it.key}" for it in clues.firm_cues if clues.clause(it) not in ruled)

    def choice(self, sign: Clue | None, taken: Sequence[Deed]) -> Choice:
        """Of the family that a sign stands for, or with no sign of one more, beside those `taken`."""
        context = [f"count {len(taken)}", *(f"taken {it.family}" for it in taken)]
        context += self._about_sign(sign, taken) if sign else self._about_the_rest(taken)
        patterns, held = catalogue().patterns, {id for it in taken for id in families()[it.family]}
        candidates = [Candidate(NOTHING, ())]
        for family, ids in families().items():
            if patterns[family].block and (taken or self._clues.craft not in patterns[family].crafts):
                continue
            own = ["again"] * (family in held)
            if sign and any(sign.name in patterns[id].signs for id in ids):
                own += ["its-sign", f"its-sign {sign.standing}"]
            if patterns[family].follows:
                own += [f"follows {not held.isdisjoint(patterns[family].follows)}"]
            candidates.append(Candidate(family, (self._fits[family], tuple(own))))
        return Choice(PATTERN if sign else FURTHER, (self._words.whole, distinct(context)), candidates)
