"""Fills a pattern from an idea's words, to take the place of a recipe's part or to follow its last."""

from collections.abc import Iterator
from functools import cache, cached_property

from bot.orders.projects.mending.idea import Idea
from bot.orders.projects.mending.implied import outright
from bot.parsing.mends.evidence import holds
from bot.parsing.patterns.camp import possible
from bot.parsing.patterns.guessing import refilled
from bot.parsing.patterns.settling import settled
from content.language.patterns import Pattern, catalogue
from content.language.recipes import Part, Recipe, option_of

_CRAFT, _UNHELD = 1.0, 1.2
"""What a pattern gains by its craft, and loses by a weighty cue that it has no slot for."""
_FAINT = 0.25
_LEADERS = 24
_NARROWING = ("rounds", "who", "price", "roll")
"""A pattern that presets one of these is unlikely unless the words speak of it."""
_HOLDERS = ("who", "made")
_MOMENT = ("when", "roll", "die", "often", "price")
"""What a further part shares with the one before it: always, and if its own words name no moment."""


@cache
def _staples() -> dict[str, float]:
    """A shelf lists its commonest patterns first."""
    patterns = catalogue().patterns
    shelves = ([id for id in patterns if patterns[id].shelf == it] for it in (*catalogue().shelves, None))
    return {id: 6 / (place + 6) for ids in shelves for place, id in enumerate(ids)}


class Refitting:
    """The patterns that may stand at one place of a recipe."""

    def __init__(self, idea: Idea, recipe: Recipe, place: int) -> None:
        self._clues, self._rest, self._craft, self._place = idea.clues, idea.rest, idea.clues.craft, place
        self._parts = [Part(it.id, outright(it, self._craft)) for it in recipe.parts]
        self._is_first = not (place or recipe.base)
        self._is_added = place >= len(recipe.parts) > 0
        self._evidence = idea.evidence(recipe.with_part(place, None).parts)

    @cached_property
    def _cued(self) -> dict[str, str]:
        return {slot: value for slot in catalogue().slots if (value := self._evidence.cued(slot))}

    def ranked(self, shelf: str | None = None) -> list[tuple[float, str]]:
        """The patterns' ids with their scores, the likeliest first. Only the leaders are filled."""
        patterns = catalogue().patterns
        ids = (
            id
            for id, it in patterns.items()
            if shelf in (None, it.shelf) and (not it.block or (self._is_first and self._craft in it.crafts))
        )
        # What only follows another pattern is on its shelf all the same, but is not suggested without it.
        offered = ids if shelf else possible(self._clues, list(ids), self._parts[: self._place])
        rough = sorted(((self._by_words(id), id) for id in offered), key=lambda each: -each[0])
        leaders = [(self.score(id), id) for _, id in rough[:_LEADERS]]
        return sorted(leaders, key=lambda each: -each[0]) + rough[_LEADERS:]

    def fillings(self, id: str, *, keeps_moment: bool = False) -> Iterator[Part]:
        """The fullest first. One that is picked from a shelf `keeps_moment`, for which it was picked."""
        usual = refilled(self._clues, id, self._craft, self._parts, self._place)
        plain = self._with_figures(self._following(usual) if self._is_added else usual)
        if not self._is_added:
            unsaid = (it for it in plain.pattern.slots if it not in plain.values)
            slots = [it for it in unsaid if not (keeps_moment and it in ("when", "whom"))]
            cued = {it: self._cued[it] for it in slots if _suits(plain.pattern, it, self._cued.get(it))}
            yield settled(Part(id), {**plain.values, **cued}, self._craft)
        yield from (plain, usual, Part(id))

    def _following(self, usual: Part) -> Part:
        """It takes its own values from what was left out, and the rest from the part before it."""
        last, pattern = self._parts[-1], usual.pattern
        own = refilled(self._rest, usual.id, self._craft, (), 0).values if self._rest.signs else usual.values
        own = {slot: it for slot, it in own.items() if slot not in _MOMENT or self._is_in_rest(slot)}
        shared = [] if last.pattern.block else [*_HOLDERS]
        if "when" not in own and "when" in pattern.slots and last.key("when"):
            shared += [*_MOMENT, *(["whom"] if pattern.friendly == last.pattern.friendly else [])]
        held = {slot: last.value(slot) for slot in shared if slot in last.pattern.slots}
        return Part(usual.id).having(
            held | own | {it: held[it] for it in _HOLDERS if it in last.values and it in held}
        )

    def _is_in_rest(self, slot: str) -> bool:
        return any(cue.name == slot and not cue.is_hint for cue in self._rest.cues)

    def _with_figures(self, part: Part) -> Part:
        """A slot that the pattern's sign would have filled takes the likeliest of the idea's own values."""
        for slot in part.pattern.slots:
            is_open = catalogue().slots[slot].reach == "bound" and slot not in part.values
            if is_open and (said := self._evidence.said(slot)):
                best = max(said, key=said.__getitem__)
                if said[best] > said.get(part.value(slot), 0) + 0.3:
                    part = part.having({slot: _signed_as(part.value(slot), best)})
        return part

    def _by_words(self, id: str) -> float:
        pattern = catalogue().patterns[id]
        is_own = self._craft in pattern.crafts
        is_misplaced = "made" in pattern.presets and not is_own
        unheld = sum(catalogue().slots[it].weighty and it not in pattern.slots for it in self._cued)
        fit = _CRAFT * (is_own - 2 * is_misplaced) + pattern.weight / 2 + _staples()[id]
        return self._evidence.for_pattern(id) + fit - _UNHELD * unheld * (not self._is_added)

    def score(self, id: str) -> float:
        """By its own words, by the idea's figures that it would hold, and by the words for its presets."""
        part = next(self.fillings(id))
        kept = (it for it in part.pattern.presets.items() if holds(part, *it))
        aimed = sum(self._evidence.said(slot).get(value, 0) for slot, value in kept)
        unasked = sum(not self._evidence.cued(it) for it in _NARROWING if it in part.pattern.presets)
        bound = (it for it in part.pattern.slots if catalogue().slots[it].reach == "bound")
        unasked += sum(not self._evidence.said(it) for it in bound)
        return self._by_words(id) + self._evidence.for_figures(part) / 2 + min(aimed, 4) / 3 - unasked

    def is_spoken_of(self, id: str) -> bool:
        return self._evidence.for_pattern(id) > _FAINT

    def news_in(self, part: Part) -> float:
        """How much it says that the other parts do not."""
        return self._evidence.for_pattern(part.id) + max(0, self._evidence.for_figures(part))


def _signed_as(usual: str, value: str) -> str:
    """A bare figure takes the sign that the pattern has there."""
    sign, (key, _, blank) = usual.partition(":")[2][:1], value.partition(":")
    return f"{key}:{sign}{blank}" if sign in ("+", "-") and blank[:1].isdigit() else value


def _suits(pattern: Pattern, slot: str, value: str | None) -> bool:
    if not value or value.partition(":")[0] in pattern.reads.get(slot, {}):
        return False
    option = option_of(slot, value)[0]
    is_aimed = slot != "whom" or option.hostile != pattern.friendly
    return bool(option.ru) and is_aimed and not (option.passive and "when" in pattern.slots)
