"""Retells the numbers that a clause remembers from one step to the next."""

from typing import Any

from bot.views.effects.retelling.idioms import idiom, rewritten, swapped, uses
from engine.effects.arithmetic import Quotient, Sum
from engine.effects.clause import Clause
from engine.effects.conditions import Comparison
from engine.effects.effect import Effect
from engine.effects.field_steps import Place
from engine.effects.flow import Each, Remember
from engine.effects.grammar import entries_in
from engine.effects.quantities import Result, StatOf
from engine.effects.selectors import Selector
from engine.effects.steps import Harm, Heal

_RANK = StatOf(stat="rank", of="chosen")
_ANY_RANK = Comparison(value=_RANK, at_least=1)


def without_helper_numbers(effect: Effect) -> Effect:
    if not any(isinstance(it, Remember) for it in entries_in(effect)):
        return effect
    return rewritten(effect, lambda it: _clause(it) if isinstance(it, Clause) else _anywhere(it))


def _anywhere(part: Any) -> Any:
    if isinstance(part, Selector):
        return part.model_copy(update={"where": tuple(it for it in part.where if it != _ANY_RANK)})
    return part


def _clause(clause: Clause) -> Clause:
    """Ranks go first, since one may stand between a roll and its blow."""
    for retell in (_rank, _damage):
        for name in dict.fromkeys(it.name for it in entries_in(clause) if isinstance(it, Remember)):
            if not uses(told := retell(clause, name), "result", name):
                clause = told
    return clause


def _rank(clause: Clause, name: str) -> Clause:
    """A rank that is remembered to find others in it, or to put one there."""
    first, result = uses(clause, "result", name)[0], Result(result=name)
    if not (isinstance(first, Remember) and isinstance(of := first.remember, StatOf) and of.stat == "rank"):
        return clause
    swaps: dict[int, Any] = {id(first): None}
    for entry in entries_in(clause):
        if entry == Comparison(value=_RANK, equals=result):
            swaps[id(entry)] = idiom("same_rank", who="chosen")
        elif isinstance(entry, Place) and entry.rank == result:
            swaps[id(entry)] = idiom("to_that_rank", who=entry.place)
    return swapped(clause, swaps)


def _damage(clause: Clause, name: str) -> Clause:
    """Damage that is remembered to be dealt at once, and to measure later steps by."""
    result = Result(result=name)
    less = Sum(sum=(result, -1))

    def later(step: Any) -> Any:
        match step:
            case Harm(by=None) if step.harm in (result, Quotient(divide=result, by=2)):
                return idiom("as_much" if step.harm == result else "half", who=step.who, type=step.type)
            case Heal() if step.heal == result:
                return idiom("heals_as_much", who=step.who)
            case Each(do=[Remember() as lessened, Harm(who="chosen", by=None) as harm]) if (
                step.each.count == lessened.remember == less and (lessened.name, harm.harm) == (name, result)
            ):
                return idiom("dwindles", selector=step.each.model_copy(update={"count": 1}), type=harm.type)
        return step

    def steps(part: Any) -> Any:
        for place in range(len(part)) if isinstance(part, tuple) else ():
            match part[place:]:
                case [Remember() as kept, Harm() as harm, *rest] if (kept.name, harm.harm) == (name, result):
                    if result in entries_in(kept):  # it is only being changed
                        continue
                    told = swapped(tuple(rest), {id(it): later(it) for it in entries_in(tuple(rest))})
                    return (*part[:place], harm.model_copy(update={"harm": kept.remember}), *told)
        return part

    return rewritten(clause, steps)
