"""Sparring: one army against enemies of any strength, to find its match and to compare it with another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, sqrt
from statistics import fmean
from typing import NamedTuple

from engine.battle.forecast import Chance, fight_out
from engine.battle.setup.deployment import Deployment
from engine.battle.setup.muster import Army, CampaignFacts, Muster
from engine.battle.state.kit import CompiledRules
from engine.campaign.projects.trial.paired_dice import PairedBattle
from engine.campaign.state import Force
from engine.campaign.war.lessons import studied
from engine.campaign.war.mustering import enemy_army
from engine.rulebook import Rulebook

RUNS = 300
BUDGET = 120_000
"""These two bound a comparison: runs of each army, and fighter-rounds in all."""
SEARCH_RUNS = 60
SEARCH_BUDGET = 30_000
"""The same for one search for a match."""

_FIRST_STEP = 0.4
_SURE = 2.6
"""Standard errors. A smaller difference than this may be luck."""
_ALIKE = 60
"""Runs. If in so many nothing has differed, the rest are not fought."""
_DRAWING_UP = 6
"""The cost of deploying one fighter, in fighter-rounds."""


def strength_of(rules: Rulebook, force: Force) -> int:
    return sum(rules.creatures[band.species].cost * band.count for band in force.bands)


def size_of(force: Force) -> int:
    return sum(band.count for band in force.bands)


def resized(force: Force, size: int) -> Force:
    """A force of this size in the same proportions. One more fighter never changes who the others are."""
    bands, counts = force.bands, Counter[int]()
    for _ in range(size):
        counts[min(range(len(bands)), key=lambda at: (counts[at] + 0.5) / bands[at].count)] += 1
    some = tuple(bands[at].model_copy(update={"count": counts[at]}) for at in sorted(counts))
    return force.model_copy(update={"bands": some})


class Bout(NamedTuple):
    """How one battle ended."""

    held: bool
    losses: int
    trace: tuple[int, ...]
    """Enough to tell it from one that went at all differently."""


class Sparring:
    """An army that is ready to fight any number of trial battles."""

    def __init__(self, rules: Rulebook, army: Army, facts: CampaignFacts) -> None:
        self.rules, self.army, self._facts = rules, army, facts
        self.work = 0
        """In fighter-rounds."""
        self._compiled = CompiledRules(rules)
        self._deployments: dict[Force, Deployment] = {}

    def fight(self, enemy: Force, run: int) -> Bout:
        if enemy not in self._deployments:
            army = studied(self.rules, enemy, self.army)
            muster = Muster(dungeon=army, enemy=enemy_army(self.rules, enemy), realm=self._facts)
            self._deployments[enemy] = Deployment(self._compiled, muster)
            self.work += _DRAWING_UP * (len(self.army.combatants) + size_of(enemy))
        battle = PairedBattle.of(self._deployments[enemy], run)
        self.work += fight_out(battle)
        field = battle.field
        losses = sum(not (it.hp or it.is_lord or it.combatant.summoned) for it in field.dungeon.fighters)
        trace = (field.round, field.attacks, *(it.hp for it in field.fighters.values()))
        return Bout(battle.winner != "enemy", losses, trace)

    def chance_against(self, enemy: Force) -> float:
        """Roughly."""
        limit, held = self.work + SEARCH_BUDGET // 2, [self.fight(enemy, 0).held]
        while len(held) < SEARCH_RUNS and self.work < limit:
            held.append(self.fight(enemy, len(held)).held)
        return fmean(held)

    def match(self, like: Force, guess: float, most: float | None = None, patience: int = 1) -> float:
        """How many of such enemies it holds against half the time, up to `most`.

        A staircase: more after a win and fewer after a loss, by steps that shrink as they change direction.
        """
        most = min(most or self.rules.battle.largest_side, self.rules.battle.largest_side)
        place, turns, last = log(min(max(guess, 1), most)), 0, None
        places, limit, forces = [], self.work + SEARCH_BUDGET * patience, dict[int, Force]()
        for run in range(SEARCH_RUNS * patience):
            size = max(1, min(int(exp(place) + run * 0.618 % 1), int(most)))  # 4.3 is 5 in 3 runs of 10
            if size not in forces:
                forces[size] = resized(like, size)
            held = self.fight(forces[size], -1 - run).held
            turns, last = turns + (last is not None and held != last), held
            step = _FIRST_STEP / (1 + turns) ** 0.7
            place = max(log(0.5), min(place + (step if held else -step), log(most)))
            places.append(place)
            if self.work >= limit:
                break
        return exp(fmean(places[len(places) // 2 if turns < 4 else len(places) // 4 :]))


@dataclass(frozen=True)
class Score:
    """One army's results against one enemy."""

    bouts: Sequence[Bout]

    @property
    def holds(self) -> Chance:
        return Chance.of(sum(bout.held for bout in self.bouts), len(self.bouts))

    @property
    def losses(self) -> float:
        return fmean(bout.losses for bout in self.bouts)

    def differs_from(self, other: "Score") -> bool:
        """Whether its chance does, by more than luck explains. Only runs that ended differently count."""
        changes = [a.held - b.held for a, b in zip(self.bouts, other.bouts, strict=True) if a.held != b.held]
        return abs(sum(changes)) > _SURE * sqrt(len(changes))


def compare(armies: Sequence[Sparring], enemy: Force) -> list[Score]:
    """Scores each army against the enemy, on the same dice."""
    limit = sum(each.work for each in armies) + BUDGET
    runs: list[list[Bout]] = []
    while not runs or (len(runs) < RUNS and sum(each.work for each in armies) < limit):
        runs.append([each.fight(enemy, len(runs)) for each in armies])
        if len(runs) == _ALIKE and all(len(set(run)) == 1 for run in runs):
            break
    return [Score(bouts) for bouts in zip(*runs, strict=True)]
