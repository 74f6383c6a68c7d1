"""Warnings for the master about an effect that breaks no limit."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Literal

from engine.battle.state.fighter import Fighter
from engine.battle.state.sheet import HELPLESS
from engine.campaign.projects.trial.outlook import Peace, RiteResult
from engine.data import Value
from engine.effects.arithmetic import Least, Minus, Sum
from engine.effects.attack_steps import Parry
from engine.effects.campaign_steps import Enlist, Gain, Recruit
from engine.effects.clause import Clause
from engine.effects.effect import Effect
from engine.effects.field_steps import Move
from engine.effects.flow import Each, Step
from engine.effects.grammar import Role, entries_in
from engine.effects.modifiers import Stat
from engine.effects.quantities import Amount, CounterValue
from engine.effects.selectors import Selector
from engine.effects.steps import Apply, Harm, Modify, Survive, Sway, TakeOut
from engine.effects.triggers import MOMENTS
from engine.rulebook import Rulebook

CAPPED: tuple[Stat, ...] = ("hit", "damage")
_UNPROVOKED = ("always", "stance", "deployed", "round_start", "activation", "compelled", "dealing_damage")
_MODEST = 4
"""Motivation a turn, or its worth in creatures. A Lord earns as much by a mission."""
_DEADLY = 20
"""Harm that hardly any raider survives."""


class Caution(Value):
    """One warning about an effect."""

    about: Literal["bonus_cap", "unbounded_pool", "unbounded_army", "routs", "invulnerable", "void"]
    limit: int = 0
    """The cap that will bind, or the limit that will stop the growth."""
    stat: Stat | None = None


def cautions(rules: Rulebook, id: str, effect: Effect, holders: Sequence[Fighter]) -> Iterator[Caution]:
    """Warnings for the master about an effect. `holders` are those whom it would touch, with it in force."""
    for stat in CAPPED:
        own = _most_added(effect, stat)
        others = (
            sum(it.value for it in holder.sheet.modifiers if it.effect != id and it[1:3] == (stat, "add"))
            for holder in holders
        )
        if own > 0 and own + max(others, default=0) > rules.battle.bonus_cap:
            yield Caution(about="bonus_cap", stat=stat, limit=rules.battle.bonus_cap)
    if _routs(effect):
        yield Caution(about="routs")
    if any(_shields(effect, clause) for clause in effect.clauses):
        yield Caution(about="invulnerable")
    if effect.clauses and not (effect.gives or effect.species) and all(map(_is_void, effect.clauses)):
        yield Caution(about="void")


def windfalls(
    rules: Rulebook, effect: Effect, peace: Peace, rites: Sequence[RiteResult]
) -> Iterator[Caution]:
    """Warnings of gains that need no battle and never stop: large ones, and any that hiring can repeat."""
    at_will = [
        step
        for clause in effect.every_clause()
        if clause.when in ("hired", "sacrificed") and clause.limit is None
        for step in entries_in(clause.do)
    ]
    repeated = [it.limit is None or it.limit.per != "campaign" for it in effect.clauses if it.when == "used"]
    sources: list[Peace | RiteResult] = [peace, *(rites if any(repeated) else ())]
    if any(it.income > _MODEST for it in sources) or any(
        isinstance(it, Gain) and not it.turns and _ceiling(effect, it.gain) > 0 for it in at_will
    ):
        yield Caution(about="unbounded_pool", limit=rules.projects.most_yield)
    if any(it.unpaid > _MODEST for it in sources) or any(
        isinstance(it, Recruit) and not it.turns and it.free for it in at_will
    ):
        yield Caution(about="unbounded_army", limit=rules.projects.most_unpaid)


def _routs(effect: Effect) -> bool:
    """Whether it takes every enemy out of the fight, with no roll and on no condition."""
    if effect.held_by == "enemies" and HELPLESS in effect.tags:
        return True
    for clause in effect.clauses:
        if clause.if_ or not MOMENTS[clause.when].in_battle:
            continue
        is_theirs = effect.holder_of(clause) == "enemies"
        if is_theirs and clause.when in _UNPROVOKED and _undoes(effect, clause.do, "self"):
            return True
        sweeps = [(clause.to, clause.do), *((it.each, it.do) for it in clause.do if isinstance(it, Each))]
        if any(_takes_all(to, is_theirs) and _undoes(effect, steps, "chosen") for to, steps in sweeps):
            return True
    return False


def _takes_all(selector: Selector | None, is_theirs: bool) -> bool:
    groups = ("allies", "all_allies") if is_theirs else ("enemies", "all_enemies")
    return selector is not None and selector.among in groups and not selector.where and selector.count is None


def _undoes(effect: Effect, steps: Sequence[Step], who: Role) -> bool:
    def undoes(step: Step) -> bool:
        match step:
            case TakeOut():
                return step.take_out == who
            case Sway(sway=target) | Enlist(enlist=target):
                return target == who
            case Move():
                return (step.who, step.move) == (who, "away")
            case Harm():
                return step.who == who and isinstance(step.harm, int) and step.harm >= _DEADLY
            case Apply():  # a side with nobody able to fight loses at once, however briefly it is held
                return step.who == who and HELPLESS in effect.statuses[step.apply].tags
            case Modify():
                return who == "self" and step.modify in ("attacks", "damage") and _zeroes(step)
        return False

    return any(map(undoes, steps))


def _shields(effect: Effect, clause: Clause) -> bool:
    """Whether no attack can fell anyone in the army."""
    if clause.if_ or clause.limit or clause.cost or effect.holder_of(clause) not in ("army", "followers"):
        return False
    return any(
        (clause.when == "taking_damage" and isinstance(step, Modify) and _zeroes(step))
        or (clause.when == "hit_taken" and isinstance(step, Parry))
        or (clause.when == "struck" and isinstance(step, Survive) and step.who == "self")
        for step in clause.do
    )


def _zeroes(step: Modify) -> bool:
    return 0 in (step.multiply, step.cap, step.set)


def _is_void(clause: Clause) -> bool:
    """Whether each of its steps is by nothing."""
    return bool(clause.do) and all(
        (isinstance(it, Modify) and (it.add == 0 or it.multiply == 1))
        or (isinstance(it, Gain) and it.gain == 0)
        for it in clause.do
    )


def _most_added(effect: Effect, stat: Stat) -> float:
    def added(clauses: Sequence[Clause]) -> float:
        steps = (it for it in entries_in(tuple(clauses)) if isinstance(it, Modify) and it.modify == stat)
        return sum(max(0, _ceiling(effect, step.add)) for step in steps if step.add is not None)

    statuses = (
        (added(it.clauses), (it.most_stacks or inf) if it.stacks else 1) for it in effect.statuses.values()
    )
    return added(effect.clauses) + sum(bonus * stacks for bonus, stacks in statuses if bonus)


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
