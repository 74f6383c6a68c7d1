"""Writes the parts of a new creature's stat block that are more than a slot's own text."""

from content.language.recipes import Part
from engine.motivation import Currency
from engine.rulebook import Rulebook
from engine.species import Species

_COUNTS = {"one": 1, "two": 2, "three": 3}


def texts(part: Part) -> dict[str, str]:
    """By slot. The currencies that were not named come after those that were."""
    named = [it for it in part.value("prefers").split(",") if it in tuple(Currency)]
    return {
        "prefers": " ".join(dict.fromkeys([*named, *Currency])),
        "bite": _bite(part.value("bite")),
        "parents": _stitching(part.value("parents")),
    }


def _stitching(value: str) -> str:
    """Each one is made by a rite, which uses up its parents."""
    count, _, kinds = value.partition(":")
    cost = ", ".join(f"{_COUNTS.get(count)} victims where #{it}" for it in kinds.split("+"))
    return f", not for hire\n\nwhen: use; for: Dungeon; cost: {cost}; then: recruit #brood" if kinds else ""


def _bite(value: str) -> str:
    """An attack has one damage die, so any others are dealt after the hit."""
    count, is_rolled, rest = value.partition(":")[2].partition("d")
    if not is_rolled:
        return ""
    sides, *bonus = rest.replace("+", " +").replace("-", " -").split()
    steps = ", ".join([f"damage die = {sides}", *(f"damage {it}" for it in bonus)])
    more = f"\nwhen: after a hit; then: deal target {int(count) - 1}d{sides} damage" if int(count) > 1 else ""
    return f"when: always; then: {steps}{more}"


def with_tastes(species: Species, part: Part, rules: Rulebook) -> Species:
    """With the preferences of the species that it was likened to, if any."""
    model = rules.creatures.get(part.value("prefers").partition(":")[2]) if part.key("prefers") else None
    return species.model_copy(update={"prefers": model.prefers}) if model else species
