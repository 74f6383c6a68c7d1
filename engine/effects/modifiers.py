"""Combines several modifiers of one number."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

Stat = Literal[
    "hit",
    "damage",
    "armor",
    "damage_die",
    "reach",
    "size",
    "attacks",  # those that cost no die
    "healing",  # the HP that it regains at a time
    "hp",  # the maximum
    "dice",  # extra dice a day
    "conditions",  # how many it holds in an order
    "need",  # of motivation
    "initiative",  # the higher acts earlier in a round
]
Rounding = Literal["down", "up", "nearest"]
Operation = Literal["set", "add", "floor", "cap", "multiply"] | Rounding
"""A rounding divides by the value, and rounds that way."""

DIVISIONS: dict[str, Callable[[int, int], int]] = {
    "down": lambda a, b: a // b,
    "up": lambda a, b: -(-a // b),
    "nearest": lambda a, b: (2 * a + b) // (2 * b),
}

LARGEST = 10**6
"""No number that effects work out goes beyond it, so that a loop cannot grow one without end."""


def bounded(number: int) -> int:
    return LARGEST if number > LARGEST else -LARGEST if number < -LARGEST else number


class Modifier(NamedTuple):
    """One effect's change to one stat."""

    effect: str
    stat: Stat
    operation: Operation
    value: int


def modified(base: int, stat: Stat, modifiers: Iterable[Modifier], bonus_cap: int | None = None) -> int:
    """The number after its modifiers, always in this order: set, add, floor, cap, multiply, divide."""
    bonus, factor = 0, 1
    floor = cap = rounding = None
    divisor = 1
    for _, changed, operation, value in modifiers:
        if changed != stat:
            continue
        if operation == "add":
            bonus += value
        elif operation == "set":
            base = value
        elif operation == "multiply":
            factor = bounded(factor * value)
        elif operation == "cap":
            cap = value if cap is None else min(cap, value)
        elif operation == "floor":
            floor = value if floor is None else max(floor, value)
        else:
            divisor, rounding = bounded(divisor * value), operation
    total = base + (bonus if bonus_cap is None or bonus < bonus_cap else bonus_cap)
    if floor is not None and total < floor:
        total = floor
    if cap is not None and total > cap:
        total = cap
    return DIVISIONS[rounding](total * factor, divisor) if rounding else total * factor
