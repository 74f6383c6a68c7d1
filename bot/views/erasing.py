"""Asking before a campaign is deleted, and saying that it has been."""

from collections.abc import Sequence
from datetime import datetime

from bot.views.message import Message, grid, message, shorten
from bot.views.scene import Scene

_LONGEST_TITLE = 26


def which(scene: Scene, games: Sequence[tuple[str, str, datetime]]) -> Message:
    """Each game is an id, a title and a start. A group's campaigns differ only in the last."""
    buttons = [
        scene.labelled(f"{shorten(title, _LONGEST_TITLE)}, {began:%d.%m.%Y}", f"erase {game_id}")
        for game_id, title, began in games
    ]
    return message(scene.say("erase-which"), rows=grid(buttons, 1), menu_of=scene.reader_id)


def confirmation(scene: Scene, game_id: str, title: str, turn: int) -> Message:
    buttons = [
        scene.button("erase-for-good", f"erase {game_id} yes"),
        scene.button("erase-keep", "erase keep"),
    ]
    return message(
        scene.say("erase-sure", title=title, turn=turn),
        rows=[[button.only_for(scene.reader_id) for button in buttons]],
        question=scene.question(f"erase {game_id} {{}}"),
        menu_of=scene.reader_id,
    )


def erased(scene: Scene, title: str) -> Message:
    return message(scene.say("erased", title=title))
