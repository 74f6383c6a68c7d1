"""Completes a pattern's slots with what goes without saying."""

from collections.abc import Mapping

from content.language.patterns import catalogue
from content.language.recipes import Part
from engine.effects.effect import Craft

_IDLE_WITH = {
    ("when", "every"): ("often", "turns"),
    ("when", "turn"): ("often", "turn"),
    ("when", "kill"): ("per", "slain"),
    ("when", "ally_dies"): ("per", "fallen"),
    ("when", "death"): ("per", "fallen"),
}
"""Pairs of options that the same words stand for. The first makes the second idle."""


def settled(part: Part, said: Mapping[str, str], craft: Craft) -> Part:
    """With what was said, and what then goes without saying."""
    said = {slot: value for slot, value in said.items() if value != "later"}
    if said.get("when", "").startswith(("turn", "every")) and "often" in said and "price" in said:
        said["when"] = "use"  # "once a turn" is a limit on what has a price
    if "per" in said and said.get("often", "").startswith("battle") and said.get("when") != "kill":
        said["cap"] = said.pop("often").replace(
            "battle", "n"
        )  # what is counted up comes once a battle anyway
    part = part.having(said)
    for (slot, key), (idle_slot, idle) in _IDLE_WITH.items():
        if part.key(slot) == key and part.key(idle_slot) == idle:
            part = Part(part.id, {it: value for it, value in part.values.items() if it != idle_slot})
    for usual in catalogue().usual:
        known = {"craft": craft, "pattern": part.id}
        if all(
            known.get(name, name in catalogue().slots and part.key(name)) in wanted
            or (name not in known and ("any" if name in said else "unsaid") in wanted)
            for name, wanted in usual.if_.items()
        ):
            part = part.having({slot: value for slot, value in usual.then.items() if slot not in said})
    if part.key("when") == "before" and said.get("rounds", "").startswith("first") and part.key("lasts"):
        part = part.having({"lasts": said["rounds"].replace("first", "rounds"), "rounds": "any"})
    is_recurring = part.key("rounds") not in ("", "any", "first") or part.key("often") in ("round", "rounds")
    if part.key("when") == "before" and is_recurring:
        part = part.having({"when": "round"})
    if part.key("roll") == "faces" and "die" not in said:
        part = part.having({"die": _usual_die(part)})
    return Part(part.id, {slot: it for slot, it in part.values.items() if it != Part(part.id).value(slot)})


def _usual_die(part: Part) -> str:
    """A six in the midst of a blow is on its damage die, and a twenty or a fumble on its die to hit."""
    moment, faces = part.pattern.when or part.key("when"), part.value("roll").partition(":")[2]
    if moment in ("miss", "dodged") and faces.partition("-")[0] == "1":
        return "hit"
    is_high = int(faces.rstrip("+").rpartition("-")[2]) > 6
    if moment == "hit":
        return "hit" if is_high else "damage"
    return "own:20" if is_high else "own:6"
