"""Fills a pattern's slots from the cues that are tied to its sign, and from the rule before it."""

from collections.abc import Sequence
from itertools import pairwise

from bot.parsing.patterns.clues import BONUSES, Clue, Clues, value_in
from bot.parsing.patterns.settling import reread
from bot.parsing.patterns.ties import cues_of
from content.language.patterns import Pattern, catalogue, compiled
from content.language.recipes import EITHER, Part, option_of

FRAME = ("when", "who", "made", "often", "price", "die", "aim")
"""The slots that the deeds of one rule have in common."""
_TELLING = ("when", "whom", "lasts", "made")
"""The slots whose first option says something too."""
_EXEMPTING = (("only", "not_kin"), ("only", "not_armed"), ("against", "shooters"))
_MOST_JOINED = 3


def said_of(clues: Clues, sign: Clue, id: str) -> dict[str, str]:
    """What the words put in each slot, as this pattern takes them."""
    pattern = catalogue().patterns[id]
    cues = list(clues.cues) if pattern.block else cues_of(clues, sign)
    # A smith works on weapons, whichever creatures the story tells of.
    arms = (it for it in cues if it.name == "who" and it.key in ("weapon", "shooters"))
    if clues.craft == "forge" and any(clues.sentence(it) <= clues.sentence(sign) for it in arms):
        cues.sort(key=lambda it: it.name == "who" and "kin" in it.value)
    cues = [it for it in cues if (value := it.read_by(pattern)) and suits(pattern, it.name, value)]
    said = dict(sign.filled)
    cues = _without_victims_words(_without_the_exempt(cues), pattern)
    for slot in dict.fromkeys(it.name for it in cues if it.name not in said):
        picked = _picked(clues, sign, [it for it in cues if it.name == slot])
        said[slot] = ",".join(dict.fromkeys(it.read_by(pattern) or "" for it in picked))
        said[slot] += f",{EITHER}" if _are_alternatives(clues, picked) else ""
    said |= _wielders(clues, sign, cues, said)
    for slot in pattern.slots:
        if catalogue().slots[slot].reach == "block" and (found := value_in(slot, clues.text)):
            said.setdefault(slot, found)
    return reread(id, said, clues.craft)


def _are_alternatives(clues: Clues, picked: Sequence[Clue]) -> bool:
    spans = pairwise(sorted(picked, key=lambda it: it.start))
    gaps = [clues.text[first.end : second.start].split() for first, second in spans]
    return bool(gaps) and all({"или", "либо", "or"} & {*gap} for gap in gaps)


def suits(pattern: Pattern, slot: str, value: str) -> bool:
    option = option_of(slot, value.partition(",")[0])[0]
    if slot == "whom":
        return option.hostile != pattern.friendly
    return not (option.passive and "when" in pattern.slots)


def _without_the_exempt(cues: list[Clue]) -> list[Clue]:
    """Those whom the rule leaves out, or guards against, do not hold it."""
    exempt = [it for it in cues if (it.name, it.key) in _EXEMPTING]
    return [it for it in cues if it.name != "who" or it.key == "lord" or not any(map(it.overlaps, exempt))]


def _wielders(clues: Clues, sign: Clue, cues: list[Clue], said: dict[str, str]) -> dict[str, str]:
    """Axes "for orcs" are the orcs', whatever the rulebook arms them with. "Only for orcs" is a condition."""
    if not said.get("who", "").startswith("weapon") or clues.craft not in ("forge", "enchant"):
        return {}
    others = [it for it in cues if it.name in ("only", "against", "whom")]
    for cue in (it for it in cues if (it.name, it.key) == ("who", "kin")):
        if any(map(cue.overlaps, others)):
            continue
        if clues.text[: cue.start].endswith(("только ", "только для ", "только у ")):
            return {"only": ",".join(filter(None, [said.get("only"), cue.value]))}
        is_named_ahead = clues.sentence(cue) in (0, clues.sentence(sign)) and cue.start < sign.start
        rest = clues.text[cue.end :]
        if is_named_ahead or rest.startswith(" W_") or compiled("(им | для них) W_<id>").search(rest):
            return {"who": cue.value}
    return {}


def _without_victims_words(cues: list[Clue], pattern: Pattern) -> list[Clue]:
    """In "to the archers in the first rank", neither the archers nor the rank are the doer's."""
    conditions = [it for it in cues if it.name == "against"] if pattern.friendly else []
    cues = [it for it in cues if it.name != "whom" or not any(map(it.overlaps, conditions))]
    whom = next((it for it in cues if it.name == "whom"), None)
    if not whom or "whom" not in pattern.slots:
        return cues
    moments = (option_of("when", it.value)[0] for it in cues if it.name == "when")
    is_armed = any(it.name == "who" and it.value.startswith("weapon") for it in cues)
    has_opponent = next((it.foe == "target" or bool(it.if_) for it in moments), is_armed)
    is_afterthought = whom.key == "picked" and any(it.value == "hit" and it.start < whom.start for it in cues)
    if (whom.is_hint or is_afterthought) and has_opponent:  # "swords stun enemies" means those that they hit
        return [it for it in cues if it.name != "whom"]
    slots = ("only",) if pattern.friendly else ("only", "who")
    return [it for it in cues if not (it.overlaps(whom) and (it.name in slots or _repeats(it, whom)))]


def _repeats(cue: Clue, whom: Clue) -> bool:
    return cue.name == "against" and cue.value in whom.value


def _picked(clues: Clues, sign: Clue, cues: Sequence[Clue]) -> list[Clue]:
    """The likeliest cue of one slot, or one that beats it. Conditions that stand with it are joined to it."""
    first, slot = cues[0], catalogue().slots[cues[0].name]
    firm = [it for it in cues if not it.is_hint]
    first = next((it for it in firm if first.key in slot.options[it.key].beats), first)
    picked = {first.key: first}
    for cue in firm if slot.joins else ():
        is_near = clues.sentence(cue) >= clues.sentence(sign) and not first.is_hint
        is_apart = any(cue.key in slot.options[key].beats for key in picked)
        nearest = min(sign, first, key=lambda it: abs(it.start - cue.start))
        low, high = sorted((cue.start, nearest.start))
        if is_near and not is_apart and not any(low < it.start < high for it in clues.signs):
            picked.setdefault(cue.key, cue)
    return list(picked.values())[:_MOST_JOINED]


def following(
    clues: Clues, sign: Clue, said: dict[str, str], pattern: Pattern, before: Clue, part: Part
) -> dict[str, str]:
    """A later rule goes on from the one before it: "then", "but also", the next face of the die."""
    if said.get("rounds") == "later" and part.key("rounds") == "first":
        return said | {"rounds": f"after:{part.value('rounds').partition(':')[2]}"}
    if said.get("against") == "rest" and part.key("against") == "kind":
        said = said | {"against": part.value("against").replace("kind:", "except:")}
    if (part.key("only"), said.get("only")) == ("outnumbered", "swamped") and sign.name == "boon":
        sizes = [it.partition(":+")[2] for it in (part.value("by"), said["by"])]
        if said["stat"] == part.key("stat") and all(map(str.isdecimal, sizes)):  # "+1, and at two to one +2"
            said = said | {"by": f"n:{int(sizes[1]) - int(sizes[0]):+}"}
    if "roll" in said and part.key("die") == "hit":
        said = {"die": "hit"} | said
    if part.pattern.block:
        return {
            slot: value
            for slot, value in said.items()
            if slot not in ("who", "made") and (slot != "price" or "crew" not in value)
        }
    is_passive = sign.name in BONUSES and "lasts" not in said
    goes_on = clues.sentence(sign) == clues.sentence(before) and not clues.is_contrasted(before, sign)
    shares_status = sign.name in BONUSES and before.name in BONUSES and part.pattern.status
    is_side_effect = part.key("when") in ("action", "use", "turn", "turn_end", "every") and not is_passive
    is_side_effect |= "roll" in said and part.key("roll") == "faces" and clues.craft == "ritual"
    if "when" not in part.pattern.slots or said.get("when", part.value("when")) != part.value("when"):
        return said
    if not (shares_status or is_side_effect or (goes_on and (not is_passive or sign.name == "malus"))):
        return said
    kept = [*FRAME, *(["lasts", "stacks"] if shares_status else []), *(["only"] if is_side_effect else [])]
    if goes_on or (is_side_effect and not clues.is_contrasted(before, sign)):
        kept.append("roll")
    if shares_status or part.pattern.friendly == pattern.friendly:
        kept.append("whom")
    held = {slot: part.value(slot) for slot in kept if slot in part.pattern.slots and slot != "die"}
    return {
        slot: it for slot, it in held.items() if it != catalogue().slots[slot].default or slot in _TELLING
    } | said
