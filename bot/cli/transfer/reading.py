"""Reads an export file into a `Bundle`, within limits on its size and its numbers."""

import json
import math
import re
import sys
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.cli.transfer.bundle import FORMAT, LARGEST_FILE, VERSION, Bundle
from bot.cli.transfer.documents import Flaw
from bot.failure import Failure
from bot.runtime.games.formats import CAMPAIGN
from content.user_files.decoding import decode

MOST_CONTAINERS = 8_000_000
"""Lists and objects. An empty one takes three bytes of a file, and twenty times that of memory."""
_LARGEST_NUMBER = 10**15
_UNSTORABLE = re.compile(r"(?<!\\)(?:\\\\)*+\\u0000")


def read_bundle(file: Path) -> Bundle:
    """Raises `Failure` for what is no export of ours, and `Flaw` for a damaged one."""
    if (text := decode(_bytes(file))) is None:
        raise Failure(f"{file} is not text in UTF-8, UTF-16 or Windows-1251, so it cannot be imported.")
    data = _parsed(text.rstrip("\x1a"))  # the end-of-file mark that Windows' `copy` appends
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Failure(f"{file} is not a campaign from `keeper export`.")
    campaign = data.get("campaign")
    for part, ours in ((data, VERSION), (campaign, CAMPAIGN.version)):
        version = part.get("version") if isinstance(part, dict) else None
        if type(version) is int and version > ours:
            raise Failure(f"{file} comes from a newer version of the bot. Upgrade this one to import it.")
    if data.get("version") not in range(1, VERSION + 1):
        raise Flaw("version", f"it must be from 1 to {VERSION}")
    try:
        return Bundle.model_validate(data)
    except ValidationError as error:
        raise Flaw.of("", error) from None
    except RecursionError:
        raise Flaw("its JSON", "it is nested too deeply") from None


def _bytes(file: Path) -> bytes:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise Failure(f"{file} is over {LARGEST_FILE // 2**20} MiB, which is more than can be imported.")
    if not data:
        raise Failure(f"{file} is empty. Perhaps the export failed.")
    return data


def _parsed(text: str) -> Any:
    if text.count("[") + text.count("{") > MOST_CONTAINERS:
        raise Flaw("its JSON", "it has too many lists and objects")
    if "\\u0000" in text and (found := _UNSTORABLE.search(text)):
        line = text.count("\n", 0, found.start()) + 1
        raise Flaw(f"line {line}", "a text holds the character NUL")
    try:
        return json.loads(text, parse_int=_integer, parse_float=_fraction, parse_constant=_fraction)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it ends too soon" if cut else f"this is not JSON: {error.msg}"
        raise Flaw(f"line {error.lineno}, column {error.colno}", cause) from None
    except RecursionError:
        raise Flaw("its JSON", "it is nested too deeply") from None


def _integer(text: str) -> int:
    return int(_fraction(text))


def _fraction(text: str) -> float:
    number = float(text)
    if math.isnan(number) or abs(number) > _LARGEST_NUMBER:
        raise Flaw(f"the number {text}", "no campaign has such a one")
    return number
