"""Arithmetic on quantities: sums, products, extremes and quotients."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Annotated, Literal

from pydantic import Field

from engine.effects.grammar import Reads, Scope
from engine.effects.modifiers import bounded
from engine.effects.quantities import Amount, Quantity, Reading, reading

Operands = Annotated[tuple[Amount, ...], Field(min_length=2)]


class Arithmetic:
    def reads(self) -> Reads:
        return Reads.OWN_SHEET


def _folded(fold: Callable[[Iterable[int]], int], operands: Operands, scope: Scope) -> Reading:
    readings = [reading(operand, scope) for operand in operands]
    return lambda ctx: bounded(fold([read(ctx) for read in readings]))


class Sum(Arithmetic, Quantity):
    """These numbers added up."""

    sum: Operands

    def compile(self, scope: Scope) -> Reading:
        return _folded(sum, self.sum, scope)


class Product(Arithmetic, Quantity):
    """These numbers multiplied."""

    product: Operands

    def compile(self, scope: Scope) -> Reading:
        def times(first: Reading, second: Reading) -> Reading:
            return lambda ctx: bounded(first(ctx) * second(ctx))

        return reduce(times, [reading(operand, scope) for operand in self.product])


class Least(Arithmetic, Quantity):
    """The smallest of these numbers."""

    least_of: Operands

    def compile(self, scope: Scope) -> Reading:
        return _folded(min, self.least_of, scope)


class Greatest(Arithmetic, Quantity):
    """The largest of these numbers."""

    greatest_of: Operands

    def compile(self, scope: Scope) -> Reading:
        return _folded(max, self.greatest_of, scope)


class Minus(Arithmetic, Quantity):
    """This number with its sign changed."""

    minus: Amount

    def compile(self, scope: Scope) -> Reading:
        read = reading(self.minus, scope)
        return lambda ctx: -read(ctx)


Rounding = Literal["down", "up", "nearest"]

_DIVISIONS: dict[Rounding, Callable[[int, int], int]] = {
    "down": lambda a, b: a // b,
    "up": lambda a, b: -(-a // b),
    "nearest": lambda a, b: (2 * a + b) // (2 * b),
}


class Quotient(Arithmetic, Quantity):
    """One number divided by another. `nearest` rounds a half up, and dividing by 0 gives 0."""

    divide: Amount
    by: Amount
    round: Rounding = "down"

    def compile(self, scope: Scope) -> Reading:
        dividend, divisor, divide = (
            reading(self.divide, scope),
            reading(self.by, scope),
            _DIVISIONS[self.round],
        )
        return lambda ctx: divide(dividend(ctx), by) if (by := divisor(ctx)) else 0
