"""Parser for the conditions of standing orders: "если хитов меньше трёх", "с 3 раунда"."""

from collections.abc import Iterable

from bot.parsing import numbers
from bot.parsing.scanner import Scanned, values
from engine.refusal import Refusal

_MEASURES = ("hp", "losses", "round")
_AMOUNT = ("number", "ordinal", "share", "percent", "compare", "after")
"""What stands beside a measure and says how much of it."""
_OWN = ("hp_below", "hp_under")

UNCLEAR = "unclear-condition"


def fold_conditions(marks: list[Scanned]) -> list[Scanned]:
    """Makes each condition one mark of kind `when`, such as "hp_under 3" for that `Circumstances` field."""
    marks = list(marks)
    place = 0
    while place < len(marks):
        mark, before = marks[place], marks[place - 1] if place else None
        start, end, condition = place, place + 1, None
        if mark.kind in _MEASURES:
            start, end = _span(marks, place)
            condition = _measured(mark.kind, marks[start:end])
        elif mark.kind == "hurt" or (mark.kind == "wounded" and before and before.kind == "if"):
            condition = f"hp_below {mark.value or 1}"
        elif mark.kind == "present":
            start, end, condition = _presence(marks, place)
        if condition:
            if start > 1 and marks[start - 1].kind == "break" and marks[start - 2].kind == "when":
                start -= 1  # the "and" between two conditions
            marks[start:end] = [Scanned("when", condition, " ".join(each.said for each in marks[start:end]))]
        place = start + 1
    return marks


def circumstances(marks: Iterable[Scanned]) -> dict[str, str]:
    return dict(mark.value.split(maxsplit=1) for mark in marks if mark.kind == "when")


def is_personal(mark: Scanned) -> bool:
    """Whether it is a condition on the fighter's own state."""
    return mark.kind == "when" and mark.value.startswith(_OWN)


def _span(marks: list[Scanned], place: int) -> tuple[int, int]:
    start, end = place, place + 1
    while start and marks[start - 1].kind in _AMOUNT:
        start -= 1
    has_amount = bool(values(marks[start:place], "number", "ordinal", "share"))
    while end < len(marks) and marks[end].kind in (("compare",) if has_amount else _AMOUNT):
        end += 1
    return start, end


def _measured(measure: str, marks: list[Scanned]) -> str:
    amounts = [mark for mark in marks if mark.kind in ("number", "ordinal", "share")]
    compare = set(values(marks, "compare"))
    if len(amounts) != 1 or len(compare) > 1:
        raise Refusal(UNCLEAR)
    (amount,), percent = amounts, bool(values(marks, "percent"))
    if measure == "round":
        if amount.kind == "share" or percent or compare & {"less", "at_most"}:
            raise Refusal(UNCLEAR)
        round = numbers.count(amount.value) + bool(values(marks, "after") or "more" in compare)
        if round == 1:  # "в первом раунде" is that round alone, which orders cannot say
            raise Refusal(UNCLEAR)
        return f"from_round {round}"
    if compare & ({"more", "at_least"} if measure == "hp" else {"less", "at_most"}):
        raise Refusal(UNCLEAR)
    if amount.kind == "share" or percent:
        share = float(amount.value) if amount.kind == "share" else numbers.count(amount.value) / 100
        if share > 1:
            raise Refusal(UNCLEAR)
        return f"{'hp_below' if measure == 'hp' else 'losses_reach'} {share}"
    # "При 2 хитах" takes in the 2.
    under = numbers.count(amount.value) + ("less" not in compare)
    if measure == "losses" or under < 2:
        raise Refusal(UNCLEAR)
    return f"hp_under {under}"


def _presence(marks: list[Scanned], place: int) -> tuple[int, int, str | None]:
    for at in (place + 1, place - 1):
        if 0 <= at < len(marks) and marks[at].kind in ("species", "kind"):
            return min(at, place), max(at, place) + 1, f"enemy_has {marks[at].value}"
    raise Refusal(UNCLEAR)
