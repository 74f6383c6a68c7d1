"""The fair price of a new species, from how a squad of it fights."""

from typing import NamedTuple

from engine.battle.setup.muster import Army, CampaignFacts, Combatant
from engine.campaign.projects.forecast import sample_force
from engine.campaign.projects.trial.sparring import Sparring, size_of, strength_of
from engine.rulebook import Rulebook

RATE = 0.9
"""Motivation for each point of raiders' cost that a minion matches. It is fitted to the bundled minions."""
_SQUADS = {1: 6, 2: 4, 3: 3}
"""By tier."""
_MOST = 25
"""Raiders for each of the squad. The search stops there."""
_TOLERANCE = 1.3
_PATIENCE = 2
_ESCORT = 4


class FairPrice(NamedTuple):
    cost: int
    is_floor: bool
    """It beat all that the trial sent, so it may be worth any more."""

    def is_far_above(self, asked: int) -> bool:
        return self.cost > max(asked * _TOLERANCE, asked + 1)

    def is_far_below(self, asked: int) -> bool:
        return asked > max(self.cost * _TOLERANCE, self.cost + 1)


def fair_price(rules: Rulebook, species: str) -> FairPrice:
    """What a species is worth, measured by sparring.

    It goes by the better of two squads: one alone, and one with an escort, behind which reach and healing
    tell.

    Whatever `rules` has in force fights with it.
    """
    size = _SQUADS[rules.creatures[species].tier]
    minions = {id: it for id, it in rules.content.creatures.items() if it.role == "minion"}
    escort = sorted(minions, key=lambda id: (minions[id].tier, -minions[id].hp))[:1] * _ESCORT
    raiders = sample_force(rules).model_copy(update={"to_the_death": True})

    def match(squad: list[str]) -> float:
        army = Army(combatants=tuple(Combatant(id=f"c{at}", species=id) for at, id in enumerate(squad)))
        return Sparring(rules, army, CampaignFacts()).match(raiders, 10, size * _MOST, _PATIENCE)

    squad = [species] * size
    matched = max(match(squad), match(escort + squad) - match(escort)) / size
    worth = RATE * matched * strength_of(rules, raiders) / size_of(raiders)
    return FairPrice(max(1, round(worth)), is_floor=matched > 0.9 * _MOST)
