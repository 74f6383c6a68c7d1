"""Takes the emoji out of a stat block's lines, and tells portraits from notation and bullets."""

import re
from functools import cache
from typing import NamedTuple

import regex

from bot.parsing.stat_blocks.pieces import NUMBERS, Piece, any_of, label_of, pieces, plain
from content.emoji import EMOJI, bare, first_emoji, is_a_portrait
from content.vocabulary import vocabulary

_MOTIVATION_AND_NAME = regex.compile(r"\W*?([💀👑🗞🪙💰])\ufe0f?\s*(?=\p{L})")
_OF_A_FIELD = frozenset("⚔🗡🏹🪓🔪⚜✨📖⭐")
"""They adorn a weapon, a reach, a trait or a tier, and are portraits only beside the name."""
_KEYCAP = "\u20e3"
_LABEL_REACH = 24
"""How far from its number a label is looked for, in characters."""
_END_OF_NAME = re.compile(r"[,;|(]|\d(?!\ufe0f?\u20e3)")


class Line(NamedTuple):
    """One line of a stat block, with its emoji set apart."""

    pieces: list[Piece]
    after_gap: bool
    beside_name: str
    """The portrait, if the line turns out to open with a name."""
    elsewhere: str
    """One further on, which serves if there is no better."""


@cache
def _labelled() -> regex.Pattern[str]:
    label = any_of(vocabulary().phrases["stat_labels"]["portrait"])
    # With no colon, the label may as well be the end of a name.
    return regex.compile(rf"(?i)(?:{label}\s*[:=—–-]|(?<=(?:^|[,;:|])\W{{0,4}}){label})\s*({EMOJI.pattern})")


def read_lines(text: str) -> list[Line]:
    lines, after_gap = [], True
    for each in _with_lone_emoji_joined(text.split("\n")):
        if (line := _line(each, after_gap)).pieces:
            lines.append(line)
        after_gap = not line.pieces
    return lines


def _with_lone_emoji_joined(lines: list[str]) -> list[str]:
    """An emoji on a line of its own goes with the line above it, or failing that with the one below."""
    joined, lead = [""], ""
    for line in map(str.strip, lines):
        if not (EMOJI.fullmatch(line) and is_a_portrait(line)):
            joined.append(f"{lead} {line}" if line else "")
            lead = ""
        elif joined[-1]:
            joined[-1] += f" {line}"
        else:
            lead = line
    return joined


def _line(text: str, after_gap: bool) -> Line:
    given = _labelled().search(text)
    text = _labelled().sub(",", text).strip()
    found = [it for it in EMOJI.finditer(text) if is_a_portrait(it[0]) and not _is_a_number(it)]
    end = next((it.start() for it in _END_OF_NAME.finditer(text)), len(text))
    # A keycap is more likely to number a list.
    near = sorted((it[0] for it in found if it.start() < end), key=lambda it: it.endswith(_KEYCAP))
    near += [it[1]] if (it := _MOTIVATION_AND_NAME.match(text)) else []
    taken = {it.start() for it in found}
    said = pieces(plain(EMOJI.sub(lambda it: " " if it.start() in taken else it[0].strip(_KEYCAP), text)))
    # One that comes before all words is a bullet.
    words = regex.search(r"[\p{L}\d](?![\ufe0f\u20e3])", text)
    further = (
        it[0] for it in found if words and it.start() > words.start() and bare(it[0]) not in _OF_A_FIELD
    )
    if found and said and said[0].label == "about":
        said = pieces(plain(text))
    said += [Piece(first_emoji(given[1]), opens=False, label="portrait")] if given else []
    return Line(said, after_gap, first_emoji(" ".join(near)), first_emoji(" ".join(further)))


def _is_a_number(emoji: regex.Match[str]) -> bool:
    """Whether it is a keycap that a label goes with, as in "хиты 5️⃣" and "2️⃣ УС"."""
    if not emoji[0].endswith(_KEYCAP):
        return False
    text, (start, end) = emoji.string, emoji.span()
    before = regex.search(r"(\p{L}+)[\W\d]*$", text[max(0, start - _LABEL_REACH) : start])
    after = regex.match(r"[\W\d]*(\p{L}++)(?!\s*:)", text[end : end + _LABEL_REACH])
    return any(word and label_of(word[1]) in NUMBERS for word in (before, after))
