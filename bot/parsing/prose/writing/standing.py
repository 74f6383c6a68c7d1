"""Translates passive changes: a bonus, a resistance, a lower need. Each applies at its own moment."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.parsing.prose.matching.meanings import negated
from bot.parsing.prose.sense.parts import Data, Deed, Proviso, Unclear
from bot.parsing.prose.writing.cast import Cast, description, negation, possible
from engine.effects.conditions import Conditions
from engine.effects.flow import Steps
from engine.effects.grammar import Reads, reads

_IN_A_BLOW = {
    "hit": ("attacking", "hit", "victim"),
    "damage": ("dealing_damage", "damage", "victim"),
    "their_armor": ("attacking", "armor", "victim"),
    "armor": ("attacked", "armor", "attacker"),
    "their_hit": ("attacked", "hit", "attacker"),
    "their_damage": ("taking_damage", "damage", "attacker"),
}
"""For a phrasebook's stat: the trigger, the language's stat, and who is at the other end."""

_CLAUSE: TypeAdapter[tuple[Conditions, Steps]] = TypeAdapter(tuple[Conditions, Steps])


def scaled(amount: Any, deed: Deed) -> Any:
    """So much for each of something, up to a ceiling."""
    if deed.per is not None:
        amount = (
            deed.per
            if amount == 1
            else negated(deed.per)
            if amount == -1
            else {"product": [amount, deed.per]}
        )
    if deed.most is None:
        return amount
    if deed.per is None:
        raise Unclear
    if is_negative(amount):
        return {"greatest_of": [amount, -abs(deed.most)]}
    return {"least_of": [amount, abs(deed.most)]}


def is_negative(amount: Any) -> bool:
    if isinstance(amount, int):
        return amount < 0
    return "minus" in amount or is_negative(amount.get("product", [1])[0])


def clauses(deed: Deed, cast: Cast, provisos: list[Proviso], own: list[Data]) -> list[Data]:
    """`own` is what the holder must be. Changes that are weighed together share a clause."""
    is_aimed = deed.against or deed.source
    if deed.leaps or deed.worse_for or (is_aimed and (deed.gifts or deed.status or not deed.changes)):
        raise Unclear
    if deed.is_scaled and not (deed.changes or deed.do):
        raise Unclear
    found: list[Data] = []
    for change in deed.changes:
        when, stat, cast.opponent = _IN_A_BLOW.get(change["modify"], ("stance", change["modify"], None))
        step = change | {"modify": stat}
        if deed.is_scaled:
            if "add" not in change:
                raise Unclear
            step["add"] = scaled(change["add"], deed)
        conditions = cast.bind(own + deed.needs, "self") + cast.conditions(provisos) + _aimed(deed, cast)
        conditions = possible(conditions)
        steps = [cast.bind(step, "self")]
        if stat == "need":
            when = "upkeep"
        elif stat == change["modify"] and _is_constant(conditions, steps):
            when = "always"
        same = next((it for it in found if (it["when"], it["if"]) == (when, conditions)), None)
        if same:
            same["do"] += steps
        else:
            found.append({"when": when, "if": conditions, "do": steps})
    return found


def _aimed(deed: Deed, cast: Cast) -> list[Data]:
    conditions: list[Data] = cast.bind(deed.source, "self")
    if deed.source and cast.opponent != "attacker":
        raise Unclear
    if who := deed.against:
        # "По Лорду -1 к попаданию" is about those who attack the Lord.
        if cast.setting.side(who) == "ours" and not cast.mirrored:
            raise Unclear
        if who.ref == "attacker" and cast.opponent != "attacker":
            raise Unclear  # "+2 к урону по убийце" is about some earlier blow
        conditions += cast.bind(description(who), cast.opponent)
    return conditions


def spared(deed: Deed, cast: Cast) -> list[Data]:
    """What its recipient must not be."""
    if deed.spares is None:
        return []
    # "Does not work on the undead", of a bonus to attacks, may be about either end of them.
    if not cast.mirrored and deed.stats & {"hit", "damage", "their_armor"}:
        raise Unclear
    return [negation(description(deed.spares))]


def _is_constant(conditions: list[Data], steps: list[Data]) -> bool:
    try:
        return reads(_CLAUSE.validate_python((conditions, steps))) == Reads.OWN_SHEET
    except ValidationError:
        raise Unclear from None
