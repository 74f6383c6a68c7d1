"""Changing a raid that has been announced: "добавь 2 лучников", "-3 рыцаря"."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from bot.parsing.creature_list import Item
from bot.parsing.text import fold, gist, words
from engine.campaign.state import Band, Force
from engine.refusal import Refusal

Verb = Literal["send", "add", "remove"]

_SPELLED = {"send": "", "add": "more", "remove": "remove"}
"""In the form that buttons use."""


class Change(NamedTuple):
    verb: Verb
    text: str
    within: str
    """The whole order with `{}` for the text, so that a question about it keeps the verb."""


@cache
def _adding() -> re.Pattern[str]:
    return re.compile(rf"\+|\b(?:{'|'.join(words('adding'))})\b")


@cache
def _removing() -> re.Pattern[str]:
    """A dash that stands apart is punctuation, and no minus."""
    return re.compile(rf"(?<![^\s,;])-(?=\d)|\b(?:{'|'.join(words('removing'))})\b")


def _says_something(text: str) -> bool:
    return bool(set(gist(text)) - words("and"))


def changes(text: str) -> list[Change]:
    """A list with no verb sends a new raid, and an "ещё" within it only goes on with the list."""
    head, *cuts = _removing().split(fold(text))
    first, *added = _adding().split(head)
    parts: list[tuple[Verb, str]] = []
    if not _says_something(first) or (added and not _says_something(added[-1])):
        parts.append(("add", ", ".join([first, *added])))
    elif cuts and not any(map(_says_something, cuts)):
        parts.append(("remove", head))  # "рыцарей убери"
    else:
        parts.append(("send", ", ".join([first, *added])))
    for cut in cuts:
        going, *coming = _adding().split(cut)
        parts += [("remove", going), ("add", ", ".join(coming))]
    parts = [(verb, part.strip(" ,")) for verb, part in parts if _says_something(part)]
    spelled = [f"{_SPELLED[verb]} {part}" for verb, part in parts]
    return [
        Change(verb, part, ", ".join([*spelled[:at], f"{_SPELLED[verb]} {{}}", *spelled[at + 1 :]]).strip())
        for at, (verb, part) in enumerate(parts)
    ]


def reinforced(force: Force, more: Force) -> Force:
    bands: dict[tuple[str, int, bool], Band] = {}
    for band in (*force.bands, *more.bands):
        before = bands.get(key := (band.species, band.level, band.hidden))
        bands[key] = band.model_copy(update={"count": band.count + (before.count if before else 0)})
    return Force(
        bands=tuple(bands.values()),
        hunts_lords=force.hunts_lords or more.hunts_lords,
        to_the_death=force.to_the_death or more.to_the_death,
    )


def thinned(waves: Sequence[Force], item: Item, *, hidden_too: bool) -> list[Force]:
    """The last to come are the first to go. A plural with no number means them all."""

    def named(band: Band) -> bool:
        alike = band.species == item.species and item.level in (None, band.level)
        return alike and (hidden_too or not band.hidden)

    present = sum(band.count for wave in waves for band in wave.bands if named(band))
    going = item.quantity if isinstance(item.quantity, int) else present
    if not present or going > present:
        raise Refusal("too-few-raiders", species=item.species, present=present)
    staying, left = present - going, []
    for wave in waves:
        bands = []
        for band in wave.bands:
            count = min(band.count, staying) if named(band) else band.count
            staying -= count * named(band)
            bands += [band.model_copy(update={"count": count})] if count else []
        left += [wave.model_copy(update={"bands": tuple(bands)})] if bands else []
    return left
