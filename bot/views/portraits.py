"""Portraits in texts and in the data of pictures, where initials stand in for a missing emoji."""

import re
from collections.abc import Callable, Mapping
from itertools import count

from engine.data import Value
from engine.portraits import Pictured


class Portrait(Value):
    """What a picture draws for a creature or a card."""

    emoji: str = ""
    initials: str = ""
    """For want of an emoji, or of one that the font has."""


def portrayed(thing: Pictured, name: str) -> str:
    return f"{thing.portrait} {name}".lstrip()


def portrait_of(id: str, things: Mapping[str, Pictured], name: Callable[[str], str]) -> Portrait:
    """A thing's emoji or initials. Of those that have no emoji, no two get the same initials."""
    if emoji := things[id].portrait:
        return Portrait(emoji=emoji, initials=_initials(name(id), set()))
    taken: set[str] = set()
    for other in (each for each, thing in things.items() if not thing.portrait):
        taken.add(initials := _initials(name(other), taken))
        if other == id:
            break
    return Portrait(initials=initials)


def _initials(name: str, taken: set[str]) -> str:
    """ "ЛТ" for "ледяной тролль", and "Бо" or failing that "Бл" for "болотник"."""
    first, *others = re.findall(r"\w+", name) or ["?"]
    lead = first[0].upper()
    seconds = [*(word[0].upper() for word in others[-1:]), *"".join([first[1:], *others]).lower()] or [""]
    free = next((lead + it for it in seconds if lead + it not in taken), None)
    return free or next(f"{lead}{number}" for number in count(2) if f"{lead}{number}" not in taken)
