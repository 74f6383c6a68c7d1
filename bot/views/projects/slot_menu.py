"""The menu of what a slot may hold: the likeliest values, and folders for the rest."""

from collections.abc import Callable, Mapping, Sequence

from bot.chat.message import MOST_BUTTONS, Button, Message, capital, grid, message
from bot.views.context import ViewContext, in_language
from bot.views.projects.patterns import pages
from bot.views.projects.slots import Bench, Spot, name_of, toggle_label, value_label
from content.language.folders import OTHERS, folder_of, folders
from content.language.patterns import catalogue
from content.language.recipes import Recipe

IN = "in"
"""In an order, it leads the path to a folder: a theme, then an option with many values."""
_ROOM = MOST_BUTTONS - 1


def _grouped(values: Sequence[str], by: Callable[[str], str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for value in values:
        groups.setdefault(by(value), []).append(value)
    return groups


def _laid_out(values: Sequence[str], groups: Mapping[str, list[str]]) -> tuple[list[str], list[str]]:
    """The values that get buttons of their own, in their order, and the groups that are left as folders."""
    if len(values) <= _ROOM or len(groups) == 1:
        return list(values), []

    def layout(leading: int) -> tuple[list[str], list[str]]:
        rests = {id: [it for it in group if it not in values[:leading]] for id, group in groups.items()}
        shown = {*values[:leading], *(rest[0] for rest in rests.values() if len(rest) == 1)}
        return [it for it in values if it in shown], [id for id, rest in rests.items() if rest[1:]]

    return next((it for it in map(layout, range(_ROOM, 0, -1)) if sum(map(len, it)) <= _ROOM), layout(0))


def slot_menu(
    ctx: ViewContext, bench: Bench, spot: Spot, choices: Mapping[str, Recipe], path: Sequence[str], page: int
) -> Message:
    """The `choices` come likeliest first. An unknown step of the `path` is passed over."""
    name, now = spot.slot, bench.recipe.parts[spot.places[0]].value(spot.slot)
    slot, themes = catalogue().slots[name], folders().get(name, {})

    def option(value: str) -> str:
        """Of several, the one that comes or goes."""
        changed = set(value.split(",")) ^ set(now.split(","))
        return (changed.pop() if len(changed) == 1 else value).partition(":")[0]

    def theme(value: str) -> str:
        return folder_of(name, option(value))

    def order(*steps: str) -> str:
        return bench.order(" ".join([str(spot), IN, *steps]) if steps else str(spot))

    values, levels, walked = list(choices), [theme, option] if themes else [option], list[str]()
    for step in path:
        if levels and (inside := _grouped(values, levels[0]).get(step)):
            values, levels, walked = inside, levels[1:], [*walked, step]
    shown, closed = _laid_out(values, _grouped(values, levels[0])) if levels else (values, [])

    def folder(id: str) -> Button:
        if levels[0] is option:
            title = " ".join(name_of(ctx, slot.options[id]).replace("(_)", "").replace("_", "…").split())
        else:
            title = ctx.say("slot-others") if id == OTHERS else in_language(ctx.say, themes[id].name)
        return ctx.labelled(
            ctx.say("slot-folder", name=title.rstrip(":… ") or name_of(ctx, slot)), order(*walked, id)
        )

    buttons = [
        ctx.labelled(
            toggle_label(ctx, name, now, it) or capital(value_label(ctx, name, it)),
            bench.order(recipe=choices[it]),
        )
        for it in shown
    ]
    buttons += map(folder, closed)
    lines = [ctx.say("slot-now", slot=name_of(ctx, slot), value=value_label(ctx, name, now))]
    lines += [] if choices else [ctx.say("slot-fixed")]
    back = order(*walked[:-1]) if walked else bench.order()
    menu = (
        pages(ctx, lines, buttons, page, order(*walked), back)
        if buttons[_ROOM:]
        else message(*lines, rows=grid([*buttons, ctx.button("back", back)]), menu_of=ctx.reader_id)
    )
    return menu.model_copy(update={"question": ctx.question(bench.order(f"{spot} is {{}}"))})
