"""The interpreter: runs compiled clauses, and bounds the chains in which they trigger each other."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal

from engine.battle.log import ChainStopped, Fired
from engine.battle.numbers import BattleNumbers
from engine.battle.tactics import extra_dice
from engine.effects.context import Blow, ClauseContext
from engine.effects.modifiers import Modifier
from engine.effects.triggers import Trigger

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter
    from engine.effects.holders import Holder

DEED = 30
"""The work of acting on one fighter, where merely looking at one is 1."""


@dataclass(slots=True, eq=False)
class Rule:
    """A clause, compiled for some of its effect's settings."""

    effect: str
    place: str
    trigger: Trigger
    holder: "Holder"
    settings: tuple[str, ...] | None
    """None if it is not its holder's choice."""
    gate: Callable[[ClauseContext], bool]
    """The conditions that the holder's sheet answers. A sheet leaves out the rules that fail them."""
    holds: Callable[[ClauseContext], bool]
    settled: bool
    """Whether two sheets and a natural die decide all that it does, so that the answer can be kept."""
    foreseeable: bool
    """Whether two sheets alone decide if its conditions hold."""
    ration: Callable[[ClauseContext], bool] | None
    """Whether its limit allows it once more, and its costs other than dice can be paid."""
    use_up: Callable[[ClauseContext], object] | None
    dice: int
    select: Callable[[ClauseContext], list["Fighter"]] | None
    deed: Callable[[ClauseContext], object]

    def run(self, ctx: ClauseContext, blow: Blow | None, pay: Callable[[], bool] | None = None) -> bool:
        """Runs a rule whose conditions hold, unless it is spent, finds nobody, or `pay` says no."""
        me, ration, use_up, select, deed = ctx.me, self.ration, self.use_up, self.select, self.deed
        if (self.dice and me.dice + len(me.lent) < self.dice) or (ration is not None and not ration(ctx)):
            return False
        targets: Sequence[Fighter]
        if select is None:
            targets = (me if blow is None else blow.victim if blow.attacker is me else blow.attacker,)
        elif not (targets := select(ctx)):
            return False
        if pay is not None and not pay():
            return False
        field = me.field
        chain = field.chain
        # Nearly every deed is within the budget, which is worth knowing without a call.
        if (work := chain.work[self.effect] + DEED * len(targets)) <= chain.budget:
            chain.work[self.effect] = work
        elif not chain.afford(me, self.effect, DEED * len(targets)):
            return False
        if not chain.depth:
            chain.first = (self, me, targets)
        elif not (targets := chain.admit(self, me, targets)):
            return False
        if self.dice:
            for _ in range(self.dice):
                extra_dice.spend(me, "ability")
        if field.log is not None and self.trigger != "aiming":
            field.log.append(Fired(who=me.id, effect=self.effect))
        chain.depth += 1
        if use_up is not None:
            use_up(ctx)
        for ctx.chosen in targets:
            deed(ctx)
        chain.depth -= 1
        if chain.steps and not chain.depth:
            chain.fired, chain.steps, chain.stopped = None, 0, False
        return True


class Chain:
    """One clause's firing and all that it triggers, with the budget that bounds them."""

    __slots__ = ("budget", "depth", "fired", "first", "numbers", "steps", "stopped", "work")

    first: tuple[Rule, "Fighter", Sequence["Fighter"]]

    def __init__(self, numbers: BattleNumbers, fighters: int) -> None:
        self.numbers = numbers
        self.depth = 0
        self.steps = 0
        self.stopped = False
        self.budget = numbers.battle_work + numbers.work_per_fighter * fighters
        self.work: defaultdict[str, int] = defaultdict(int)
        """What each effect has done in all the chains of this battle."""
        self.fired: set[tuple[str, str, Fighter, Fighter]] | None = None
        """Built only once the first clause sets off another, which most never do."""

    def admit(self, rule: Rule, holder: "Fighter", targets: Sequence["Fighter"]) -> list["Fighter"]:
        """Those of the targets that a rule set off by another may still act on."""
        if not self.take_step(holder, rule.effect):
            return []
        if self.fired is None:
            first, its_holder, its_targets = self.first
            self.fired = {(first.effect, first.place, its_holder, target) for target in its_targets}
        fresh = [target for target in targets if (rule.effect, rule.place, holder, target) not in self.fired]
        if not fresh:
            return []
        if self.depth >= self.numbers.chain_depth:
            self._stop(holder, rule.effect, "depth")
            return []
        self.fired.update((rule.effect, rule.place, holder, target) for target in fresh)
        return fresh

    def take_step(self, holder: "Fighter", effect: str) -> bool:
        """Counts what can multiply: a clause set off by another, or one pass of a loop."""
        self.steps += 1
        if self.steps > self.numbers.chain_steps and not self.stopped:
            self._stop(holder, effect, "steps")
        return not self.stopped and self.afford(holder, effect, DEED)

    def afford(self, holder: "Fighter", effect: str, work: int) -> bool:
        """Charges an effect's budget. Once that is spent, it is logged and idle for the battle."""
        before = self.work[effect]
        self.work[effect] = before + work
        if before + work <= self.budget:
            return True
        if before <= self.budget and holder.field.log is not None:
            holder.field.log.append(ChainStopped(who=holder.id, budget="steps", effect=effect))
        return False

    def _stop(self, holder: "Fighter", effect: str, budget: Literal["depth", "steps"]) -> None:
        self.stopped = True
        if holder.field.log is not None:
            holder.field.log.append(ChainStopped(who=holder.id, budget=budget, effect=effect))


def fire(me: "Fighter", trigger: Trigger, blow: Blow | None = None, only_one: bool = False) -> bool:
    """Runs this fighter's clauses that answer the trigger, and returns whether any fired.

    A status that one of them gives does not answer the same trigger. `only_one` is for the clauses that take
    the place of what was about to happen.
    """
    sheet, fired = me.sheet, False
    # Further down a chain, the fighter's own context may be in use by a clause that has not finished.
    ctx = ClauseContext(me) if me.field.chain.depth else me.ctx
    if blow is not None:
        ctx.blow = blow
    for rule in sheet.rules.get(trigger, ()):
        holds = rule.holds
        if holds(ctx) and (me.sheet is sheet or rule.gate(ctx)) and rule.run(ctx, blow):
            if only_one:
                return True
            fired = True
    return fired


def fire_effect(me: "Fighter", trigger: Trigger, effect: str) -> None:
    """Runs one effect's clauses, for a trigger that concerns no other."""
    for rule in me.sheet.rules.get(trigger, ()):
        holds = rule.holds
        if rule.effect == effect and holds(me.ctx):
            rule.run(me.ctx, None)


def choose_action(
    me: "Fighter", trigger: Trigger, price: Callable[["Fighter", Rule], bool] | None = None
) -> bool:
    """Runs the first clause that can take the place of fighting. A Lord's choice rules out other options."""
    for rule in me.sheet.rules.get(trigger, ()):
        holds = rule.holds
        if (
            (me.choice is None or rule.settings is None or me.choice.ability == rule.effect)
            and holds(me.ctx)
            and rule.run(me.ctx, None, price and partial(price, me, rule))
        ):
            return True
    return False


def may_fire(me: "Fighter", trigger: Trigger, blow: Blow) -> bool:
    """False if the two sheets of a blow rule out every clause that answers the trigger."""
    ctx = ClauseContext(me)
    ctx.blow = blow
    return any(not rule.foreseeable or rule.holds(ctx) for rule in me.sheet.rules.get(trigger, ()))


def weigh(me: "Fighter", rules: Sequence[Rule], blow: Blow | None = None) -> tuple[Modifier, ...]:
    """What these modifying clauses give just now. It changes nothing, so it can also answer "what if"."""
    ctx = ClauseContext(me)
    ctx.modifiers = []
    if blow is not None:
        ctx.blow = blow
    for rule in rules:
        if rule.holds(ctx):
            rule.deed(ctx)
    return tuple(ctx.modifiers)
