"""Reads and updates `.env`, the file of the operator's settings."""

import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.failure import Failure
from content.user_files.decoding import decode

ENV_FILE = Path(".env")
PREFIX = "KEEPER_"

_QUOTED = re.compile(
    rf"""^([ \t]*(?:export[ \t]+)?{PREFIX}\w+[ \t]*=[ \t]*(["']))((?:\\.|[^\\\n])*?)(?=\2)""", re.I | re.M
)
_ESCAPE = re.compile(r"""\\[\\"']""")
_CONTROL = re.compile(r"[\x00-\x1f]")


def read_values() -> dict[str, str]:
    """The bot's settings that have a value, by their names in capitals."""
    text = _QUOTED.sub(_keeping_backslashes, _text())
    for line in parse_stream(StringIO(text)):
        # Skipping it would quietly start the bot on another database. Its value may be a secret.
        name = re.search(rf"^[^#=\n]*?({PREFIX}\w+)", line.original.string, re.I | re.M)
        if name and (line.error or _CONTROL.search(line.value or "")):
            raise Failure(
                f"{name[1]} in {ENV_FILE} cannot be read. Write it as {name[1]}=value on a line of its own, "
                "with no tab and no unclosed quote."
            )
    written = {name.upper(): value for name, value in dotenv_values(stream=StringIO(text)).items()}
    return {name: value for name, value in written.items() if value and name.startswith(PREFIX)}


def write_values(values: Mapping[str, str]) -> None:
    """Sets these, comments out those given as empty, and keeps every other line.

    The file becomes UTF-8, readable by its owner alone.
    """
    lines, unwritten = [], {name: value for name, value in values.items() if value}
    for line in parse_stream(StringIO(_text())):
        name, text = (line.key or "").upper(), line.original.string
        if name in values:
            blank_lines = text.removesuffix(text.lstrip())
            text = blank_lines + (
                f"{name}={unwritten.pop(name)}" if name in unwritten else f"# {text.lstrip()}"
            )
        lines.append(text.removesuffix("\n") + "\n" if text else "")
    lines += [f"{name}={value}\n" for name, value in unwritten.items()]
    file = ENV_FILE.resolve()
    try:
        # Whole or not at all. On Windows it is the temporary folder that gives the file its private rights.
        with TemporaryDirectory(dir=file.parent, prefix=f"{file.name}.") as folder:
            draft = Path(folder, "unfinished")
            draft.touch(0o600)
            draft.write_text("".join(lines), encoding="utf-8")
            draft.replace(file)
    except OSError as error:
        raise Failure(f"The file {ENV_FILE} cannot be written: {error.strerror}.") from None


def _text() -> str:
    try:
        # A folder of that name is somebody's virtual environment.
        text = decode(ENV_FILE.read_bytes()) if ENV_FILE.exists() and not ENV_FILE.is_dir() else ""
    except OSError as error:
        raise Failure(f"The file {ENV_FILE} cannot be read: {error.strerror}.") from None
    if text is None:
        raise Failure(f"The encoding of {ENV_FILE} cannot be made out. Save it as UTF-8.")
    return StringIO(text, newline=None).read()


def _keeping_backslashes(quoted: re.Match[str]) -> str:
    r"""A value with a lone backslash is a Windows path, as in "C:\temp\new.db", and has no escapes."""
    head, _, value = quoted.groups()
    return head + (value.replace("\\", "\\\\") if "\\" in _ESCAPE.sub("", value) else value)
