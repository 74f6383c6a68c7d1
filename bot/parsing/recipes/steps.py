"""Writes what a part does, and finds a slot that makes no difference to it."""

from typing import NamedTuple

from bot.parsing.recipes.conditions import conditions_of
from bot.parsing.recipes.faces import on_faces
from bot.parsing.recipes.resolved_part import LANDED, ResolvedPart
from bot.parsing.recipes.targets import selector, wrapping
from bot.parsing.recipes.templates import counted, fill


class Step(NamedTuple):
    """What one part does."""

    text: str
    to: str = ""
    """Whom it picks."""
    wrap: str = "$steps"
    """The roll to hit and the spread over a rank, which like steps share."""
    faces: str = ""
    conditions: tuple[str, ...] = ()


def step_of(part: ResolvedPart) -> Step:
    if turns := part.option("wait").text:
        step = Step(f"schedule #{part.status} in {turns} turns", faces=part.faces())
    else:
        step = deed_of(part)
    return step._replace(conditions=tuple(conditions_of(part)))


def deed_of(part: ResolvedPart) -> Step:
    if part.is_gift:
        return Step(fill(part, "self now $temper" if part.key("temper") else "apply $status to self"))
    to = selector(part)
    it = "chosen" if to else part.foe if part.key("whom") == "foe" else "self"
    text = fill(part, "apply $status to $it" if part.is_put_off else part.pattern.then, it)
    if not part.rolls_for_each:
        return Step(text, to, wrapping(part, it), part.faces())
    test = part.option("roll").if_ or on_faces(part.option("die").text, part.value("roll").partition(":")[2])
    times, cap = counted(part), part.option("cap").text
    times = f"least of ({cap}, {times})" if cap and times else times
    loop = f"for {to}" if to else f"repeat ({times}) times"
    return Step(f"{loop} (if {test} then ({text}){part.option('failure').text})")


def idle_slot(part: ResolvedPart) -> str:
    """One that is set, and that the other slots leave with nothing to be about."""
    if part.who.passive and part.option("made").line:
        return "made"
    goes_unsaid = {
        "who": part.is_told_twice or (part.key("who") == "lord" and part.key("when") == "use"),
        "aim": part.key("when") in LANDED and part.whom.hostile,
    }
    for slot, blank in (("who", "own"), ("against", "any"), ("aim", "sure")):
        if part.key(slot) not in ("", blank) and not goes_unsaid.get(slot):
            without = ResolvedPart(part.source.having({slot: blank}), part.base, part.status, part.earlier)
            if _gist(without) == _gist(part):
                return slot
    return ""


def _gist(part: ResolvedPart) -> tuple[object, ...]:
    is_held = part.is_own_deed and (part.is_held or part.is_marked)
    return is_held and part.value("who"), step_of(part), fill(part, part.pattern.lines)
