"""The choices of what a deed's slots hold: a cue's value, a figure or name from the text, or the usual."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product

from bot.parsing.patterns.choice import Candidate, Choice, option_in
from bot.parsing.patterns.clues import Clue, block_cues, value_in
from bot.parsing.patterns.deeds import Deed
from bot.parsing.patterns.features import Features, Words, distinct
from content.language.patterns import catalogue, families
from content.language.recipes import Part, is_value

_NAMES = {"minion": "KT", "species": "K", "kind": "KTE", "weapon": "W", "any_weapon": "W", "trait": ""}
"""The tokens that may fill a blank, by their first letter."""
_MAY_FILL = re.compile(r"[+-]?\d|[KTEW]_")
_COUNTED = {"often": ("daily", ("price", "amount")), "stacks": ("upto", ("by",))}
"""By slot, the option that counts times, and the slots that say how much each time is."""
_BESIDE = ("before~", "after~")
_MOST_TOKENS, _MOST_CUES = 16, 8
"""Only so many of the nearest are weighed for a slot, so that a long text takes no longer."""


def is_list(slot: str) -> bool:
    """Whether its values are chosen one by one, until its first option ends the list."""
    it = catalogue().slots[slot]
    return it.joins or (it.many and not it.within)


def _faces(figure: str) -> dict[str, str]:
    """The faces that a figure may stand for, or that may be all the others, by how they are come to."""
    low, _, high = figure.rstrip("+").partition("-")
    if not (low + high).isdecimal():
        return {}
    found = {"same": figure, "from": f"{figure}+", "above": f"{int(high or low) + 1}+"}
    return found | ({"to": f"1-{low}", "below": f"1-{int(low) - 1}"} if int(low) > 2 and not high else {})


@lru_cache(maxsize=4096)
def _values_of(token: str, slot: str) -> list[tuple[str, str]]:
    """What a figure or a name may put in the slot, each with a feature of how it is changed on the way."""
    bare, found = token.lstrip("+-").removesuffix("th").removesuffix("%"), []
    for key, option in catalogue().slots[slot].options.items():
        if option.of:
            blanks = {"name": token[2:]} if token[0] in _NAMES[option.of] else {}
        elif option.blank == "signed":
            blanks = {"plus": f"+{bare}", "minus": f"-{bare}"}
        elif option.blank == "faces":
            blanks = _faces(bare)
        else:
            blanks = {"same": bare.partition("d")[2] if slot in ("die", "sides") else bare.rstrip("+")}
        shape = re.sub(r"[0-9a-z_]+", "N", token)
        found += [(f"{key}:{blank}", f"form {shape} {how}") for how, blank in blanks.items()]
    return [(value, form) for value, form in found if is_value(slot, value)]


@cache
def _unsaid(slot: str) -> list[Candidate]:
    """Every option, with each of its usual blanks."""
    found = []
    for key, option in catalogue().slots[slot].options.items():
        found += [Candidate(f"{key}:{it}", ((f"offered {it}",),)) for it in option.offers]
        found += [Candidate(key, ())] * ("_" not in option.en)
    return found


class Values:
    """Makes those choices for the deed that comes after the parts `before`."""

    def __init__(self, words: Words, deeds: Sequence[Deed], before: Sequence[Part]) -> None:
        self._words, self._clues, self._deeds, self._before = words, words.clues, deeds, before
        self.family, self._sign = deeds[len(before)]
        self._pattern, self._signs = catalogue().patterns[self.family], [it.sign for it in deeds if it.sign]
        self._cues = [*self._clues.cues, *block_cues(self._pattern, self._clues.text)]
        self._tokens = sorted((it for it in words.tokens if _MAY_FILL.match(it.name)), key=self._distance)
        self._described: dict[Clue, Features] = {}

    def _distance(self, span: Clue) -> int:
        return abs(span.start - (self._sign.start if self._sign else 0))

    @cached_property
    def _about_deed(self) -> Features:
        family, clues = self.family, self._clues
        found = [f"family {family}", f"family {family} {clues.craft}", f"ours {self._pattern.friendly}"]
        found += (f"with {it.family}" for it in self._deeds if it != (family, self._sign))
        found += (f"after {it.family} {family}" for it in self._before[-1:])
        found += (f"themed {id}" for id in families()[family] if clues.is_themed(id))
        found += self._words.about_sign(self._sign, self._signs) if self._sign else ["unsigned"]
        return distinct(found)

    def _about(self, span: Clue) -> Features:
        """Of a cue or a token."""
        if span not in self._described:
            words, kind = self._words, f"cued {span.standing}" if span.value else "token"
            at = "block" if self._pattern.block else words.position(span, self._sign, self._signs)
            found = [kind, f"{kind} {at.split()[0]}", f"at {at}", *(f"at {it}" for it in at.split())]
            found += [f"{kind} {self.family}", f"{kind} {self._clues.craft}", *words.around(span)]
            found += [f"past {at.split()[0]}"] * words.is_past(span)
            for it in self._cues:
                if it.overlaps(span) and it != span and not it.is_contested:
                    found += (f"under {it.name}", f"under {it.name} {it.key}")
            self._described[span] = distinct(found)
        return self._described[span]

    def _cues_for(self, slot: str) -> list[Clue]:
        own = (it for it in self._cues if it.name == slot)
        return sorted(own, key=lambda it: (it.is_contested, it.is_hint, self._distance(it)))[:_MOST_CUES]

    def _said(self, slot: str, values: Mapping[str, str]) -> Iterator[Candidate]:
        for place, cue in enumerate(self._cues_for(slot)):
            yield Candidate(cue.value, (self._about(cue), (f"nearest {min(place, 2)}",)))
        if self._sign and slot in self._sign.filled:
            for value in self._sign.filled[slot].split(","):
                yield Candidate(value, (("filled", f"filled {self._sign.name}"),))
        spec = catalogue().slots[slot]
        if (spec.reach == "bound" or spec.within) and (anywhere := value_in(slot, self._clues.text)):
            yield Candidate(anywhere, (("anywhere",),))
        held = [*values.values(), *(it.value(name) for it in self._before for name in it.pattern.slots)]
        blanks = {it.partition(":")[2].lstrip("+-") for it in held}
        spent = Counter(it.partition(":")[2].lstrip("+-") for it in values.values())
        said = Counter(it.name.lstrip("+-") for it in self._tokens)
        for token in self._tokens[:_MOST_TOKENS]:
            for value, form in _values_of(token.name, slot):
                blank = value.partition(":")[2].lstrip("+-")
                use = f"spent {spent[blank] >= said[blank] > 0} {blank in blanks}"
                # "10 or less" and "less than 10" differ only in the words beside the figure.
                beside = (it for it in self._about(token) if slot == "roll" and it.startswith(_BESIDE))
                yield Candidate(value, (self._about(token), (use, form, *(f"{it} {form}" for it in beside))))

    def _quotients(self, slot: str, values: Mapping[str, str]) -> Iterator[Candidate]:
        """A limit may be of the sum: "up to 6 gold at 2 for 1" is three times, and "+2, up to +4" twice."""
        key, divisors = _COUNTED.get(slot, ("", ()))
        for token, name in product(self._tokens[:_MOST_TOKENS], divisors):
            total, each = token.name.lstrip("+-"), values.get(name, "").partition(":")[2].lstrip("+-")
            if total.isdecimal() and each.isdecimal() and 1 < int(each) < int(total):
                times, rest = divmod(int(total), int(each))
                yield from [Candidate(f"{key}:{times}", (self._about(token), (f"over {name}",)))] * (not rest)

    def _precedents(self, slot: str) -> dict[str, Features]:
        """The values that need no words: the family's presets, and those of the parts before."""
        found = defaultdict[str, list[str]](list)
        for id in families()[self.family]:
            for value in Part(id).value(slot).split(","):
                found[value].append(f"preset {self._clues.is_themed(id)}")
        for part, (_, sign) in zip(self._before, self._deeds, strict=False):
            at = self._words.position(sign, self._sign, self._signs) if sign else "unsigned"
            for value in part.value(slot).split(",") if slot in part.pattern.slots else ():
                kind = f"shared {value == catalogue().slots[slot].default}"
                found[value] += (kind, f"{kind} {at}", f"{kind} {part.family == self.family}")
        return {value: distinct(it) for value, it in found.items()}

    def _about_slot(self, slot: str, values: Mapping[str, str], listed: Sequence[str]) -> Iterator[str]:
        yield from (f"listed {it}" for it in (len(listed), *map(option_in, listed)))
        yield from ["penalty"] * ("-" in values.get("by", ""))
        for name, value in values.items():
            yield (told := f"set {name} {option_in(value)}")
            yield from [f"{told} {self.family}"] * (name in ("when", "whom", "made"))
            yield from [f"{told} {self._clues.craft}"] * (name == "when")
        for cue in self._cues_for(slot):
            yield f"cue {cue.key} {self.family}"
            # The words beside a cue may turn it round, as "except" does.
            beside = (it for it in self._about(cue) if it.startswith((*_BESIDE, "at ")))
            yield from (f"{it} {cue.key}" for it in beside)

    def choice(self, slot: str, values: Mapping[str, str], listed: Sequence[str] = ()) -> Choice:
        """`values` are those of the slots that came before it, and `listed` what a list has so far."""
        spec, precedents = catalogue().slots[slot], self._precedents(slot)
        barred = {key for key, it in spec.options.items() if it.passive and "when" in self._pattern.slots}
        barred |= set(map(option_in, listed)) if spec.joins else set()
        found = [*self._said(slot, values), *self._quotients(slot, values), *_unsaid(slot)]
        found += (Candidate(it, (("precedent",),)) for it in precedents)
        candidates = [
            Candidate(it.answer, (*it.reasons, precedents[it.answer])) if it.answer in precedents else it
            for it in found
            if it.answer not in listed and option_in(it.answer) not in barred and is_value(slot, it.answer)
        ]
        context = (self._words.whole, self._about_deed, distinct(self._about_slot(slot, values, listed)))
        return Choice(slot, context, candidates)
