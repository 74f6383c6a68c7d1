"""Parser for a whole expression of time. It gives every reading, and leaves the choice to its caller."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from bot.parsing.times.days import WEEK, take_days
from bot.parsing.times.hours import END_OF_DAY, take_times
from bot.parsing.times.lengths import DAY, length_of, take_length
from bot.parsing.times.terms import Terms

_DOTTED = re.compile(r"(?<!\S)(\d\d?)\.(\d\d)(?!\S)(?! (?:unit(?!3600)|days_or_pm))(?<!0\.25)")
_LINKS = "at|to|for|through|this"
_MOST_BARE_DAYS = 14


@dataclass(frozen=True)
class When:
    """One reading of a time. With no field set, no time was named."""

    length: timedelta | None = None
    day: date | None = None
    clock: time | None = None
    from_now: bool = False
    """Its length is counted from now, as in "через час"."""
    direction: int = 0
    """1 for "later" and -1 for "earlier"."""
    moves: bool = False
    """It says "move", so it is about one deadline."""
    recurs: bool = False
    until: bool = False
    """It says "до"."""
    since: bool = False
    """It says "с", and so names a beginning."""


def readings(text: str, now: datetime) -> list[When]:
    """What the terms may mean at this local time. Empty if any of them is left over."""
    return [when for variant in _variants(text) for when in _read(Terms(variant), now)]


def _variants(text: str) -> list[str]:
    """The text with each "10.01" written as a date or as a time, and each "в 2 дня" as a time or a length."""
    dotted = list(_DOTTED.finditer(text))
    if len(dotted) == 2:
        first_is_date = _may_be_date(dotted[0]) and not text[: dotted[0].start()].endswith("at ")
        marks = iter("/:" if first_is_date else ":/")
        return [_DOTTED.sub(lambda found: f"{found[1]}{next(marks)}{found[2]}", text)]
    if len(dotted) == 1:
        return [_DOTTED.sub(rf"\1{mark}\2", text) for mark in _marks(dotted[0], text)]
    if re.fullmatch(r"at \d days_or_pm", text) or re.fullmatch(r"(later|earlier) to \d+ unit3600", text):
        return [text, re.sub(r"^.*(at|to) ", "", text)]
    return [text]


def _may_be_date(found: re.Match[str]) -> bool:
    return 1 <= int(found[1]) <= 31 and 1 <= int(found[2]) <= 12


def _marks(found: re.Match[str], text: str) -> str:
    before, rest = text[: found.start()].split()[-1:], Terms(_DOTTED.sub("", text))
    if not _may_be_date(found) or before == ["at"] or rest.peek(r"every|(?:day|weekday|month)\d+"):
        return ":"
    names_an_hour = rest.peek(r"\d\S*|unit3600|midnight|morning|daytime|evening|night|inclusive")
    # Nobody says "until 10:01".
    return "/" if int(found[1]) > 23 or names_an_hour or (before and int(found[2]) % 5) else ":/"


def _read(terms: Terms, now: datetime) -> list[When]:
    said = _take_manner(terms)
    is_weekday = bool(terms.peek(r"weekday\d"))
    is_whole_day = bool(terms.peek(r"through (?:next |this )?(?:\S*day\d|\d+/\d+|(?:\d+ )+(?:th|month\d+))"))
    days = take_days(terms, now.date())
    is_whole_day |= bool(terms.take_all("inclusive|end"))
    if not days and (bare := re.fullmatch(r"[| ]*(?:for )?(\d{1,4})", terms.left)):
        return _bare_number(said, int(bare[1]), may_be_hour=bare[0] == bare[1])
    clocks = take_times(terms, has_day=bool(days))
    length = take_length(terms)
    terms.take_all(_LINKS)
    if terms.left.strip("| ") or (length is not None and days):
        return []
    if said.from_now and length is not None and clocks:
        if length % DAY:
            return []
        days, length = [now.date() + length], None
    if is_whole_day and days and not clocks:
        clocks = [END_OF_DAY]
    found = [replace(said, length=length, day=day) for day in days] or [replace(said, length=length)]
    found = [replace(when, clock=clock) for when in found for clock in clocks] or found
    return [_next_week(when, now) for when in found] if is_weekday else found


def _take_manner(terms: Terms) -> When:
    """The words that say what to do with the time."""
    terms.left = terms.left.replace("every at ", "every ")
    sign = terms.take("^(?:for )?(?:plus|(minus))")
    earlier = terms.take_all("earlier") or (sign and sign[1])
    later = terms.take_all("later") or sign
    # "Дня через два" keeps its "через" for the length to find.
    from_now = terms.peek("in")
    terms.take(r"(?<!days_or_pm )(?<!unit3600 )in")
    terms.take_all("plus")
    return When(
        from_now=bool(from_now),
        direction=-1 if earlier else 1 if later else 0,
        moves=bool(terms.take_all("move")),
        recurs=bool(terms.take_all("every")),
        since=bool(terms.take_all("from")),
        until=bool(terms.peek("to")),
    )


def _bare_number(said: When, number: int, *, may_be_hour: bool) -> list[When]:
    found = [replace(said, length=length_of(number * 3600))]
    if number <= _MOST_BARE_DAYS:
        found.append(replace(said, length=number * DAY))
    if may_be_hour and number < 24:
        found.append(replace(said, clock=time(number)))
    return found


def _next_week(when: When, now: datetime) -> When:
    """Today's weekday is next week's, unless an hour is named that is still to come."""
    has_passed = when.day == now.date() and (when.clock is None or when.clock <= now.time())
    return replace(when, day=now.date() + WEEK) if has_passed else when
