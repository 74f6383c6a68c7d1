"""Finds the figures and restrictions of an idea that a guess at it did not use."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from bot.parsing.morphology import is_imperative, is_past
from bot.parsing.patterns.clues import BONUSES, SCENERY, Clue, Clues, block_cues
from bot.parsing.patterns.implied import covered
from bot.parsing.text import fold
from content.language.patterns import catalogue, compiled
from content.language.recipes import Part

_PHRASE = re.compile(r"[^,;:.!?()\n☀-➿🌀-🫿]+[.!?]*")
_WORD = re.compile(r"\w+|[,;:.()]")
_ID = re.compile(r"[:,+]")
_DENIED = re.compile(r"\bне (\w+)")
_BINDING = ("when", "only", "against", "rounds", "roll", "price", "per", "often", "cap", "lasts")
"""The slots without which a rule is another rule."""
_NAMED = ("K_", "E_", "T_", "C_")
"""Creatures and currencies, which must have a place in the rule if they stand in the clause of its deed."""
_WILD = 3
"""So many lost figures show that the idea is about something else."""


class Leftovers:
    """What a recipe's parts have no place for, in the author's own words."""

    def __init__(self, words: str, clues: Clues, parts: Sequence[Part]) -> None:
        self._words, self._clues, self._parts = words, clues, parts
        signs = {sign for it in parts for sign in (*it.pattern.signs, *it.pattern.absorbs)}
        signs |= {*BONUSES} if any(it.key("by") for it in parts) else set()
        cues = [*clues.cues, *(cue for it in parts for cue in block_cues(it.pattern, clues.text))]
        self._cues = [it for it in cues if any(_holds(part, it) or _was_reread(part, it) for part in parts)]
        self._used = [
            *self._cues,
            *(it for it in clues.found if it.name in signs and not _is_spare(it, parts)),
        ]
        self._ruling = {clues.sentence(it) for it in self._used if it.name not in SCENERY}
        self._used += (Clue("", *it.span()) for it in compiled("<no_loss>").finditer(clues.text))
        self._used += covered(clues, parts)
        self._phrases = list(_PHRASE.finditer(words))
        self._places = self._aligned()
        self._figures = list(self._lost_figures())

    @property
    def is_wild(self) -> bool:
        """Whether so much was lost that the catalogue is a better offer than the guess."""
        return len(self._figures) >= (1 if self._clues.is_faint else _WILD + len(self._parts) - 1)

    def quoted(self) -> str:
        if not self._phrases:
            return ""
        clues = (*self._figures, *self._lost_restrictions(), *self._untouched())
        lost = sorted({self._places[it.start] for it in clues})
        runs: list[list[int]] = []
        for place in lost:
            if runs and runs[-1][-1] == place - 1:
                runs[-1].append(place)
            else:
                runs.append([place])
        spans = ((self._phrases[run[0]].start(), self._phrases[run[-1]].end()) for run in runs)
        return " … ".join(self._words[start:end].strip() for start, end in spans)

    def _aligned(self) -> dict[int, int]:
        """For each character of the simplified text, the phrase of the author's that it came from."""
        ends = [*(it.start() for it in self._phrases[1:]), len(self._words)]
        said = [
            (word, place)
            for place, (phrase, end) in enumerate(zip(self._phrases, ends, strict=False))
            for word in _WORD.findall(fold(self._words[phrase.start() : end]).translate({33: ".", 63: "."}))
        ]
        plain = list(_WORD.finditer(self._clues.text, self._clues.body + 1))
        matcher = SequenceMatcher(None, [it[0] for it in plain], [word for word, _ in said], autojunk=False)
        places = dict.fromkeys(range(len(self._clues.text)), 0)
        for _, first, last, start, end in matcher.get_opcodes() if said else ():
            for step, word in enumerate(plain[first:last]):
                origin = said[max(0, min(start + step, end - 1))]
                places |= dict.fromkeys(range(word.start() - 1, word.end()), origin[1])
        return places

    def _unused(self, term: str) -> Iterator[Clue]:
        for found in compiled(term).finditer(self._clues.text, self._clues.body):
            clue = Clue("", found.start(), found.start() + len(found[0].split()[0]))
            if not any(map(clue.overlaps, self._used)):
                yield clue

    def _lost_figures(self) -> Iterator[Clue]:
        """A number in words is story unless it counts something of the game's, in a sentence of the rule."""
        counting = {it.start for it in self._unused("<measure>") if self._clues.sentence(it) in self._ruling}
        counting |= {it.start for it in self._unused("<n> (HP | DMG | ARM | DICE | <currency>)")}
        for figure in self._unused("<figure>"):
            digits = re.findall(r"\d+", self._clues.text[figure.start : figure.end])[-1]
            is_said = figure.start in counting or digits in self._phrases[self._places[figure.start]][0]
            if is_said and not any(digits in it.pattern.then.split() for it in self._parts):
                yield figure

    def _untouched(self) -> Iterator[Clue]:
        """The clauses that speak of the game, gave the guess nothing, and are not plainly story."""
        clues = self._clues
        held = {word for it in self._parts for slot in it.pattern.slots for word in _ID.split(it.value(slot))}
        terms = [
            it
            for it in self._unused("<of_the_game>")
            if not held.issuperset(clues.text[it.start : it.end].split("_", 1)[-1].split("+"))
        ]
        terms += (it for it in self._unused("<negation>") if clues.sentence(it) in self._ruling)
        ends = [it.span() for it in compiled("<clause_end>").finditer(clues.text, clues.body)]
        for (_, start), (end, _) in pairwise([(0, clues.body), *ends, (len(clues.text), 0)]):
            clause = Clue("", start, end)
            own = [it for it in terms if it.overlaps(clause)]
            if any(map(clause.overlaps, self._used)):
                has_deed = any(map(clause.overlaps, clues.signs))
                own = [it for it in own if has_deed and clues.text.startswith(_NAMED, it.start)]
            if own and not self._is_story(clause):
                yield own[0]

    def _is_story(self, clause: Clue) -> bool:
        """Whether it leads up to the rule, tells of the past, is table talk, or gives a reason."""
        text = self._clues.text
        said = text[clause.start : clause.end]
        if self._clues.sentence(clause) < min(self._ruling, default=0):
            return True
        is_talk = compiled("<table_talk>").search(said) or any(map(is_imperative, _DENIED.findall(said)))
        if is_talk and not compiled("<stat> | <currency>").search(said):
            return True
        if compiled("<proviso>").search(said):
            return False
        since = max(
            [text.rfind(" . ", 0, clause.start + 1), *(it.end for it in self._used if it.end < clause.start)]
        )
        is_a_reason = compiled("<reason>").search(text[max(since, 0) : clause.end])
        return bool(is_a_reason) or any(map(is_past, said.split()))

    def _lost_restrictions(self) -> Iterator[Clue]:
        clues = self._clues
        answered = {clues.clause(it) for it in self._cues if it.name != "whom"}
        told = {clues.clause(it) for it in self._used if it.name not in SCENERY}
        unused = (it for it in clues.cues if it.name in _BINDING and not it.is_hint)
        found = [
            *(it for it in unused if not any(map(it.overlaps, self._used)) and it.start > clues.body),
            *(it for it in self._unused("<proviso>") if clues.clause(it) not in answered),
            *(it for it in self._unused("<manoeuvre>") if clues.clause(it) not in told),
            *self._unused("<singling>"),
        ]
        yield from (it for it in found if clues.sentence(it) in self._ruling)
        # In "against fliers or riders", only the first was taken.
        ends = {it.end + 1 for it in self._cues if it.name in ("only", "against")}
        yield from (it for it in self._unused("или | or") if it.start in ends)
        # A deed that no sign knows, such as a drawback, may follow the rule in a sentence of its own.
        start = min(self._ruling, default=0)
        deeds = (it for it in self._unused("<consequence>") if clues.clause(it) not in told)
        yield from (it for it in deeds if clues.sentence(it) >= start)
        yield from (it for it in clues.signs if not any(map(it.overlaps, self._used)))
        yield from (it for it in self._unused("<afterthought>") if clues.clause(it) not in told)


def _is_spare(sign: Clue, parts: Sequence[Part]) -> bool:
    """Whether it is a second damage, for which a stat block has no place."""
    blocks = (it for it in parts if it.pattern.block and sign.name in it.pattern.absorbs and it.key("amount"))
    return any(sign.filled.get("amount", it.value("amount")) != it.value("amount") for it in blocks)


def _holds(part: Part, cue: Clue) -> bool:
    """Whether the part says what the cue does, or has no need to."""
    slot, value = cue.name, cue.read_by(part.pattern)
    if slot == "lasts" and cue.key in part.pattern.outlasts:
        return False
    if value in (None, "later", catalogue().slots[slot].default) and slot not in ("when", "whom"):
        return True
    if value is None or (slot in part.pattern.slots and value in part.value(slot).split(",")):
        return True
    if catalogue().slots[slot].joins and part.key(slot):
        return cue.key in catalogue().slots[slot].options[part.key(slot)].beats
    if slot == "lasts" and not (part.pattern.status and cue.key == "rounds"):
        return cue.key != "rounds" or value == "rounds:1"
    if slot == "die":
        return part.key("roll") == "faces"
    if slot == "when":
        moment = catalogue().slots[slot].options[value.partition(":")[0]]
        is_passive = slot not in part.pattern.slots and value in ("before", "hit", "struck", "round", "death")
        return is_passive or moment.when == part.pattern.when
    return False


def _was_reread(part: Part, cue: Clue) -> bool:
    """Whether the cue went into another slot, or said no more than the part's other cues."""
    for rule in catalogue().rereadings:
        wanted = rule.if_.get(cue.name, ())
        if cue.name in rule.then and (cue.key in wanted or "any" in wanted):
            given = {slot: it.partition(":")[0] for slot, it in rule.then.items() if it}
            kept = {
                slot: keys
                for slot, keys in rule.if_.items()
                if slot not in (*rule.then, "craft", "lays", "side")
            }
            keys = {"pattern": part.id} | {slot: part.key(slot) for slot in part.pattern.slots}
            if all(keys.get(slot) == key for slot, key in given.items()) and all(
                keys.get(slot) in each or "unsaid" in each or ("any" in each and slot in part.values)
                for slot, each in kept.items()
            ):
                return True
    return False
