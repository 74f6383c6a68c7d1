"""Runs a message's background jobs and fills in their lines.

It needs no database, so any process can do it.
"""

from collections.abc import Callable

from bot.chat.message import Line, Message
from bot.views.chronicle.page import write_chronicle
from bot.views.projects.forecast import tell_hangover, tell_outlook
from bot.views.war import battle_odds, odds, rolls
from bot.views.war.readiness import tell_readiness

_WORKERS: dict[str, Callable[[str], Message]] = {
    "close_odds": odds.tell_odds,
    "close_chance": odds.tell_chance,
    "odds": battle_odds.tell_odds,
    "chance": battle_odds.tell_chance,
    "outlook": tell_outlook,
    "hangover": tell_hangover,
    "readiness": tell_readiness,
    "rolls": rolls.write_rolls,
    "chronicle": write_chronicle,
}
"""Of what each returns, the lines and the file are used."""


def finish(draft: str) -> str:
    """Takes and returns a message as JSON."""
    message = Message.model_validate_json(draft)
    parts = [
        _WORKERS[line.job.kind](line.job.data) if line.job else Message(lines=(line,))
        for line in message.lines
    ]
    file = next((part.file for part in parts if part.file), message.file)
    return _with_lines(
        message.model_copy(update={"file": file}), [line for part in parts for line in part.lines]
    )


def give_up(draft: str) -> str:
    """The message with its jobs' apologies in place of their results."""
    message = Message.model_validate_json(draft)
    return _with_lines(message, [line.model_copy(update={"job": None}) for line in message.lines])


def declined(message: Message, reason: str) -> Message:
    """The message with the reason in place of each job."""
    lines = tuple(Line(text=reason) if line.job else line for line in message.lines)
    return message.model_copy(update={"lines": lines})


def _with_lines(message: Message, lines: list[Line]) -> str:
    return message.model_copy(update={"lines": tuple(lines)}).model_dump_json(exclude_defaults=True)
