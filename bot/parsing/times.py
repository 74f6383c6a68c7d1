"""Lengths of time, clock times, dates and zones."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.parsing import numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import by_spelling, fold, without_courtesy, words, words_in
from content.vocabulary import vocabulary
from engine.refusal import Refusal

UNTIL = frozenset(("до", "until", "till", "to"))

_LONGEST = timedelta(days=36500)
_MOSCOW_OFFSET = 3
_DAILY = re.compile(r"\b(?:каждый день|каждые сутки|ежедневно|every ?day|each day|daily|каждые|every)\b")
_AHEAD = ("через", "in")
_FIRST_HOUR = {"am": 0, "утра": 1, "дня": 9, "pm": 12, "вечера": 13, "ночи": 20}
"""Of the twelve that the word may be said of: "11 ночи" is 23:00, and "11 дня" is 11:00."""
_HALF_DAY = "|".join(_FIRST_HOUR)
_TWELVE_AT_NIGHT = re.compile(r"\b12(?:[:.]00)?(?: ?ч| часов)? ?(?:ночи|вечера)\b")
_JUST_PAST = timedelta(days=7)
_CLOCK_TIMES = (
    re.compile(rf"(?<![\d.:-])(\d\d?)[:.-](\d\d)(?![\d:]|[.-]\d)\s*({_HALF_DAY})?\b"),
    re.compile(rf"\b(?:в|до|к|at) (\d\d?)()(?: ?(?:ч|час|часа|часов|часам))?\s*({_HALF_DAY})?\b(?![.:]\d)"),
    re.compile(r"\b(\d\d?)()\s*(pm|am|вечера|утра|ночи)\b"),
)
_NAMED_TIMES = {
    "полночь": "0:00",
    "полуночи": "0:00",
    "midnight": "0:00",
    "полдень": "12:00",
    "noon": "12:00",
}
_MIDNIGHT = re.compile("полночь|полуночи|midnight")
_ISO_DATE = re.compile(r"\b(\d{4})-(\d\d)-(\d\d)(?:t(?=\d))?")
_DOTTED_DATE = re.compile(r"(?<![\d.:])(\d\d?)[./](\d\d?)(?:[./](\d{4}|\d\d))?(?![\d:])")


@cache
def _table(name: str) -> dict[str, int]:
    return by_spelling(getattr(vocabulary(), name))


def _words(text: str) -> list[str]:
    said = numbers.in_digits(without_courtesy(words_in(text)))
    return [word for word in said if word not in words("time_glue")]


def read_length(text: str) -> timedelta | None:
    """As in "24ч", "1д 12ч", "двое суток" or "half an hour"."""
    seconds, amount, units = 0.0, None, 0
    for word in _words(text):
        if numbers.is_number(word) and amount is None:
            amount = numbers.fraction(word)
        elif word in _table("seconds"):
            seconds += (1 if amount is None else amount) * _table("seconds")[word]
            amount, units = None, units + 1
        else:
            return None
    if amount is not None or not units:
        return None
    return timedelta(seconds=round(max(-1.0, min(seconds, _LONGEST.total_seconds()))))


def read_shift(said: list[str]) -> timedelta | None:
    """By how much a deadline moves, as in "+1 день", "на час позже" or "-2ч"."""
    earlier, later = words("time_earlier"), words("time_later", "time_moving")
    sign = next((word[0] for word in said if _words(word) or word == "+"), "")
    if UNTIL & set(said) or not (sign in ("+", "-") or (earlier | later) & set(said)):
        return None
    length = read_length(" ".join(word.lstrip("+-") for word in said if word not in earlier | later))
    return -length if length and (sign == "-" or earlier & set(said)) else length


def read_deadline(text: str, now: datetime, zone: str) -> timedelta | time | datetime:
    """A length or a daily clock time sets the schedule; a moment is for this turn alone."""
    said = _TWELVE_AT_NIGHT.sub("полночь", fold(text))
    if any(word in _table("days_ahead") or word in _table("weekdays") for word in _words(said)):
        said = _MIDNIGHT.sub("24:00", said)  # a day's midnight is its end
    for name, digits in _NAMED_TIMES.items():
        said = said.replace(name, digits)
    daily = bool(_DAILY.search(said))
    said = _DAILY.sub(" ", said)
    if any(word in _AHEAD for word in _words(said)):
        if length := read_length(" ".join(word for word in _words(said) if word not in _AHEAD)):
            return now + length
    elif not re.search(r"\b(?:в|до|к|at) \d", said) and (length := read_length(said)) is not None:
        return length
    local = now.astimezone(ZoneInfo(zone))
    day, said = _take_iso_date(said)
    clock, rest = _take_clock(said)
    if day is None:
        day, rest = _take_day(rest, local, clock)
    left = [word for word in _words(rest) if _zones().exactly([word]) != (zone,)]
    if left or (clock is None and day is None):
        raise Refusal("unclear-time", text=text)
    if clock is None:
        raise Refusal("date-without-time", day=day)
    if day is None:
        if not daily and (twin := _date_twin(said, local)):
            raise Refusal("date-or-time", day=twin, clock=clock)
        return clock
    return datetime.combine(day, clock, ZoneInfo(zone)).astimezone(UTC)


def _take_clock(said: str) -> tuple[time | None, str]:
    for pattern in _CLOCK_TIMES:
        # In "31.12 20.00" the time is the last such pair; one with a colon is a time wherever it stands.
        for found in sorted(pattern.finditer(said), key=lambda m: (":" not in m[0], -m.start())):
            hour, minute = int(found[1]), int(found[2] or 0)
            if found[3] and hour <= 12:
                first = _FIRST_HOUR[found[3]]
                hour = (first + (hour - first) % 12) % 24
            if (hour < 24 and minute < 60) or (hour, minute) == (24, 0):
                clock = time(23, 59) if hour == 24 else time(hour, minute)
                return clock, f"{said[: found.start()]} {said[found.end() :]}"
            if ":" in found[0]:
                raise Refusal("no-such-time", text=found[0].strip())
    return None, said


def _take_iso_date(said: str) -> tuple[date | None, str]:
    if found := _ISO_DATE.search(said):
        return _date(int(found[1]), int(found[2]), int(found[3])), said.replace(found[0], " ")
    return None, said


def _take_day(said: str, local: datetime, clock: time | None) -> tuple[date | None, str]:
    today = local.date()
    if found := _DOTTED_DATE.search(said):
        year = int(found[3]) % 2000 + 2000 if found[3] else None
        return _coming(int(found[1]), int(found[2]), year, today), said.replace(found[0], " ")
    said = re.sub(r"(?<=\d)(?:st|nd|rd|th|-?го)\b", "", said).replace("day after tomorrow", "послезавтра")
    left = _words(said)
    for word in left:
        rest = [other for other in left if other != word]
        if word in _table("days_ahead"):
            return today + timedelta(days=_table("days_ahead")[word]), " ".join(rest)
        if word in _table("weekdays"):
            ahead = (_table("weekdays")[word] - today.weekday()) % 7
            passed = ahead == 0 and clock is not None and clock <= local.time()
            return today + timedelta(days=7 if passed else ahead), " ".join(rest)
        if word in _table("months") and rest and rest[0].isdigit() and len(rest[0]) <= 2:
            year = int(rest.pop(1)) if rest[1:] and re.fullmatch(r"20\d\d", rest[1]) else None
            return _coming(int(rest[0]), _table("months")[word], year, today), " ".join(rest[1:])
    return None, said


def _coming(day: int, month: int, year: int | None, today: date) -> date:
    if year is None:
        # Yesterday's date is a slip, to be refused as past; last month's means next year.
        earliest = today - _JUST_PAST
        year = earliest.year + ((month, day) < (earliest.month, earliest.day))
    return _date(year, month, day)


def _date(year: int, month: int, day: int) -> date:
    try:
        if 2000 <= year < 2200:
            return date(year, month, day)
    except ValueError:
        pass
    raise Refusal("no-such-date", text=f"{day:02}.{month:02}.{year}")


def _date_twin(said: str, local: datetime) -> date | None:
    """What a lone "05.01" would mean as a date, if it can be one."""
    found = _DOTTED_DATE.fullmatch(said.strip())
    if found and 1 <= int(found[2]) <= 12 and int(found[1]) >= 1:
        return _coming(int(found[1]), int(found[2]), None, local.date())
    return None


@cache
def _zones() -> Lexicon[str]:
    return Lexicon(vocabulary().zones)


@cache
def _iana_zones() -> dict[str, str]:
    regional = sorted(zone for zone in available_timezones() if "/" in zone)
    return {fold(zone.rpartition("/")[2]): zone for zone in regional} | {
        fold(zone): zone for zone in regional
    }


def read_zone(text: str) -> str:
    """A city, an IANA name, or an offset such as "UTC+5" or "МСК+2"."""
    said = fold(text).strip(' .«»"')
    offset = re.fullmatch(r"(utc|gmt|мск|msk|)\s*([+-]\s*\d\d?)(?::00)?", said)
    if offset or said in ("utc", "gmt"):
        hours = (
            int(offset[2].replace(" ", "")) + _MOSCOW_OFFSET * (offset[1] in ("мск", "msk")) if offset else 0
        )
        if -12 <= hours <= 14:
            return f"Etc/GMT{-hours:+d}" if hours else "UTC"  # the Etc zones count the other way
    elif zone := _iana_zones().get(said) or _zones().match(_words(said)).only:
        return zone
    raise Refusal("unknown-zone", text=text)
