"""Views of the master's edit: the menus that lead to it, and its announcement."""

from bot.chat.message import Button, Message, capital, folded, grid, message, one_line
from bot.views.army.pool import deficit_lines
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.menus import paged
from engine.campaign.master.edits import OF_A_LORD, OF_A_SPECIES, OF_THE_SEASON, EditMade
from engine.campaign.state import tally
from engine.campaign.state.summary import Edited
from engine.motivation import Seat

_LONGEST_QUOTE = 60
_YES_OR_NO = ("picks_fixed", "unlocked")


def _subject(ctx: ViewContext, what: str, seat: Seat | None, species: str | None, name: str = "") -> str:
    whose = ctx.seat(seat) if seat and what in OF_A_LORD else ctx.species(species) if species else None
    whose = f"{whose} {name}" if name else whose
    return ctx.say(f"edit-{what}") + (f" ({whose})" if whose else "")


def edit_line(ctx: ViewContext, edit: Edited) -> str:
    before, after = (
        ctx.say("yes-or-no", value=value) if edit.what in _YES_OR_NO else str(value)
        for value in (edit.before, edit.after)
    )
    subject = _subject(ctx, edit.what, edit.seat, edit.species, edit.name)
    return ctx.say("edited", what=subject, before=before, after=after, reason=edit.reason)


def what_menu(ctx: ViewContext, seat: Seat | None) -> Message:
    if seat:
        buttons = [
            ctx.labelled(capital(ctx.say(f"edit-{what}")), f"edit some {what} {seat}") for what in OF_A_LORD
        ]
    else:
        kinds = (*OF_A_SPECIES, *(OF_THE_SEASON if ctx.campaign.saga else ()))
        buttons = [ctx.button("edit-lord", "edit some lord"), ctx.button("grant", "grant")]
        buttons += [ctx.labelled(capital(ctx.say(f"edit-{what}")), f"edit some {what}") for what in kinds]
        buttons.append(ctx.button("sheet", "/sheet"))
    return message(
        ctx.say("edit-menu"),
        folded(ctx.say("edit-typed")),
        rows=grid([*buttons, ctx.button("back", "edit" if seat else "master")]),
        menu_of=ctx.reader_id,
    )


def whose_menu(ctx: ViewContext, what: str, page: int, rest: str) -> Message:
    """Asks which Lord or species to edit. `rest` is the value and the reason, if they are given already."""
    order = "edit some" if what == "lord" else f"edit {what}" if rest else f"edit some {what}"
    if what not in OF_A_SPECIES:
        buttons = [ctx.labelled(ctx.seat(seat), f"{order} {seat}{rest}") for seat in Seat]
        rows = grid([*buttons, ctx.button("back", "edit")])
        return message(ctx.say("edit-which-lord"), rows=rows, menu_of=ctx.reader_id)
    creatures, army = ctx.shown_rules().known_creatures, tally(ctx.campaign.army)
    roles = ("enemy", "minion") if what == "prisoners" else ("minion",)
    keys = [key for role in roles for key, each in creatures.items() if each.role == role]

    def button(key: str) -> Button:
        return ctx.labelled(capital(ctx.species(key)), f"{order} {key}{rest}")

    listed = army if what == "minion_level" else dict.fromkeys([*(army if what == "army" else ()), *keys])
    _, rows = paged(ctx, list(listed), page, f"edit {what}", button, "edit")
    return message(ctx.say("edit-which-species"), rows=rows, menu_of=ctx.reader_id)


def value_menu(ctx: ViewContext, what: str, seat: Seat | None, species: str | None, target: str) -> Message:
    if what in _YES_OR_NO:
        choices = {str(value): capital(ctx.say("yes-or-no", value=value)) for value in (1, 0)}
    else:
        choices = {step: step for step in ("-2", "-1", "+1", "+2")}
    return message(
        ctx.say("edit-value", what=capital(_subject(ctx, what, seat, species))),
        rows=[
            [ctx.labelled(label, f"edit some {target} {value}") for value, label in choices.items()],
            [ctx.button("back", "edit")],
        ],
        question=ctx.question(f"edit {target} {{}}"),
        menu_of=ctx.reader_id,
    )


def reason_menu(ctx: ViewContext, spec: str, unclear: str) -> Message:
    """Asks for an edit's reason. `unclear` is what followed the edit, and may or may not be that."""
    reasons = [ctx.say(f"reason-{key}") for key in ("story", "mistake")]
    quoted = one_line(unclear, _LONGEST_QUOTE)
    return message(
        ctx.say("reason-unclear", text=quoted) if unclear else ctx.say("edit-reason"),
        rows=[
            [ctx.labelled(capital(quoted), f"edit {spec}: {unclear}") if unclear else None],
            [ctx.labelled(capital(reason), f"edit {spec}: {reason}") for reason in reasons],
            [ctx.button("back", "edit")],
        ],
        question=ctx.question(f"edit {spec}: {{}}"),
        menu_of=ctx.reader_id,
    )


@event_view(EditMade, Audience.PUBLIC)
def edit_made(ctx: ViewContext, event: EditMade) -> Message:
    moved = event.edit.what in ("level", "army")
    return message(
        edit_line(ctx, event.edit),
        ctx.free(event.pool) if moved else None,
        *deficit_lines(ctx, event.pool),
    )
