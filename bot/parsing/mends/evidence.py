"""How strongly one idea's words speak for a slot's value or for a pattern."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.parsing.mends.vocabulary import PATTERN, Entry, entries_with
from bot.parsing.patterns.clues import Clue, Clues
from content.language.patterns import Option, captured, catalogue, compiled
from content.language.recipes import Part, is_value, option_of

CUED = 3.0
"""What an exact cue is worth. A telling word is worth about 1."""
_STORY, _LEFT_OUT, _SPENT = 0.45, 1.4, 0.2
"""A word's weight in a sentence with no rule, in what the recipe left out, and in what it has used."""
_STRAY, _TELLING, _ALONE = 0.3, 1.5, {"bound": 2.0, "block": 1.2}
"""What a figure is worth with no word beside it: any, a name or a range of faces, and by its slot's reach."""
_NEAR = 3
"""In words."""
_NAME = re.compile(r"[KTEW]_(\S+)")
_RULING = re.compile(r"\d|[A-Z]{2}")


@dataclass(frozen=True)
class _Token:
    text: str
    span: Clue
    weight: float


@lru_cache(maxsize=64)
def _cues_in(text: str) -> list[Clue]:
    """Wherever they stand, and whatever else their words may be."""
    found = []
    for name, slot in catalogue().slots.items():
        for key, option in slot.options.items():
            for blank, cue in [*option.cues.items(), ("", option.cue), ("", option.hint)]:
                for match in compiled(cue).finditer(text) if cue else ():
                    filled = blank or captured(match).get("_") or "".join(option.offers[:1])
                    value = f"{key}:{filled}" if filled else key
                    found.append(Clue(name, *match.span(), value, cue == option.hint))
    return [it for it in found if is_value(it.name, it.value)]


def figures_of(part: Part) -> list[str]:
    """Without their signs."""
    blanks = {slot: part.value(slot).partition(":")[2].strip("+-") for slot in part.pattern.slots}
    die = blanks.pop("die", "")
    return [it for it in blanks.values() if it[:1].isdigit()] + [f"1d{die}"] * (part.key("roll") == "faces")


def _is_likely(option: Option, blank: str) -> bool:
    """Whether the figure or name is of the kind and size that the option usually has."""
    if option.of or not blank.lstrip("+-")[0].isdigit():
        return bool(option.of) and blank[0].isalpha()
    usual = [int(it) for offer in option.offers for it in re.findall(r"\d+", offer)] or [2]
    size = max(map(int, re.findall(r"\d+", blank)))
    return (
        max(1, min(usual) // 2) <= size <= max(max(usual) + 6, 10 * (option.blank == "n")) and blank != "1d20"
    )


def holds(part: Part, slot: str, value: str) -> bool:
    return slot in part.pattern.slots and value in part.value(slot).split(",")


class Evidence:
    """One idea's words. Those that the `parts` have used count for less, and the `left_out` for more."""

    def __init__(self, clues: Clues, parts: Sequence[Part] = (), left_out: str = "") -> None:
        self._clues = clues
        self._tokens = list(self._weighed(parts, set(left_out.split())))
        self._blanks = list(self._find_blanks())
        self._said: dict[str, dict[str, float]] = {}
        self._words: dict[Entry, list[tuple[int, float]]] = defaultdict(list)
        for place, token in enumerate(self._tokens):
            for entry, gain in entries_with(token.text).items():
                self._words[entry].append((place, gain * token.weight))
        self._cued: dict[tuple[str, str], float] = defaultdict(float)
        for cue in _cues_in(clues.text):
            if catalogue().slots[cue.name].reach != "bound":
                gain = self._weight_of(cue) * (CUED / 2 if cue.is_hint else CUED)
                self._cued[cue.name, cue.value] = max(gain, self._cued[cue.name, cue.value])

    def _weighed(self, parts: Sequence[Part], left_out: set[str]) -> Iterator[_Token]:
        clues, text = self._clues, self._clues.text
        signs = {sign for part in parts for sign in part.pattern.signs}
        spent = [it for it in clues.found if it.name in signs]
        spent += (it for it in clues.cues if any(holds(part, it.name, it.value) for part in parts))
        held = [figure for part in parts for figure in figures_of(part)]
        spans = [Clue(it[0], *it.span()) for it in re.finditer(r"\S+", text)]
        ruling = {
            clues.sentence(it) for it in (*clues.found, *(it for it in spans if _RULING.search(it.name)))
        }
        for span in spans:
            weight = 1 if clues.sentence(span) in ruling else 0.8 if span.start < clues.body else _STORY
            is_figure = span.name.strip("+-")[:1].isdigit()
            is_held = span.name.strip("+-%th") in held
            is_spent = is_held if is_figure else any(map(span.overlaps, spent))
            yield _Token(
                span.name, span, weight * (_SPENT if is_spent else _LEFT_OUT if span.name in left_out else 1)
            )

    def _weight_of(self, clue: Clue) -> float:
        weights = [it.weight for it in self._tokens if it.span.overlaps(clue)]
        return sum(weights) / len(weights) if weights else 0

    def _around(self, entry: Entry, centre: int) -> float:
        near = {self._tokens[it].text: gain for it, gain in self._words[entry] if abs(it - centre) <= _NEAR}
        return sum(near.values())

    def _anywhere(self, entry: Entry) -> float:
        return max((self._around(entry, place) for place, _ in self._words[entry]), default=0)

    def _find_blanks(self) -> Iterator[tuple[int, str]]:
        """The figures and names that may go into a blank, each with its place."""
        for place, token in enumerate(self._tokens):
            if name := _NAME.fullmatch(token.text):
                yield from ((place, it) for it in dict.fromkeys([name[1], *name[1].split("+")]))
            elif (bare := token.text.lstrip("+-").removesuffix("th"))[:1].isdigit():
                yield from ((place, it) for it in dict.fromkeys([token.text, bare, bare.rstrip("+")]))

    def said(self, slot: str) -> dict[str, float]:
        """The slot's values that the words give a reason for, with the strength of each."""
        if slot not in self._said:
            found = dict(sorted(self._by_words(slot), key=lambda each: each[1]))
            for (name, value), gain in self._cued.items():
                found |= {value: found.get(value, 0) + gain} if name == slot else {}
            self._said[slot] = {it: gain for it, gain in found.items() if gain and option_of(slot, it)[0].ru}
        return self._said[slot]

    def _by_words(self, slot: str) -> Iterator[tuple[str, float]]:
        alone = _ALONE.get(catalogue().slots[slot].reach, _STRAY)
        for key, option in catalogue().slots[slot].options.items():
            is_nothing = key == catalogue().slots[slot].default and not option.cue
            words = 0 if is_nothing else self._anywhere((slot, key))
            if "_" not in option.en:
                yield key, words
                continue
            yield from ((f"{key}:{it}", words / 2) for it in option.offers)
            for place, blank in self._blanks:
                if _is_likely(option, blank) and is_value(slot, value := f"{key}:{blank}"):
                    weight, near = self._tokens[place].weight, self._around((slot, key), place)
                    if catalogue().slots[slot].reach == "bound" and self._is_spoken_for(place):
                        weight *= _STORY
                    is_named = bool(option.of) and not catalogue().slots[slot].weighty
                    is_telling = is_named or (option.blank == "faces" and not blank.isdecimal())
                    yield value, near * (weight + 1) / 2 + weight * max(alone, _TELLING * is_telling)

    def _is_spoken_for(self, place: int) -> bool:
        """Whether a figure is an ordinal or counts rounds and the like, and so is no deed's own size."""
        token = self._tokens[place]
        cues = (it for it in _cues_in(self._clues.text) if catalogue().slots[it.name].reach not in _ALONE)
        return token.text.endswith("th") or any(token.span.overlaps(it) and ":" in it.value for it in cues)

    def cued(self, slot: str) -> str | None:
        """The value with the plainest exact cue, if there is one outside the story."""
        found = {value: it for (name, value), it in self._cued.items() if name == slot and it > CUED * 0.7}
        return max(found, key=found.__getitem__, default=None)

    def for_pattern(self, id: str) -> float:
        pattern, text = catalogue().patterns[id], self._clues.text
        signs = (catalogue().signs.get(it) for it in pattern.signs)
        met = [
            max((self._weight_of(Clue("", *it.span())) for it in compiled(cue).finditer(text)), default=0)
            for cue in (pattern.themes, *signs)
            for cue in [cue or "(?!)"]
        ]
        words = {self._tokens[place].text: gain for place, gain in self._words[PATTERN, id]}
        return sum(sorted(words.values())[-3:]) + 1.5 * met[0] + CUED * max(met[1:], default=0)

    def for_figures(self, part: Part) -> float:
        """For holding the idea's own figures."""
        weights = {blank.strip("+-"): self._tokens[place].weight for place, blank in self._blanks}
        return sum(weights.get(it, 0) for it in set(figures_of(part)))
