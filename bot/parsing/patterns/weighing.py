"""Sets a recipe against an idea's words, to tell what else each of its choices might have been."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache

from bot.parsing.patterns.aligning import deeds_of
from bot.parsing.patterns.choice import NOTHING
from bot.parsing.patterns.deeds import Deed, Deeds
from bot.parsing.patterns.features import Words
from bot.parsing.patterns.guessing import filled
from bot.parsing.patterns.values import Values, is_list
from content.language.patterns import catalogue, slots_in_order
from content.language.recipes import Part, Recipe, read_recipe

_LEAST = 0.02
"""What is held counts as no less likely, so that one odd choice does not dwarf all other mends."""


def _against(chances: Mapping[str, float], held: str) -> dict[str, float]:
    return {
        answer: it / max(chances.get(held, 0), _LEAST) for answer, it in chances.items() if answer != held
    }


class Weighing:
    """Each figure that it gives is the odds of a change against leaving the recipe as it is."""

    def __init__(self, words: Words, parts: Sequence[Part]) -> None:
        self.words, self._parts = words, parts
        self.deeds, self._choices = deeds_of(words.clues, parts), Deeds(words)
        self.values, self.deeds_at = cache(self._values), cache(self._deeds_at)
        self._filled: dict[tuple[object, ...], Part] = {}

    def _values(self, place: int, slot: str) -> dict[str, float]:
        """What else the slot may hold. A list may lose or gain one value, or give way to one."""
        part, slots = self._parts[place], self._slots[place]
        order = slots_in_order(part.family)
        known = {it: part.value(it) for it in order[: order.index(slot)] if not part.is_idle(it)}
        default, held = catalogue().slots[slot].default, part.value(slot).split(",")

        def chances(listed: Sequence[str] = ()) -> dict[str, float]:
            return slots.choice(slot, known, listed).chances()

        if not is_list(slot) or held == [default]:
            return _against(chances(), part.value(slot))
        found = {",".join([*held, value]): it for value, it in _against(chances(held), default).items()}
        for gone in held:
            rest = [it for it in held if it != gone]
            for value, it in _against(chances(rest), gone).items():
                is_last = value == default
                found[",".join(rest if is_last and rest else [*rest, value])] = it if is_last else it / 2
        return found

    @cached_property
    def _slots(self) -> list[Values]:
        return [Values(self.words, self.deeds, self._parts[:place]) for place in range(len(self._parts))]

    def _deeds_at(self, place: int) -> dict[Deed, float]:
        """What may stand in place of a part, or after the last. `NOTHING` takes the part away."""
        own = self.deeds[place] if place < len(self.deeds) else Deed(NOTHING)
        others = [it for n, it in enumerate(self.deeds) if n != place]
        chances = self._choices.choice(own.sign, others).chances()
        found = {Deed(family, own.sign): it for family, it in _against(chances, own.family).items()}
        # A deed that was passed over may also take the place of one that is doubtful.
        share = found.get(Deed(NOTHING, own.sign), 1)
        for sign in [None, *self.words.clues.signs]:
            if sign != own.sign and (sign is None or all(sign != it.sign for it in others)):
                more = _against(self._choices.choice(sign, others).chances(), NOTHING)
                found |= {Deed(family, sign): it * min(share, 1) for family, it in more.items()}
        return dict(sorted(found.items(), key=lambda each: -each[1]))

    def part_for(self, place: int, deed: Deed, given: Mapping[str, str]) -> Part:
        """The likeliest part for this deed at this place, with the `given` values."""
        if (key := (place, deed, *given.items())) not in self._filled:
            deeds = [*self.deeds[:place], deed, *self.deeds[place + 1 :]]
            self._filled[key] = filled(self.words, deeds, self._parts[:place], given)[1]
        return self._filled[key]


def weighing(words: Words, parts: Sequence[Part]) -> Weighing:
    return _weighing(words, str(Recipe(tuple(parts))))


@lru_cache(maxsize=8)
def _weighing(words: Words, recipe: str) -> Weighing:
    """A post is read several times over, and a recipe is weighed again at each tap in its menus."""
    return Weighing(words, (read_recipe(recipe.split()) or Recipe()).parts)
