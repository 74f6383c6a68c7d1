"""Seeded dice, the engine's only source of randomness."""

from collections.abc import MutableSequence, Sequence
from math import floor
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A reproducible stream of rolls.

    Everything is drawn from `random()`, the one method whose sequence Python keeps across versions.
    """

    def __init__(self, seed: str | int) -> None:
        self._seed = str(seed)
        self._random = Random(self._seed).random

    def fork(self, *label: str | int) -> "Dice":
        """An independent stream, the same for the same label however much this one has been used.

        A saved game therefore needs no generator state: each step forks by its own name.
        """
        return Dice("/".join([self._seed, *map(str, label)]))

    def roll(self, sides: int) -> int:
        random = self._random  # Python calls a local faster than a function kept in an attribute.
        return floor(random() * sides) + 1

    def pick(self, options: Sequence[T]) -> T:
        random = self._random
        return options[floor(random() * len(options))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        random = self._random
        for last in range(len(items) - 1, 0, -1):
            other = floor(random() * (last + 1))
            items[last], items[other] = items[other], items[last]
