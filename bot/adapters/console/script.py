"""Parser for the script lines that `keeper play` reads."""

import re
from datetime import timedelta
from pathlib import Path

from bot.adapters.console.room import GROUP, NotPossible, Room, Shown
from bot.chat.incoming import LARGEST_ATTACHMENT, Attachment, Standing
from bot.parsing.text import clean

_SPEECH = re.compile(
    r"(?P<name>[^:]+?)\s*(?:\((?P<how>dm|reply|file)\))?\s*:\s*(?P<text>.*)", re.IGNORECASE | re.DOTALL
)
_STANDING = re.compile(r"(?P<name>[^:]+?)\s*\((?P<act>leaves|returns|admin)\)", re.IGNORECASE)
_STANDINGS: dict[str, Standing] = {"leaves": "gone", "returns": "member", "admin": "admin"}
_WAIT = re.compile(r"wait\b\s*(?P<length>[^:]*)", re.IGNORECASE)
_LENGTH = re.compile(r"(\d{1,7}(?:\.\d+)?)\s*([smhd])\s*", re.IGNORECASE)
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_LONGEST_WAIT = timedelta(days=3660)


def is_scripted(line: str) -> bool:
    """Whether a line typed at a terminal is a line of a script, and not the player's own words."""
    speech = _SPEECH.fullmatch(line)
    return bool(
        _WAIT.fullmatch(line)
        or _STANDING.fullmatch(line)
        or (speech and (speech["how"] or speech["text"][:1] in ("/", "!", "[")))
    )


def perform(room: Room, line: str) -> list[Shown]:
    line = line.strip()
    if not line or line.startswith("#"):
        return []
    if wait := _WAIT.fullmatch(line):
        return room.wait(_length(room, wait["length"]))
    if change := _STANDING.fullmatch(line):
        return room.set_standing(clean(change["name"]).strip(), _STANDINGS[change["act"].lower()])
    speech = _SPEECH.fullmatch(line)
    name = clean(speech["name"]).strip() if speech else ""
    if speech is None or name in ("", GROUP) or not speech["text"]:
        raise NotPossible(room.say("console-malformed"))
    how, text = (speech["how"] or "").lower(), speech["text"].replace("\\n", "\n")
    if how == "file":
        return room.speak(name, "", attachment=_attachment(room, Path(speech["text"])))
    if how == "reply":
        return room.answer(name, text)
    if text.startswith("[") and text.endswith("]"):
        return room.press(name, *room.find_button(name, text[1:-1].strip()))
    return room.speak(name, text, private=how == "dm")


def _length(room: Room, text: str) -> timedelta:
    seconds = sum(float(amount) * _SECONDS[unit.lower()] for amount, unit in _LENGTH.findall(text))
    if not text or _LENGTH.sub("", text) or seconds > _LONGEST_WAIT.total_seconds():
        raise NotPossible(room.say("console-bad-wait", days=str(_LONGEST_WAIT.days)))
    return timedelta(seconds=seconds)


def _attachment(room: Room, path: Path) -> Attachment:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_ATTACHMENT + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise NotPossible(room.say("console-bad-file", path=str(path), cause=cause)) from None
    return Attachment(path.name, content if len(content) <= LARGEST_ATTACHMENT else "too-large")
