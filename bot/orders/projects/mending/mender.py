"""Ranks the ways to change a recipe by the idea's own words: values, slots, patterns and one-tap mends."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import filterfalse, islice

from bot.orders.projects.guessing import effect_of
from bot.orders.projects.mending.implied import changed, completed, outright
from bot.orders.projects.mending.notes import guessed, left_out, words_for
from bot.orders.projects.mending.twins import alike, repeats
from bot.parsing.patterns.choice import NOTHING
from bot.parsing.patterns.deeds import Deed
from bot.parsing.patterns.weighing import weighing
from bot.views.context import ViewContext
from bot.views.projects.slot_menu import Choices
from bot.views.projects.slots import Spot, offers, spots_of
from content.language.patterns import catalogue, families, family_of, slots_in_order
from content.language.recipes import MOST_PARTS, STOCK, Part, Recipe, option_of
from engine.campaign.projects.state import Draft, Mends
from engine.effects.effect import Effect
from engine.refusal import Refusal

Scored = tuple[float, Iterable[Recipe]]
"""A mend's odds, and the ways to make it."""

_MOST_MENDS, _ON_CARD, _FIRST_STEPS = 4, 5, 6
"""Counts of buttons: a card's one-tap mends, those with its slots, and patterns where there is no guess."""
_WORTH_A_BUTTON, _WORTH_A_PLACE = 0.01, 0.0005
"""The least odds of a one-tap mend, and of a pattern or value that is put ahead of the usual order."""
_MOST_RIVALS = 12
"""So many of a slot's likeliest values open its menu."""
_TRIED = 8
"""So many mends are written out, at most, to find those that make a rule."""
_DEPENDENT = ("whom", "who", "die", "often", "aim", "lasts")
"""What a one-tap mend may change along with its own slot. A price, item or condition never goes unsaid."""
_HOLDERS = ("who", "made")
_MOMENT = ("when", "roll", "die", "often", "price")
"""What a further part shares with the one before it: always, and if the two have one usual moment."""


class Mender:
    """One recipe for one draft."""

    def __init__(self, ctx: ViewContext, draft: Draft, recipe: Recipe) -> None:
        self._ctx, self._draft, self.recipe, self._craft = ctx, draft, recipe, draft.effect.kind
        self._weighing = weighing(words_for(ctx, draft, recipe), recipe.parts)
        self._guessed = guessed(draft).parts
        self._odds: dict[Spot, dict[str, float]] = {}

    @cached_property
    def note(self) -> str:
        return left_out(self._ctx, self._draft, self.recipe)

    def _rule(self, recipe: Recipe) -> Effect | None:
        with suppress(Refusal):
            if (effect := effect_of(self._ctx, self._draft, recipe)).does_anything:
                return effect
        return None

    def _distinct(self, choices: Iterable[Iterable[Recipe]]) -> Iterator[Recipe]:
        """Of each choice, the first recipe that makes a rule, if that is new and says nothing twice."""
        seen = [self._rule(self.recipe)]
        for choice in choices:
            made = ((it, rule) for it in choice if (rule := self._rule(it)))
            if (found := next(made, None)) and found[1] not in seen and not repeats(found[0]):
                seen.append(found[1])
                yield found[0]

    def having(self, spot: Spot, value: str) -> Recipe:
        recipe = self.recipe
        for place in spot.places:
            recipe = recipe.with_part(place, changed(recipe.parts[place], {spot.slot: value}, self._craft))
        return self._reaimed(recipe, spot) if spot.slot == "when" and not self._rule(recipe) else recipe

    def _reaimed(self, recipe: Recipe, spot: Spot) -> Recipe:
        """For a moment at which the other party of a blow is dead or missing, the nearest enemy stands in."""
        for place in (it for it in spot.places if recipe.parts[it].key("whom") == "foe"):
            recipe = recipe.with_part(place, recipe.parts[place].having({"whom": "nearest"}))
        return recipe

    def _rivals(self, spot: Spot) -> dict[str, float]:
        """The other values that the words may mean, the likeliest first."""
        if spot not in self._odds:
            found = self._weighing.values(spot.places[0], spot.slot) if self._draft.words else {}
            likely = sorted(found.items(), key=lambda each: -each[1])
            self._odds[spot] = dict(likely[:_MOST_RIVALS])
        return self._odds[spot]

    def choices(self, spot: Spot) -> Choices:
        """A kind that the words only happen to name is no reason to put a value ahead."""
        rivals = {
            value: it
            for value, it in self._rivals(spot).items()
            if it > (_WORTH_A_BUTTON if option_of(spot.slot, value.split(",")[-1])[0].of else _WORTH_A_PLACE)
        }
        recipe_with = cache(partial(self.having, spot))
        return Choices(
            values=offers(self._ctx, self.recipe.parts[spot.places[0]], spot.slot, rivals),
            said=[value for value, it in rivals.items() if it > _WORTH_A_BUTTON],
            recipe_with=recipe_with,
            makes_a_rule=cache(lambda value: self._rule(recipe_with(value)) is not None),
        )

    def _chosen(self, part: Part) -> dict[str, str]:
        """The values that taps have put there."""
        before = [it for it in self._guessed if it.family == part.family]
        held = {slot: part.value(slot) for slot in part.pattern.slots}
        return {
            slot: it for slot, it in held.items() if before and all(old.value(slot) != it for old in before)
        }

    def _is_open(self, spot: Spot) -> bool:
        return spot.slot not in self._chosen(self.recipe.parts[spot.places[0]])

    @cached_property
    def _spots(self) -> list[Spot]:
        """The most doubtful first. What has a button of its own is no more reason to open its slot."""

        def doubt(spot: Spot) -> float:
            part = self.recipe.parts[spot.places[0]]
            rest = (it for value, it in self._rivals(spot).items() if (spot, value) not in self._offered)
            usual = _WORTH_A_BUTTON / (part.pattern.slots.index(spot.slot) + 2)
            return (sum(rest) + usual * (1 + (spot.slot in part.values))) * self._is_open(spot)

        spots = spots_of(self.recipe)
        spots = sorted(spots, key=doubt, reverse=True) if self._draft.words else spots
        return list(dict.fromkeys([*self._telling_apart(), *spots]))

    def _telling_apart(self) -> list[Spot]:
        """A part that does the same as an earlier one to the same fighters is likely meant for others."""
        seen, spots = set(), []
        for place, part in enumerate(self.recipe.parts):
            slot = "whom" if part.key("whom") else "who"
            if part.key(slot) and (deed := (part.family, part.key("stat"), part.value(slot))) in seen:
                spots.append(Spot((place,), slot))
            elif part.key(slot):
                seen.add(deed)
        return spots

    @cached_property
    def _offered(self) -> set[tuple[Spot, str]]:
        held = ((it, spot) for it in self._likely for spot in spots_of(self.recipe))
        return {
            (spot, it.parts[spot.places[0]].value(spot.slot))
            for it, spot in held
            if it.parts[spot.places[0] :]
        }

    def every_spot(self) -> list[Spot]:
        """Those that the card has no room for come first."""
        shown = _ON_CARD - len(self._likely)
        return [*self._spots[shown:], *self._spots[:shown]]

    def _inherited(self, place: int, id: str) -> Part:
        """A pattern with what it can keep of the part that it replaces, or of the one that it follows."""
        part, parts = Part(id), self.recipe.parts
        if not parts:
            return completed(part, self._craft)
        old = parts[min(place, len(parts) - 1)]
        kept = outright(old, self._craft)
        is_alike = old.pattern.presets.get("when") == part.pattern.presets.get("when")
        if place >= len(parts):
            shared = () if old.pattern.block else (*_HOLDERS, *_MOMENT) if is_alike else _HOLDERS
            presets = {slot: it for slot, it in old.pattern.presets.items() if slot not in ("who", "when")}
            kept = {slot: it for slot, it in (presets | kept).items() if slot in shared}
        elif not is_alike or old.pattern.friendly != part.pattern.friendly:
            kept = {slot: it for slot, it in kept.items() if slot not in ("when", "whom")}
        return completed(part.having(kept), self._craft)

    def _item(self) -> dict[str, str]:
        """The last part's, if it is one. A further part is of the same item."""
        parts = self.recipe.parts
        is_item = parts and parts[-1].key("made") not in ("", "none")
        return {"made": parts[-1].value("made")} if is_item else {}

    def _with_deed(self, place: int, deed: Deed, id: str = "") -> Iterator[Recipe]:
        """The fullest first. A pattern that is picked by its `id` keeps the moment that it was picked for."""
        if deed.family == NOTHING:
            yield self.recipe.with_part(place, None)
            return
        if self._draft.words:
            given = self._chosen(self.recipe.parts[place]) if self.recipe.parts[place:] else self._item()
            if id and families()[deed.family][1:] and Part(id).key("when"):
                given["when"] = Part(id).value("when")
            part = self._weighing.part_for(place, deed, given)
            part = part.as_twin(id or part.id)
            yield from (self.recipe.with_part(place, it) for it in (part, *part.simpler()))
        for part in (self._inherited(place, id or deed.family), Part(id or deed.family)):
            yield self.recipe.with_part(place, part)

    def _deeds(self, place: int) -> dict[str, tuple[float, Deed]]:
        """By family, the likeliest first."""
        found: dict[str, tuple[float, Deed]] = {}
        for deed, it in self._weighing.deeds_at(place).items() if self._draft.words else ():
            found.setdefault(deed.family, (it, deed))
        return found

    def patterns(self, place: int) -> Iterator[Recipe]:
        """The recipe with each pattern that the words speak of at this place, the likeliest first."""
        deeds = (deed for it, deed in self._deeds(place).values() if it > _WORTH_A_PLACE)
        return self._distinct(self._with_deed(place, it) for it in deeds if it.family != NOTHING)

    def further_patterns(self, place: int) -> Iterator[Recipe]:
        """Those that were not on the card."""
        return (it for it in self.patterns(place) if it not in self._likely)

    def shelf(self, place: int, shelf: str) -> Iterator[Recipe]:
        """The likely patterns first, and the others in the catalogue's order."""
        own = self._weighing.deeds[place] if self.recipe.parts[place:] else None
        deeds = self._deeds(place) | ({own.family: (_WORTH_A_BUTTON, own)} if own else {})
        ids = [id for id, it in catalogue().patterns.items() if it.shelf == shelf and self._may_be(place, id)]
        found = {id: deeds.get(family_of(id)) or (0, Deed(family_of(id))) for id in ids}
        for id in sorted(ids, key=lambda it: -max(found[it][0], _WORTH_A_PLACE)):
            made = (
                each for it in self._with_deed(place, found[id][1], id) for each in self._apart(it, place)
            )
            yield from islice(filter(self._rule, made), 1)

    def _apart(self, recipe: Recipe, place: int) -> Iterator[Recipe]:
        """The recipe. If its part at this place repeats another, those with that part's main slot changed."""
        if not repeats(recipe):
            yield recipe
            return
        part = recipe.parts[place]
        for slot in sorted(part.pattern.slots, key=lambda it: catalogue().slots[it].reach != "bound")[:1]:
            others = (part.having({slot: it}) for it in offers(self._ctx, part, slot))
            yield from filterfalse(repeats, (recipe.with_part(place, it) for it in others))

    def _may_be(self, place: int, id: str) -> bool:
        pattern = catalogue().patterns[id]
        return not pattern.block or (not (place or self.recipe.base) and self._craft in pattern.crafts)

    def _with_value(self, spot: Spot, value: str) -> Iterator[Recipe]:
        """First with whatever else was guessed only because of the old value."""
        recipe = self.recipe
        for place in spot.places:
            part, weighed = recipe.parts[place], weighing(self._weighing.words, recipe.parts)
            order = slots_in_order(part.family)
            earlier = {it: part.value(it) for it in order[: order.index(spot.slot) + 1]}
            old, new = (
                weighed.part_for(place, weighed.deeds[place], given)
                for given in (earlier, earlier | {spot.slot: value})
            )
            moved = (it for it in _DEPENDENT if old.value(it) == part.value(it) != new.value(it))
            changes = {it: new.value(it) for it in moved} | {spot.slot: value}
            recipe = recipe.with_part(place, part.having(changes))
        yield from (recipe, self.having(spot, value))

    def _is_tapped_in(self, place: int) -> bool:
        """Whether the guess had no such part, or fewer of them."""
        held, were = ([it.family for it in each] for each in (self.recipe.parts, self._guessed))
        return bool(were and held[place:]) and held[: place + 1].count(held[place]) > were.count(held[place])

    def _mends(self) -> Iterator[Scored]:
        parts = self.recipe.parts
        for spot in filter(self._is_open, spots_of(self.recipe)):
            allowed = offers(self._ctx, parts[spot.places[0]], spot.slot, self._rivals(spot))
            rivals = (each for each in self._rivals(spot).items() if each[0] in allowed)
            yield from ((it, self._with_value(spot, value)) for value, it in islice(rivals, _MOST_MENDS))
        held, refused = ({it.family for it in each} for each in (parts, self._guessed))
        for place in range(min(len(parts) + 1, MOST_PARTS)):
            if self._is_tapped_in(place):
                continue
            for it, deed in islice(self._deeds(place).values(), _MOST_MENDS):
                is_said = deed.sign or parts  # beside rules that stand, a part needs a sign of its own
                if is_said and deed.family not in refused - held and (parts[1:] or deed.family != NOTHING):
                    yield it, self._with_deed(place, deed)

    @cached_property
    def _likely(self) -> list[Recipe]:
        parts, base = self.recipe.parts, self.recipe.base
        if not self._draft.words or (base.startswith(STOCK) and not parts):
            return []
        if not (parts or base):
            return list(islice(self.patterns(0), _FIRST_STEPS))
        ranked = sorted(self._mends(), key=lambda each: -each[0])[:_TRIED]
        found = self._distinct(ways for it, ways in ranked if it > _WORTH_A_BUTTON)
        return list(islice((it for it in found if alike(it) <= alike(self.recipe)), _MOST_MENDS))

    def mends(self) -> Mends:
        """What the recipe's card offers."""
        spots = self._spots[: _ON_CARD - len(self._likely)]
        return Mends(recipes=tuple(map(str, self._likely)), spots=tuple(map(str, spots)))


def with_mends(ctx: ViewContext, draft: Draft) -> Draft:
    """The draft as it is filed, with what its receipt is to offer."""
    is_open = draft.guess or (draft.unread and not draft.effect.does_anything)
    return draft.model_copy(update={"mends": Mender(ctx, draft, guessed(draft)).mends() if is_open else None})
