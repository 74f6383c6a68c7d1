"""The messages about a roll: its results, and the notice of a hidden one."""

from collections.abc import Sequence

from bot.chat.message import Button, Message, message, shorten
from bot.views.context import ViewContext, plain
from engine.rolls import Thrown

_LONGEST_COMMENT = 200


def roll_view(ctx: ViewContext, name: str, results: Sequence[Thrown]) -> Message:
    return message(*(f"🎲 {name}, {_line(ctx, each)}" for each in results))


def hidden_roll_view(ctx: ViewContext, name: str, results: Sequence[Thrown], game: str | None) -> Message:
    heading = ctx.say("roll-hidden-in", title=game) if game else ctx.say("roll-hidden")
    return message(heading, *roll_view(ctx, name, results).lines)


def hidden_roll_notice(ctx: ViewContext, name: str) -> Message:
    """All that the group learns of a hidden roll."""
    private = Button(label=ctx.say("button-private"), order="start", private=True)
    return message(ctx.say("roll-hidden-notice", name=name), rows=[[private]])


def _line(ctx: ViewContext, thrown: Thrown) -> str:
    throw, letter = thrown.throw, ctx.say("die-letter")
    written, shown, total = "", "", 0
    for term, faces in zip(throw.terms, thrown.faces, strict=True):
        sign = " − " if term.sign < 0 else " + " if written else ""
        written += sign.strip() + (f"{term.count}{letter}{term.sides}" if term.sides else str(term.count))
        shown += sign + (str(faces) if term.sides else str(term.count))
        total += term.sign * sum(faces)
    edge = f" {ctx.say(f'roll-{throw.edge}')}" if throw.edge else ""
    comment = f" ({shorten(throw.comment, _LONGEST_COMMENT)})" if throw.comment else ""
    result = plain(total) if shown == f"[{total}]" else f"{shown.strip()} = {plain(total)}"
    discarded = f" · {ctx.say('roll-discarded', faces=str(thrown.discarded))}" if thrown.discarded else ""
    return f"{written}{edge}{comment}: {result}{discarded}"
