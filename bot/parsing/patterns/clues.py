"""Finds patterns' signs and slots' cues in a simplified text."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from content.language.patterns import Option, Pattern, Slot, captured, catalogue, compiled
from engine.effects.effect import Craft

_SENTENCE_END = re.compile(r" \.(?= |$)")
_CLAUSE_END = re.compile(r" (?:[.,;:()-]|но|зато|а|but)(?= |$)")
_CONTRAST = re.compile(r" (?:но|зато|а|правда|but|;) ")
_MOST_SIGNS = 12
SCENERY = ("who", "whom", "element")
"""The slots whose cues say nothing of a rule by themselves."""


@dataclass(frozen=True)
class Clue:
    """A sign or a cue, and where it stands."""

    name: str
    """The sign's, or the slot's."""
    start: int
    end: int
    value: str = ""
    is_hint: bool = False
    """Its words are too common to say much."""
    is_contested: bool = False
    """Another clue had its words first."""
    filled: dict[str, str] = field(default_factory=dict, compare=False)
    """The slots that a sign fills by itself."""

    @property
    def key(self) -> str:
        """A cue's option."""
        return self.value.partition(":")[0]

    @property
    def standing(self) -> str:
        return "hint" * self.is_hint + "contested" * self.is_contested or "firm"

    def overlaps(self, other: "Clue") -> bool:
        return self.start < other.end and other.start < self.end


def _cues(slot: str, text: str) -> Iterator[tuple[Clue, Option]]:
    """Hints come after all the slot's cues, and take no words from those."""
    if within := catalogue().slots[slot].within:
        span = compiled(within).search(text)
        text = " " * span.start() + span[0] if span else ""
    options = catalogue().slots[slot].options.items()
    cues = [(key, it, *each, False) for key, it in options for each in [*it.cues.items(), ("", it.cue)]]
    for key, option, blank, cue, is_hint in [*cues, *((key, it, "", it.hint, True) for key, it in options)]:
        for found in compiled(cue).finditer(text) if cue else ():
            filled = blank or captured(found).get("_") or "".join(option.offers[:1])
            yield Clue(slot, *found.span(), f"{key}:{filled}" if filled else key, is_hint), option


def block_cues(pattern: Pattern, text: str) -> Iterator[Clue]:
    """Whatever may fill the slots of its stat block."""
    slots = (it for it in pattern.slots if catalogue().slots[it].reach == "block")
    return (clue for name in slots for clue, _ in _cues(name, text))


def value_in(slot: str, text: str) -> str | None:
    """What the words put in this slot, wherever they stand."""
    is_ordered = bool(catalogue().slots[slot].within)
    found = sorted((clue for clue, _ in _cues(slot, text)), key=lambda it: it.start * is_ordered)
    values = list(dict.fromkeys(it.value for it in found))
    return ",".join(values if catalogue().slots[slot].many else values[:1]) or None


class Clues:
    """All that was found in one text. Its first sentence is the idea's name, which may be empty."""

    def __init__(self, name: str, body: str, craft: Craft, *, are_many: bool = False) -> None:
        self.text, self.craft, self.are_many = f"{name} . {body}", craft, are_many
        """Whether the idea opens with a plural, as "Barbed spears" does, and so is no single thing."""
        self.body = len(name) + 2
        """Where the name ends."""
        self._sentences = [it.start() for it in _SENTENCE_END.finditer(self.text)]
        self._clauses = [it.start() for it in _CLAUSE_END.finditer(self.text)]
        self.found: list[Clue] = []
        """Every sign, with those that only repeat or fill another."""
        self.cues: list[Clue] = []
        self._taken: list[Clue] = []
        signs, early = catalogue().signs, catalogue().early
        if not self._take_stat_block():
            self._find_signs({name: signs[name] for name in early})
        self._find_cues(late=False)
        self._find_signs({name: cue for name, cue in signs.items() if name not in early})
        self._find_signs(catalogue().faint_signs, is_hint=True)
        self._find_cues(late=True)
        self.signs = self._deeds()
        """One for each deed that the idea may have, the plainest first."""

    def _take_stat_block(self) -> bool:
        """Its figures are no bonuses, prices or conditions. False if the text has none."""
        blocks = [it for it in catalogue().patterns.values() if it.block and self.craft in it.crafts]
        if any(compiled(catalogue().signs[sign]).search(self.text) for it in blocks for sign in it.signs):
            slots = (name for name, it in catalogue().slots.items() if it.reach == "block")
            found = (clue for name in slots for clue, _ in _cues(name, self.text))
            self._taken += (it for it in found if it.value.startswith("n:") and it.name != "hp")
            return True
        return False

    def _find_cues(self, *, late: bool) -> None:
        for name, slot in catalogue().slots.items():
            if slot.late == late and slot.reach not in ("bound", "block"):
                self._find_slot(name, slot)

    def _find_slot(self, name: str, slot: Slot) -> None:
        rivals = [it for it in self._taken if not slot.shares or it.name in slot.yields]
        if slot.late:  # whom a rule is for may stand within its sign or its moment: "when a goblin dies"
            rivals = [it for it in rivals if it.name in slot.yields]
        for clue, option in _cues(name, self.text):
            joins = slot.joins and option.shares  # as "in rank 2" does within "three of ours in rank 2"
            is_taken = any(clue.overlaps(it) for it in rivals if not (joins and it.name == name))
            is_in_place = clue.start >= self.body or slot.in_name
            if is_taken or not is_in_place or self.craft not in (option.crafts or [self.craft]):
                self.cues.append(replace(clue, is_contested=True))
            else:
                rivals.append(clue)
                self.cues.append(clue)
                self._taken += [] if slot.shares or option.shares or clue.is_hint else [clue]

    def _find_signs(self, signs: Mapping[str, str], *, is_hint: bool = False) -> None:
        for name, cue in signs.items():
            patterns = [it for it in catalogue().patterns.values() if name in it.signs]
            is_block = all(it.block for it in patterns)
            if is_block and not any(self.craft in it.crafts for it in patterns):
                continue
            start = 0 if is_block else self.body
            while found := compiled(cue).search(self.text, start):
                start = found.start() + 1
                filled = {slot: it for slot, said in captured(found).items() if (it := value_in(slot, said))}
                sign = Clue(name, *found.span(), is_hint=is_hint, filled=filled)
                # A sign may span a cue, as in "heals the wounded by 2", but shares neither of its ends.
                ends = (Clue("", sign.start, sign.start + 1), Clue("", sign.end - 1, sign.end))
                rivals = [it for it in self.found if it.overlaps(sign) and not it.is_contested]
                if is_block or not (rivals or any(end.overlaps(it) for it in self._taken for end in ends)):
                    self.found.append(sign)
                    self._taken.append(sign)
                    start = found.end()
                elif not is_hint and not any(it.name == name and it.overlaps(sign) for it in self.found):
                    self.found.append(replace(sign, is_contested=True))

    def _deeds(self) -> list[Clue]:
        """A stat block comes first, and a deed that is named twice is one deed."""
        signs = sorted(self.found, key=lambda it: (it.is_contested, it.is_hint, it.start))
        for pattern in catalogue().patterns.values():
            if pattern.block and (own := [it for it in signs if it.name in pattern.signs]):
                stats = list(block_cues(pattern, self.text))
                taken = [it for it in signs if it.name in (*pattern.signs, *pattern.absorbs)]
                signs = [it for it in signs if it not in taken and not any(map(it.overlaps, stats))]
                filled = {slot: value for it in reversed(taken) for slot, value in it.filled.items()}
                signs.insert(0, replace(own[-1], filled=filled))

        cued = Counter(self.sentence(it) for it in self.firm_cues if it.name not in SCENERY)

        def weight(sign: Clue) -> tuple[bool, bool, int]:
            return not sign.is_contested, bool(sign.filled), cued[self.sentence(sign)]

        def is_fullest(sign: Clue) -> bool:
            return sign is max((it for it in signs if it.name == sign.name), key=weight)

        return [it for it in signs if it.filled or is_fullest(it)][:_MOST_SIGNS]

    @property
    def firm_cues(self) -> list[Clue]:
        return [it for it in self.cues if not it.is_contested]

    @property
    def is_story(self) -> bool:
        """Whether it has nothing that a rule could be made or mended by."""
        has_cues = any(it.name not in SCENERY for it in self.firm_cues)
        return not (
            self.signs
            or has_cues
            or compiled("<measure> | <terms_of_rules> | <of_the_game>").search(self.text)
        )

    def is_themed(self, id: str) -> bool:
        """Whether it has one of this pattern's theme words."""
        return id in self._themed

    @cached_property
    def _themed(self) -> set[str]:
        patterns = catalogue().patterns.items()
        return {id for id, it in patterns if it.themes and compiled(it.themes).search(self.text)}

    def sentence(self, clue: Clue) -> int:
        return bisect(self._sentences, clue.start)

    def clause(self, clue: Clue) -> int:
        return bisect(self._clauses, clue.start)

    def is_contrasted(self, first: Clue, second: Clue) -> bool:
        return bool(_CONTRAST.search(self.text, first.end, second.start))
