"""Reading a pack or a battle file that is named on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.failure import Failure
from content.texts import Voice
from content.user_files.yaml import LARGEST_FILE, Mistake


@contextmanager
def contents(file: Path, say: Voice) -> Iterator[bytes]:
    """The file's bytes. A `Mistake` in the block ends the command with its cause and its line."""
    try:
        yield _read(file)
    except Mistake as mistake:
        raise Failure(mistake.told(say, str(file))) from None


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Mistake("not-found") from None
    except OSError as error:
        raise (
            Mistake("directory") if file.is_dir() else Mistake("unreadable", detail=str(error.strerror))
        ) from None
