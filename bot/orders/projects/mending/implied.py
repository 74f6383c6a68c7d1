"""Tells what a part holds because its moment or its roll implies it, so that it goes when those change."""

from collections.abc import Mapping

from content.language.patterns import catalogue
from content.language.recipes import Part
from engine.effects.effect import Craft


def _implied(part: Part, craft: Craft) -> dict[str, str]:
    facts = {slot: part.key(slot) for slot in ("when", "made", "roll")} | {"craft": craft}
    rules = (it for it in catalogue().implied if all(facts[name] in keys for name, keys in it.if_.items()))
    found = {slot: value for it in rules for slot, value in it.then.items()}
    if facts["roll"] == "faces":
        found["die"] = _die(part)
    return {slot: value for slot, value in found.items() if slot in part.pattern.slots}


def _die(part: Part) -> str:
    """A six in the midst of a blow is on its damage die, and a twenty or a fumble on its die to hit."""
    moment = part.pattern.when or part.key("when")
    is_high = int(part.value("roll").rstrip("+").replace(":", "-").rpartition("-")[2]) > 6
    if moment in ("hit", "after a hit", "instead"):
        return "hit" if is_high else "damage"
    return "hit" if moment in ("miss", "dodged", "hit rolled") else "own:20" if is_high else "own:6"


def outright(part: Part, craft: Craft) -> dict[str, str]:
    """Its values, less those that would go without saying."""
    implied = _implied(part, craft)
    return {slot: it for slot, it in part.values.items() if implied.get(slot) != it}


def completed(part: Part, craft: Craft) -> Part:
    return part.having(_implied(part, craft) | dict(part.values))


def changed(part: Part, values: Mapping[str, str], craft: Craft) -> Part:
    new = part.having(values)
    if _implied(new, craft) == _implied(part, craft):
        return new
    return completed(Part(part.id, outright(part, craft)).having(values), craft)
