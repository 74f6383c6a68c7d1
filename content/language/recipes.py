"""A recipe: the patterns that a rule is made of, and what their slots hold. Buttons carry it as text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from content.language.patterns import Option, Pattern, catalogue, family_of

KEPT, UNDERSTOOD, STOCK = "kept", "understood", "stock."
"""What a recipe may start from: the draft's rules, what was read of its words, or a stock project."""
MOST_PARTS = 6
EITHER = "either"
"""Among a slot's conditions, it says that one of them is enough."""

_BLANKS = {
    "": "",
    "id": r"[\w.+]{1,80}",
    "n": r"\d{1,3}",
    "amount": r"\d{1,3}|\d{1,2}d\d{1,3}([+-]\d{1,2})?",
    "signed": r"[+-]?(\d{1,3}|\d{1,2}d\d{1,3}([+-]\d{1,2})?)",
    "faces": r"\d{1,2}(-\d{1,2}|\+)?",
}


@dataclass(frozen=True)
class Part:
    """One pattern, with the slots that differ from its presets. A value is `option` or `option:blank`."""

    id: str
    values: Mapping[str, str] = field(default_factory=dict)

    @property
    def pattern(self) -> Pattern:
        return catalogue().patterns[self.id]

    def value(self, slot: str) -> str:
        return self.values.get(slot) or self.pattern.presets.get(slot) or catalogue().slots[slot].default

    def key(self, slot: str) -> str:
        """The option that the slot holds. Empty if the pattern has no such slot."""
        return re.split("[:,]", self.value(slot))[0] if slot in self.pattern.slots else ""

    def having(self, values: Mapping[str, str]) -> "Part":
        own = {slot: value for slot, value in values.items() if slot in self.pattern.slots}
        return Part(self.id, {**self.values, **own})

    def is_idle(self, slot: str) -> bool:
        """Whether the slot only qualifies another, which says nothing."""
        other, _, key = catalogue().slots[slot].qualifies.partition(":")
        if other not in self.pattern.slots:
            return False
        return self.key(other) != key if key else self.value(other) == catalogue().slots[other].default

    @property
    def family(self) -> str:
        return family_of(self.id)

    def as_twin(self, id: str) -> "Part":
        """The same rule, as another pattern of its family."""
        values = ((slot, self.value(slot)) for slot in catalogue().patterns[id].slots)
        return Part(id, {slot: it for slot, it in values if it != Part(id).value(slot)})

    def simpler(self) -> list["Part"]:
        """It without one of its values. Conditions come first, as the likeliest to have been misread."""
        conditions = ("aim", "only", "against", "who", "rounds")
        doubtful = (slot for slot in dict.fromkeys([*conditions, *self.values]) if slot in self.values)
        return [
            Part(self.id, {key: it for key, it in self.values.items() if key != slot}) for slot in doubtful
        ]

    def __str__(self) -> str:
        return " ".join([self.id, *(f"{slot}={value}" for slot, value in self.values.items())])


@dataclass(frozen=True)
class Recipe:
    """Patterns, and the rules that they are added to."""

    parts: tuple[Part, ...] = ()
    base: str = ""

    def with_part(self, place: int, part: Part | None) -> "Recipe":
        """None takes the part away, and the place after the last adds one."""
        return Recipe((*self.parts[:place], *([part] if part else []), *self.parts[place + 1 :]), self.base)

    def __str__(self) -> str:
        return " ".join(filter(None, [self.base, *map(str, self.parts)]))


def option_of(slot: str, value: str) -> tuple[Option, str]:
    key, _, blank = value.partition(":")
    return catalogue().slots[slot].options[key], blank


@lru_cache(maxsize=4096)
def is_value(slot: str, value: str) -> bool:
    options = catalogue().slots[slot].options
    halves = (each.partition(":") for each in value.split(","))
    return all(key in options and _fits(options[key], blank) for key, _, blank in halves)


def _fits(option: Option, blank: str) -> bool:
    kind = "id" if option.of else option.blank if "_" in option.en else ""
    return bool(option.en and re.fullmatch(_BLANKS[kind], blank))


def read_recipe(said: Sequence[str]) -> Recipe | None:
    """None if it is no recipe, or names what the catalogue no longer has."""
    has_base = bool(said) and (said[0] in (KEPT, UNDERSTOOD) or said[0].startswith(STOCK))
    parts: list[Part] = []
    for word in said[has_base:]:
        slot, _, value = word.partition("=")
        if word in catalogue().patterns and len(parts) < MOST_PARTS:
            parts.append(Part(word))
        elif parts and slot in parts[-1].pattern.slots and is_value(slot, value):
            parts[-1] = parts[-1].having({slot: value})
        else:
            return None
    return Recipe(tuple(parts), said[0] if has_base else "")
