"""The base class of conditions, with logical operators and comparisons."""

from abc import abstractmethod
from collections.abc import Callable
from operator import eq, ge, le

from pydantic import Field, SerializeAsAny

from engine.effects.context import ClauseContext
from engine.effects.grammar import Node, Reads, Scope, compiled, exactly_one, reads
from engine.effects.quantities import Amount, reading

Test = Callable[[ClauseContext], bool]


class Condition(Node):
    """Base class of the rule language's conditions."""

    @abstractmethod
    def compile(self, scope: Scope) -> Test: ...


Conditions = tuple[SerializeAsAny[Condition], ...]


def all_hold(conditions: Conditions, scope: Scope) -> Test:
    """The cheapest are tried first, and no die is rolled for a clause that something else rules out."""
    flat = [each for it in conditions for each in (it.all_of if isinstance(it, AllOf) else (it,))]
    return every([compiled(condition.compile, scope) for condition in sorted(flat, key=reads)])


def every(tests: list[Test]) -> Test:
    match tests:
        case []:
            return bool  # True in any context, and the quickest thing to call.
        case [only]:
            return only
        case [first, second]:
            return lambda ctx: first(ctx) and second(ctx)
    first, second, rest = tests[0], tests[1], every(tests[2:])
    return lambda ctx: first(ctx) and second(ctx) and rest(ctx)


class AllOf(Condition):
    """Every one of these holds."""

    all_of: Conditions = Field(min_length=1)

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Test:
        return all_hold(self.all_of, scope)


class AnyOf(Condition):
    """At least one of these holds."""

    any_of: Conditions = Field(min_length=1)

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Test:
        tests = [compiled(condition.compile, scope) for condition in self.any_of]
        if len(tests) == 2:
            first, second = tests
            return lambda ctx: first(ctx) or second(ctx)
        return lambda ctx: any(test(ctx) for test in tests)


class Not(Condition):
    """This does not hold."""

    not_: SerializeAsAny[Condition] = Field(alias="not")

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Test:
        test = compiled(self.not_.compile, scope)
        return lambda ctx: not test(ctx)


class Comparison(Condition):
    """Compares a number with a bound."""

    value: Amount
    equals: Amount | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None
    multiple_of: Amount | None = None

    def reads(self) -> Reads:
        return Reads.OWN_SHEET

    def compile(self, scope: Scope) -> Test:
        relation = exactly_one(self, tuple(_RELATIONS))
        value, bound, holds = reading(self.value, scope), getattr(self, relation), _RELATIONS[relation]
        if isinstance(bound, int):
            # Most comparisons are these, and are asked often enough to be worth a call less.
            direct: dict[str, Test] = {
                "equals": lambda ctx: value(ctx) == bound,
                "at_least": lambda ctx: value(ctx) >= bound,
                "at_most": lambda ctx: value(ctx) <= bound,
            }
            if relation in direct:
                return direct[relation]
        other = reading(bound, scope)
        return lambda ctx: holds(value(ctx), other(ctx))


_RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "equals": eq,
    "at_least": ge,
    "at_most": le,
    "multiple_of": lambda value, step: step != 0 and value % step == 0,
}
