"""Battles on paired dice: in the same run and round, a fighter rolls the same whatever else has changed."""

from collections.abc import Iterator
from functools import cache
from random import Random
from zlib import crc32

from engine.battle.battle import Battle
from engine.battle.fighting.initiative import by_initiative
from engine.battle.setup.deployment import Deployment
from engine.battle.state.fighter import Fighter
from engine.dice import Dice

_TAPE = 1 << 16


@cache
def _tape() -> list[float]:
    """Drawn once, since seeding a generator for each activation would cost more than the activation."""
    draw = Random("trial").random
    return [draw() for _ in range(_TAPE)]


class PairedDice(Dice):
    """Dice that read one fixed tape, from a place that depends only on the run and on who is acting."""

    def __init__(self, run: int) -> None:
        self._seed, self._run, self._tape = str(run), run, _tape()
        self._random = self._next
        self.turn_to(self.place("", 0))

    def place(self, who: str, round: int) -> int:
        return hash((self._run, round, crc32(who.encode()))) % _TAPE  # a tuple of numbers has a fixed hash

    def turn_to(self, place: int) -> None:
        self._place = place

    def _next(self) -> float:
        self._place = place = (self._place + 1) % _TAPE
        return self._tape[place]


class PairedBattle(Battle):
    """A battle with no log, in which one more hit or one more fighter shifts nobody else's rolls."""

    @staticmethod
    def of(deployment: Deployment, run: int) -> Battle:
        return PairedBattle.deploy(deployment, PairedDice(run), log=False)

    def _by_initiative(self, fighters: list[Fighter]) -> Iterator[Fighter]:
        dice, round = self._dice, self.field.round
        assert isinstance(dice, PairedDice)
        places = {fighter: dice.place(fighter.id, round) for fighter in fighters}
        for fighter in by_initiative(self.field, sorted(fighters, key=places.__getitem__)):
            dice.turn_to(places[fighter])
            yield fighter
        dice.turn_to(dice.place("", round))
