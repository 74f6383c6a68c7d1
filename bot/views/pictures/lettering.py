"""Text layout for pictures: fits any player's words into the space given."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import ImageFont

_NEVER_A_GLYPH = "\uffff"
_BREAK = re.compile(r"(?<=[ -])(?!\d+\))")
"""Never before a number that closes a bracket, as in "(ур. 3)"."""


@lru_cache(maxsize=32)
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    file = files("content") / "fonts" / f"DejaVuSansCondensed{'-Bold' if bold else ''}.ttf"
    # The basic layout is in every build of Pillow, so a picture looks the same on every host.
    return ImageFont.truetype(BytesIO(file.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC)


def legible(text: str) -> str:
    """The text without what the font would draw as boxes. Fancy letters, such as 𝓐, become plain ones."""
    kept = (char for char in unicodedata.normalize("NFKC", text) if char.isspace() or _is_drawn(char))
    return " ".join("".join(kept).split())


def wrap(text: str, face: ImageFont.FreeTypeFont, width: float, most_lines: int) -> list[str]:
    """Breaks at spaces and after hyphens, and ends what does not fit with an ellipsis."""
    lines = [""]
    for word in _BREAK.split(legible(text)):
        if lines[-1] and len(lines) < most_lines and face.getlength((lines[-1] + word).rstrip()) > width:
            lines.append("")
        lines[-1] += word
    return [_clip(line.rstrip(), face, width) for line in lines]


def _clip(line: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    if face.getlength(line) <= width:
        return line
    kept = 0
    while face.getlength(f"{line[: kept + 1]}…") <= width:
        kept += 1
    return f"{line[:kept].rstrip()}…"


@lru_cache(maxsize=4096)
def _is_drawn(char: str) -> bool:
    return unicodedata.category(char)[0] not in "CM" and _shape(char) != _shape(_NEVER_A_GLYPH)


def _shape(char: str) -> bytes:
    return bytes(font(24).getmask(char))
