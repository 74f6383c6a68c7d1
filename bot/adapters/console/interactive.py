"""`keeper play` at a terminal: one person, numbered buttons, and no line format to learn."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from string import ascii_lowercase

from rich.columns import Columns
from rich.text import Text

from bot.adapters.console.room import CONSOLE, GROUP, NotPossible, Room, Shown
from bot.adapters.console.screen import Screen, free_path
from bot.adapters.console.script import is_scripted, perform
from bot.adapters.console.scripted import open_room
from bot.parsing.text import fold
from bot.runtime.games.campaigns import read_campaign
from bot.runtime.translator.model import Model
from content.texts import Voice, voice

SAVE = Path("keeper-solo.db")

_OPENING = "/new\n/join fighter\n/begin"
_FIRST_RAID = "/raid 4 militia"
_FAREWELLS = ("q", "quit", "exit", "й", "выход")

Keys = dict[str, tuple[Shown, int]]
"""What to type for each button on offer."""


def play(
    location: str | None,
    seed: int | None,
    language: str | None,
    folder: Path | None,
    model: Model | None = None,
) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it is what gives `input` a history and arrow keys)
    with suppress(EOFError, KeyboardInterrupt):
        location = location or str(_choose_save(voice(language)))
        with open_room(location, seed, language, model) as room:
            path = room.database.path or SAVE
            screen = Screen(folder or path.with_name(f"{path.stem}-files"))
            screen.write(room.say("solo-welcome", path=room.database.name) + "\n")
            try:
                _Solo(room, screen).play()
            finally:
                screen.write("\n" + room.say("solo-goodbye", path=room.database.name))


def _choose_save(say: Voice) -> Path:
    saves = sorted(Path().glob(f"{SAVE.stem}*{SAVE.suffix}"), key=lambda path: path.stat().st_mtime)
    if not saves:
        return SAVE
    print(say("solo-continue", path=str(saves[-1])))
    while (choice := input("> ").strip()) not in ("", "1", "2"):
        print(say("solo-one-or-two"))
    return free_path(SAVE) if choice == "2" else saves[-1]


class _Solo:
    def __init__(self, room: Room, screen: Screen) -> None:
        self._room = room
        self._screen = screen
        self._keys: Keys = {}
        self._question: Shown | None = None
        self._name = room.say("solo-name")

    def play(self) -> None:
        if master := self._master():
            self._name = master
            self._show(self._room.speak(master, "/turn"))
        else:
            self._room.speak(self._name, _OPENING)
            self._room.speak(self._name, _FIRST_RAID)
            self._screen.write(self._room.say("solo-seated") + "\n")
            self._show(self._room.speak(self._name, "/turn"))
        while fold(line := input("> ").strip()) not in _FAREWELLS:
            self._screen.write()
            try:
                self._show(self._take(line))
            except NotPossible as reason:
                self._screen.write(str(reason), "yellow")

    def _master(self) -> str | None:
        with self._room.database.transaction() as transaction:
            game_id = transaction.directory.chat((CONSOLE, GROUP), private=False).campaign_id
            master = read_campaign(transaction.games.get(game_id)).master if game_id else None
        return master.name if master else None

    def _take(self, line: str) -> list[Shown]:
        room = self._room
        if line.lower() in self._keys:
            return room.press(self._name, *self._keys[line.lower()])
        if is_scripted(line):
            return perform(room, line)
        if self._question and line:
            return room.answer(self._name, line, self._question, mentioned=True)
        if line.isdigit():
            raise NotPossible(room.say("solo-no-such-number", number=line))
        return room.speak(self._name, line or "/turn", mentioned=True)

    def _show(self, messages: list[Shown]) -> None:
        self._screen.show_all(messages, with_buttons=False)
        if posts := [each for each in messages if not each.toast]:
            self._question = posts[-1] if posts[-1].message.question else None
        self._keys = _keys(messages) or self._keys
        labels = (
            Text.assemble((f"{key:>2} ", "bold cyan"), shown.message.buttons[index].label)
            for key, (shown, index) in self._keys.items()
        )
        self._screen.console.print(Columns(labels, padding=(0, 3)), soft_wrap=False)


def _keys(messages: list[Shown]) -> Keys:
    """The last message's buttons come first. One that is a number is pressed by typing that very number."""
    offered: dict[str, tuple[Shown, int]] = {}
    for shown in reversed(messages):
        for index, button in enumerate(shown.message.buttons):
            offered.setdefault(button.order, (shown, index))
    labels = [shown.message.buttons[index].label for shown, index in offered.values()]
    numeric = [label.lstrip("-").isdigit() for label in labels]
    spare = chain("0", ascii_lowercase) if any(numeric) else map(str, count(1))
    keys = (label if is_number else next(spare) for label, is_number in zip(labels, numeric, strict=True))
    return dict(zip(keys, offered.values(), strict=True))
