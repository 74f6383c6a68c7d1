"""Parser for time zones: a city, an IANA name, or an offset such as "UTC+5" or "МСК+2"."""

import re
from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

from bot.parsing import numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import fold, words
from bot.parsing.times import cities
from content.vocabulary import vocabulary

_BASES = {"UTC": 0, "Europe/Moscow": 3}
"""The zones that people count an offset from."""
_LONGEST_NAME = 4
_CLAUSE_END = re.compile(r"[,;!(\n]|(?<=\w{3})\.\s|\s[-—–]\s(?!\d)")
_TOKEN = re.compile(r"[+-](?=\s*\d)|\d+(?::\d\d)?|[^\W\d_]+")
_IN_A_TIME = re.compile(
    r"(?:\b(по) )?\b([^\W\d_]+(?:-[^\W\d_]+)*(?: ?[+-]\d\d?\b(?![:.]\d))?)(?: времени| time)?"
)


@dataclass(frozen=True)
class ZoneReading:
    zone: str | None = None
    choices: tuple[cities.City, ...] = ()
    """What to offer, if the zone is not certain."""
    aside: str = ""
    is_shared: bool = False
    """The choices all have the name that was given, and are no guesses."""


@cache
def _nicknames() -> Lexicon[str]:
    return Lexicon(vocabulary().zones)


@cache
def _iana_zones() -> dict[str, str]:
    regional = sorted(zone for zone in available_timezones() if "/" in zone)
    return {fold(zone.rpartition("/")[2]): zone for zone in regional} | {
        fold(zone): zone for zone in regional
    }


def read_zone(text: str) -> ZoneReading:
    """The zone may have other clauses around it, or other words after it."""
    clauses = [clause.strip(' .)«»"') for clause in _CLAUSE_END.split(fold(text))]
    if "/" in clauses[0] and (zone := _iana_zones().get(clauses[0])):
        return ZoneReading(zone, aside=" ".join(clauses[1:]))
    said = [_TOKEN.findall(clause) for clause in clauses]
    for place, clause in enumerate(said[:_LONGEST_NAME]):
        start = next((at for at, word in enumerate(clause) if not _is_filler(word)), len(clause))
        for end in range(min(len(clause), start + 2 * _LONGEST_NAME), start, -1):
            found = _named(clause[start:end])
            if (found.zone or found.choices) and clause[end : end + 1] not in (["+"], ["-"]):
                left = [*said[:place], clause[end:], *said[place + 1 :]]
                aside = " ".join(" ".join(each) for each in left if not all(map(_is_filler, each)))
                return ZoneReading(found.zone, found.choices, aside, is_shared=True)
    rest = [word for clause in said for word in clause if not _is_filler(word)][: 2 * _LONGEST_NAME]
    if not all(map(str.isalpha, rest)):
        return ZoneReading()
    within = [city for word in rest[1:] for city in cities.named(word)[:1]]
    return ZoneReading(choices=tuple(within or cities.similar(" ".join(rest))) if rest else ())


def take_zone(text: str) -> tuple[str | None, str]:
    """The zone that a time is given in, as in "21:00 мск" or "в 9 по Томску", and the text without it."""
    text = fold(text)
    for found in _IN_A_TIME.finditer(text):
        said = _TOKEN.findall(found[2])
        is_named = _nicknames().exactly(said[:1]) or (
            found[1] and re.search(r"\d|ч[ае]", text[: found.start()])
        )
        if is_named and (zone := _named(said).zone):
            return zone, f"{text[: found.start()]} {text[found.end() :]}"
    return None, text


def _is_filler(word: str) -> bool:
    return word in words("zone_filler", "courtesy", "intent")


def _named(said: list[str]) -> ZoneReading:
    if zone := _offset(said):
        return ZoneReading(zone)
    if len(said) > _LONGEST_NAME or not all(map(str.isalpha, said)):
        return ZoneReading()
    if zone := next(iter(_nicknames().exactly(said)), None) or _iana_zones().get(" ".join(said)):
        return ZoneReading(zone)
    found = cities.named(cities.key_of(" ".join(said)))
    return ZoneReading(found[0].zone) if len(found) == 1 else ZoneReading(choices=tuple(found))


def _offset(said: list[str]) -> str | None:
    """As in "UTC+5", "+4 к Москве" or "мск минус один"."""
    signs = dict.fromkeys(words("zone_ahead"), "+") | dict.fromkeys(words("zone_behind"), "-")
    said = numbers.in_digits(
        [signs.get(word, word.removesuffix(":00")) for word in said if not _is_filler(word)]
    )
    sign = [word for word in said if word in ("+", "-")]
    figures = [word for word in said if word.isdecimal() and len(word) <= 2]
    rest = [word for word in said if word not in (*sign, *figures)]
    base = next(iter(_nicknames().exactly(rest)), None) if rest else "UTC"
    if len(sign) != 1 or len(figures) != 1 or base not in _BASES:
        return None
    hours = _BASES[base] + int(sign[0] + figures[0])
    if not -12 <= hours <= 14:
        return None
    return f"Etc/GMT{-hours:+d}" if hours else "UTC"  # the Etc zones count the other way
