"""Tells what a part holds because its moment or its roll implies it, so that it goes when those change."""

from collections.abc import Mapping

from bot.parsing.patterns.settling import settled
from bot.views.projects.slots import CAUSES
from content.language.recipes import Part
from engine.effects.effect import Craft

_IMPLIED = ("who", "often", "die")


def _implied(part: Part, craft: Craft) -> dict[str, str]:
    causes = {slot: part.value(slot) for slot in CAUSES if part.key(slot) not in ("", "none", "any")}
    return {slot: it for slot, it in settled(Part(part.id), causes, craft).values.items() if slot in _IMPLIED}


def outright(part: Part, craft: Craft) -> dict[str, str]:
    """Its values, less those that would go without saying."""
    implied = _implied(part, craft)
    return {slot: it for slot, it in part.values.items() if implied.get(slot) != it}


def changed(part: Part, values: Mapping[str, str], craft: Craft) -> Part:
    if values.keys().isdisjoint(CAUSES):
        return part.having(values)
    own = Part(part.id, outright(part, craft)).having(values)
    return own.having(_implied(own, craft) | dict(own.values))
