"""Tells what a part holds because its moment or its roll implies it, so that it goes when those change."""

from collections.abc import Mapping

from bot.parsing.patterns.settling import settled
from content.language.recipes import Part
from engine.effects.effect import Craft

_CAUSES = ("when", "roll", "made")
_IMPLIED = ("who", "often", "die")


def outright(part: Part, craft: Craft) -> dict[str, str]:
    """Its values, less those that would go without saying."""
    causes = {slot: part.value(slot) for slot in _CAUSES if slot in part.pattern.slots}
    usual = settled(Part(part.id), causes, craft).values
    return {slot: it for slot, it in part.values.items() if slot not in _IMPLIED or usual.get(slot) != it}


def changed(part: Part, values: Mapping[str, str], craft: Craft) -> Part:
    if values.keys().isdisjoint(_CAUSES):
        return part.having(values)
    own = Part(part.id, outright(part, craft)).having(values)
    causes = {slot: own.value(slot) for slot in _CAUSES if slot in part.pattern.slots}
    usual = settled(Part(part.id), causes, craft).values
    return own.having({slot: it for slot, it in usual.items() if slot in _IMPLIED and slot not in own.values})
