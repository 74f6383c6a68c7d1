"""The base class of steps, and the control-flow steps: branches, loops and variables."""

from abc import abstractmethod
from collections.abc import Callable
from itertools import pairwise

from pydantic import Field, SerializeAsAny

from engine.data import Value
from engine.effects.conditions import Conditions, all_hold
from engine.effects.context import ClauseContext
from engine.effects.flaws import Flaw
from engine.effects.grammar import Node, Reads, Role, Scope, compiled, exactly_one
from engine.effects.quantities import Amount, reading
from engine.effects.selectors import Selector
from engine.naming import CounterName, ResultName

Deed = Callable[[ClauseContext], object]


class Step(Node):
    """Base class of the rule language's steps, which are the things that a clause does."""

    @abstractmethod
    def compile(self, scope: Scope) -> Deed: ...


Steps = tuple[SerializeAsAny[Step], ...]


def in_sequence(steps: Steps, scope: Scope) -> Deed:
    return in_turn([compiled(step.compile, scope) for step in steps])


def in_turn(deeds: list[Deed]) -> Deed:
    if len(deeds) == 1:
        return deeds[0]

    def run(ctx: ClauseContext) -> None:
        for deed in deeds:
            deed(ctx)

    return run


class Branch(Step):
    """One list of steps if the conditions hold, and another if not."""

    if_: Conditions = Field(alias="if", min_length=1)
    then: Steps = ()
    otherwise: Steps = ()

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Deed:
        holds = all_hold(self.if_, scope)
        then, otherwise = in_sequence(self.then, scope.branch()), in_sequence(self.otherwise, scope.branch())
        return lambda ctx: then(ctx) if holds(ctx) else otherwise(ctx)


class Repeat(Step):
    """The same steps so many times, within the chain's budget."""

    repeat: Amount
    do: Steps = Field(min_length=1)

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "repeat")
        times, body = reading(self.repeat, scope), in_sequence(self.do, scope.branch())
        effect = scope.effect_id

        def repeat(ctx: ClauseContext) -> None:
            for _ in range(times(ctx)):
                if not ctx.me.field.chain.take_step(ctx.me, effect):
                    return
                body(ctx)

        return repeat


class Each(Step):
    """The same steps for each of those selected, who is `chosen` meanwhile."""

    each: Selector
    do: Steps = Field(min_length=1)
    fresh: bool = False
    """Passes over the clause's own `chosen`, and whoever a fresh selection has already picked."""

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "each")
        fresh, effect = self.fresh, scope.effect_id
        unpicked = (lambda ctx: ctx.chosen not in ctx.picked) if fresh else None
        select = self.each.compile(scope, aimed=False, also=unpicked)
        body = in_sequence(self.do, scope.branch().with_chosen())

        def each(ctx: ClauseContext) -> None:
            outer = ctx.chosen
            for fighter in select(ctx):
                ctx.chosen = fighter
                if not ctx.me.field.chain.take_step(ctx.me, effect):
                    break
                if fresh:
                    ctx.picked.add(fighter)
                body(ctx)
            ctx.chosen = outer

        return each


class Row(Value):
    up_to: int
    do: Steps = ()


class Lookup(Step):
    """The steps of the first row that reaches the number, which is usually a roll."""

    table: Amount
    rows: tuple[Row, ...] = Field(min_length=1)

    def compile(self, scope: Scope) -> Deed:
        if any(row.up_to >= later.up_to for row, later in pairwise(self.rows)):
            raise Flaw("rows-out-of-order")
        number = reading(self.table, scope)
        rows = [(row.up_to, in_sequence(row.do, scope.branch())) for row in self.rows]

        def look_up(ctx: ClauseContext) -> None:
            found = number(ctx)
            for up_to, deed in rows:
                if found <= up_to:
                    deed(ctx)
                    return

        return look_up


class Remember(Step):
    """Names a number for later steps, which read it as `{result: name}`."""

    remember: Amount
    name: ResultName

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "remember")
        value, name = reading(self.remember, scope), self.name
        first = not scope.results
        scope.results.add(name)

        def remember(ctx: ClauseContext) -> None:
            if first:
                ctx.results = {}
            ctx.results[name] = value(ctx)

        return remember


class Count(Step):
    """Changes one of the effect's counters."""

    count: CounterName
    add: Amount | None = None
    set: Amount | None = None
    of: Role = "self"
    about: Role | None = None

    def compile(self, scope: Scope) -> Deed:
        scope.require("deeds", "count")
        read, write = scope.effect.counter(self.count).tally(scope, self.count, self.of, self.about)
        operation = exactly_one(self, ("add", "set"))
        amount = reading(getattr(self, operation), scope)
        if operation == "set":
            return lambda ctx: write(ctx, amount(ctx))
        return lambda ctx: write(ctx, amount(ctx) + read(ctx))
