"""The menus in which a rule is put together from patterns: its sentence, its slots and the catalogue."""

from collections.abc import Mapping, Sequence

from bot.chat.message import MOST_BUTTONS, Button, Message, capital, grid, message, title
from bot.views.context import ViewContext, in_language
from bot.views.menus import paged
from bot.views.projects.editor import Editor
from bot.views.projects.slots import Bench, mending_buttons, name_of, slot_buttons, value_label
from bot.views.projects.wording import heading, sentences
from content.language.patterns import catalogue
from content.language.recipes import Recipe
from engine.effects.effect import Effect

Choices = Sequence[tuple[str, Recipe]]
"""Patterns, each with the recipe that picking it gives."""


def _pattern_name(ctx: ViewContext, id: str) -> str:
    return in_language(ctx.say, catalogue().patterns[id].name)


def _pages(
    ctx: ViewContext, lines: Sequence[str], buttons: Sequence[Button], page: int, order: str, back: str
) -> Message:
    keys = [str(place) for place in range(len(buttons))]
    rows = paged(ctx, keys, page, order, lambda key: buttons[int(key)], back)[1]
    return message(*lines, rows=rows, menu_of=ctx.reader_id)


def recipe_card(ctx: ViewContext, editor: Editor, bench: Bench, effect: Effect) -> Message:
    buttons = [*mending_buttons(ctx, bench, MOST_BUTTONS - 2), ctx.button("back", editor.home)]
    return message(
        title(heading(ctx, effect)),
        *sentences(ctx, effect),
        "",
        ctx.say("recipe-how"),
        rows=[[ctx.button("thats-right", bench.order("take"))], *grid(buttons)],
        question=ctx.question(bench.order("take")),
        menu_of=ctx.reader_id,
    )


def all_slots(ctx: ViewContext, editor: Editor, bench: Bench, page: int) -> Message:
    noted = [ctx.button("take-noted", bench.order("take noted"))] if editor.draft.unread else []
    lines = [*_numbered(ctx, bench.recipe), ctx.say("which-slot")]
    return _pages(ctx, lines, [*slot_buttons(ctx, bench), *noted], page, bench.order("slots"), bench.order())


def _numbered(ctx: ViewContext, recipe: Recipe) -> list[str]:
    names = [_pattern_name(ctx, part.id) for part in recipe.parts]
    return [f"{place}· {name}" for place, name in enumerate(names, start=1)] if names[1:] else names


def which_part(ctx: ViewContext, bench: Bench) -> Message:
    recipe = bench.recipe
    rows = [
        [
            ctx.button("swap-part", bench.order(str(place)), number=place + 1),
            ctx.button("drop-part", bench.order(recipe=recipe.with_part(place, None)), number=place + 1),
        ]
        for place in range(len(recipe.parts))
    ]
    back = [ctx.button("back", bench.order())]
    return message(
        *_numbered(ctx, recipe), ctx.say("which-part"), rows=[*rows[-4:], back], menu_of=ctx.reader_id
    )


def slot_menu(
    ctx: ViewContext, bench: Bench, place: int, name: str, choices: Mapping[str, Recipe], page: int
) -> Message:
    slot, now = catalogue().slots[name], bench.recipe.parts[place].value(name)

    def label(value: str) -> str:
        if not slot.many or slot.default in (value, now):
            return capital(value_label(ctx, name, value))
        changed = ",".join(set(value.split(",")) ^ set(now.split(",")))
        return f"{'➕' if len(value) > len(now) else '➖'} {value_label(ctx, name, changed)}"

    buttons = [ctx.labelled(label(value), bench.order(recipe=it)) for value, it in choices.items()]
    lines = [ctx.say("slot-now", slot=name_of(ctx, slot), value=value_label(ctx, name, now))]
    menu = _pages(ctx, lines, buttons, page, bench.order(f"{place} {name}"), bench.order())
    return menu.model_copy(update={"question": ctx.question(bench.order(f"{place} {name} is {{}}"))})


def _pattern_buttons(ctx: ViewContext, bench: Bench, choices: Choices, sign: str = "") -> list[Button]:
    return [ctx.labelled(sign + _pattern_name(ctx, id), bench.order(recipe=it)) for id, it in choices]


def pattern_menu(ctx: ViewContext, editor: Editor, bench: Bench, place: int, suggested: Choices) -> Message:
    shelves = [
        ctx.labelled(in_language(ctx.say, name), bench.order(f"{place} shelf {id}"))
        for id, name in catalogue().shelves.items()
    ]
    back = bench.order() if bench.recipe.parts else editor.home
    buttons = [*_pattern_buttons(ctx, bench, suggested[: MOST_BUTTONS - len(shelves) - 1], "💡 "), *shelves]
    return message(
        ctx.say("which-pattern"), rows=grid([*buttons, ctx.button("back", back)]), menu_of=ctx.reader_id
    )


def shelf_menu(
    ctx: ViewContext, bench: Bench, place: int, shelf: str, choices: Choices, page: int
) -> Message:
    lines = [in_language(ctx.say, catalogue().shelves[shelf]), ctx.say("which-pattern")]
    here, back = bench.order(f"{place} shelf {shelf}"), bench.order(str(place))
    return _pages(ctx, lines, _pattern_buttons(ctx, bench, choices), page, here, back)


def name_step(ctx: ViewContext, bench: Bench, effect: Effect) -> Message:
    nameless = ctx.button("nameless", bench.order("take named"), name=ctx.title(effect.name))
    return message(
        *sentences(ctx, effect),
        "",
        ctx.say("recipe-name"),
        rows=grid([nameless, ctx.button("back", bench.order())], 1),
        question=ctx.question(bench.order("take named {}"), prose=True),
        menu_of=ctx.reader_id,
    )
