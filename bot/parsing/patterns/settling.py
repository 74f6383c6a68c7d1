"""Completes a pattern's slots with what goes without saying."""

from collections.abc import Mapping
from string import Template

from content.language.patterns import Usual, catalogue
from content.language.recipes import Part, is_value
from engine.effects.effect import Craft


def _applies(rule: Usual, known: Mapping[str, str], said: Mapping[str, str]) -> bool:
    return all(
        known.get(name, "").partition(":")[0] in {*wanted} - {"any"}
        or ("any" if name in said else "unsaid") in wanted
        for name, wanted in rule.if_.items()
    )


def reread(id: str, said: Mapping[str, str], craft: Craft) -> dict[str, str]:
    """What was said, as it is meant where several cues meet."""
    values, pattern = dict(said), catalogue().patterns[id]
    facts = {"craft": craft, "pattern": id, "lays": "status" if pattern.status else ""}
    facts["side"] = "ours" if pattern.friendly else "theirs"
    for rule in catalogue().rereadings:
        if _applies(rule, values | facts, values):
            blanks = {slot: value.partition(":")[2] for slot, value in values.items()}
            values |= {slot: Template(value).substitute(blanks) for slot, value in rule.then.items()}
            values = {slot: value for slot, value in values.items() if value}
    step = values.get("by", "").lstrip("n:+-")
    if "cap" in said and values.get("stacks", "").startswith("upto") and step.isdecimal() and int(step):
        values["stacks"] = f"upto:{int(said['cap'].partition(':')[2]) // int(step)}"  # the cap was the sum's
    return values


def settled(part: Part, said: Mapping[str, str], craft: Craft) -> Part:
    """With what was said, and what then goes without saying."""
    said = {slot: value for slot, value in said.items() if is_value(slot, value)}
    values = dict(said)
    known = {slot: part.value(slot) for slot in part.pattern.slots} | {"craft": craft, "pattern": part.id}
    for usual in catalogue().usual:
        if _applies(usual, known | {slot: it for slot, it in values.items() if slot in known}, said):
            values |= {slot: value for slot, value in usual.then.items() if slot not in said}
    if "when" in part.pattern.slots:
        values.setdefault("when", part.value("when"))
    part = part.having(reread(part.id, values, craft))
    if part.key("roll") == "faces":
        part = _with_die(part, said.get("die"))
    return Part(part.id, {slot: it for slot, it in part.values.items() if it != Part(part.id).value(slot)})


def _with_die(part: Part, said: str | None) -> Part:
    """A six in the midst of a blow is on its damage die, and a twenty or a fumble on its die to hit."""
    moment, faces = part.pattern.when or part.key("when"), part.value("roll").partition(":")[2]
    low, top = int(faces.rstrip("+").partition("-")[0]), int(faces.rstrip("+").rpartition("-")[2])
    moment = "hit" if moment in ("after a hit", "third_hit", "instead") else moment
    is_fumble = low == 1 and (moment != "hit" or part.pattern.friendly)
    if moment in ("hit", "miss", "dodged", "hit rolled") and (said == "own:20" or (not said and is_fumble)):
        die = "hit"
    elif moment == "hit":
        die = said or ("hit" if top > 6 else "damage")
    else:
        die = said or ("own:20" if top > 6 else "own:6")
    is_a_miss = die == "hit" and low == 1 and part.key("when") == "hit"
    return part.having({"die": die} | ({"when": "miss"} if is_a_miss else {}))
