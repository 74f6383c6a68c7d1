"""Retells counters that only serve as flags, timers, tallies of a fighter's deeds, or saved-up bonuses."""

from collections.abc import Iterator
from typing import Any

from bot.views.effects.retelling.idioms import (
    Idiom,
    idiom,
    is_unconditional,
    rewritten,
    swapped,
    undeclared,
    uses,
)
from content.language.shapes import shapes
from engine.effects.arithmetic import Greatest, Minus, Sum
from engine.effects.clause import Clause
from engine.effects.conditions import Comparison
from engine.effects.effect import Effect
from engine.effects.flow import Branch, Count
from engine.effects.grammar import Node, Role, entries_in
from engine.effects.quantities import BlowNumber, CounterValue, StatOf
from engine.effects.steps import Apply, Modify, Remove, Survive, TakeOut

Swaps = dict[int, Any]
"""What takes the place of entries and clauses, by their identities."""

_TALLIES = {
    ("attack_begins", "self", "battle", "at_most"): "first_attacks",
    ("attack_begins", "self", "round", "at_least"): "later_attack",
    ("attack_begins", "victim", "round", "at_least"): "attacked_often",
    ("hit_taken", "self", "battle", "at_most"): "first_hits_taken",
    ("hit_landed", "self", "battle", "multiple_of"): "nth_hit",
    ("deployed", "self", "campaign", "at_most"): "first_battles",
    ("battle_over", "self", "campaign", "at_least"): "battles_survived",
}
"""By when a counter rises, whose it is, how long it is kept and what is asked of it."""
_TOLD_LATE = {"saved_up": 1, "loses_own": 2, "loses_common": 2}
_BOUNDS = ("equals", "at_least", "at_most", "multiple_of")
_BLOW = BlowNumber(blow="damage")


def without_helper_counters(effect: Effect) -> Effect:
    for name in list(effect.counters):
        told = (swapped(effect, swaps) for swaps in _Counter(effect, name).retellings() if swaps)
        if new := next((it for it in told if not uses(it, "counter", name)), None):
            effect = undeclared(new, "counters", name)
    return effect.model_copy(update={"clauses": tuple(sorted(effect.clauses, key=_lateness))})


def _lateness(clause: Clause) -> int:
    """A saved-up bonus is told as it is earned, then as it is used, then as it is lost."""
    steps: tuple[object, ...] = clause.do
    return max((_TOLD_LATE.get(it.says, 0) for it in steps if isinstance(it, Idiom)), default=0)


def _bound(test: Comparison) -> tuple[str, Any]:
    """Its one bound. The name is empty if it has several."""
    [first, *others] = [(it, getattr(test, it)) for it in _BOUNDS if getattr(test, it) is not None]
    return ("", None) if others else first


def _recast(part: Any, role: Role) -> Any:
    """What was said of the chosen, as said of this role."""

    def cast(entry: Any) -> Any:
        fields = shapes(type(entry)).values() if isinstance(entry, Node) else ()
        own = [
            it.attribute for it in fields if it.table == "role" and getattr(entry, it.attribute) == "chosen"
        ]
        return entry.model_copy(update=dict.fromkeys(own, role)) if own else entry

    return rewritten(part, cast)


class _Counter:
    """One counter of an effect, with the ways in which it may be retold."""

    def __init__(self, effect: Effect, name: str) -> None:
        self.effect, self.name, self.kept = effect, name, effect.counters[name]
        self.clauses, self.uses = list(effect.every_clause()), uses(effect, "counter", name)
        self.writes = [it for it in self.uses if isinstance(it, Count)]
        self.tests = [
            it for it in entries_in(effect) if isinstance(it, Comparison) and self._is_own(it.value)
        ]

    def retellings(self) -> Iterator[Swaps]:
        """One holds only if it leaves no use of the counter behind."""
        if any(getattr(it, "about", None) for it in self.uses):
            return
        yield self._saved_bonus()
        if self.kept.least is None and self.kept.most is None:
            for clause in self.clauses:
                yield from (self._latch(clause), self._timer(clause))
            if self.kept.owner == "creature":
                for clause in self.clauses:
                    yield from (self._tally(clause), self._put_off(clause))
                yield from (self._rationed(), self._spare_hp(), self._flag())

    def _is_own(self, amount: object) -> bool:
        return isinstance(amount, CounterValue) and amount.counter == self.name

    def _set(self, value: int, of: Role = "self") -> Count:
        return Count(count=self.name, set=value, of=of)

    def _is(self, value: int, of: Role = "self") -> Comparison:
        return Comparison(value=CounterValue(counter=self.name, of=of), equals=value)

    def _latch(self, clause: Clause) -> Swaps:
        """It keeps a clause from setting itself off."""
        if self._is(0) in clause.if_ and clause.do[:1] + clause.do[-1:] == (self._set(1), self._set(0)):
            ends = (clause.if_[clause.if_.index(self._is(0))], clause.do[0], clause.do[-1])
            return dict.fromkeys(map(id, ends))
        return {}

    def _timer(self, clause: Clause) -> Swaps:
        """It counts a clause's moments, so that only one of them does anything."""
        match clause.do:
            case [Count(add=1, of="self") as tick, Branch(if_=[Comparison() as test], otherwise=[]) as due]:
                (bound, number), owner = _bound(test), self.kept.owner
            case _:
                return {}
        if (
            clause.if_
            or clause.to
            or tick not in self.writes
            or test.value != CounterValue(counter=self.name)
        ):
            return {}
        if (clause.when, bound, owner, self.kept.per) == ("hired", "multiple_of", "dungeon", "campaign"):
            says, resets = "nth_hire", []
        elif clause.when in ("round_start", "round_end") and (bound, owner) == ("at_least", "creature"):
            status = next((key for key, it in self.effect.statuses.items() if clause in it.clauses), None)
            if not (
                status
                and due.then[-1:] in ((Remove(remove=status),), (TakeOut(take_out="self", fate="fled"),))
            ):
                return {}
            laid = {it.who for it in uses(self.effect, "status", status) if isinstance(it, Apply)}
            says, resets = "nth_round", [it for it in self.writes if it.set == 0 and it.of in laid]
        else:
            return {}
        told = clause.model_copy(update={"if_": (idiom(says, number=number),), "do": due.then})
        return {id(clause): told} | dict.fromkeys(map(id, resets)) if isinstance(number, int) else {}

    def _tally(self, clause: Clause) -> Swaps:
        """It counts a fighter's attacks, hits or battles, for conditions to ask about."""
        match clause.do:
            case [Count(add=1) as tick] if tick in self.writes and is_unconditional(clause) and not clause.to:
                swaps: Swaps = {id(clause): None}
            case _:
                return {}
        for test in self.tests:
            bound, number = _bound(test)
            says = _TALLIES.get((clause.when, tick.of, self.kept.per, bound))
            if says and isinstance(number, int) and isinstance(test.value, CounterValue):
                swaps[id(test)] = idiom(says, number=number, who=test.value.of)
        return swaps

    def _put_off(self, clause: Clause) -> Swaps:
        """It flags those to whom the clause does something when the round or the turn ends."""
        to, flagged, reset = clause.to, self._is(1, "chosen"), self._set(0, "chosen")
        if not (to and flagged in to.where and to.count is None and to.among in ("allies", "fallen")):
            return {}
        steps = tuple(it for it in clause.do if it != reset)
        is_once = reset in clause.do or any(isinstance(it, TakeOut) for it in steps)
        if not (clause.when in ("round_end", "turn_end") and is_once and is_unconditional(clause)):
            return {}
        rest = tuple(it for it in to.where if it != flagged)
        return {id(clause): None} | {
            id(it): idiom(
                f"at_{clause.when}",
                moment=clause.when,
                steps=_recast(steps, it.of),
                conditions=_recast(rest, it.of),
            )
            for it in self.writes
            if it.set == 1
        }

    def _rationed(self) -> Swaps:
        """It lets steps happen every other time, or only so many times to each fighter."""
        swaps: Swaps = {}
        for branch in entries_in(self.effect):
            match branch:
                case Branch(if_=[test], then=[first, *steps], otherwise=[back]):
                    if (test, first, back) == (self._is(0), self._set(1), self._set(0)):
                        swaps[id(branch)] = idiom("every_other", steps=tuple(steps))
                case Branch(if_=[Comparison() as test], then=[Count(add=1) as tick, *steps], otherwise=[]):
                    bound, most = _bound(test)
                    is_its = (
                        test.value == CounterValue(counter=tick.count, of=tick.of) and tick in self.writes
                    )
                    if is_its and (bound, self.kept.per) == ("at_most", "campaign") and isinstance(most, int):
                        swaps[id(branch)] = idiom("times_each", steps=tuple(steps), number=most + 1)
        return swaps if len(swaps) == 1 else {}

    def _spare_hp(self) -> Swaps:
        """It holds what a blow would leave of a fighter's HP and some spare ones."""
        own, hp = CounterValue(counter=self.name), StatOf(stat="hp")
        for name, status in self.effect.statuses.items():
            match status.clauses:
                case [
                    Clause(
                        when="before_damage",
                        if_=[],
                        do=[Count(set=Sum(sum=[Greatest(greatest_of=[Sum(sum=[base, spare]), blow]), less]))],
                    ) as reckoning,
                    Clause(when="struck") as saving,
                    *_,
                ] if (
                    (base, blow, less) == (hp, _BLOW, Minus(minus=_BLOW))
                    and saving.if_ == (Comparison(value=hp, at_most=0), Comparison(value=own, at_least=1))
                    and saving.do == (Survive(survive=own), Remove(remove=name))
                ):
                    told = {"when": "always", "if_": (), "do": (idiom("spare_hp", number=spare),)}
                    return {id(reckoning): None, id(saving): saving.model_copy(update=told)}
        return {}

    def _flag(self) -> Swaps:
        """It is set once, and marks a fighter for good."""
        if self.kept.per != "campaign":
            return {}
        swaps = {id(it): idiom("marked", who=it.of, name=self.name) for it in self.writes if it.set == 1}
        for test in self.tests:
            if isinstance(test.value, CounterValue) and _bound(test) in (("equals", 0), ("equals", 1)):
                says = "is_marked" if test.equals else "is_unmarked"
                swaps[id(test)] = idiom(says, who=test.value.of, name=self.name)
        return swaps

    def _saved_bonus(self) -> Swaps:
        """It is added to one figure, and nothing else reads it."""
        adding = [it for it in entries_in(self.effect) if isinstance(it, Modify) and self._is_own(it.add)]
        if len(adding) != 1 or self.kept.per != "campaign" or self.kept.owner not in ("creature", "dungeon"):
            return {}
        [bonus], least, most = adding, self.kept.least, self.kept.most
        if bonus.modify not in ("hit", "damage", "armor", "need"):
            return {}
        whose = "own" if self.kept.owner == "creature" else "common"
        swaps = {id(bonus): idiom("saved_up", stat=bonus.modify, least=least, most=most)}
        for it in self.writes:
            who = it.of if whose == "own" else "self"
            if isinstance(it.add, int):
                swaps[id(it)] = idiom(f"saves_{whose}", stat=bonus.modify, number=it.add, who=who)
            elif it.set == 0:
                swaps[id(it)] = idiom(f"loses_{whose}", who=who)
        return swaps
