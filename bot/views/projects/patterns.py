"""The menus in which a rule is put together from patterns: its sentence, its slots and the catalogue."""

from collections.abc import Iterable, Sequence
from itertools import islice

from bot.chat.message import MOST_BUTTONS, Button, Message, grid, message, title
from bot.views.context import ViewContext, in_language
from bot.views.menus import PAGE, paged
from bot.views.projects.editor import Editor
from bot.views.projects.guess import left_out_lines
from bot.views.projects.slots import (
    Bench,
    distinct,
    drop_button,
    legend,
    mending_buttons,
    numeral,
    part_label,
    parts_lines,
)
from bot.views.projects.wording import heading, sentences
from content.language.patterns import catalogue
from content.language.recipes import Recipe
from engine.campaign.projects.state import Mends
from engine.effects.effect import Effect


def _pages(
    ctx: ViewContext, lines: Sequence[str], buttons: Sequence[Button], page: int, order: str, back: str
) -> Message:
    keys = [str(place) for place in range(len(buttons))]
    rows = paged(ctx, keys, page, order, lambda key: buttons[int(key)], back)[1]
    return message(*lines, rows=rows, menu_of=ctx.reader_id)


def recipe_card(
    ctx: ViewContext, editor: Editor, bench: Bench, effect: Effect, mends: Mends, note: str
) -> Message:
    buttons = [*mending_buttons(ctx, bench, mends, MOST_BUTTONS - 2), ctx.button("back", editor.home)]
    return message(
        title(heading(ctx, effect)),
        *sentences(ctx, effect),
        *left_out_lines(ctx, note),
        legend(ctx, bench.recipe),
        "",
        ctx.say("recipe-replaces") if editor.draft.effect.does_anything and not bench.recipe.base else None,
        ctx.say("recipe-how"),
        rows=[[ctx.button("thats-right", bench.order("take"))], *grid(buttons)],
        question=ctx.question(bench.order("take")),
        menu_of=ctx.reader_id,
    )


def which_part(ctx: ViewContext, bench: Bench, wholes: Iterable[Recipe], page: int) -> Message:
    """`wholes` are single patterns that may stand for all the parts."""
    recipe, buttons = bench.recipe, []
    for place in range(len(recipe.parts)):
        buttons += [
            ctx.button("swap-part", bench.order(str(place)), number=numeral(place)),
            drop_button(ctx, bench, place),
        ]
    buttons += (
        ctx.button("only-part", bench.order(recipe=it), part=part_label(ctx, it.parts[0]))
        for it in islice(wholes, max(0, PAGE - len(buttons)))
    )
    lines = [*parts_lines(ctx, recipe), ctx.say("which-part")]
    return _pages(ctx, lines, buttons, page, bench.order("parts"), bench.order())


def pattern_menu(
    ctx: ViewContext, editor: Editor, bench: Bench, place: int, likely: Iterable[Recipe]
) -> Message:
    """The `likely` patterns, and the shelves: beside them if there is room, or else behind a button."""
    shelves = [
        ctx.labelled(in_language(ctx.say, name), bench.order(f"{place} shelf {id}"))
        for id, name in catalogue().shelves.items()
    ]
    suggested = distinct(
        ctx.labelled(f"💡 {part_label(ctx, it.parts[place])}", bench.order(recipe=it))
        for it in islice(likely, PAGE)
    )
    if len(suggested) + len(shelves) >= MOST_BUTTONS:
        shelves = [ctx.button("all-patterns", bench.order(f"{place} shelves"))]
    back = ctx.button("back", bench.order() if bench.recipe.parts else editor.home)
    return message(ctx.say("which-pattern"), rows=grid([*suggested, *shelves, back]), menu_of=ctx.reader_id)


def shelf_menu(
    ctx: ViewContext, bench: Bench, place: int, shelf: str, choices: Iterable[Recipe], page: int
) -> Message:
    lines = [in_language(ctx.say, catalogue().shelves[shelf]), ctx.say("which-pattern")]
    here, back = bench.order(f"{place} shelf {shelf}"), bench.order(f"{place} shelves")
    buttons = [ctx.labelled(part_label(ctx, it.parts[place]), bench.order(recipe=it)) for it in choices]
    return _pages(ctx, lines, buttons, page, here, back)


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
