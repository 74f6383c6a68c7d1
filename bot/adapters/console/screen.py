"""Showing the bot's messages in a terminal, and keeping their pictures and files."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.adapters.console.room import GROUP, Shown
from bot.chat.message import Message
from bot.failure import Failure
from bot.views.pictures import draw

_STYLES = {"plain": "", "title": "bold", "folded": "dim"}


class Screen:
    """Prints the bot's messages to a terminal, and saves their pictures and files."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, files are named and not kept."""
        self.console = Console(highlight=False, soft_wrap=True)
        self._folder = folder

    def write(self, text: str = "", style: str = "") -> None:
        """Never as markup: much of it is what players typed."""
        self.console.print(Text(text, style))

    def show(self, shown: Shown, *, with_buttons: bool = True) -> None:
        margin = "│ " if shown.to == GROUP else f"│ → {shown.to} │ "
        for line in shown.message.lines:
            for text in line.text.split("\n"):
                self.console.print(Text.assemble((margin, "red"), (text, _STYLES[line.style])))
        extras = [
            f"📎 {self._folder / name if self._folder else name}" for name in self.keep_files(shown.message)
        ]
        if with_buttons:
            extras += [" ".join(f"[{button.label}]" for button in row) for row in shown.message.rows]
        for text in extras:
            self.console.print(Text.assemble((margin, "red"), (text, "cyan")))
        self.write()

    def show_all(self, messages: Iterable[Shown], *, with_buttons: bool = True) -> None:
        for shown in messages:
            self.show(shown, with_buttons=with_buttons)

    def keep_files(self, message: Message) -> list[str]:
        """Returns their names in the folder. No earlier file is overwritten."""
        if self._folder is None:
            return [each.name for each in (message.picture, message.file) if each]
        contents = {message.picture.name: draw(message.picture)} if message.picture else {}
        if message.file:
            contents[message.file.name] = message.file.text.encode()
        try:
            return [_keep(self._folder, Path(name), content) for name, content in contents.items()]
        except OSError as error:
            raise Failure(f"Cannot save files in {self._folder}: {error.strerror}.") from None


def free_path(path: Path) -> Path:
    """This path, or the first numbered one like it that is not taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(each for each in numbered if not each.exists())


def _keep(folder: Path, name: Path, content: bytes) -> str:
    folder.mkdir(parents=True, exist_ok=True)
    path = free_path(folder / name.name)
    path.write_bytes(content)
    return path.name
