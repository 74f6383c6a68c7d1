"""Clock times, dates and numbers at their edges."""

from datetime import UTC, datetime, time

import pytest

from bot.parsing import numbers
from bot.parsing.times.terms import split
from bot.parsing.times.when import readings
from engine.refusal import Refusal


def read(text, today="2027-01-04"):
    (when,) = readings(split(text).terms, datetime.fromisoformat(f"{today} 09:00Z"))
    return datetime.combine(when.day, when.clock, UTC) if when.day else when.clock


@pytest.mark.parametrize(
    ("text", "hour"),
    [
        ("в 11 ночи", 23),
        ("в 2 ночи", 2),
        ("в 12 ночи", 0),
        ("в 12 вечера", 0),
        ("в 9 вечера", 21),
        ("в 11 дня", 11),
        ("в 12 дня", 12),
        ("в 3 часа дня", 15),
        ("в 7 утра", 7),
        ("12am", 0),
        ("12pm", 12),
    ],
)
def test_an_hour_is_in_the_part_of_the_day_that_is_named(text, hour):
    assert read(text) == time(hour)


def test_twelve_at_night_is_the_end_of_the_day_that_is_named():
    assert read("завтра в 12 ночи") == datetime(2027, 1, 5, 23, 59, tzinfo=UTC)


@pytest.mark.parametrize(
    ("today", "text", "year"),
    [("2027-02-01", "31.01", 2027), ("2027-01-01", "31.12", 2026), ("2027-12-30", "02.01", 2028)],
)
def test_yesterdays_date_is_never_taken_for_next_years(today, text, year):
    assert read(f"{text} 20:00", today).year == year


@pytest.mark.parametrize("text", ["²", "+-5", "--1", ""])
def test_what_only_looks_like_a_number_is_refused(text):
    with pytest.raises(Refusal, match="count-not-whole"):
        numbers.whole(text)
