"""Finds patterns' signs and slots' cues in a simplified text, and which cues go with which sign."""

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
_EASILY_TOLD = ("when", "only", "against")
_MISHAPS = ("death", "ally_dies", "defeat", "struck", "miss")
"""What players complain of before they come to the point."""
_SHARED_AHEAD = ("who", "when", "made", "often", "price", "die")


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

    def overlaps(self, other: "Clue") -> bool:
        return self.start < other.end and other.start < self.end

    def read_by(self, pattern: Pattern) -> str | None:
        """A cue's value as this pattern takes it. None if it means nothing there."""
        key = self.value.partition(":")[0]
        key = catalogue().slots[self.name].options[key].like or key
        return pattern.reads.get(self.name, {}).get(key, self.value)


def _cues(slot: str, text: str) -> Iterator[tuple[Clue, Option]]:
    """Hints come after all the slot's cues, and take no words from those."""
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
    values = list(dict.fromkeys(clue.value for clue, _ in _cues(slot, text)))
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
        self._take_stat_block()
        self._find_cues(late=False)
        self._find_signs(catalogue().signs)
        self.is_faint = not self.signs
        """Whether a guess has no more to go by than a bare number or a theme."""
        self._find_signs(catalogue().faint_signs if self.is_faint else {})
        self._find_cues(late=True)
        self.found = tuple(self.signs)
        """Every sign, with those that only repeat or fill another."""

    def _take_stat_block(self) -> None:
        """Its figures are no bonuses, prices or conditions."""
        blocks = [it for it in catalogue().patterns.values() if it.block and self.craft in it.crafts]
        if any(compiled(catalogue().signs[sign]).search(self.text) for it in blocks for sign in it.signs):
            slots = (name for name, it in catalogue().slots.items() if it.reach == "block")
            found = (clue for name in slots for clue, _ in _cues(name, self.text))
            self._taken += (it for it in found if it.value.startswith("n:") and it.name != "hp")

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
            if (
                is_in_place
                and self.craft in (option.crafts or [self.craft])
                and not any(map(clue.overlaps, rivals))
            ):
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

    def sentence(self, clue: Clue) -> int:
        return bisect(self._sentences, clue.start)

    def clause(self, clue: Clue) -> int:
        return bisect(self._clauses, clue.start)

    def is_contrasted(self, first: Clue, second: Clue) -> bool:
        return bool(_CONTRAST.search(self.text, first.end, second.start))

    def around(self, sign: Clue) -> list[Clue]:
        """The cues that may be about this sign, the likeliest first."""
        ranked = [
            ((it.is_hint, rank), abs(it.start - sign.start), it)
            for it in self.cues
            if (rank := self._rank(sign, it))
        ]
        return [cue for *_, cue in sorted(ranked, key=lambda each: each[:2])]

    def _rank(self, sign: Clue, cue: Clue) -> int | None:
        reach = catalogue().slots[cue.name].reach
        beside = [
            it for it in self.signs if self.sentence(it) == self.sentence(cue) and it.start >= self.body
        ]
        if cue.start < self.body:
            return 6
        if self.sentence(cue) != self.sentence(sign):
            return self._rank_apart(sign, cue, is_free=not beside)
        if cue.name in ("roll", "die") and self.is_contrasted(sign, cue):
            return None  # the roll is the drawback's
        before = [it for it in beside if it.start <= cue.start]
        after = [it for it in beside if it.start > cue.start]
        own = [it for it in beside if self.clause(it) == self.clause(cue)]
        if sign in own:
            is_anothers = reach == "near" and cue.start < sign.start and any(it in own for it in before)
            is_next_ones = (
                cue.start > sign.start and cue.name in ("when", "roll") and any(it in own for it in after)
            )
            between = [it for it in before if it.start > sign.start and {it.name, sign.name} - {*BONUSES}]
            return None if is_anothers or is_next_ones or (cue.name == "lasts" and between) else 1
        if cue.start < sign.start:
            leads = not before or not (own and own[0] in before)
            is_first = not after or after[0] == sign or not self.is_contrasted(after[0], sign)
            if cue.name == "when" and sign.name in BONUSES and not is_first and after[0].name not in BONUSES:
                return None
            leads = leads and (is_first or " , а " not in self.text[after[0].end : sign.start])
            is_shared = leads and (is_first or reach != "near") and (is_first or cue.name != "roll")
            return 2 if is_shared or (cue.name in _SHARED_AHEAD and cue.name != "when") else None
        if own:
            are_bonuses = sign.name in BONUSES and own[0].name in BONUSES
            if are_bonuses and cue.name == "rounds" and not (after or self.is_contrasted(sign, cue)):
                return 4
            return (
                4 if reach == "wide" and cue.name != "who" and (are_bonuses or cue.name != "lasts") else None
            )
        if reach == "wide" and (cue.name != "lasts" or before[-1] == sign or sign.name in BONUSES):
            return 3 if cue.name != "who" else 7
        return 3 if not after and before and self.clause(before[-1]) == self.clause(sign) else None

    def _is_ruling(self, cue: Clue) -> bool:
        """Whether its sentence may state a condition. "We lost again yesterday" does not."""
        sentence = _SENTENCE_END.split(self.text)[self.sentence(cue)]
        return bool(compiled("<ruling>").search(sentence))

    def _rank_apart(self, sign: Clue, cue: Clue, *, is_free: bool) -> int | None:
        """A sentence with no rule of its own speaks of the rule before it, or else of the one after."""
        if not is_free:
            return 5 if cue.name in ("who", "made", "die") and cue.start < sign.start else None
        low, high = sorted((self.sentence(sign), self.sentence(cue)))
        is_nearest = not any(low < self.sentence(it) < high for it in self.signs)
        if not (is_nearest or cue.name in _SHARED_AHEAD) or (
            cue.name == "whom" and cue.start > sign.start + 120
        ):
            return None
        is_needed = (
            cue.name == "when"
            and (cue.value == "action" or sign.name not in BONUSES)
            and cue.value not in _MISHAPS
        )
        if cue.name in _EASILY_TOLD and not (is_needed or self._is_ruling(cue)):
            return None
        if cue.value.startswith("kin") and cue.name == "who" and cue.start > sign.start:
            return 9 if self.text[: cue.start].endswith(("только ", "для ", "only ")) else None
        if cue.value.startswith("kin") and compiled("<make> (всем | for all)").search(self.text):
            return None
        is_subject = self.text[: cue.start].endswith((". ", "ALLIES "))
        if (
            cue.name == "who"
            and self.craft not in ("forge", "enchant")
            and not (is_subject or self._is_ruling(cue))
        ):
            return None
        return 8 if cue.start < sign.start else 9 if cue.name == "who" else 7
