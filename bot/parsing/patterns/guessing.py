"""Picks the patterns that an idea is made of, one for each of its signs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.parsing.patterns import camp
from bot.parsing.patterns.bargain import Bargain
from bot.parsing.patterns.clues import BONUSES, SCENERY, Clue, Clues, block_cues
from bot.parsing.patterns.filling import FRAME, following, said_of, suits
from bot.parsing.patterns.implied import implied_parts
from bot.parsing.patterns.settling import settled
from bot.parsing.patterns.ties import cues_of
from content.language.patterns import Pattern, catalogue, compiled
from content.language.recipes import MOST_PARTS, Part, option_of
from engine.effects.effect import Craft

_THEME, _CRAFT, _AGREED, _THROWN = 2, 1, 2.5, 1.5
"""What a pattern gains by a theme word, its craft, a preset that was said, and a supply of its own kind."""
_ALIKE = 2
"""And by being done to the same side as the deed before it."""
_LOST, _WANTING = 4, 3
"""What it loses by a weighty cue that it has no slot for, and by a slot that it wants and was not given."""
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
    taken: list[Part] = []
    for sign in signs[:MOST_PARTS]:
        if any(sign.name in it.pattern.absorbs for it in taken if not it.pattern.camp):
            continue
        ids = [id for id, pattern in catalogue().patterns.items() if _is_sign_of(sign, pattern)]
        if not (ranked := _ranked(clues, sign, camp.possible(clues, ids, taken), craft, earlier)):
            continue
        if earlier and _is_one_status(earlier[1], ranked[0]):
            changes = {slot: ranked[0].value(slot) for slot in ("stat", "by")}
            ranked.insert(0, earlier[1].having(changes))
        earlier = (sign, ranked[0])
        taken.append(ranked[0])
        yield ranked
    yield from ([it] for it in implied_parts(clues, taken))
    if not signs and (themed := by_theme(clues, craft)):
        yield themed


def _is_sign_of(sign: Clue, pattern: Pattern) -> bool:
    """A preset for a slot that the pattern lacks is what the sign must say there."""
    fixed = (slot for slot in sign.filled if slot in pattern.presets and slot not in pattern.slots)
    return sign.name in pattern.signs and all(sign.filled[it] == pattern.presets[it] for it in fixed)


def _is_one_status(first: Part, second: Part) -> bool:
    """As in "+2 damage but -1 armour for three rounds"."""
    are_statuses = all(
        it.pattern.status and it.key("stat") and not it.pattern.follows for it in (first, second)
    )
    return are_statuses and all(first.value(slot) == second.value(slot) for slot in ("when", "whom", "roll"))


def by_theme(clues: Clues, craft: Craft) -> list[Part]:
    """For an idea with no sign: whatever its words are about."""
    themed = {id: it for id, it in catalogue().patterns.items() if _themes(it, clues)}
    ids = [id for id, it in themed.items() if "summon" not in it.signs and "made" not in it.wants]
    return _ranked(clues, _nowhere(clues), ids, craft, None)


def refilled(clues: Clues, id: str, craft: Craft, parts: Sequence[Part], place: int) -> Part:
    """A pattern that was picked by hand, filled from the words and from the part whose place it takes."""
    pattern = catalogue().patterns[id]
    own = [it for it in clues.signs[min(place, len(clues.signs)) :] if it.name in pattern.signs]
    if own:
        said = said_of(clues, own[0], id)
    elif parts[place:] or not parts:
        said = said_of(clues, next(iter(clues.signs[place:]), _nowhere(clues)), id)
    else:  # one more rule at the same moment, such as another face of the die
        said = {slot: parts[-1].value(slot) for slot in FRAME if "when" in parts[-1].pattern.slots}
        said = said if pattern.presets.get("when") == parts[-1].pattern.presets.get("when") else {}
    for part in parts[place : place + 1]:
        said |= part.values
    # The pattern was picked for its moment, and whom it strikes goes with that.
    if parts[place:] and said.get("when", pattern.presets.get("when")) != pattern.presets.get("when"):
        said = {slot: value for slot, value in said.items() if slot not in ("when", "whom")}
    return settled(Part(id), {slot: it for slot, it in said.items() if suits(pattern, slot, it)}, craft)


def _nowhere(clues: Clues) -> Clue:
    return Clue("", len(clues.text), len(clues.text))


def _rules_in(clues: Clues) -> list[Clue]:
    """A stat block comes first, and a deed that is named twice is one deed."""
    signs, patterns = list(clues.signs), catalogue().patterns.values()
    for pattern in patterns:
        if pattern.block and (own := [it for it in signs if it.name in pattern.signs]):
            stats = list(block_cues(pattern, clues.text))
            taken = [it for it in signs if it.name in (*pattern.signs, *pattern.absorbs)]
            signs = [it for it in signs if it in taken or not any(map(it.overlaps, stats))]
            filled = {slot: value for it in reversed(taken) for slot, value in it.filled.items()}
            signs = [replace(own[-1], filled=filled), *(it for it in signs if it not in taken)]
    signs = [it for it in signs if not _is_aside(clues, it)]

    def fullest(sign: Clue) -> Clue:
        namesakes = (it for it in signs if it.name == sign.name)
        return max(namesakes, key=lambda it: (bool(it.filled), len(_cues_beside(clues, it))))

    return [it for it in signs if it.filled or fullest(it) is it]


def _cues_beside(clues: Clues, sign: Clue) -> list[Clue]:
    return [it for it in clues.cues if clues.sentence(it) == clues.sentence(sign) and it.name not in SCENERY]


def _is_aside(clues: Clues, sign: Clue) -> bool:
    """In "they get stuck and take 1d6", words with no number or term only tell how it looks."""
    others = [it for it in clues.signs if it.name != sign.name]
    is_block = any(it.block for it in catalogue().patterns.values() if sign.name in it.signs)
    is_plain = sign.filled or compiled("<plain>").search(clues.text[sign.start : sign.end])
    if is_plain or is_block or not others:
        return False
    own = _cues_beside(clues, sign)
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
    is_echo = sign.name == "poison" or any(it.name == "stun" for it in others)
    return is_outdone and (is_echo or not is_measured)


def _ranked(
    clues: Clues, sign: Clue, ids: list[str], craft: Craft, earlier: tuple[Clue, Part] | None
) -> list[Part]:
    scored = []
    for id in ids:
        pattern = catalogue().patterns[id]
        said = said_of(clues, sign, id)
        if earlier:
            said = following(clues, sign, said, pattern, *earlier)
        if earlier and not pattern.camp:
            said = camp.on_the_day(clues, sign, earlier[1]) | said
        if pattern.camp:
            said = Bargain(clues, sign, pattern, said).completed(earlier)
        if said.get("rounds") == "later":
            del said["rounds"]
        is_amiss = _is_on_the_wrong_side(clues, sign, pattern)
        is_alike = bool(earlier and "when" in said and earlier[1].pattern.friendly == pattern.friendly)
        score = _fit(pattern, said, clues, craft) - _WANTING * is_amiss + _ALIKE * is_alike
        scored.append((score, settled(Part(id), said, craft)))
    return [part for _, part in sorted(scored, key=lambda each: -each[0])]


def _is_on_the_wrong_side(clues: Clues, sign: Clue, pattern: Pattern) -> bool:
    """Whether it would do to our side what the words do to the enemy, or the other way round."""
    whom = next((it for it in cues_of(clues, sign) if it.name == "whom"), None)
    if not whom or whom.key == "self" or sign.name == "boon":
        return False
    is_hostile = option_of("whom", whom.value)[0].hostile
    if "whom" not in pattern.slots:
        place = clues.clause if whom.is_hint else clues.sentence
        return pattern.friendly and is_hostile and place(whom) == place(sign)
    return sign.name in BONUSES and is_hostile == pattern.friendly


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
    return pattern.weight + camp.leaning(pattern, said, clues) + gains + (is_aimed + has_supply) / 2 - losses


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
