"""Warnings for the master about an effect that breaks no limit."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Literal

from engine.battle.fighter import Fighter
from engine.campaign.projects.crafts.pricing import price_of
from engine.data import Value
from engine.effects.arithmetic import Least, Minus, Sum
from engine.effects.campaign_steps import Gain, Recruit
from engine.effects.clause import Clause
from engine.effects.effect import Effect
from engine.effects.grammar import entries_in
from engine.effects.modifiers import Stat
from engine.effects.quantities import Amount, CounterValue
from engine.effects.steps import Modify
from engine.rulebook import Rulebook

_CAPPED: tuple[Stat, ...] = ("hit", "damage")


class Caution(Value):
    """One warning about an effect."""

    about: Literal["bonus_cap", "unbounded_pool", "unbounded_army", "cheap_species"]
    limit: int = 0
    """The cap that will bind, the limit that will stop the growth, or the usual cost."""
    stat: Stat | None = None
    species: str | None = None
    """The effect's own name for it."""


def cautions(rules: Rulebook, id: str, effect: Effect, holders: Sequence[Fighter]) -> Iterator[Caution]:
    """`holders` are those whom it would touch, with it in force."""
    for stat in _CAPPED:
        own = _most_added(effect, stat)
        others = (
            sum(it.value for it in holder.sheet.modifiers if it.effect != id and it[1:3] == (stat, "add"))
            for holder in holders
        )
        if own > 0 and own + max(others, default=0) > rules.battle.bonus_cap:
            yield Caution(about="bonus_cap", stat=stat, limit=rules.battle.bonus_cap)
    at_will = [
        step
        for clause in effect.every_clause()
        if _comes_for_nothing(clause)
        for step in entries_in(clause.do)
    ]
    if any(isinstance(it, Gain) and not it.turns and _ceiling(effect, it.gain) > 0 for it in at_will):
        yield Caution(about="unbounded_pool", limit=rules.projects.most_yield)
    if any(isinstance(it, Recruit) and not it.turns and it.free for it in at_will):
        yield Caution(about="unbounded_army", limit=rules.projects.most_unpaid)
    for name, species in effect.species.items():
        if species.role == "minion" and species.cost < (price := price_of(rules, species)).least:
            yield Caution(about="cheap_species", species=name, limit=price.usual)


def _comes_for_nothing(clause: Clause) -> bool:
    """Whether it fires again and again with no battle to win and no word from the master."""
    capped = clause.limit is not None and clause.limit.per == "campaign"
    return not capped and clause.when in ("turn_start", "turn_end", "used", "hired", "sacrificed")


def _most_added(effect: Effect, stat: Stat) -> float:
    def added(clauses: Sequence[Clause]) -> float:
        steps = (it for it in entries_in(tuple(clauses)) if isinstance(it, Modify) and it.modify == stat)
        return sum(max(0, _ceiling(effect, step.add)) for step in steps if step.add is not None)

    statuses = ((added(status.clauses), status.stacks) for status in effect.statuses.values())
    return added(effect.clauses) + sum(inf if bonus and stacks else bonus for bonus, stacks in statuses)


def _ceiling(effect: Effect, amount: Amount) -> float:
    """The most that it can come to, taking whatever is counted or rolled to be positive."""
    match amount:
        case int():
            return amount
        case Minus():
            return -amount.minus if isinstance(amount.minus, int) else 0
        case Least():
            return min(_ceiling(effect, each) for each in amount.least_of)
        case Sum():
            return sum(_ceiling(effect, each) for each in amount.sum)
        case CounterValue() if (most := effect.counter(amount.counter).most) is not None:
            return most
    return inf
