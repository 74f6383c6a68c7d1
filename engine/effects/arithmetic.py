"""Arithmetic on quantities: sums, products, extremes and quotients."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Annotated

from pydantic import Field

from engine.effects.grammar import Reads, Scope
from engine.effects.modifiers import DIVISIONS, Rounding, bounded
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


class Quotient(Arithmetic, Quantity):
    """One number divided by another. `nearest` rounds a half up, and dividing by 0 gives 0."""

    divide: Amount
    by: Amount
    round: Rounding = "down"

    @property
    def fraction(self) -> tuple[int, int] | None:
        """Its two numbers, if it is written as a fraction that comes to no whole number, such as 1/2."""
        if isinstance(self.divide, int) and isinstance(self.by, int) and self.by and self.divide % self.by:
            return self.divide, self.by
        return None

    def compile(self, scope: Scope) -> Reading:
        dividend, divisor, divide = (
            reading(self.divide, scope),
            reading(self.by, scope),
            DIVISIONS[self.round],
        )
        return lambda ctx: divide(dividend(ctx), by) if (by := divisor(ctx)) else 0
