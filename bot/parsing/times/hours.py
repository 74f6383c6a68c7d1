"""Parser for times of day, such as "21:00", "в час дня" or "полдевятого"."""

from datetime import time

from bot.parsing.times.terms import Terms
from engine.refusal import Refusal

END_OF_DAY = time(23, 59)

_FIRST_HOUR = {"am": 0, "morning": 1, "daytime": 9, "days_or_pm": 9, "pm": 12, "evening": 13, "night": 20}
"""Of the twelve that the word may be said of: "11 ночи" is 23:00, and "11 дня" is 11:00."""
_USUAL_HOURS = {"morning": (9, 11), "daytime": (12, 15), "evening": (18, 21), "night": (24,)}
_PART = "am|pm|morning|daytime|evening|night"
_HOUR = r"(?P<hour>[01]?\d|2[0-4])"
_MINUTE = r"(?: (?P<minute>0 0|[0-5]\d|\d(?= unit60))(?: unit60)?(?! (?:unit\d+|month\d+|th)))?"
_PM = r"(?: (?P<part>days_or_pm))?"
_WRITTEN = (
    rf"(?P<hour>\d+):(?P<minute>\d\d)(?::00)?(?: unit3600)?{_PM}",
    rf"(?P<hour>\d\d?)-(?P<minute>[03]0|\d\d(?! unit))(?: unit3600)?{_PM}",
)
_SPOKEN = (
    rf"(?:at|to) {_HOUR} unit3600{_MINUTE}{_PM}",
    rf"(?:at|to) {_HOUR}{_MINUTE}{_PM}(?! (?:unit\d+|and_half))",
    rf"{_HOUR}(?: unit3600)?{_MINUTE}(?= (?:{_PART}|oclock))",
    rf"{_HOUR} unit3600 (?P<part>days_or_pm)",
    rf"{_HOUR} (?P<minute>0 0|00|30)(?! unit)",
)
_BESIDE_A_DAY = rf"{_HOUR}(?: unit3600)?{_MINUTE}(?! (?:unit\d+|days_or_pm))"


def take_times(terms: Terms, *, has_day: bool) -> list[time]:
    """Every time of day that may be meant: "в восемь" is two. A named day's midnight is its end."""
    found = _take_figures(terms, has_day=has_day)
    terms.take("oclock")
    named = terms.take(_PART if found else "|".join(_USUAL_HOURS))
    if not found:
        return [clock_time(hour, 0) for hour in _USUAL_HOURS[named[0]]] if named else []
    hour, minute, part, is_exact = found
    part = part or (named[0] if named else None)
    if part in ("night", "evening") and (hour, minute) == (12, 0):
        return [END_OF_DAY if has_day else time(0)]
    if part and hour <= 12:
        return [clock_time((_FIRST_HOUR[part] + (hour - _FIRST_HOUR[part]) % 12) % 24, minute)]
    if is_exact or not 1 <= hour <= 11:
        return [clock_time(hour, minute)]
    return [clock_time(hour, minute), clock_time(hour + 12, minute)]


def _take_figures(terms: Terms, *, has_day: bool) -> tuple[int, int, str | None, bool] | None:
    """The hour, the minute, the part of the day if it follows them, and whether they are of 24 hours."""
    if terms.take("midnight"):
        return 12, 0, "night", True
    if found := terms.take(rf"0\.5 {_HOUR} th{_PM}"):
        return int(found["hour"]) - 1 or 12, 30, found["part"], False
    if found := terms.take(rf"without (?P<less>[12]?\d|0\.25)(?: unit60)? {_HOUR}{_PM}"):
        less = 15 if found["less"] == "0.25" else int(found["less"])
        return (int(found["hour"]) - 1) % 24 or 12, 60 - less, found["part"], False
    for pattern in (*_WRITTEN, *_SPOKEN, *([_BESIDE_A_DAY] if has_day else [])):
        if found := terms.take(pattern):
            figures = found.groupdict()
            minute = int((figures.get("minute") or "0").replace(" ", ""))
            is_exact = pattern in _WRITTEN or found["hour"].startswith("0")
            return int(found["hour"]), minute, figures.get("part"), is_exact
    if found := terms.take(rf"(?:(?:at|to) unit3600|unit3600(?= (?:days_or_pm|night))){_PM}"):
        return 1, 0, found["part"], False
    return None


def clock_time(hour: int, minute: int) -> time:
    if (hour, minute) == (24, 0):
        return END_OF_DAY
    if hour > 23 or minute > 59:
        raise Refusal("no-such-time", text=f"{hour}:{minute:02}")
    return time(hour, minute)
