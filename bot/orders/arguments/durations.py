"""The check that a grant or a reward says plainly how long its motivation lasts."""

from collections.abc import Sequence

from bot.parsing.scanner import Scanned
from engine.refusal import Refusal


def require_one_duration(marks: Sequence[Scanned]) -> None:
    """One order has one duration, which "2 страха на 3 хода и 1 золото" may not mean for the gold."""
    kinds = ["currency" if mark.kind == "every" else mark.kind for mark in marks]
    if "turns" not in kinds:
        if "temporary" in kinds:
            raise Refusal("for-how-long")
        return
    place = kinds.index("turns")
    is_between = "currency" in kinds[:place] and "currency" in kinds[place:]
    if "forever" in kinds or is_between or kinds.count("turns") > 1:
        raise Refusal("one-duration")
