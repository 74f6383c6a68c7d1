"""Parser for what a reward brings: "2 опыта, минус 3 золота на 2 хода, открыть троллей"."""

from itertools import pairwise
from typing import Any

from bot.orders.arguments import asides, common
from bot.orders.arguments.durations import require_one_duration
from bot.orders.arguments.named import named_seats
from bot.orders.order import Request
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned
from bot.views.context import ViewContext
from engine.campaign.season_content import LARGEST_SABOTAGE, LARGEST_THREAT, LONGEST_BOON, MOST_XP
from engine.motivation import Currency
from engine.refusal import Refusal

COUNTED = ("xp", "currency", "every", "threat", "assault", "prisoners")
STATED = ("number", "species", "nothing", "xp")
"""A reward with one of these is complete, and needs no menu."""

_RANGES = {
    "xp": (0, MOST_XP),
    "turns": (1, LONGEST_BOON),
    "threat": (-LARGEST_THREAT, LARGEST_THREAT),
    "assault": (-LARGEST_SABOTAGE, LARGEST_SABOTAGE),
}
_IDLE = ("sure", "whom", "forever", "temporary")
_BEFORE_ITS_NUMBER = ("xp", "currency", "threat", "assault")


def wording(ctx: ViewContext) -> asides.Wording:
    return asides.Wording(
        ("reward",),
        {"currency": names.currencies(), "species": names.creatures(ctx.rules), "seat": named_seats(ctx)},
    )


def read(request: Request, marks: list[Scanned]) -> dict[str, Any]:
    """The fields of a `Reward` that the marks give."""
    found: dict[str, Any] = {"motivation": {}, "unlocks": (), "prisoners": {}, "creatures": {}}
    require_one_duration(marks)
    for mark, then in pairwise(marks):
        if (mark.kind, then.kind) == ("nothing", "gain"):  # "ничего получает" has lost its "не"
            raise common.not_understood(request, [mark.said, then.said])
    marks = _numbers_first(_with_signs([mark for mark in marks if mark.kind not in _IDLE]))
    amount: int | None = None
    mode = ""
    for place, mark in enumerate(marks):
        following = marks[place + 1].kind if place + 1 < len(marks) else None
        match mark.kind:
            case "number" if amount is None:
                amount = numbers.whole(mark.value)
                continue
            case "unlock" | "prisoners" | "joins":
                mode = mark.kind
                continue
            case "nothing" if amount is None:
                found.setdefault("xp", 0)
            case "species" if following == "prisoners" or (mode == "prisoners" and following != "joins"):
                found["prisoners"][mark.value] = numbers.count(str(1 if amount is None else amount))
            case "species" if mode == "unlock" and amount is None:
                found["unlocks"] += (mark.value,)
            case "species" if "joins" in (mode, following) or not (mode or _is_vague(request, mark, amount)):
                count = numbers.count(str(1 if amount is None else amount))
                found["creatures"][mark.value] = found["creatures"].get(mark.value, 0) + count
            case "currency" | "every" if amount is not None:
                for currency in Currency if mark.kind == "every" else [Currency(mark.value)]:
                    found["motivation"][currency] = found["motivation"].get(currency, 0) + amount
            case "xp" | "turns" | "threat" | "assault" if amount is not None or mark.kind in ("xp", "turns"):
                size = _within(mark.kind, 1 if amount is None else amount)
                if found.get(mark.kind) not in (None, 0, size):
                    raise Refusal("one-of", text=f"{found[mark.kind]}, {size} {mark.said}")
                found[mark.kind] = size
            case _:
                raise common.not_understood(request, [mark.said])
        amount = None
    if amount is not None:
        raise Refusal("number-of-what", number=amount)
    return found


def _is_vague(request: Request, mark: Scanned, amount: int | None) -> bool:
    """A bare plural may as well mean that the species is unlocked."""
    return amount is None and names.is_plural(mark.said.split(), request.ctx.rules.creatures[mark.value].name)


def states_a_reward(marks: list[Scanned]) -> bool:
    """Whether the marks give something, and do not merely mention gold or a number."""
    kinds = {mark.kind for mark in marks}
    is_counted = "number" in kinds and not kinds.isdisjoint(COUNTED)
    return (
        is_counted or "nothing" in kinds or ("species" in kinds and not kinds.isdisjoint(("unlock", "joins")))
    )


def _counts_turns(marks: list[Scanned], place: int) -> bool:
    return any(each.kind == "turns" for each in marks[place + 1 : place + 2])


def _with_signs(marks: list[Scanned]) -> list[Scanned]:
    """Turns verbs into signs. "Теряет" holds until "получает", and "падает" for one number."""
    result, verb = [], "gain"
    for place, mark in enumerate(marks):
        if mark.kind in ("gain", "loss", "down"):
            verb = mark.kind
            continue
        if mark.kind == "xp" and verb == "loss":
            _within("xp", -1)
        if (
            mark.kind == "number"
            and verb != "gain"
            and not _counts_turns(marks, place)
            and mark.value[0] != "+"
        ):
            result.append(mark._replace(value=f"-{mark.value.lstrip('-')}"))
            verb = "gain" if verb == "down" else verb
        else:
            result.append(mark)
    return result


def _numbers_first(marks: list[Scanned]) -> list[Scanned]:
    """In "золото +3, опыт 2" each number follows its word. The marks come back without their breaks."""
    result: list[Scanned] = []
    for place, mark in enumerate(marks):
        if (
            mark.kind == "number"
            and not _counts_turns(marks, place)
            and result
            and result[-1].kind in _BEFORE_ITS_NUMBER
        ):
            has_own = len(result) > 1 and result[-2].kind == "number"
            result.insert(len(result) - (not has_own), mark)
        else:
            result.append(mark)
    return [mark for mark in result if mark.kind != "break"]


def _within(kind: str, amount: int) -> int:
    least, most = _RANGES[kind]
    if not least <= amount <= most:
        raise Refusal(f"reward-{kind}-range", least=least, most=most)
    return amount
