"""One form for recipes that make the same rule, so that a guess can be set against its label."""

from content.language.patterns import catalogue
from content.language.recipes import Part
from tests.ideas.lessons import plain

_SAME_RULE = [
    (("crit", {}), ("double", {})),
    (("flurry", {}), ("bonus", {"stat": "attacks"})),
    (("more_dice", {"amount": "n:1"}), ("bonus", {"stat": "dice"})),
    (("graft", {"traits": "trait:incorporeal_attack"}), ("ghost", {})),
    (("sting", {"when": "foe_steps", "whom": "foe"}), ("strewn", {})),
    (
        ("income", {"when": "after", "per": "slain", "cap": "none", "batch": "one"}),
        ("income", {"when": "kill", "per": "none"}),
    ),
    (
        ("income", {"when": "after", "per": "fallen", "cap": "none", "batch": "one"}),
        ("income", {"when": "death", "per": "none"}),
    ),
]
"""A family with some values, and another way to say the same."""
_SAME_VALUE = {"when ally_dies": "death", "who shooters": "weapon:bow", "whom nearest": "first"}
_TO_ALL = ("victory", "after", "before", "use", "every", "turn")


def _restated(part):
    values = {slot: part.value(slot) for slot in part.pattern.slots}
    for (family, held), (other, changes) in _SAME_RULE:
        if part.family == family and held.items() <= values.items():
            kept = {slot: it for slot, it in values.items() if slot not in held}
            return Part(other).having(kept | changes)
    return part


def _values(part):
    values = {
        slot: _SAME_VALUE.get(f"{slot} {part.value(slot)}", part.value(slot)) for slot in part.pattern.slots
    }
    moment, whom = part.key("when"), values.get("whom")
    values = {slot: it for slot, it in values.items() if not part.is_idle(slot)}
    if moment in _TO_ALL and whom == "allies":
        values["whom"] = "self"
    if moment in _TO_ALL and part.key("whom") == "kind":
        values |= {"who": whom.replace("kind:", "kin:"), "whom": "self"}
    if moment == "action" and whom in ("foe", "first"):  # the text seldom says which one enemy
        values["whom"] = "picked"
    if moment == "melee" and values.get("against") == "melee":
        values["against"] = catalogue().slots["against"].default
    return tuple(sorted((slot, tuple(sorted(map(plain, it.split(","))))) for slot, it in values.items()))


def canonical(parts):
    return sorted((it.family, _values(it)) for it in map(_restated, parts))
