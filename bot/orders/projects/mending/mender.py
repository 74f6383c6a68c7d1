"""Ranks the ways to change a recipe by the idea's own words: values, slots, patterns and one-tap mends."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import TypeVar

from bot.orders.projects.guessing import effect_of
from bot.orders.projects.mending.idea import Idea
from bot.orders.projects.mending.implied import changed, outright
from bot.orders.projects.mending.notes import guessed
from bot.orders.projects.mending.refitting import Refitting
from bot.parsing.mends.evidence import CUED
from bot.views.context import ViewContext
from bot.views.projects.slots import Spot, offers, spots_of
from content.language.patterns import catalogue
from content.language.recipes import MOST_PARTS, STOCK, Part, Recipe
from engine.campaign.projects.state import Draft, Mends
from engine.effects.effect import Effect
from engine.refusal import Refusal

T = TypeVar("T")
Scored = tuple[float, Iterable[Recipe]]
"""A mend's score, and the ways to make it."""

_MOST_MENDS, _ON_CARD, _FIRST_STEPS = 4, 5, 6
"""Counts of buttons: a card's one-tap mends, those with its slots, and patterns where there is no guess."""
_WORTH_A_BUTTON, _CLEARED, _TWIN = 0.9, 2.0, 2.0
"""The least score of a mend, that of clearing a slot, and what a pattern loses for each twin before it."""
_AIM = ("when", "whom", "lasts")
"""The slots whose first option is not "none"."""


def _by_score(scored: Iterable[tuple[float, T]]) -> list[tuple[float, T]]:
    return sorted(scored, key=lambda each: -each[0])


def _are_twins(first: Part, second: Part) -> bool:
    """Such patterns differ only in what their slots hold."""
    return (first.pattern.then, first.pattern.lines) == (second.pattern.then, second.pattern.lines)


def _varied(ranked: Sequence[tuple[float, str]]) -> list[str]:
    """The patterns' ids, with each put back for its twins that come before it."""
    twins = (sum(_are_twins(Part(id), Part(it)) for _, it in ranked[:n]) for n, (_, id) in enumerate(ranked))
    scored = ((score - _TWIN * count, id) for count, (score, id) in zip(twins, ranked, strict=True))
    return [id for _, id in _by_score(scored)]


class Mender:
    """One recipe for one draft."""

    def __init__(self, ctx: ViewContext, draft: Draft, recipe: Recipe) -> None:
        self._ctx, self._draft, self.recipe = ctx, draft, recipe
        self._idea, self._guessed = Idea(ctx, draft, recipe), guessed(draft).parts
        self._scores: dict[Spot, list[tuple[float, str]]] = {}
        self._rules: dict[str, Effect | None] = {}
        self.note = self._idea.note

    def _rule(self, recipe: Recipe) -> Effect | None:
        if (key := str(recipe)) not in self._rules:
            self._rules[key] = None
            with suppress(Refusal):
                effect = effect_of(self._ctx, self._draft, recipe)
                self._rules[key] = effect if effect.does_anything else None
        return self._rules[key]

    def _distinct(self, choices: Iterable[Iterable[Recipe]]) -> Iterator[Recipe]:
        """Of each choice, the first recipe that makes a rule, if no earlier one made the same."""
        seen = [self._rule(self.recipe)]
        for choice in choices:
            made = ((it, rule) for it in choice if (rule := self._rule(it)))
            if (found := next(made, None)) and found[1] not in seen:
                seen.append(found[1])
                yield found[0]

    def _part(self, spot: Spot) -> Part:
        return self.recipe.parts[spot.places[0]]

    def having(self, spot: Spot, value: str) -> Recipe:
        recipe, craft = self.recipe, self._draft.effect.kind
        for place in spot.places:
            recipe = recipe.with_part(place, changed(recipe.parts[place], {spot.slot: value}, craft))
        return recipe

    def _reasons(self, spot: Spot) -> list[tuple[float, str]]:
        """What else the slot may hold, in the catalogue's order, each with what the words say for it."""
        if spot not in self._scores:
            part, said = self._part(spot), self._idea.evidence(self.recipe.parts).said(spot.slot)
            now, idle = part.value(spot.slot).split(","), part.pattern.reads.get(spot.slot, {})
            self._scores[spot] = [
                (sum(said.get(it, 0) for it in value.split(",") if it not in (*now, *idle)), value)
                for value in offers(self._ctx, part, spot.slot, said)
            ]
        return self._scores[spot]

    def values(self, spot: Spot) -> dict[str, Recipe]:
        """All that makes a rule there, the likeliest first."""
        usual = (catalogue().slots[spot.slot].default, self._part(spot).pattern.presets.get(spot.slot))
        anyhow = self._idea.evidence().said(spot.slot)
        scored = _by_score(
            (reason + anyhow.get(value, 0) / 2 + (value in usual) + 6 / (place + 6), value)
            for place, (reason, value) in enumerate(self._reasons(spot))
        )
        keys = [value.partition(":")[0] for _, value in scored]
        if len(set(keys)) > 3:  # one option's many blanks must not crowd out the other options
            shares = (0.75 ** min(keys[:place].count(key), 2) for place, key in enumerate(keys))
            scored = _by_score((it * share, value) for share, (it, value) in zip(shares, scored, strict=True))
        made = ((value, self.having(spot, value)) for _, value in scored)
        return {value: it for value, it in made if self._rule(it)}

    def _support(self, spot: Spot) -> float:
        """How plainly the words ask for what the slot holds."""
        said = self._idea.evidence().said(spot.slot)
        return min(said.get(it, 0) for it in self._part(spot).value(spot.slot).split(","))

    def _is_chosen(self, spot: Spot) -> bool:
        """Whether a tap has put it there."""
        part = self._part(spot)
        before = [it for it in self._guessed if it.id == part.id]
        is_set = spot.slot in outright(part, self._draft.effect.kind)
        return (
            is_set and bool(before) and not any(it.value(spot.slot) == part.value(spot.slot) for it in before)
        )

    def _margins(self, spot: Spot) -> list[tuple[float, str]]:
        """The values that may be better than the present one, each with how much."""
        part, slot, support = self._part(spot), catalogue().slots[spot.slot], self._support(spot)
        is_figure = slot.reach in ("bound", "block") and not slot.many
        found = [(reason - support / (1 if is_figure else 4), value) for reason, value in self._reasons(spot)]
        said, held = self._idea.evidence().said(spot.slot), part.value(spot.slot).split(",")
        for gone in held if slot.joins and held[1:] else ():
            found.append((_CLEARED - said.get(gone, 0) / 3, ",".join(it for it in held if it != gone)))
        usual = Part(part.id).value(spot.slot)
        if usual != part.value(spot.slot) and slot.reach not in ("bound", "block"):
            found.append((_CLEARED - support / 3, usual))
        refused = [it.value(spot.slot) for it in self._guessed if it.id == part.id]
        return _by_score(it for it in found if it[1] not in refused)[:3]

    def _doubt(self, spot: Spot, passed: Sequence[Recipe]) -> float:
        part, slot = self._part(spot), catalogue().slots[spot.slot]
        if self._is_chosen(spot):
            return -1
        rivals = (margin for margin, it in self._margins(spot) if self.having(spot, it) not in passed)
        is_figure = slot.reach in ("bound", "block")
        is_filled = is_figure or spot.slot in _AIM or part.value(spot.slot) != slot.default
        unfounded = max(0, 1 - self._support(spot) / 2) * (is_filled + (slot.reach == "bound"))
        is_narrowed = is_filled and not (is_figure or spot.slot in _AIM)
        rank = 2 / (part.pattern.slots.index(spot.slot) + 4)
        return max(0, min(next(rivals, 0), CUED)) + unfounded + rank + (is_narrowed + (not is_figure)) / 2

    @cached_property
    def _spots(self) -> list[Spot]:
        """The most doubtful first. What has a button of its own is no more reason to open its slot."""
        if not self._draft.words:
            return spots_of(self.recipe)
        return sorted(spots_of(self.recipe), key=lambda it: -self._doubt(it, self._likely))

    def every_spot(self) -> list[Spot]:
        """Those that the card has no room for come first, and each part's share of a joint one last."""
        shown = _ON_CARD - len(self._likely)
        single = spots_of(self.recipe, jointly=False)
        return list(dict.fromkeys([*self._spots[shown:], *self._spots[:shown], *single]))

    def _refitted(
        self, refitting: Refitting, place: int, id: str, *, keeps_moment: bool = False
    ) -> Iterator[Recipe]:
        return (self.recipe.with_part(place, it) for it in refitting.fillings(id, keeps_moment=keeps_moment))

    def patterns(self, place: int) -> Iterator[Recipe]:
        """The recipe with each pattern that the words speak of at this place, the likeliest first."""
        refitting = Refitting(self._idea, self.recipe, place)
        ids = (id for id in _varied(refitting.ranked()) if refitting.is_spoken_of(id))
        return self._distinct(self._refitted(refitting, place, id) for id in ids)

    def further_patterns(self, place: int) -> Iterator[Recipe]:
        """Those that were not on the card."""
        return (it for it in self.patterns(place) if it not in self._likely)

    def shelf(self, place: int, shelf: str) -> Iterator[Recipe]:
        refitting = Refitting(self._idea, self.recipe, place)
        ids = _varied(refitting.ranked(shelf))
        for id in ids if self._draft.words else sorted(ids, key=list(catalogue().patterns).index):
            yield from islice(filter(self._rule, self._refitted(refitting, place, id, keeps_moment=True)), 1)

    def _slot_mends(self) -> Iterator[Scored]:
        for spot in spots_of(self.recipe):
            if not self._is_chosen(spot):
                for rank, (margin, value) in enumerate(self._margins(spot)[:2]):
                    yield margin / (1 + rank), [self.having(spot, value)]

    def _part_mends(self, place: int) -> Iterator[Scored]:
        """Its removal, and the runners-up."""
        refitting, part = Refitting(self._idea, self.recipe, place), self.recipe.parts[place]
        if self._guessed and all(it.id != part.id for it in self._guessed):
            return
        if self.recipe.parts[1:]:
            yield 3.5 - refitting.news_in(part) / 2.5, [self.recipe.with_part(place, None)]
        own = refitting.score(part.id)
        rivals = [it for it in refitting.ranked()[:4] if it[1] != part.id][:2]
        for rank, (score, id) in enumerate(rivals):
            margin = score - own + (0.4 if _are_twins(part, Part(id)) else 2)
            yield min(margin, 4) / (1 + rank), self._refitted(refitting, place, id)

    def _additions(self) -> Iterator[Scored]:
        place = len(self.recipe.parts)
        refitting = Refitting(self._idea, self.recipe, place)
        for rank, id in enumerate(_varied(refitting.ranked()[:6])[:2]):
            news = refitting.news_in(part := next(refitting.fillings(id))) - 2.5 + bool(self.note)
            is_repeated = any(
                _are_twins(part, it) and part.key("stat") == it.key("stat") for it in self.recipe.parts
            )
            yield min(news - 2.5 * is_repeated, 4) / (1 + rank), self._refitted(refitting, place, id)

    @cached_property
    def _likely(self) -> list[Recipe]:
        parts, base = self.recipe.parts, self.recipe.base
        if not self._draft.words or (base.startswith(STOCK) and not parts):
            return []
        if not (parts or base):
            return list(islice(self.patterns(0), _FIRST_STEPS))
        scored = [*self._slot_mends(), *(it for place in range(len(parts)) for it in self._part_mends(place))]
        scored += self._additions() if len(parts) < MOST_PARTS else ()
        worthy = (it for score, it in _by_score(scored) if score > _WORTH_A_BUTTON)
        return list(islice(self._distinct(worthy), _MOST_MENDS))

    def mends(self) -> Mends:
        """What the recipe's card offers."""
        spots = self._spots[: _ON_CARD - len(self._likely)]
        return Mends(recipes=tuple(map(str, self._likely)), spots=tuple(map(str, spots)))


def with_mends(ctx: ViewContext, draft: Draft) -> Draft:
    """The draft as it is filed, with what its receipt is to offer."""
    is_open = draft.guess or (draft.unread and not draft.effect.does_anything)
    return draft.model_copy(update={"mends": Mender(ctx, draft, guessed(draft)).mends() if is_open else None})
