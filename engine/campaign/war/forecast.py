"""Forecasts of a campaign's coming battles: who would fight in them, and running them."""

from collections.abc import Collection, Sequence

from engine.battle.forecast import Chance, Forecast, forecast
from engine.battle.muster import Muster
from engine.campaign.state import Campaign, Force, Task
from engine.campaign.war import mustering
from engine.data import Value
from engine.dice import Dice
from engine.motivation import Seat
from engine.rulebook import Rulebook

BUDGET = 400_000
"""Fighter-rounds for one answer. Large battles get fewer runs and a wider margin, not a longer wait."""
QUICK_BUDGET = 40_000
"""The same for one line in a receipt."""


class ForecastPlan(Value):
    """The input of one forecast. With a rulebook it can be run away from the campaign, in another process."""

    muster: Muster
    with_asker: Muster | None
    """The same battle with the asker's Lords in it, if they are free to join."""
    seed: int
    budget: int

    def run(self, rules: Rulebook, runs: int) -> Forecast:
        return forecast(rules, self.muster, runs, Dice(self.seed), budget=self.budget)

    def chance_with_asker(self, rules: Rulebook, runs: int) -> Chance | None:
        if self.with_asker is None:
            return None
        return forecast(rules, self.with_asker, runs, Dice(self.seed), budget=self.budget).chance("dungeon")


def free_to_join(campaign: Campaign, seats: Sequence[Seat], known: Collection[Seat]) -> list[Seat]:
    """Those of `seats` who could still join the defence. `known` is as in `plan_forecasts`."""
    defenders = [seat for seat in campaign.defenders() if seat in known]
    return [seat for seat in seats if seat not in defenders and not campaign.is_down(seat)]


def plan_forecasts(
    campaign: Campaign,
    rules: Rulebook,
    waves: Sequence[Force],
    *,
    known: Collection[Seat],
    away: Task | None = None,
    joining: Sequence[Seat] = (),
    seed: int = 0,
    budget: int = BUDGET,
) -> list[ForecastPlan]:
    """One plan for each wave, against a fresh army. They share the budget.

    `known` are the Lords whose tasks the asker may know; the others are left out, or the result would betray
    them. `away` is the task whose battle it is, if it is not the Dungeon's defence.
    """
    party, troops = campaign.defenders(), None
    if away and (outing := campaign.outing(away)):
        party, troops = campaign.party(away.kind, away.number), mustering.detachment(campaign, outing.troops)
    seats = [seat for seat in party if seat in known]
    return [
        ForecastPlan(
            muster=mustering.muster(campaign, rules, wave, seats, troops, at_home=away is None),
            with_asker=mustering.muster(campaign, rules, wave, [*seats, *joining]) if joining else None,
            seed=seed,
            budget=budget // (len(waves) * (2 if joining else 1)),
        )
        for wave in waves
    ]
