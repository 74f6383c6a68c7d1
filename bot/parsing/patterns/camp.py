"""The moments and counts of rules that act outside battle, and when an idea is likely to be such a rule."""

from collections.abc import Mapping, Sequence

from bot.parsing.patterns.clues import Clue, Clues
from content.language.patterns import Pattern, catalogue, compiled
from content.language.recipes import Part
from engine.motivation import Currency

AFTER_BATTLE = ("victory", "flawless", "defeat", "unscathed", "after")
OF_A_BATTLE = (
    "slain",
    "slain_kind",
    "spoils",
    "fallen",
    "lost",
    "fled",
    "survivor",
    "taken",
    "outliving",
    "grief",
    "tally",
)
"""What can be counted only on the field."""
IN_BULK = {"prisoner": "prisoners", "victim": "victims", "kin": "kins"}
"""A price in lives, and the same with no set number."""

AT_DAWN = ("turn", "every", "use", "once", "errand")
AT_DUSK = (*AFTER_BATTLE, "peace", "turn_end")
AT_A_DEATH = ("kill", "ally_dies", "death")
_DECISIVE, _STRONG = 12, 4
"""What a pattern gains or loses, on the scale of `guessing`."""


def key_in(said: Mapping[str, str], slot: str) -> str:
    return said.get(slot, "").partition(":")[0]


def blank_in(said: Mapping[str, str], slot: str) -> str:
    return said.get(slot, "").partition(":")[2]


def says(clues: Clues, cue: str) -> bool:
    return bool(compiled(cue).search(clues.text, clues.body))


def span_of(clues: Clues) -> str | None:
    """The idea's term, if it is longer than a turn."""
    terms = (it.value for it in clues.cues if it.name == "term" and it.key == "turns")
    return next((it for it in terms if it != "turns:1"), None)


def possible(clues: Clues, ids: Sequence[str], earlier: Sequence[Part]) -> list[str]:
    """Those of these patterns that the idea may be, after these parts."""
    known = {it.id for it in earlier}
    patterns = ((id, catalogue().patterns[id]) for id in ids)
    if any(it.key("made") == "single" for it in earlier):  # upkeep cannot tell who carries a thing
        patterns = ((id, it) for id, it in list(patterns) if it.when != "upkeep")
    placed = ((id, it) for id, it in patterns if not it.follows or known & {*it.follows})
    return [id for id, it in placed if not it.needs or says(clues, it.needs)]


def leaning(pattern: Pattern, said: Mapping[str, str], clues: Clues) -> float:
    """What a pattern that acts in camp gains or loses against one of battle with the same sign."""
    when = key_in(said, "when")
    if not pattern.camp:
        return 0
    if pattern.follows:
        return _DECISIVE if any(it.name in pattern.signs for it in clues.signs) else -_DECISIVE
    if "until" in pattern.slots:
        return _DECISIVE * (when in AT_DUSK or (when == "turn" and says(clues, "<saved_up>")))
    if pattern.then.endswith("for good") and "amount" not in pattern.slots:
        return _DECISIVE * (
            when == "hired" or (said.get("term") == "ever" and bool({"when", "price"} & {*said}))
        )
    if pattern.where == "captured":
        return _STRONG * (when in AFTER_BATTLE)
    if "pay" in pattern.slots and key_in(said, "price") in tuple(Currency) and "often" not in said:
        return _STRONG  # those who are paid for are hired
    is_in_battle = key_in(said, "price") in ("dice", "hp") or key_in(said, "often") in (
        "battle",
        "round",
        "rounds",
    )
    return -_STRONG * (is_in_battle and when not in AT_DUSK) - _DECISIVE * says(clues, "<for_a_battle>")


def on_the_day(clues: Clues, sign: Clue, feast: Part) -> dict[str, str]:
    """The moment of a rule of battle that holds only in the turn of the rite before it."""
    is_feast = feast.pattern.camp and feast.key("when") in ("every", "use")
    if is_feast and compiled("<that_turn>").search(clues.sentence_text(sign)):
        return {"when": feast.value("when"), "lasts": "day"}
    return {}
