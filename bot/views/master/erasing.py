"""Views for deleting a campaign: the choice, the confirmation and the receipt."""

from collections.abc import Sequence
from datetime import datetime

from bot.chat.message import Message, grid, message, shorten
from bot.views.context import ViewContext

_LONGEST_TITLE = 26


def which(ctx: ViewContext, games: Sequence[tuple[str, str, datetime]]) -> Message:
    """Asks which game to erase. Each is an id, a title and a start, the only way a group's own differ."""
    buttons = [
        ctx.labelled(f"{shorten(title, _LONGEST_TITLE)}, {began:%d.%m.%Y}", f"erase {game_id}")
        for game_id, title, began in games
    ]
    return message(ctx.say("erase-which"), rows=grid(buttons, 1), menu_of=ctx.reader_id)


def confirmation(ctx: ViewContext, game_id: str, title: str, turn: int) -> Message:
    buttons = [
        ctx.button("erase-for-good", f"erase {game_id} yes"),
        ctx.button("erase-keep", "erase keep"),
    ]
    return message(
        ctx.say("erase-sure", title=title, turn=turn),
        rows=[[button.only_for(ctx.reader_id) for button in buttons]],
        question=ctx.question(f"erase {game_id} {{}}"),
        menu_of=ctx.reader_id,
    )


def erased(ctx: ViewContext, title: str) -> Message:
    return message(ctx.say("erased", title=title))
