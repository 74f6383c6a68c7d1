"""Computes a matched phrase's meaning from the meanings of its slots."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.parsing.prose.matching.patterns import Ending

Captures = Sequence[tuple[str, Any]]

NO_TOP = 1000
"""How the phrasebook ends the faces of "5 or more"."""

_HOLE = re.compile(r"(-?)\$(\w+)(?:\.(\w+))?(?:=(\d+))?")


class Clash(Exception):
    """Raised when two parts of a phrase contradict each other, so that the match is dropped."""


def meaning(ending: Ending, captures: Captures) -> Any:
    named: dict[str, Any] = {}
    rest: Any = {}
    for name, value in captures:
        if name in ending.named:
            named[name] = merged(named.get(name, {}), value)
        else:
            rest = merged(rest, value)
    return rest if ending.means is None else merged(rest, _filled(ending.means, named))


def merged(one: Any, other: Any) -> Any:
    if one == {} or other == {}:
        return other if one == {} else one
    if isinstance(one, list) and isinstance(other, list):
        return one + other
    if isinstance(one, dict) and isinstance(other, dict):
        return one | {key: merged(one[key], value) if key in one else value for key, value in other.items()}
    if one != other:
        raise Clash
    return one


def negated(amount: Any) -> Any:
    return -amount if isinstance(amount, int) else {"minus": amount}


def _sides(dice: dict[str, int]) -> int:
    if dice.get("dice") != 1:
        raise Clash
    return dice["roll"]


def _attack(dice: dict[str, Any]) -> dict[str, int]:
    """A creature's "1d8+1" is a damage die and a bonus."""
    die, *bonus = dice.get("sum", [dice])
    return {"damage_die": _sides(die)} | ({"damage": bonus[0]} if bonus else {})


def _above_one(count: int) -> int:
    """Where "three stand" means at least three, "one stands" may mean alone."""
    if count < 2:
        raise Clash
    return count


def _run(faces: list[int]) -> list[int]:
    if faces != list(range(faces[0], faces[0] + len(faces))):
        raise Clash
    return [faces[0], faces[-1]]


def _shows(die: dict[str, Any], faces: list[int], top: int | None = None) -> dict[str, Any]:
    """One comparison, so that a die is rolled for it once."""
    least, most = faces
    top = top or die.get("roll", 0) * die.get("dice", 0)
    if least > top or top < most < NO_TOP:
        raise Clash
    if most >= top:
        return {"value": die, "at_least": least}
    if least == most:
        return {"value": die, "equals": least}
    if least > 1:
        raise Clash
    return {"value": die, "at_most": most}


_SUMS: dict[str, Callable[..., Any]] = {
    "plus_one": lambda number: number + 1,
    "minus_one": lambda number: number - 1,
    "sides_of": _sides,
    "attack_of": _attack,
    "above_one": _above_one,
    "run": _run,
    "shows": _shows,
}
"""What a `means` may ask to have worked out, by its first key."""


def _filled(means: Any, slots: Mapping[str, Any]) -> Any:
    """A slot that was left out takes its key or its place in a list with it."""
    if isinstance(means, dict):
        filled = {key: _filled(value, slots) for key, value in means.items()}
        spread = filled.pop("with", None) or {}
        filled = {key: value for key, value in filled.items() if value is not None} | spread
        keyword = next(iter(filled), None)
        return _SUMS[keyword](*filled.values()) if keyword in _SUMS else filled
    if isinstance(means, list):
        values = [value for each in means if (value := _filled(each, slots)) is not None]
        return [item for value in values for item in (value if isinstance(value, list) else [value])]
    if isinstance(means, str) and (hole := _HOLE.fullmatch(means)):
        value = slots.get(hole[2], hole[4] and int(hole[4]))
        value = value[hole[3]] if hole[3] else value
        return negated(value) if hole[1] else value
    return means
