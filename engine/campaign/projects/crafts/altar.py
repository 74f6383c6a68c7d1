"""A read-only preview of a rite's victims, for choosing them before the rite is performed."""

from engine.campaign.projects import forecast
from engine.campaign.projects.crafts import rites
from engine.campaign.state import Campaign, tally
from engine.dice import Dice
from engine.refusal import Refusal
from engine.rulebook import Rulebook
from engine.species import Counts


class Altar:
    """A preview of the victims that one option of a rite would take, worked out on a copy of the campaign."""

    def __init__(self, campaign: Campaign, rules: Rulebook, id: str, option: str | None) -> None:
        self._ctx, self._id, self._option = forecast.scratch_context(campaign, rules, Dice(0)), id, option
        self._calls = rites.candidates(self._ctx, id, option)
        self.takes_victims = bool(self._calls)
        self.suitable = tally(rites.suitable(self._calls))
        self.fewest = min((cost.victims for cost, _ in self._calls), default=0)

    def room_after(self, chosen: Counts) -> Counts:
        """How many more of each species it would take."""
        return rites.room_for(self._calls, chosen)

    def obvious_victims(self) -> Counts:
        """Empty unless there is only one way to choose them."""
        try:
            return tally(rites.choose_victims(self._ctx, self._id, self._option, {}))
        except Refusal:
            return {}
