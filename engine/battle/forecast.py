"""Forecast of a battle, made by fighting it many times with no log."""

from collections import Counter
from collections.abc import Callable
from math import sqrt
from statistics import NormalDist

from engine.battle.battle import Battle
from engine.battle.setup.deployment import Deployment
from engine.battle.setup.muster import SIDES, Muster, Side, Winner
from engine.battle.state.kit import CompiledRules
from engine.data import Value
from engine.dice import Dice
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_Z = NormalDist().inv_cdf(0.975)


class Chance(Value):
    """An observed share, with its 95% Wilson interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, times: int, runs: int) -> "Chance":
        share, pull = times / runs, _Z**2 / runs
        centre = (share + pull / 2) / (1 + pull)
        spread = _Z * sqrt((share * (1 - share) + pull / 4) / runs) / (1 + pull)
        return cls(share=share, low=max(0.0, centre - spread), high=min(1.0, centre + spread))

    @property
    def margin(self) -> float:
        """For "± so much": the farther end of the interval."""
        return max(self.share - self.low, self.high - self.share)


class Forecast(Value):
    """The totals of many runs of one battle: wins, losses and length."""

    runs: int
    """Those really fought, which a budget may make fewer than were asked for."""
    attacks: int
    rounds: int
    """These two are totals over all runs."""
    wins: dict[Winner, int]
    species_losses: dict[Side, dict[str, float]]
    """The mean number dead or captured at the end, for each species that fights. Lords are not in it."""
    lords_down: dict[str, Chance]

    def chance(self, winner: Winner) -> Chance:
        return Chance.of(self.wins[winner], self.runs)

    def losses(self, side: Side) -> float:
        return sum(self.species_losses[side].values())


def fight_out(battle: Battle) -> int:
    """Fights to the end, and returns the work that this took, in fighter-rounds."""
    field = battle.field
    work = len(field.fighters)
    while field.winner is None:
        work += field.dungeon.fighting + field.enemy.fighting
        battle.fight_round()
    return work


def forecast(
    rulebook: Rulebook,
    muster: Muster,
    runs: int,
    dice: Dice,
    progress: Callable[[int], object] | None = None,
    budget: int | None = None,
) -> Forecast:
    """Fights a battle `runs` times with no log, and totals the outcomes.

    `progress` is told the number of runs done, after each.

    `budget` bounds the work in fighter-rounds: no new run starts once so many have been fought.
    """
    if runs < 1:
        raise Refusal("no_runs", runs=runs)
    deployment = Deployment(CompiledRules(rulebook), muster)
    wins: dict[Winner, int] = {"dungeon": 0, "enemy": 0, "draw": 0}
    lost: Counter[str] = Counter()
    done = attacks = rounds = work = 0
    while done < runs and (not done or budget is None or work < budget):
        battle = Battle.deploy(deployment, dice, log=False)
        work += fight_out(battle)
        field = battle.field
        assert field.winner
        wins[field.winner] += 1
        lost.update([id for id, fighter in field.fighters.items() if not fighter.hp])
        done, attacks, rounds = done + 1, attacks + field.attacks, rounds + field.round
        if progress:
            progress(done)

    species_losses: dict[Side, dict[str, float]] = {side: {} for side in SIDES}
    lords_down = {}
    for side, losses in species_losses.items():
        for each in muster.army(side).combatants:
            if rulebook.creatures[each.species].role == "lord":
                lords_down[each.id] = Chance.of(lost[each.id], done)
            else:
                losses[each.species] = losses.get(each.species, 0) + lost[each.id] / done
    return Forecast(
        runs=done,
        attacks=attacks,
        rounds=rounds,
        wins=wins,
        species_losses=species_losses,
        lords_down=lords_down,
    )
