"""Writes the parts of a new creature's stat block that are more than a slot's own text."""

from collections.abc import Mapping

from content.language.recipes import Part
from engine.motivation import Currency
from engine.rulebook import Rulebook
from engine.species import Species

_COUNTS = {"one": 1, "two": 2, "three": 3}
_INHERITED = ("tier", "hp", "armor", "size", "weapon", "prefers", "temperament", "discipline")


def texts(part: Part, own: Mapping[str, str]) -> dict[str, str]:
    """By slot, from the slots' own texts. The currencies that were not named come after those that were."""
    named = [it for it in part.value("prefers").split(",") if it in tuple(Currency)]
    return {
        "prefers": " ".join(dict.fromkeys([*named, *Currency])),
        "bite": _bite(part.value("bite")),
        "parents": _stitching(part.value("parents"), own.get("pace", "")),
        "draws": _lure(own["draws"], part.value("blows")) if part.key("draws") not in ("", "none") else "",
    }


def _stitching(value: str, limit: str) -> str:
    """Each one is made by a rite, which uses up its parents."""
    count, _, kinds = value.partition(":")
    cost = ", ".join(f"{_COUNTS.get(count)} victims where #{it}" for it in kinds.split("+"))
    return (
        f", not for hire\n\nwhen: use; for: Dungeon; cost: {cost}{limit}; then: recruit #brood"
        if kinds
        else ""
    )


def _lure(whose: str, blows: str) -> str:
    """Enemies who pass the test go for it, until they have made so many attacks in a round or a battle."""
    period, _, most = blows.partition(":")
    tests = " and ".join(filter(None, [whose, most and f"counter #drawn below {most}"]))
    head = f"for: enemies; if: {tests}" if tests else "for: enemies"
    rule = f"{head}; when: aiming; to: nearest object where #brood; then: aim at chosen"
    if not most:
        return rule
    counter = f"counter: #drawn ru «отвлечённые атаки» en «attacks drawn», per {period}"
    return f"{counter}\n\n{rule}\n\n{head}; when: attack begins; then: counter #drawn +1"


def _bite(value: str) -> str:
    """An attack has one damage die, so any others are dealt after the hit."""
    count, is_rolled, rest = value.partition(":")[2].partition("d")
    if not is_rolled:
        return ""
    sides, *bonus = rest.replace("+", " +").replace("-", " -").split()
    steps = ", ".join([f"damage die = {sides}", *(f"damage {it}" for it in bonus)])
    more = f"\nwhen: after a hit; then: deal target {int(count) - 1}d{sides} damage" if int(count) > 1 else ""
    return f"when: always; then: {steps}{more}"


def with_likeness(species: Species, part: Part, rules: Rulebook) -> Species:
    """With the figures and traits of the species that it is a breed of, if any."""
    if part.key("model") != "like" or not (
        model := rules.creatures.get(part.value("model").partition(":")[2])
    ):
        return species
    unsaid = {field: getattr(model, field) for field in _INHERITED}
    unsaid["cost"] = model.cost if part.key("need") == "usual" else species.cost
    gifts = {"traits": tuple(dict.fromkeys((*model.traits, *species.traits))), "tags": model.tags}
    return species.model_copy(update=unsaid | gifts)


def with_tastes(species: Species, part: Part, rules: Rulebook) -> Species:
    """With the preferences of the species that it was likened to, if any."""
    model = rules.creatures.get(part.value("prefers").partition(":")[2]) if part.key("prefers") else None
    return species.model_copy(update={"prefers": model.prefers}) if model else species
