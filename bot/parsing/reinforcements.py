"""Parser for changes to an announced raid: "добавь 2 лучников", "-3 рыцаря", "вместо жрецов 3 лучника"."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, cast

from bot.parsing import numbers
from bot.parsing.creature_list import Item
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import fold, gist, is_word, tokens, words
from content.vocabulary import vocabulary
from engine.campaign.state import Band, Force
from engine.refusal import Refusal

Verb = Literal["send", "add", "remove", "substitute"]
"""A substitute joins the wave that the removal before it has thinned."""

_SPELLED = {"send": "", "add": "more", "remove": "remove", "substitute": "instead"}
"""In the form that buttons use."""
_LOOSE_MINUS = re.compile(r"(?:^|(?<=[,;])) *[-−] +(?=\w)")


class Change(NamedTuple):
    """One verb of a raid's order, with its list of creatures."""

    verb: Verb
    text: str
    within: str
    """The whole order with `{}` for the text, so that a question about it keeps the verb."""


@cache
def phrase(group: str, kind: str) -> re.Pattern[str]:
    """Finds any spelling of one of the vocabulary's phrases in folded text."""
    spellings = sorted(map(fold, vocabulary().phrases[group][kind]), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, spellings))})\b")


def without_filler(text: str) -> str:
    """Folded, and without words such as "на вас идут"."""
    return phrase("raid_changes", "filler").sub(" ", phrase("raid_changes", "led_by").sub(",", fold(text)))


@cache
def _verbs() -> re.Pattern[str]:
    """A dash that stands apart from its number is punctuation, unless it opens a clause."""
    kinds = {
        "add": rf"\+|\b(?:{'|'.join(words('adding'))})\b",
        "remove": rf"(?<![^\s,;])-(?=\d)|\b(?:{'|'.join(words('removing'))})\b",
        "substitute": phrase("raid_changes", "in_their_place").pattern,
    }
    return re.compile("|".join(f"(?P<{verb}>{pattern})" for verb, pattern in kinds.items()))


def _says_something(text: str) -> bool:
    return bool(set(gist(text)) - words("and"))


def _as_removal(text: str, creatures: Lexicon[str]) -> str:
    """Rewrites an exchange of some raiders for others as "remove these, instead those"."""
    if swap := phrase("raid_changes", "swap").search(text):
        going, *coming = phrase("raid_changes", "for").split(text[swap.end() :], maxsplit=1)
        if coming:
            return f"{text[: swap.start()]} remove {going}, instead {coming[0]}"
    instead = phrase("raid_changes", "instead").search(text)
    other = phrase("raid_changes", "in_their_place").match(text, instead.start()) if instead else None
    if not instead or (other and other.end() > instead.end()):
        return text
    before, after = text[: instead.start()], text[instead.end() :]
    if _says_something(_verbs().sub(" ", before.rpartition(",")[2])):
        going, _, rest = after.partition(",")
        return f"remove {going}, instead {_verbs().sub(' ', before, count=1)}, {rest}"
    said = numbers.in_digits(tokens(after))
    end = _end_of_list(said, creatures)
    return f"{before} remove {' '.join(said[:end])}, instead {' '.join(said[end:])}"


def _end_of_list(said: list[str], creatures: Lexicon[str]) -> int:
    """Where "2 жрецов и рыцаря" ends in "2 жрецов и рыцаря 3 лучника": after a name with no "и" to follow."""
    place = 0
    while place < len(said):
        if not (length := creatures.take(said[place:])[1] if is_word(said[place]) else 0):
            place += 1
            continue
        place += length
        if set(said[place + 1 : place + 2]) & words("level"):
            place += 2
        if not set(said[place : place + 1]) & words("and"):
            break
    return place


def changes(text: str, creatures: Lexicon[str], *, is_announced: bool) -> list[Change]:
    """A list with no verb sends a new raid, and an "ещё" within it only goes on with the list."""
    if is_announced and "\n" not in text:
        text = _LOOSE_MINUS.sub(" remove ", text)
    text = _as_removal(without_filler(text), creatures)
    cuts = list(_verbs().finditer(text))
    lists = _verbs().split(text)[:: _verbs().groups + 1]
    verbs: list[Verb] = ["send", *(cast(Verb, cut.lastgroup) for cut in cuts)]
    for at in range(1, len(lists)):
        # In "рыцарей убери" the verb follows its list.
        if not _says_something(lists[at]) and (
            at == len(lists) - 1 or "," in lists[at] or verbs[at] == "remove"
        ):
            kept, _, moved = ("", "", lists[0]) if at == 1 else lists[at - 1].rpartition(",")
            lists[at - 1], lists[at] = kept, moved
    parts: list[tuple[Verb, str]] = []
    for verb, part in zip(verbs, lists, strict=True):
        last = parts[-1][0] if parts else None
        if not _says_something(part):
            continue
        if verb == "add" and last in ("send", "add", "substitute"):
            parts[-1] = (parts[-1][0], f"{parts[-1][1]}, {part.strip(' ,')}")
        else:
            # With nobody taken away, "взамен" is said of the whole raid.
            parts.append(("send" if verb == "substitute" and last != "remove" else verb, part.strip(" ,")))
    spelled = [f"{_SPELLED[verb]} {part}" for verb, part in parts]
    return [
        Change(verb, part, ", ".join([*spelled[:at], f"{_SPELLED[verb]} {{}}", *spelled[at + 1 :]]).strip())
        for at, (verb, part) in enumerate(parts)
    ]


def reinforced(force: Force, more: Force) -> Force:
    bands: dict[tuple[str, int, bool, str], Band] = {}
    for band in (*force.bands, *more.bands):
        before = bands.get(key := (band.species, band.level, band.hidden, band.name))
        bands[key] = band.model_copy(update={"count": band.count + (before.count if before else 0)})
    habits = {it: getattr(force, it) or getattr(more, it) for it in ("hunts_lords", "to_the_death")}
    return force.model_copy(update={"bands": tuple(bands.values()), **habits})


def thinned(waves: Sequence[Force], item: Item, *, hidden_too: bool) -> list[Force]:
    """The waves without these raiders, even if emptied. The last go first, and a bare plural means all."""

    def named(band: Band) -> bool:
        alike = band.species == item.species and item.level in (None, band.level)
        return alike and (hidden_too or not band.hidden)

    present = sum(band.count for wave in waves for band in wave.bands if named(band))
    going = item.quantity if isinstance(item.quantity, int) else present
    if not present or going > present:
        raise Refusal("too-few-raiders", species=item.species, present=present)
    # Champions stay for as long as anyone of their kind does.
    champions = sum(bool(band.name) for wave in waves for band in wave.bands if named(band))
    staying, left = {True: min(champions, present - going), False: max(0, present - going - champions)}, []
    for wave in waves:
        bands = []
        for band in wave.bands:
            count = min(band.count, staying[bool(band.name)]) if named(band) else band.count
            staying[bool(band.name)] -= count * named(band)
            bands += [band.model_copy(update={"count": count})] if count else []
        left.append(wave.model_copy(update={"bands": tuple(bands)}))
    return left
