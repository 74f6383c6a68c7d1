"""Picks the patterns that an idea is made of, and fills their slots from its words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.parsing.patterns.clues import BONUSES, Clue, Clues, value_in
from bot.parsing.patterns.settling import settled
from content.language.patterns import Pattern, catalogue, compiled
from content.language.recipes import MOST_PARTS, Part, option_of
from engine.effects.effect import Craft

_THEME, _CRAFT, _AGREED, _THROWN = 2, 1, 2.5, 1.5
"""What a pattern gains by a theme word, its craft, a preset that was said, and a supply of its own kind."""
_LOST, _WANTING = 4, 3
"""What it loses by a weighty cue that it has no slot for, and by a slot that it wants and was not given."""
_FRAME = ("when", "who", "made", "often", "price", "die")
_AIM = ("when", "whom", "lasts")
"""The slots whose first option is not "none"."""
_SCENERY = ("who", "whom", "element")
_RANKS = ("front", "first", "some_front", "our_front", "farthest")
_NEAR = 16
"""In characters."""


def clues_of(name: str, body: str, craft: Craft) -> Clues:
    """Of a simplified text, with one sign for each of its rules."""
    clues = Clues(name, body, craft)
    clues.signs = _rules_in(clues)
    return clues


def readings(clues: Clues, craft: Craft) -> Iterator[list[Part]]:
    """For each of the idea's rules, the patterns that it may be, the likeliest first."""
    signs = clues.signs
    earlier: tuple[Clue, Part] | None = None
    for sign in signs[:MOST_PARTS]:
        ids = [id for id, pattern in catalogue().patterns.items() if sign.name in pattern.signs]
        ranked = _ranked(clues, sign, ids, craft, earlier)
        if earlier and _is_one_status(earlier[1], ranked[0]):
            changes = {slot: ranked[0].value(slot) for slot in ("stat", "by")}
            ranked.insert(0, earlier[1].having(changes))
        earlier = (sign, ranked[0])
        yield ranked
    if not signs and (themed := by_theme(clues, craft)):
        yield themed


def _is_one_status(first: Part, second: Part) -> bool:
    """As in "+2 damage but -1 armour for three rounds"."""
    are_statuses = all(it.pattern.status and it.key("stat") for it in (first, second))
    return are_statuses and all(first.value(slot) == second.value(slot) for slot in ("when", "whom", "roll"))


def by_theme(clues: Clues, craft: Craft) -> list[Part]:
    """For an idea with no sign: whatever its words are about."""
    ids = [id for id, it in catalogue().patterns.items() if _themes(it, clues) and "summon" not in it.signs]
    return _ranked(clues, _nowhere(clues), ids, craft, None)


def refilled(clues: Clues, id: str, craft: Craft, parts: Sequence[Part], place: int) -> Part:
    """A pattern that was picked by hand, filled from the words and from the part whose place it takes."""
    pattern = catalogue().patterns[id]
    own = [it for it in clues.signs[min(place, len(clues.signs)) :] if it.name in pattern.signs]
    if own:
        said = _said(clues, own[0], pattern)
    elif parts[place:] or not parts:
        said = _said(clues, next(iter(clues.signs[place:]), _nowhere(clues)), pattern)
    else:  # one more rule at the same moment, such as another face of the die
        said = {slot: parts[-1].value(slot) for slot in _FRAME if "when" in parts[-1].pattern.slots}
        said = said if pattern.presets.get("when") == parts[-1].pattern.presets.get("when") else {}
    for part in parts[place : place + 1]:
        said |= part.values
    # The pattern was picked for its moment, and whom it strikes goes with that.
    if parts[place:] and said.get("when", pattern.presets.get("when")) != pattern.presets.get("when"):
        said = {slot: value for slot, value in said.items() if slot not in ("when", "whom")}
    return settled(Part(id), {slot: it for slot, it in said.items() if _suits(pattern, slot, it)}, craft)


def _nowhere(clues: Clues) -> Clue:
    return Clue("", len(clues.text), len(clues.text))


def _rules_in(clues: Clues) -> list[Clue]:
    """A stat block comes first, and a deed that is named twice is one deed."""
    signs, patterns = list(clues.signs), catalogue().patterns.values()
    for pattern in patterns:
        if pattern.block and (own := [it for it in signs if it.name in pattern.signs]):
            taken = [it for it in signs if it.name in (*pattern.signs, *pattern.absorbs)]
            filled = {slot: value for it in reversed(taken) for slot, value in it.filled.items()}
            signs = [replace(own[-1], filled=filled), *(it for it in signs if it not in taken)]
    kept: list[Clue] = []
    for sign in signs:
        is_repeated = any(it.name == sign.name and not sign.filled for it in kept)
        kept += [] if is_repeated or _is_aside(clues, sign) else [sign]
    return kept


def _is_aside(clues: Clues, sign: Clue) -> bool:
    """In "they get stuck and take 1d6", the words with no number only tell how it looks."""
    others = [it for it in clues.signs if it.name != sign.name]
    if (
        sign.filled
        or not others
        or any(it.block for it in catalogue().patterns.values() if sign.name in it.signs)
    ):
        return False
    own = [it for it in clues.cues if clues.sentence(it) == clues.sentence(sign) and it.name not in _SCENERY]
    if sign.name not in catalogue().figurative:
        measured = {clues.sentence(it) for it in others if it.filled}
        return (
            bool(measured) and not own and clues.sentence(sign) not in measured and sign.name != "steadfast"
        )
    is_measured = any(
        (it.name == "roll" or it.value.startswith("rounds:")) and abs(it.start - sign.end) < _NEAR
        for it in own
    )
    is_outdone = any(it.filled or it.name not in catalogue().figurative for it in others)
    return is_outdone and (
        sign.name == "poison" or not is_measured or any(it.name == "stun" for it in others)
    )


def _ranked(
    clues: Clues, sign: Clue, ids: list[str], craft: Craft, earlier: tuple[Clue, Part] | None
) -> list[Part]:
    scored = []
    for id in ids:
        pattern = catalogue().patterns[id]
        said = _said(clues, sign, pattern)
        if earlier:
            said = _following(clues, sign, said, pattern, *earlier)
        if said.get("rounds") == "later":
            del said["rounds"]
        is_amiss = pattern.friendly and sign.name == "malus" and _is_at_enemies(clues, sign)
        scored.append(
            (_fit(pattern, said, clues, craft) - _WANTING * is_amiss, settled(Part(id), said, craft))
        )
    return [part for _, part in sorted(scored, key=lambda each: -each[0])]


def _is_at_enemies(clues: Clues, sign: Clue) -> bool:
    whom = next((it for it in clues.around(sign) if it.name == "whom"), None)
    return bool(whom and option_of("whom", whom.value)[0].hostile)


def _themes(pattern: Pattern, clues: Clues) -> bool:
    return bool(pattern.themes and compiled(pattern.themes).search(clues.text))


def _fit(pattern: Pattern, said: Mapping[str, str], clues: Clues, craft: Craft) -> float:
    slots = catalogue().slots
    lost = sum(slots[slot].weighty and slot not in pattern.slots for slot in said)
    agreed = sum(said.get(slot, "").partition(":")[0] == pattern.presets.get(slot) for slot in ("when",))
    is_aimed = "whom" in said and "whom" in pattern.presets
    is_aimed = is_aimed and (said["whom"] in ("foe", "self")) == (pattern.presets["whom"] in ("foe", "self"))
    has_supply = "made" in pattern.presets and said.get("made", "").startswith(("daily", "slow"))
    gains = _THEME * _themes(pattern, clues) + _CRAFT * (craft in pattern.crafts) + _AGREED * agreed
    gains += _THROWN * (has_supply and _themes(pattern, clues))
    is_wanting = bool(pattern.wants) and not any(set(each.split()) <= said.keys() for each in pattern.wants)
    is_misplaced = "made" in pattern.presets and craft not in pattern.crafts and not has_supply
    differs = "when" in said and "when" in pattern.presets and not agreed
    losses = _LOST * (lost + is_misplaced) + _WANTING * is_wanting + differs
    return pattern.weight + gains + (is_aimed + has_supply) / 2 - losses


def _said(clues: Clues, sign: Clue, pattern: Pattern) -> dict[str, str]:
    """What the words put in each slot, as this pattern takes them."""
    said = dict(sign.filled)
    cues = clues.cues if pattern.block else clues.around(sign)
    # A smith works on weapons, whichever creatures the story tells of.
    for cue in sorted(cues, key=lambda it: clues.craft == "forge" and it.name == "who" and "kin" in it.value):
        value = cue.read_by(pattern)
        if value and cue.name not in said and _suits(pattern, cue.name, value):
            said[cue.name] = value
    if said.get("whom", "").partition(":")[0] in _RANKS and said.get("only") in ("front", "rear"):
        del said["only"]  # the rank was the victim's
    if "per" in said:  # "for each" stood for both
        said.pop("stacks", None)
    for slot in pattern.slots:
        if catalogue().slots[slot].reach == "block" and (found := value_in(slot, clues.text)):
            said.setdefault(slot, found)
    return said


def _suits(pattern: Pattern, slot: str, value: str) -> bool:
    option = option_of(slot, value)[0]
    if slot == "whom":
        return option.hostile != pattern.friendly
    return not (option.passive and "when" in pattern.slots)


def _following(
    clues: Clues, sign: Clue, said: dict[str, str], pattern: Pattern, before: Clue, part: Part
) -> dict[str, str]:
    """A later rule goes on from the one before it: "then", "but also", the next face of the die."""
    if said.get("rounds") == "later" and part.key("rounds") == "first":
        return said | {"rounds": f"after:{part.value('rounds').partition(':')[2]}"}
    if part.pattern.block:
        return {slot: value for slot, value in said.items() if slot not in ("who", "made")}
    is_passive = sign.name in BONUSES and "lasts" not in said
    goes_on = clues.sentence(sign) == clues.sentence(before) and not clues.is_contrasted(before, sign)
    shares_status = sign.name in BONUSES and before.name in BONUSES and part.pattern.status
    is_side_effect = part.key("when") in ("action", "use", "turn", "turn_end", "every") and not is_passive
    if "when" not in part.pattern.slots or said.get("when", part.value("when")) != part.value("when"):
        return said
    if not (shares_status or is_side_effect or (goes_on and (not is_passive or sign.name == "malus"))):
        return said
    kept = [*_FRAME, *(["lasts", "stacks"] if shares_status else []), *(["roll"] if goes_on else [])]
    if shares_status or part.pattern.friendly == pattern.friendly:
        kept.append("whom")
    held = {slot: part.value(slot) for slot in kept if slot in part.pattern.slots and slot != "die"}
    return {
        slot: it for slot, it in held.items() if it != catalogue().slots[slot].default or slot in _AIM
    } | said


def stock_in(clues: Clues) -> str | None:
    """The stock project that an idea retells. None of them is left to chance, or limited to once a battle."""
    text = clues.text
    if any(cue.name == "roll" or (cue.name == "often" and ":" in cue.value) for cue in clues.cues):
        return None
    for id, mark in catalogue().stock.items():
        first, *others = (bool(compiled(theme).search(text)) for theme in mark.themes)
        if first and others.count(False) <= mark.spare:
            return id
    return None
