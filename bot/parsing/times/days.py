"""Parser for days, such as "завтра", "в следующую среду", "10 января" or "31.12"."""

from calendar import monthrange
from datetime import date, timedelta

from bot.parsing.times.terms import Terms
from engine.refusal import Refusal

WEEK = timedelta(days=7)

_DAY = r"(?:(?P<tens>[23]0) (?=\d th))?(?P<day>\d\d?)"
_YEAR = r"(?: (?P<year>20\d\d))?"
_DATES = (
    r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
    r"(?P<day>\d\d?)[./-](?P<month>\d\d?)[./-](?P<year>\d{4}|\d\d)",
    r"(?P<day>\d\d?)/(?P<month>\d\d?)",
    rf"{_DAY}(?: th)* month(?P<month>\d+){_YEAR}",
    rf"month(?P<month>\d+) {_DAY}(?: th)?{_YEAR}",
)


def take_days(terms: Terms, today: date) -> list[date]:
    """Every day that may be meant. Today's own weekday is today."""
    for pattern in _DATES:
        if found := terms.take(pattern):
            parts = found.groupdict()
            day, year = int(parts.get("tens") or 0) + int(found["day"]), parts.get("year")
            return [coming(day, int(found["month"]), today, int(year) if year else None)]
    if found := terms.take(r"day(\d)"):
        return [today + timedelta(days=int(found[1]))]
    if found := terms.take(r"weekday(\d)"):
        ahead = timedelta(days=int(found[1]) - today.weekday())
        if terms.take("next(?: unit604800)?"):
            day_of_next_week = today + ahead + WEEK
            # On a Sunday, "next Monday" is as often the one after tomorrow's.
            is_tomorrow = (ahead + WEEK).days == 1
            return [day_of_next_week, day_of_next_week + WEEK] if is_tomorrow else [day_of_next_week]
        terms.take("this unit604800")
        return [today + ahead % WEEK]
    if found := terms.take(rf"(?<!0\.5 ){_DAY}(?: th)+"):
        day = int(found["tens"] or 0) + int(found["day"])
        return [coming(day, today.month if day >= today.day else today.month % 12 + 1, today)]
    return _take_ends(terms, today)


def _take_ends(terms: Terms, today: date) -> list[date]:
    if found := terms.take("(?<=end )(?:this |(next) )?unit604800"):
        return [today + timedelta(days=6 - today.weekday()) + WEEK * bool(found[1])]
    if terms.take("(?<=end )(?:this )?unit2592000"):
        return [today.replace(day=monthrange(today.year, today.month)[1])]
    if terms.take("(?<=end )(?:this )?(?:unit86400|days_or_pm)"):
        return [today]
    if terms.take("next unit604800"):
        return [today + timedelta(days=7 - today.weekday())]
    return []


def coming(day: int, month: int, today: date, year: int | None = None) -> date:
    if year is None:
        # Yesterday's date is a slip, to be refused as past; last month's means next year.
        earliest = today - WEEK
        year = earliest.year + ((month, day) < (earliest.month, earliest.day))
    year += 2000 * (year < 100)
    if 2000 <= year < 2200 and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]:
        return date(year, month, day)
    raise Refusal("no-such-date", text=f"{day:02}.{month:02}.{year}")
