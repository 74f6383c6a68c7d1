"""The choices that lead from an idea to its labelled recipe, each with a test of the right answers."""

from copy import copy
from functools import partial
from itertools import combinations, filterfalse
from random import Random

from bot.parsing.patterns.aligning import deeds_of
from bot.parsing.patterns.choice import NOTHING
from bot.parsing.patterns.deeds import FURTHER, PATTERN, Deeds
from bot.parsing.patterns.features import Words
from bot.parsing.patterns.omissions import OMISSION, Omissions
from bot.parsing.patterns.values import Values, is_list
from content.language.patterns import catalogue, slots_in_order


def plain(value):
    """One spelling for values that mean the same."""
    key, _, blank = value.partition(":")
    if key == "faces":
        low, _, high = blank.partition("-")
        return f"faces:{low.rstrip('+')}+" if (high or low) in ("6", "20") else value
    return value.replace(":+", ":")


def among(values):
    right = set(map(plain, values))
    return lambda answer: plain(answer) in right


def thinned(clues, chance):
    """Its words, as if half of the signs and cues had been missed, so that plain words learn to stand in."""
    missed = {it.name for it in clues.found if chance.random() < 0.6}
    lost = [
        *(it for it in clues.found if it.name in missed),
        *(it for it in clues.cues if chance.random() < 0.5),
    ]
    words = Words(_without(clues, lost))
    words.whole = (*words.whole, "thinned")
    return words


def lessons(words, parts, names, *, is_whole=True):
    """For the choices of these `names`. A recipe that is only part of its idea cannot teach what to omit."""
    for name, choice, right, idle in _steps(words, parts):
        if name in names and (is_whole or not parts or right != [idle]):
            yield choice(), among(right)
    if OMISSION in names and parts and "thinned" not in words.whole:
        yield from _omissions(words, parts, is_whole=is_whole)


def _poorer(parts):
    """The recipe without one of its parts, or without one of its values wherever that stands."""
    yield from ([it for it in parts if it is not gone] for gone in parts if parts[1:])
    for slot, value in {(slot, it.value(slot)): None for it in parts for slot in it.pattern.slots}:
        spec = catalogue().slots[slot]
        if (
            value != spec.default
            and spec.reach not in ("bound", "block")
            and slot not in ("when", "whom", "die")
        ):
            yield [it.having({slot: spec.default}) for it in parts]


def _omissions(words, parts, *, is_whole):
    """A label leaves nothing out unless it says so. A poorer recipe leaves out the words that it lost."""
    whole, chance = Omissions(words, parts), Random(words.clues.text)
    yield whole.choice(), lambda answer: (answer == NOTHING) == is_whole
    poorer = list(_poorer(parts)) if is_whole else []
    for fewer in chance.sample(poorer, min(len(poorer), 2)):
        lost = [it for it in whole.used if it not in Omissions(words, fewer).used and not it.is_contested]
        # A guess mostly loses what no cue caught.
        poor = Omissions(Words(_without(words.clues, lost)) if chance.random() < 0.7 else words, fewer)
        right = [n for n, it in enumerate(poor.clauses) if any(a.overlaps(b) for a in it for b in lost)]
        yield poor.choice(), among(f"{fewer[0].family}:{n}" for n in right)


def _without(clues, lost):
    clues = copy(clues)
    clues.found, clues.signs, clues.cues = (
        [it for it in each if it not in lost] for each in (clues.found, clues.signs, clues.cues)
    )
    return clues


def _steps(words, parts):
    """Each choice's name, a way to make it, its right answers and the answer that adds nothing."""
    deeds, choices, taken = deeds_of(words.clues, parts), Deeds(words), []
    for sign in words.clues.signs:
        own = [it for it in deeds if it.sign == sign]
        yield PATTERN, partial(choices.choice, sign, taken), [it.family for it in own] or [NOTHING], NOTHING
        taken += own
    spare = [it for it in deeds if not it.sign]
    for place in range(len(spare) + 1):
        right = [it.family for it in spare[place:]] or [NOTHING]
        yield FURTHER, partial(choices.choice, None, [*taken, *spare[:place]]), right, NOTHING
    order = sorted(range(len(parts)), key=lambda it: deeds[it].place())
    deeds, parts = [deeds[it] for it in order], [parts[it] for it in order]
    for place, part in enumerate(parts):
        slots, values = Values(words, deeds, parts[:place]), {}
        for slot in filterfalse(part.is_idle, slots_in_order(part.family)):
            default, value = catalogue().slots[slot].default, part.value(slot)
            listed = [it for it in value.split(",") if it != default] if is_list(slot) else []
            for done in (it for size in range(len(listed) + 1) for it in combinations(listed, size)):
                right = [it for it in listed if it not in done] or [default if is_list(slot) else value]
                yield slot, partial(slots.choice, slot, values, done), right, default
            values[slot] = value
