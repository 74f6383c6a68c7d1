"""The menus of a recipe's slots, and of what one slot may hold."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.chat.message import Button, Message, capital, message
from bot.views.context import ViewContext
from bot.views.projects.foldered import Foldered, Level, theme_title
from bot.views.projects.slots import (
    Bench,
    Spot,
    name_of,
    numeral,
    part_action,
    part_label,
    parts_lines,
    slot_button,
    spots_of,
    toggle_label,
    value_label,
)
from content.language.folders import SLOTS, folder_of, folders, place_of
from content.language.patterns import catalogue
from content.language.recipes import Recipe


class Choices(NamedTuple):
    """What a slot may hold."""

    values: Sequence[str]
    """The likeliest first."""
    said: Sequence[str]
    """Those that the idea's words speak for."""
    recipe_with: Callable[[str], Recipe]
    makes_a_rule: Callable[[str], bool]


def all_slots(
    ctx: ViewContext, bench: Bench, spots: Sequence[Spot], path: Sequence[str], page: int, other_take: str
) -> Message:
    """`other_take` is how to accept the rule with the opposite of the card's note, if there can be one."""
    themes = Level[Spot](lambda it: folder_of(SLOTS, it.slot), lambda id: theme_title(ctx, SLOTS, id))
    arranged = partial(sorted, key=lambda it: (place_of(SLOTS, it.slot), it.places))
    menu = Foldered(
        spots, [themes], partial(slot_button, ctx, bench), bench.order("slots"), arranged=arranged
    )
    take = [ctx.button(f"take-{other_take}", bench.order(f"take {other_take}"))] if other_take else []
    return message(
        *parts_lines(ctx, bench.recipe),
        ctx.say("which-slot"),
        rows=menu.rows(ctx, path, page, bench.order(), *take),
        menu_of=ctx.reader_id,
    )


def slot_menu(
    ctx: ViewContext, bench: Bench, spot: Spot, choices: Choices, path: Sequence[str], page: int
) -> Message:
    """Its folders are themes, and then options that have many values."""
    name, now = spot.slot, bench.recipe.parts[spot.places[0]].value(spot.slot)
    slot = catalogue().slots[name]

    def option(value: str) -> str:
        """Of several, the one that comes or goes."""
        changed = set(value.split(",")) ^ set(now.split(","))
        return (changed.pop() if len(changed) == 1 else value).partition(":")[0].partition(",")[0]

    def option_title(id: str) -> str:
        blank = ctx.say("slot-blank", of=slot.options[id].of or "number")
        return capital(name_of(ctx, slot.options[id]).replace("_", blank))

    def button(value: str) -> Button:
        label = toggle_label(ctx, name, now, value) or capital(value_label(ctx, name, value))
        return ctx.labelled(label, bench.order(recipe=choices.recipe_with(value)))

    def place(value: str) -> tuple[bool, tuple[int, int], int, int]:
        key, blank = option(value), value.rpartition(":")[2]
        among = [*slot.options[key].offers, blank].index(blank)
        return value != slot.default, place_of(name, key), list(slot.options).index(key), among

    def arranged(values: Sequence[str]) -> list[str]:
        """After what was said, like stands with like."""
        rest = (it for it in values if it not in choices.said)
        return [*(it for it in values if it in choices.said), *sorted(rest, key=place)]

    themes = Level[str](lambda it: folder_of(name, option(it)), lambda id: theme_title(ctx, name, id))
    levels = [*([themes] if name in folders() else []), Level(option, option_title)]
    menu = Foldered(choices.values, levels, button, bench.order(str(spot)), choices.makes_a_rule, arranged)
    is_fixed = not any(map(choices.makes_a_rule, choices.values))
    return message(
        _scope_line(ctx, bench.recipe, spot),
        ctx.say("slot-now", slot=name_of(ctx, slot), value=value_label(ctx, name, now)),
        ctx.say("slot-fixed") if is_fixed else None,
        rows=menu.rows(ctx, path, page, bench.order(), *_other_scope(ctx, bench, spot)),
        question=ctx.question(bench.order(f"{spot} is {{}}")),
        menu_of=ctx.reader_id,
    )


def _scope_line(ctx: ViewContext, recipe: Recipe, spot: Spot) -> str | None:
    named = "; ".join(f"{numeral(it)} {part_label(ctx, recipe.parts[it])}" for it in spot.places)
    return ctx.say("slot-scope", parts=named, count=len(spot.places)) if recipe.parts[1:] else None


def _other_scope(ctx: ViewContext, bench: Bench, spot: Spot) -> list[Button]:
    """If parts share the slot, one button goes round: each alone from the last, then all together."""
    shared = (it for it in spots_of(bench.recipe) if it.slot == spot.slot and it.places[1:])
    if not (joint := next((it for it in shared if spot in (it, *it.singles())), None)):
        return []
    ring = [joint, *reversed(joint.singles()), joint]
    if (other := ring[ring.index(spot) + 1]) == joint:
        return [ctx.button("for-all-parts", bench.order(str(joint)), parts=numeral(*joint.places))]
    label = part_action(ctx, "for-one-part", bench.recipe.parts[other.places[0]], other.places[0])
    return [ctx.labelled(label, bench.order(str(other)))]
