"""HTML builder that escapes every plain string, so that nothing a player wrote can become a tag."""

import re
from dataclasses import dataclass
from html import escape

_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
"""Control characters and direction marks."""
_VOID = ("meta", "input")


@dataclass(frozen=True, slots=True)
class Html:
    source: str


Part = Html | str | None


def joined(*parts: Part) -> Html:
    """The parts as one piece of HTML. `None` stands for a part left out."""
    return Html("".join(part.source if isinstance(part, Html) else _text(part or "") for part in parts))


def tag(name: str, /, *parts: Part, **attributes: str | int) -> Html:
    """The name may carry classes, as in `p.note`. An attribute's underscores become hyphens."""
    name, *classes = name.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    listed = "".join(f' {key.replace("_", "-")}="{escape(str(each))}"' for key, each in attributes.items())
    return Html(f"<{name}{listed}>" + ("" if name in _VOID else f"{joined(*parts).source}</{name}>"))


def _text(text: str) -> str:
    return escape(_UNSEEN.sub("", text), quote=False)
