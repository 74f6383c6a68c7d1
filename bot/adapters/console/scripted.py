"""`keeper play` on a script, and `keeper demo`."""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.adapters.console.room import NotPossible, Room
from bot.adapters.console.screen import Screen
from bot.adapters.console.script import perform
from bot.runtime.translator.model import Model
from storage.database import Database

DEMO_SEED = 1


@contextmanager
def open_room(
    location: str | None, seed: int | None, language: str | None, model: Model | None = None
) -> Iterator[Room]:
    """With no location, on a throwaway database."""
    with ExitStack() as stack:
        location = location or str(Path(stack.enter_context(TemporaryDirectory())) / "keeper.db")
        yield Room(
            stack.enter_context(closing(Database(location))), seed=seed, language=language, model=model
        )


def as_text(room: Room, lines: Iterable[str], screen: Screen) -> None:
    for number, line in enumerate(lines, start=1):
        if line.strip():
            screen.write(line.strip(), "dim" if line.lstrip().startswith("#") else "bold green")
        try:
            screen.show_all(perform(room, line))
        except NotPossible as reason:
            screen.write(room.say("console-line-error", line=str(number), reason=str(reason)), "yellow")


def as_json(room: Room, lines: Iterable[str], screen: Screen) -> None:
    for number, line in enumerate(lines, start=1):
        result: dict[str, Any] = {"line": number, "messages": []}
        try:
            result["messages"] = [
                {
                    "to": shown.to,
                    "text": shown.message.text,
                    "buttons": [button.label for button in shown.message.buttons],
                    "files": screen.keep_files(shown.message),
                }
                for shown in perform(room, line)
            ]
        except NotPossible as reason:
            result["error"] = str(reason)
        print(json.dumps(result, ensure_ascii=False), flush=True)


def demo_script(language: str) -> list[str]:
    return (files("content") / "demo" / f"{language}.txt").read_text(encoding="utf-8").splitlines()


def demo(language: str, folder: Path | None) -> None:
    with open_room(None, DEMO_SEED, language) as room:
        as_text(room, demo_script(language), Screen(folder))
