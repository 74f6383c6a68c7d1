"""Reader of the moment that a note's own words name, such as "после боя"."""

import re
from typing import cast

from bot.parsing.text import words, words_in
from content.vocabulary import vocabulary
from engine.effects.triggers import Trigger


def _gist(text: str) -> str:
    return " ".join(word for word in words_in(text) if word not in words("note_moment_filler"))


def moment_in(text: str) -> Trigger | None:
    """The first that is not denied. "Каждый ход" gives way to any that is more exact."""
    said = _gist(text)
    found = [
        (moment == "each_turn", match.start(), moment)
        for moment, spellings in vocabulary().phrases["note_moments"].items()
        for spelling in spellings
        for match in re.finditer(rf"(\w+ )?\b{_gist(spelling)}\b", said)
        if (match[1] or "").strip() not in words("negation")
    ]
    if not found:
        return None
    moment = min(found)[2]
    return "turn_start" if moment == "each_turn" else cast(Trigger, moment)
