"""Finds which of an idea's signs each part of a given recipe stands for."""

from collections.abc import Sequence
from itertools import product

from bot.parsing.patterns.clues import Clue, Clues
from bot.parsing.patterns.deeds import Deed
from content.language.patterns import catalogue, families
from content.language.recipes import Part


def figures_of(part: Part) -> list[str]:
    """Without their signs."""
    blanks = {slot: part.value(slot).partition(":")[2].strip("+-") for slot in part.pattern.slots}
    die = blanks.pop("die", "")
    return [it for it in blanks.values() if it[:1].isdigit()] + [f"1d{die}"] * (part.key("roll") == "faces")


def _likeness(part: Part, sign: Clue) -> float:
    patterns = catalogue().patterns
    is_block = all(it.block for it in patterns.values() if sign.name in it.signs)
    if is_block or part.pattern.block:
        return 9 * (is_block == part.pattern.block)
    is_own = any(sign.name in patterns[id].signs for id in families()[part.family])
    agreed = [part.value(slot) == it for slot, it in sign.filled.items() if slot in part.pattern.slots]
    sizes = {part.value(it).lstrip("n:+-") for it in ("amount", "by") if it in part.pattern.slots}
    has_size = any(it.lstrip("n:+-") in sizes for it in sign.filled.values())
    is_doubtful = sign.is_contested or sign.is_hint
    return 3 * is_own + 2 * has_size + sum(agreed) - 2 * agreed.count(False) - 0.9 * is_doubtful - 1


def deeds_of(clues: Clues, parts: Sequence[Part]) -> list[Deed]:
    """In the order of the parts."""
    pairs = product(enumerate(parts), clues.signs)
    scored = [(_likeness(part, sign), place, sign) for (place, part), sign in pairs]
    signs: dict[int, Clue] = {}
    for score, place, sign in sorted(scored, key=lambda each: -each[0]):
        if score > 0 and place not in signs and sign not in signs.values():
            signs[place] = sign
    return [Deed(part.family, signs.get(place)) for place, part in enumerate(parts)]
