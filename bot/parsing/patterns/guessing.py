"""Searches an idea's choices for its likeliest recipes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from bot.parsing.patterns.choice import NOTHING
from bot.parsing.patterns.clues import Clue, Clues
from bot.parsing.patterns.deeds import Deed, Deeds
from bot.parsing.patterns.features import Words
from bot.parsing.patterns.simplifying import clues_of
from bot.parsing.patterns.values import Values, is_list
from content.language.patterns import catalogue, compiled, families, slots_in_order
from content.language.recipes import MOST_PARTS, Part
from content.rulebook import bundled_rulebook

_BEAM, _NEARLY = 4, 0.05
"""How many readings are followed at once, and how likely one must be beside the best."""
_MOST_FILLED = 10
"""After so many parts no further reading is filled, so that a long idea holds nobody up."""
_LONGEST_LIST = 4
_TELLING = {"when": (2, -2), "made": (1.5, -6), "price": (1.5, -6), "whom": (1, -0.5)}
"""What a pattern gains or loses by a preset that a part keeps or changes, when a name is sought for it."""


class _Reading(NamedTuple):
    chance: float
    deeds: tuple[Deed, ...] = ()


def _best(readings: Iterable[_Reading]) -> list[_Reading]:
    ranked = sorted(readings, key=lambda it: -it.chance)[:_BEAM]
    return [it for it in ranked if it.chance >= _NEARLY * ranked[0].chance]


def _readings(words: Words) -> list[_Reading]:
    """A beam search: first through the signs, and then for deeds that have none."""
    choices = Deeds(words)

    def further(reading: _Reading, sign: Clue | None) -> Iterator[_Reading]:
        is_full = len(reading.deeds) == MOST_PARTS
        chances = {NOTHING: 1.0} if is_full else choices.choice(sign, reading.deeds).chances()
        yield reading._replace(chance=reading.chance * chances.pop(NOTHING))
        for family, chance in islice(chances.items(), _BEAM):
            yield _Reading(reading.chance * chance, (*reading.deeds, Deed(family, sign)))

    beam, ended = [_Reading(1)], list[_Reading]()
    for sign in words.clues.signs:
        beam = _best(it for reading in beam for it in further(reading, sign))
    while beam:
        grown = [list(further(it, None)) for it in beam]
        ended = _best([*ended, *(same for same, *_ in grown)])
        least = _NEARLY * ended[0].chance
        beam = _best(it for _, *longer in grown for it in longer if it.chance > least)
    return ended


def recipes(words: Words) -> list[tuple[float, list[Part]]]:
    """The two likeliest, in that order, each with its chance. One with no parts says that it has no rule."""
    found: list[tuple[float, list[Part]]] = []
    for chance, unordered in _readings(words):
        is_beaten = found[1:] and all(chance < best for best, _ in found[:2])  # its slots can only lower it
        if is_beaten or sum(len(parts) for _, parts in found) >= _MOST_FILLED:
            break
        deeds, parts = sorted(unordered, key=Deed.place), list[Part]()
        for _ in deeds:
            share, part = filled(words, deeds, parts, {})
            chance, parts = chance * share, [*parts, part]
        # A deed that is told twice is still one deed.
        found.append((chance, list({str(it.as_twin(it.family)): it for it in parts}.values())))
    return sorted(found, key=lambda each: -each[0])[:2]


def _value(slots: Values, slot: str, values: Mapping[str, str]) -> tuple[float, str]:
    listed, total = list[str](), 1.0
    while len(listed) < _LONGEST_LIST:
        value, chance = next(iter(slots.choice(slot, values, listed).chances().items()))
        if not is_list(slot):
            return chance, value
        total *= chance
        if value == catalogue().slots[slot].default:
            break
        listed.append(value)
    return total, ",".join(listed) or catalogue().slots[slot].default


def filled(
    words: Words, deeds: Sequence[Deed], before: Sequence[Part], given: Mapping[str, str]
) -> tuple[float, Part]:
    """The likeliest part, with its chance, for the deed after those `before`. It keeps the `given` values."""
    slots, values, total = Values(words, deeds, before), dict[str, str](), 1.0
    for slot in slots_in_order(slots.family):
        if slot in given:
            values[slot] = given[slot]
        elif not Part(slots.family, values).is_idle(slot):
            chance, values[slot] = _value(slots, slot, values)
            total *= chance
    return total, as_best_twin(Part(slots.family, values), words.clues)


def as_best_twin(part: Part, clues: Clues) -> Part:
    """The pattern of its family whose presets it keeps, and whose name suits the idea."""

    def fit(id: str) -> float:
        pattern = catalogue().patterns[id]
        keeps = {slot: part.key(slot) == it.partition(":")[0] for slot, it in pattern.presets.items()}
        kept = sum(_TELLING.get(slot, (0.5, -0.5))[not it] for slot, it in keeps.items())
        is_foreign = bool(pattern.crafts) and clues.craft not in pattern.crafts
        return kept + 2 * clues.is_themed(id) - 2 * is_foreign + bool(pattern.signs)

    return part.as_twin(max(families()[part.family], key=fit))


def stock_in(clues: Clues) -> str | None:
    """The stock project that an idea retells. None of them is left to chance, or limited to once a battle."""
    text = clues.text
    if any(cue.name == "roll" or (cue.name == "often" and ":" in cue.value) for cue in clues.firm_cues):
        return None
    for id, mark in catalogue().stock.items():
        first, *others = (bool(compiled(theme).search(text)) for theme in mark.themes)
        if first and others.count(False) <= mark.spare:
            return id
    return None


def prepare() -> None:
    """Compiles the cues and loads the weights. That takes a second, for which no player should wait."""
    recipes(Words(clues_of(bundled_rulebook(), "", "+1 DMG", "forge")))
