"""Finds patterns' signs and slots' cues in a simplified text."""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from content.language.patterns import Option, Pattern, Slot, captured, catalogue, compiled
from engine.effects.effect import Craft

_SENTENCE_END = re.compile(r" \.(?= |$)")
_CLAUSE_END = re.compile(r" (?:[.,;:()-]|но|зато|а|but)(?= |$)")
_CONTRAST = re.compile(r" (?:но|зато|а|правда|but|;) ")
BONUSES = ("boon", "malus")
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
    filled: dict[str, str] = field(default_factory=dict, compare=False)
    """The slots that a sign fills by itself."""

    @property
    def key(self) -> str:
        """A cue's option."""
        return self.value.partition(":")[0]

    def overlaps(self, other: "Clue") -> bool:
        return self.start < other.end and other.start < self.end

    def read_by(self, pattern: Pattern) -> str | None:
        """A cue's value as this pattern takes it. None if it means nothing there."""
        key = catalogue().slots[self.name].options[self.key].like or self.key
        return pattern.reads.get(self.name, {}).get(key, self.value)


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

    def __init__(self, name: str, body: str, craft: Craft) -> None:
        self.text, self.craft = f"{name} . {body}", craft
        self.body = len(name) + 2
        """Where the name ends."""
        self._sentences = [it.start() for it in _SENTENCE_END.finditer(self.text)]
        self._clauses = [it.start() for it in _CLAUSE_END.finditer(self.text)]
        self.signs: list[Clue] = []
        self.cues: list[Clue] = []
        self._taken: list[Clue] = []
        signs, early = catalogue().signs, catalogue().early
        if not self._take_stat_block():
            self._find_signs({name: signs[name] for name in early})
        self._find_cues(late=False)
        self._find_signs({name: cue for name, cue in signs.items() if name not in early})
        self.is_faint = not self.signs
        """Whether a guess has no more to go by than a bare number or a theme."""
        self._find_signs(catalogue().faint_signs if self.is_faint else {})
        self._find_cues(late=True)
        self.cues = [it for it in self.cues if not self._is_outspoken(it)]
        self.found = tuple(self.signs)
        """Every sign, with those that only repeat or fill another."""

    def _take_stat_block(self) -> bool:
        """Its figures are no bonuses, prices or conditions. False if the text has none."""
        blocks = [it for it in catalogue().patterns.values() if it.block and self.craft in it.crafts]
        if any(compiled(catalogue().signs[sign]).search(self.text) for it in blocks for sign in it.signs):
            slots = (name for name, it in catalogue().slots.items() if it.reach == "block")
            found = (clue for name in slots for clue, _ in _cues(name, self.text))
            self._taken += (it for it in found if it.value.startswith("n:") and it.name != "hp")
            return True
        return False

    def _is_outspoken(self, cue: Clue) -> bool:
        """Whether it is a hint whose words a cue has taken, or a sign ends with."""
        if not cue.is_hint or cue.name == "whom":
            return False
        return any(it.overlaps(cue) for it in self._taken if it not in self.signs and it.name != "who") or (
            cue.name == "against" and any(it.end == cue.end for it in self.signs)
        )

    def _find_cues(self, *, late: bool) -> None:
        for name, slot in catalogue().slots.items():
            if slot.late == late and slot.reach not in ("bound", "block"):
                self._find_slot(name, slot)

    def _find_slot(self, name: str, slot: Slot) -> None:
        rivals = [it for it in self._taken if not slot.shares or it.name in slot.yields]
        if slot.late:  # whom a rule is for may stand within its sign or its moment: "when a goblin dies"
            rivals = [it for it in rivals if it.name in slot.yields]
        for clue, option in _cues(name, self.text):
            is_in_place = clue.start >= self.body or slot.in_name
            joins = slot.joins and option.shares  # as "in rank 2" does within "three of ours in rank 2"
            is_taken = any(clue.overlaps(it) for it in rivals if not (joins and it.name == name))
            if is_in_place and self.craft in (option.crafts or [self.craft]) and not is_taken:
                rivals.append(clue)
                self.cues.append(clue)
                self._taken += [] if slot.shares or option.shares or clue.is_hint else [clue]

    def _find_signs(self, signs: Mapping[str, str]) -> None:
        for name, cue in signs.items():
            patterns = [it for it in catalogue().patterns.values() if name in it.signs]
            is_block = all(it.block for it in patterns)
            if is_block and not any(self.craft in it.crafts for it in patterns):
                continue
            start = 0 if is_block else self.body
            while found := compiled(cue).search(self.text, start):
                start = found.start() + 1
                filled = {slot: it for slot, said in captured(found).items() if (it := value_in(slot, said))}
                sign = Clue(name, *found.span(), filled=filled)
                # A sign may span a cue, as in "heals the wounded by 2", but shares neither of its ends.
                ends = (Clue("", sign.start, sign.start + 1), Clue("", sign.end - 1, sign.end))
                is_taken = any(end.overlaps(it) for it in self._taken for end in ends)
                if is_block or not (is_taken or any(map(sign.overlaps, self.signs))):
                    self.signs.append(sign)
                    self._taken.append(sign)
                    start = found.end()
        self.signs.sort(key=lambda sign: sign.start)

    @property
    def is_story(self) -> bool:
        """Whether it has nothing that a rule could be made or mended by."""
        has_cues = any(it.name not in SCENERY for it in self.cues)
        return not (
            self.signs
            or has_cues
            or compiled("<measure> | <terms_of_rules> | <of_the_game>").search(self.text)
        )

    def sentence(self, clue: Clue) -> int:
        return bisect(self._sentences, clue.start)

    def sentence_text(self, clue: Clue) -> str:
        return _SENTENCE_END.split(self.text)[self.sentence(clue)]

    def clause(self, clue: Clue) -> int:
        return bisect(self._clauses, clue.start)

    def is_contrasted(self, first: Clue, second: Clue) -> bool:
        return bool(_CONTRAST.search(self.text, first.end, second.start))
