"""Retells statuses that only mark for a moment or wait for another, and clauses that only end one."""

from typing import Any

from bot.views.effects.retelling.idioms import (
    Aftermath,
    idiom,
    is_unconditional,
    rewritten,
    swapped,
    undeclared,
    uses,
)
from engine.effects.clause import Clause
from engine.effects.conditions import Not
from engine.effects.effect import Effect, Status
from engine.effects.fighter_conditions import Bears
from engine.effects.flow import Each
from engine.effects.grammar import Role, entries_in
from engine.effects.steps import Apply, Remove, Wait

_WAITING = Clause(when="compelled", do=(Wait(wait=True),))
_ENDINGS = {
    ("hit_landed", "missed"): "till_attack",
    ("hit_landed",): "till_hit",
    ("round_end",): "till_round_end",
    ("struck",): "till_struck",
}
"""By the moments at which a status takes itself off."""


def without_helper_statuses(effect: Effect) -> Effect:
    for name in list(effect.statuses):
        effect = _passing_mark(effect, name) or _aftermath(effect, name) or _ending(effect, name) or effect
    return effect.model_copy(update={"statuses": {key: _idle(it) for key, it in effect.statuses.items()}})


def _idle(status: Status) -> Status:
    """One that only takes its bearer's action away."""
    if status.clauses != (_WAITING,):
        return status
    told = _WAITING.model_copy(update={"when": "always", "do": (idiom("skips"),)})
    return status.model_copy(update={"clauses": (told,)})


def _gives(status: Status) -> bool:
    return any((status.tags, status.traits, status.loses, status.immune_to, status.deals, status.hp))


def _lacks(name: str, who: Role = "self") -> Not:
    return Not.model_validate({"not": Bears(bears=name, who=who)})


def _passing_mark(effect: Effect, name: str) -> Effect | None:
    """One that is laid and taken off within a clause, so that nobody is chosen twice."""
    status, found = effect.statuses[name], uses(effect, "status", name)
    if _gives(status) or status.clauses or not (found and isinstance(found[-1], Remove)):
        return None
    if not any(len(uses(it.do, "status", name)) == len(found) for it in effect.every_clause()):
        return None

    def told(part: Any) -> Any:
        if isinstance(part, Apply | Remove) and part in found:
            return None
        if isinstance(part, Each) and not part.do:
            return None
        return idiom("untouched", who="chosen") if part == _lacks(name, "chosen") else part

    new = rewritten(effect, told)
    return None if uses(new, "status", name) else undeclared(new, "statuses", name)


def _aftermath(effect: Effect, name: str) -> Effect | None:
    """One that is laid along with another, and does nothing while that lasts."""
    status, off = effect.statuses[name], Remove(remove=name)
    waited = (it for it in effect.statuses if all(_lacks(it) in each.if_ for each in status.clauses))
    if _gives(status) or status.lasts != "battle" or status.stacks or not status.clauses:
        return None
    if (after := next(waited, name)) == name:
        return None

    def told(part: Any) -> Any:
        if not isinstance(part, tuple):
            return part
        laid = {it.who for it in part if isinstance(it, Apply) and it.apply == after}
        beside = [Apply(apply=name, who=who) for who in laid]
        return tuple(it for it in part if it not in beside)

    ends = {off in it.do and len(it.do) > 1 for it in status.clauses}
    inside = (it for it in entries_in(status) if it in (off, _lacks(after)))
    bare = swapped(status, {id(it): None for it in inside if it != off or ends == {True}})
    waiting = Aftermath.model_construct(**vars(bare), after=after, is_once=ends == {True})
    new = rewritten(effect.model_copy(update={"statuses": effect.statuses | {name: waiting}}), told)
    is_its_only_way = len(uses(effect, "status", name)) - len(uses(status, "status", name)) == sum(
        isinstance(it, Apply) for it in uses(effect, "status", after)
    )
    return new if is_its_only_way and not uses(new, "status", name) else None


def _ending(effect: Effect, name: str) -> Effect | None:
    """What always takes a status off is a part of its term."""
    status, off = effect.statuses[name], (Remove(remove=name),)
    ends = [it for it in status.clauses if it.do == off and is_unconditional(it) and not it.to]
    says = _ENDINGS.get(tuple(sorted(it.when for it in ends)))
    is_timed_afresh = any(isinstance(it, Apply) and it.lasts for it in uses(effect, "status", name))
    if not says or is_timed_afresh or not (status.lasts == "battle" or status.activations):
        return None
    rest = tuple(it for it in status.clauses if it not in ends)
    told = status.model_copy(update={"lasts": idiom(says, number=status.activations), "clauses": rest})
    return effect.model_copy(update={"statuses": effect.statuses | {name: told}})
