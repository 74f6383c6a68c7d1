"""Translates damage that is more than one number to one victim."""

from typing import Any

from bot.parsing.prose.sense.parts import Data, Deed, Leap, Unclear, mentions
from bot.parsing.prose.writing.cast import description

_CHARGE, _RANK = {"result": "charge"}, {"result": "rank"}
_ITS_RANK = {"stat": "rank", "of": "chosen"}


def rolled_once(steps: list[Data]) -> tuple[list[Data], list[Data]]:
    """One roll serves all whom it harms. Gives what is done once, and what is done to each."""
    amount = steps[0].get("harm") if len(steps) == 1 else None
    if not mentions(amount, "roll"):
        return [], steps
    return [{"remember": amount, "name": "roll"}], [steps[0] | {"harm": {"result": "roll"}}]


def elaborated(harm: Data, deed: Deed) -> list[Data]:
    if "harm" not in harm:
        raise Unclear
    return _leaping(harm, deed, deed.leaps) if deed.leaps else [_dealt(harm, harm["harm"], deed)]


def _dealt(harm: Data, amount: Any, deed: Deed) -> Data:
    if deed.worse_for is None:
        return harm | {"harm": amount}
    who, more = deed.worse_for
    worse, usual = harm | {"harm": {"sum": [amount, more]}}, harm | {"harm": amount}
    return {"if": description(who), "then": [worse], "otherwise": [usual]}


def _leaping(harm: Data, deed: Deed, leap: Leap) -> list[Data]:
    """From the chosen victim on to fresh ones, until it has made its leaps or has nothing left."""
    ends: list[Any] = [] if leap.times is None else [leap.times]
    arrival = [_dealt(harm, _CHARGE, deed)]
    onward: list[Data] = []
    where: list[Data] = []
    if leap.weaker:
        ends.append({"divide": {"sum": [_CHARGE, -1]}, "by": leap.weaker})
        onward.append({"remember": {"sum": [_CHARGE, -leap.weaker]}, "name": "charge"})
    if leap.nearby:
        arrival.append({"remember": _ITS_RANK, "name": "rank"})
        where = [
            {"value": _ITS_RANK, "at_least": {"sum": [_RANK, -1]}},
            {"value": _ITS_RANK, "at_most": {"sum": [_RANK, 1]}},
        ]
    each = {"among": "enemies", "where": where, "order": "random", "count": 1}
    leaps = {"least_of": ends} if len(ends) > 1 else ends[0] if ends else 1
    again = {"repeat": leaps, "do": [{"each": each, "fresh": True, "do": onward + arrival}]}
    return [{"remember": harm["harm"], "name": "charge"}, *arrival, again]
