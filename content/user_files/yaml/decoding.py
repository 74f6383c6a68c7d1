"""A file's text, whatever its editor did to the encoding, the line ends and the indents."""

import codecs
import re

from content.user_files.yaml.mistake import Mistake

_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u202f\u0085\u2028\u2029", " ") | dict.fromkeys("\ufeff\u200b", "")
)


def text_of(data: bytes) -> str:
    # What is copied out of a chat or a manual often keeps its code fence.
    return _untabbed(re.sub(r"(?m)^```\w* *$", "", _decoded(data)))


def _decoded(data: bytes) -> str:
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Mistake("encoding", data[: error.start].decode(encoding, "replace").count("\n") + 1) from None
    text = re.sub(r"\r+\n|\r", "\n", text.rstrip("\x1a")).translate(_SPACES)
    if control := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
        raise Mistake("not-text", text.count("\n", 0, control.start()) + 1)
    return text


def encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if (even := data[::2].count(0)) + (odd := data[1::2].count(0)) > len(data) // 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    # UTF-8 with a damaged byte or two must be refused: read as Windows-1251, all of it would be garbled.
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return "cp1251" if broken > sum(not char.isascii() for char in text) - broken else "utf-8"


def _untabbed(text: str) -> str:
    """YAML forbids indenting with tabs. They are safe to replace unless other lines use spaces."""
    lines = text.split("\n")
    indents = {number: line[0] for number, line in enumerate(lines, 1) if re.match(r"[ \t]+[^\s#]", line)}
    for number in indents if " " in indents.values() else ():
        if re.match(r" *\t", lines[number - 1]):
            raise Mistake("tabs", number)
    return text.expandtabs(2)
