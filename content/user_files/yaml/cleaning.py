"""Cleans a YAML file's text of what editors and chats do to it: line ends, odd spaces, tabs and fences."""

import re

from content.user_files.yaml.mistake import Mistake

_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u202f\u0085\u2028\u2029", " ") | dict.fromkeys("\ufeff\u200b", "")
)


def cleaned(text: str) -> str:
    text = re.sub(r"\r+\n|\r", "\n", text.rstrip("\x1a")).translate(_SPACES)
    if control := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
        raise Mistake("not-text", text.count("\n", 0, control.start()) + 1)
    # What is copied out of a chat or a manual often keeps its code fence.
    return _untabbed(re.sub(r"(?m)^```\w* *$", "", text))


def _untabbed(text: str) -> str:
    """Replaces indenting tabs, which YAML forbids. That is safe only if no other line uses spaces."""
    lines = text.split("\n")
    indents = {number: line[0] for number, line in enumerate(lines, 1) if re.match(r"[ \t]+[^\s#]", line)}
    for number in indents if " " in indents.values() else ():
        if re.match(r" *\t", lines[number - 1]):
            raise Mistake("tabs", number)
    return text.expandtabs(2)
