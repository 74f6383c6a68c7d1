"""Views of the builder's questions, and of the last ones before what it has made is filed."""

from collections.abc import Sequence

from bot.chat.message import Message, grid, message, one_line, title
from bot.views.context import ViewContext
from bot.views.projects.editor import Editor
from bot.views.projects.wording import sentences
from content.language.builder import questions
from engine.effects.effect import Effect

NAMED, NAMELESS, NOTE_GOES, NOTE_STAYS = "named", "nameless", "instead", "beside"
"""The last questions' answers."""
_LONGEST_NOTE = 300

Given = Sequence[tuple[str, str]]
"""The questions so far, with their answers."""


def _label(ctx: ViewContext, question: str, answer: str) -> str:
    stats = {key: it for key, it in questions()[question][answer].species.items() if isinstance(it, int)}
    return ctx.say(f"build-{question}-{answer}", **stats)


def _order(editor: Editor, tool: str, given: Given, *more: str) -> str:
    return editor.order(" ".join([tool, *(answer for _, answer in given), *more]))


def builder_menu(
    ctx: ViewContext, editor: Editor, tool: str, given: Given, question: str, answers: Sequence[str]
) -> Message:
    so_far = " → ".join(_label(ctx, *each) for each in given)
    buttons = [ctx.labelled(_label(ctx, question, it), _order(editor, tool, given, it)) for it in answers]
    back = (
        _order(editor, tool, given[:-1]) if given else editor.order("write" if editor.origin == "new" else "")
    )
    return message(
        title(ctx.say(f"{tool}-title")),
        f"{so_far} → …" if so_far else None,
        ctx.say(f"build-{question}"),
        rows=grid([*buttons, ctx.button("back", back)]),
        menu_of=ctx.reader_id,
    )


def name_step(ctx: ViewContext, editor: Editor, tool: str, given: Given, built: Effect) -> Message:
    nameless = ctx.button("nameless", _order(editor, tool, given, NAMELESS), name=ctx.title(built.name))
    return message(
        title(ctx.say(f"{tool}-title")),
        *sentences(ctx, built),
        "",
        ctx.say("build-name"),
        rows=grid([nameless, ctx.button("back", _order(editor, tool, given[:-1]))], 1),
        question=ctx.question(_order(editor, tool, given, NAMED, "{}"), prose=True),
        menu_of=ctx.reader_id,
    )


def note_step(ctx: ViewContext, editor: Editor, tool: str, given: Given) -> Message:
    choices = [ctx.button(f"note-{it}", _order(editor, tool, given, it)) for it in (NOTE_GOES, NOTE_STAYS)]
    return message(
        title(ctx.say(f"{tool}-title")),
        " → ".join(_label(ctx, *each) for each in given),
        "",
        ctx.say("build-note", text=one_line(editor.draft.unread, _LONGEST_NOTE)),
        rows=grid([*choices, ctx.button("back", _order(editor, tool, given[:-1]))], 1),
        menu_of=ctx.reader_id,
    )
