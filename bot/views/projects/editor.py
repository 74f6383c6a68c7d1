"""The editor's menus, for changing a proposal, a bundled project, a blank one, or one in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.chat.message import (
    MOST_BUTTONS,
    Button,
    Line,
    Message,
    capital,
    folded,
    grid,
    message,
    shorten,
    title,
)
from bot.views.context import ViewContext, plain
from bot.views.effects import keyword_form
from bot.views.menus import paged
from bot.views.projects.forecast import forecast_line
from bot.views.projects.wording import consequences, difference, heading, order_of, reading_lines
from engine.campaign.projects import limits
from engine.campaign.projects.notes import finished
from engine.campaign.projects.state import Draft, Plan
from engine.effects.effect import Effect
from engine.effects.triggers import Trigger
from engine.motivation import Seat

NOTE_MOMENTS: tuple[Trigger, ...] = ("deployed", "battle_over", "turn_start", "turn_end", "used", "started")
_LONGEST_CHOICE = 200
_NUDGES = (-2, -1, 1, 2)


@dataclass(frozen=True)
class Editor:
    """The draft that is being edited, and where it came from."""

    origin: Literal["proposal", "from", "new", "force", "sure"]
    """`sure` is an effect in force whose change the master has already seen."""
    id: str
    """The proposal's number, the project's id, or the blank one's craft."""
    draft: Draft

    @property
    def key(self) -> str:
        """In the form that buttons use."""
        return self.id if self.origin == "proposal" else f"{self.origin}.{self.id}"

    def order(self, rest: str = "") -> str:
        return f"revise {self.key} {rest}".strip()

    @property
    def home(self) -> str:
        """The order that leads back to where it came from."""
        if self.origin == "new":
            return order_of(self.draft.effect.kind)
        return {"proposal": "proposal", "from": "project some"}.get(self.origin, "effects") + f" {self.id}"


def _menu(
    ctx: ViewContext,
    editor: Editor,
    *lines: str | Line | None,
    buttons: Sequence[Button | None] = (),
    asks: str | None = None,
) -> Message:
    back = ctx.button("back", editor.home if editor.origin == "new" else editor.order())
    return message(
        *lines,
        rows=grid([*buttons, back]),
        question=ctx.question(asks, prose=True) if asks else None,
        menu_of=ctx.reader_id,
    )


def can_breed(effect: Effect) -> bool:
    """Rules that were written for the army would pass to a new species, so that has to come first."""
    return effect.kind == "enchant" and not effect.does_anything


def editor_menu(ctx: ViewContext, editor: Editor, has_numbers: bool) -> Message:
    effect = editor.draft.effect
    tools = {
        "mend": effect.does_anything and editor.origin != "from",
        "build": True,
        "breed": can_breed(effect),
        "write": True,
        "numbers": has_numbers,
        "drop": bool(effect.clauses),
        "text": effect.does_anything,
        "note": bool(editor.draft.unread),
        "name": editor.origin != "from",
    }
    labels = {"build": "build-more"} if effect.does_anything else {}
    return message(
        title(heading(ctx, effect)),
        *reading_lines(ctx, editor.draft),
        "",
        ctx.say(f"bench-{editor.origin}"),
        rows=grid(
            [
                *(
                    ctx.button(f"bench-{labels.get(tool, tool)}", editor.order(tool))
                    for tool, offered in tools.items()
                    if offered
                ),
                ctx.button("bench-translate", f"translate {editor.id}")
                if editor.origin == "proposal" and editor.draft.unread
                else None,
                ctx.button("back", editor.home),
            ]
        ),
        menu_of=ctx.reader_id,
    )


def nothing_read(ctx: ViewContext, menu: Message, text: str, as_note: Button) -> Message:
    """The menu, for words that had no rule in them. One more button keeps them as a note all the same."""
    notice = ctx.say("rewrite-unread", text=shorten(text, _LONGEST_CHOICE))
    rows = grid([*menu.buttons[:-1][: MOST_BUTTONS - 2], as_note, menu.buttons[-1]])
    return message(notice, "", *menu.lines, rows=rows, menu_of=ctx.reader_id)


def writing_prompt(ctx: ViewContext, editor: Editor) -> Message:
    say, craft, is_new = ctx.say, editor.draft.effect.kind, editor.origin == "new"
    return _menu(
        ctx,
        editor,
        say("write-new" if is_new else "write-more"),
        say("for-example", usage=say(f"idea-{craft}") if is_new else say("idea-addition")),
        folded(say("write-keywords")),
        buttons=[
            ctx.button("bench-build", editor.order("build")),
            ctx.button("bench-breed", editor.order("breed")) if can_breed(editor.draft.effect) else None,
            ctx.button("language", "rules language"),
        ],
        asks=f"rewrite {editor.key} {{}}" if is_new else f"add {editor.key} {{}}",
    )


def as_text(ctx: ViewContext, editor: Editor) -> Message:
    """Nothing but the order, since a phone copies a message whole."""
    say, effect = ctx.say, editor.draft.effect
    name = ctx.title(effect.name)
    if editor.origin == "from":
        order = say("text-order", craft=effect.kind, name=name)
    else:
        order = say("text-rewrite", subject=editor.id if editor.origin == "proposal" else f"{name}:")
    return _menu(ctx, editor, order, *keyword_form(say, ctx.rules, effect).split("\n"))


def naming_prompt(ctx: ViewContext, editor: Editor) -> Message:
    name = ctx.title(editor.draft.effect.name)
    return _menu(ctx, editor, ctx.say("name-prompt", name=name), asks=editor.order("name {}"))


def note_menu(ctx: ViewContext, editor: Editor) -> Message:
    moments = [
        ctx.labelled(capital(ctx.say(f"note-at-{moment}")), editor.order(f"note {moment}"))
        for moment in NOTE_MOMENTS
        if moment != editor.draft.note_at
    ]
    return _menu(
        ctx,
        editor,
        ctx.say("note-menu", text=editor.draft.unread, when=ctx.say(f"note-at-{editor.draft.note_at}")),
        buttons=[*moments, ctx.button("note-done", editor.order("note done"))],
    )


def choice_menu(ctx: ViewContext, editor: Editor, tool: str, choices: Sequence[str], page: int) -> Message:
    """For things too long to go on buttons: each has a line, and a button with its number."""
    keys = [str(number) for number in range(1, len(choices) + 1)]

    def button(key: str) -> Button:
        return ctx.labelled(key, editor.order(f"{tool} {key}"))

    shown, rows = paged(ctx, keys, page, editor.order(tool), button, editor.order())
    return message(
        ctx.say(f"bench-which-{tool}"),
        *(f"{key}. {choices[int(key) - 1]}" for key in shown),
        rows=[*grid(map(button, shown), 4), rows[-1]],
        menu_of=ctx.reader_id,
    )


def clause_lines(ctx: ViewContext, effect: Effect) -> list[str]:
    """A line of the keyword form for each, since one sentence of the explanation may cover several."""
    bare = set(keyword_form(ctx.say, ctx.rules, effect.model_copy(update={"clauses": ()})).split("\n"))
    forms = (
        keyword_form(ctx.say, ctx.rules, effect.model_copy(update={"clauses": (each,)}))
        for each in effect.clauses
    )
    return [
        shorten(" ".join(line for line in form.split("\n") if line not in bare), _LONGEST_CHOICE)
        for form in forms
    ]


def number_menu(ctx: ViewContext, editor: Editor, which: int, context: str, value: int) -> Message:
    order = editor.order(f"numbers {which} {{}}")
    return _menu(
        ctx,
        editor,
        context,
        ctx.say("number-prompt"),
        buttons=[ctx.labelled(plain(value + by), order.format(value + by)) for by in _NUDGES],
        asks=order,
    )


def amendment(ctx: ViewContext, editor: Editor, draft: Draft, order: str) -> Message:
    """What the master is about to do to an effect in force. `order` does it."""
    project, effect = ctx.campaign.projects.in_force[editor.id], finished(draft)
    plan = Plan(id=editor.id, number=None, seat=project.seat or Seat.FIGHTER, draft=draft, status="pending")
    broken = limits.breaches(ctx.campaign, ctx.rules, effect, editor.id)
    return _menu(
        ctx,
        editor,
        title(heading(ctx, effect)),
        ctx.say("amend-sure", version=project.version + 1),
        *difference(ctx, project.effect, effect),
        "",
        *consequences(ctx, plan),
        forecast_line(ctx, plan),
        buttons=[ctx.button("amend-override" if broken else "amend-yes", order)],
    )
