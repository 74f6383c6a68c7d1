"""Parser for lengths of time, such as "1д 12ч", "двое суток" or "часа на два"."""

from datetime import timedelta

from bot.parsing.times.terms import Terms

DAY = timedelta(days=1)

_LONGEST = timedelta(days=36500)
_AMOUNT = r"\d+(?:\.\d+)?"
_UNIT = r"unit\d+|days_or_pm"


def length_of(seconds: float) -> timedelta:
    return timedelta(seconds=round(min(seconds, _LONGEST.total_seconds())))


def take_length(terms: Terms) -> timedelta | None:
    parts = terms.take_all(
        rf"(?P<amount>{_AMOUNT})(?P<half> and_half)? (?P<unit>{_UNIT})(?P<more> and_half)?"
    )
    parts += terms.take_all(
        rf"(?P<unit>{_UNIT})(?P<half> and_half)?(?: (?:for|in) (?P<amount>{_AMOUNT})(?P<more> and_half)?)?"
    )
    units = [86400 if part["unit"] == "days_or_pm" else int(part["unit"][4:]) for part in parts]
    if not parts or len(set(units)) < len(units):
        # "День, два дня" is no sum.
        terms.left += "".join(f" {part[0]}" for part in parts)
        return None
    amounts = (float(part["amount"] or 1) + 0.5 * bool(part["half"] or part["more"]) for part in parts)
    return length_of(sum(amount * unit for amount, unit in zip(amounts, units, strict=True)))
