"""The choice of which clause of an idea, if any, says something that a recipe does not."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.parsing.patterns.aligning import deeds_of, figures_of
from bot.parsing.patterns.choice import NOTHING, Candidate, Choice
from bot.parsing.patterns.clues import Clue, block_cues
from bot.parsing.patterns.features import Words, bag, distinct
from content.language.patterns import catalogue, compiled, families
from content.language.recipes import Part

OMISSION = "omission"
_TERMS = ("price", "often", "only", "against", "roll", "cap")


def _holds(part: Part, cue: Clue) -> bool:
    return cue.name in part.pattern.slots and cue.value in part.value(cue.name).split(",")


class Omissions:
    """One recipe's parts, set against the words that they are to say."""

    def __init__(self, words: Words, parts: Sequence[Part]) -> None:
        self._words, self._parts, clues = words, parts, words.clues
        self._deeds = deeds_of(clues, parts)
        self._signs = [it.sign for it in self._deeds if it.sign]
        self._cues = [*clues.cues, *(it for part in parts for it in block_cues(part.pattern, clues.text))]
        self.used = [*self._signs, *(it for it in self._cues if any(_holds(part, it) for part in parts))]
        self._figures = {it for part in parts for each in figures_of(part) for it in re.findall(r"\d+", each)}
        body = (it for it in words.tokens if it.start > clues.body and it.name[-1].isalnum())
        self.clauses = [list(tokens) for _, tokens in groupby(body, clues.clause)]
        """Each as its tokens."""

    def is_lost_figure(self, token: Clue) -> bool:
        digits = re.findall(r"\d+", token.name)
        return bool(digits) and digits[-1] not in self._figures and not any(map(token.overlaps, self.used))

    def has_lost_terms(self, clause: Sequence[Clue]) -> bool:
        """Whether it plainly names a price, a limit or a condition that nothing in the recipe came from."""
        terms = [it for it in self._cues if it.standing == "firm" and it.name in _TERMS]
        if not any(token.overlaps(it) for token in clause for it in self.used):
            terms += (it for it in clause if compiled("<proviso>").fullmatch(it.name))
        return any(any(map(it.overlaps, clause)) and not any(map(it.overlaps, self.used)) for it in terms)

    def _unspoken(self) -> Iterator[str]:
        """What the recipe has that no sign or cue gave, and so some plain words must have."""
        said = {(it.name, it.value) for it in self.used}
        for part, deed in zip(self._parts, self._deeds, strict=True):
            yield from [] if deed.sign else [part.family]
            for slot in part.pattern.slots:
                spec = catalogue().slots[slot]
                unsaid = (it for it in part.value(slot).split(",") if (slot, it) not in said)
                if not (deed.sign and slot in deed.sign.filled):
                    yield from (f"{slot}={it.partition(':')[0]}" for it in unsaid if it != spec.default)

    def _about(self, tokens: Sequence[Clue], unspoken: Sequence[str]) -> Iterator[str]:
        words, clues = self._words, self._words.clues
        clause = Clue("", tokens[0].start, tokens[-1].end)
        spare = [it for it in tokens if not any(map(it.overlaps, self.used))]
        state = "unused" if len(spare) == len(tokens) else "used"
        nearest = min(self._signs, key=lambda it: abs(it.start - clause.start), default=None)
        at = " ".join(words.position(clause, nearest, self._signs).split()[:2])
        yield from (state, f"{state} {at}", f"{state} past {words.is_past(clause)}")
        yield f"spare {min(len(spare), 5)}"
        yield from (*bag(state, spare, pairs=True), *bag("spare", spare))
        yield from bag("figure", [it for it in spare if self.is_lost_figure(it)])
        for told in unspoken:
            yield from (f"told {told} {state}", *(f"{it} {told}" for it in bag("told", spare)))
        twins = (catalogue().patterns[id] for it in self._parts for id in families()[it.family])
        own = {name for it in twins for name in it.signs}
        for it in (*clues.found, *self._cues):
            if it.overlaps(clause) and it not in self.used:
                kind = f"lost {it.standing} {any(map(it.overlaps, self.used))}"
                name = f"{it.name} {it.key if it.value else it.name in own}"
                has_slot = any(it.name in part.pattern.slots for part in self._parts)
                yield from (kind, f"{kind} {name}", f"{kind} {it.name} {has_slot}")
                yield from (f"lost {name} {told}" for told in unspoken)

    def choice(self) -> Choice:
        """An answer is the first part's family, which words count for, and a clause's place."""
        unspoken = distinct(self._unspoken())
        described = (distinct(self._about(it, unspoken)) for it in self.clauses)
        candidates = [Candidate(f"{self._parts[0].family}:{n}", (it,)) for n, it in enumerate(described)]
        return Choice(OMISSION, (("any",),), [Candidate(NOTHING, ()), *candidates])
