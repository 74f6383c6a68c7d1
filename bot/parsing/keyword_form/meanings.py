"""The candidate meanings of a typed clause. "On a hit" may be several moments, or none may be named."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.parsing.keyword_form.clauses import Typed
from bot.parsing.keyword_form.grammar import hint_of
from bot.parsing.keyword_form.roles import DEFENDING, Data, Setting, settled
from content.language.keywords import keywords
from content.language.shapes import FILTERS
from engine.effects.clause import Clause
from engine.effects.effect import Craft
from engine.effects.triggers import MOMENTS, Trigger

_ABOUT_THE_OTHER = {("attacking", "armor"), ("attacked", "hit")}
"""Nobody who writes a bare "armour +1" means the target's."""


def meanings(typed: Typed, craft: Craft) -> Iterator[list[Data]]:
    """What a typed clause may mean, the most literal first. Each meaning is one clause or several."""
    data = dict(typed.data)
    if otherwise := data.pop("otherwise", None):
        data["do"] = [{"if": data.pop("if", []), "then": data.get("do", []), "otherwise": otherwise}]
    named, seen = data.pop("when", None), []
    for aim in typed.aims or [{}]:
        for runs in _timings(data, named, craft):
            meaning = [_clause(typed, data | {"when": when, "do": steps}, aim) for when, steps in runs]
            if meaning not in seen:
                seen.append(meaning)
                yield meaning


def _timings(data: Data, named: Trigger | None, craft: Craft) -> Iterator[list[tuple[Trigger, list[Data]]]]:
    moments, steps = _moments(named, data, craft), data.get("do", [])
    if named:
        yield [(named, steps)]
    for first in range(len(moments)):
        runs = _by_moment(steps, moments[first:])
        # One price cannot be paid at two moments.
        if runs and (len(runs) == 1 or not {"limit", "cost"} & data.keys()):
            yield runs
    # A bonus cannot be rolled, paid for or rationed, but more damage after the hit can.
    if "dealing_damage" in moments and (harms := [_as_harm(step) for step in steps]) != steps:
        yield [("hit_landed", harms)]
    yield [(moments[0], steps)]


def _moments(named: Trigger | None, data: Data, craft: Craft) -> list[Trigger]:
    roles = _roles(data)
    moments: list[Trigger] = [named or "always", *keywords().kindred.get(named or "always", ())]
    if "attacker" in roles and named in (None, "always", "stance"):
        moments.sort(key=lambda moment: moment not in DEFENDING)
    if named is None and roles & {"victim", "attacker"}:
        moments.append("struck" if "attacker" in roles else "hit_landed")
    elif named is None and craft == "ritual":
        moments.append("used")
    elif named is None and all("note" in step for step in data.get("do", [])):
        moments.append("deployed")
    return moments


def _by_moment(steps: Sequence[Data], moments: Sequence[Trigger]) -> list[tuple[Trigger, list[Data]]]:
    """Each step goes to the first of the moments at which it works. Empty if one works at none."""

    def home(step: Data) -> Trigger | None:
        return next((moment for moment in moments if _works(step, moment)), None)

    return [(when, list(run)) for when, run in groupby(steps, home) if when] if all(map(home, steps)) else []


def _works(step: Data, when: Trigger) -> bool:
    if stat := step.get("modify"):
        hint = hint_of(stat)
        return hint == when if hint else stat in MOMENTS[when].stats and (when, stat) not in _ABOUT_THE_OTHER
    if "if" in step:
        return all(_works(inner, when) for inner in (*step.get("then", ()), *step.get("otherwise", ())))
    return ("upkeep" if "discount" in step else "deeds") in MOMENTS[when].offers


def _as_harm(step: Data) -> Data:
    bonus = step.get("add") if step.get("modify") == "damage" and not hint_of(step["modify"]) else None
    is_extra = bonus > 0 if isinstance(bonus, int) else bonus is not None and "minus" not in bonus
    return {"harm": bonus, "who": "victim"} if is_extra else step


def _clause(typed: Typed, data: Data, aim: Data) -> Data:
    is_turned = data["when"] in DEFENDING and typed.data.get("when") not in DEFENDING
    at = Setting(data["when"], in_status=typed.status is not None, foe_is_target=is_turned)
    if "role" in aim:
        return settled(data, Clause, replace(at, aim=at.role(aim["role"])))
    # A clause's conditions come before anybody is chosen, so those about the chosen narrow the choice.
    theirs, conditions = {"chosen"} if at.foe else {"chosen", "victim"}, data.get("if", [])
    if "to" in aim and (narrowing := [each for each in conditions if theirs & _roles(each)]):
        aim = {"to": aim["to"] | {"where": aim["to"].get("where", []) + narrowing}}
        data = data | {"if": [each for each in conditions if each not in narrowing]}
    return settled(data | aim, Clause, at)


def _roles(data: Any) -> set[str]:
    """The words in it, among them the roles, apart from those in a filter of its own."""
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in FILTERS]
    if isinstance(data, list):
        return set().union(*map(_roles, data))
    return {data} if isinstance(data, str) else set()
