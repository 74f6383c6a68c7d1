"""The saved state of what lies outside the dungeon: enemies, missions and the season."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from engine.battle.tactics.orders import Orders
from engine.campaign.state.army import ByName
from engine.data import State, Value
from engine.species import Counts


class Band(Value):
    """Enemies of one species and level."""

    species: str
    count: int = Field(ge=1)
    level: int = Field(default=1, ge=1)
    hidden: bool = False
    """Only the master knows of it until the battle."""
    name: str = ""
    """A champion's, who is a band of one."""


class Learnt(Value):
    """One of the season's lessons, as the Order has learnt it."""

    lesson: str
    excess: float = 0
    """By how much its sign was over the mark."""
    species: str | None = None

    @property
    def subject(self) -> tuple[str, str | None]:
        """What it is about, however strongly."""
        return self.lesson, self.species


class Force(Value):
    """The enemies of one battle."""

    bands: tuple[Band, ...]
    hunts_lords: bool = False
    to_the_death: bool = False
    orders: dict[str, Orders] | None = None
    """The master's standing orders, by species or champion. Those for all are under the empty name."""
    lessons: tuple[Learnt, ...] = ()

    def joined(self, bands: Iterable[Band]) -> "Force":
        """The same force with these bands, of which those that are alike become one."""
        counts: Counter[Band] = Counter()
        for band in bands:
            counts[band.model_copy(update={"count": 1})] += band.count
        merged = tuple(band.model_copy(update={"count": count}) for band, count in counts.items())
        return self.model_copy(update={"bands": merged})

    def seen(self) -> "Force":
        bands = tuple(band for band in self.bands if not band.hidden)
        return self.model_copy(update={"bands": bands, "orders": None})


class DelayedRaid(Value):
    """A raid that an effect has put off. It is kept through its new turn, since none is put off twice."""

    turn: int
    waves: tuple[Force, ...]
    plan: int | None = None
    """Which of the season's raids it is."""
    words: str = ""
    """The master's own."""


class Outing(State):
    """Base class of missions and ventures, which take Lords away from home. Their tasks say who they are."""

    number: int
    troops: Counts | None = None
    """The detachment for its battle. None is the whole army."""
    by_name: ByName = Field(default_factory=dict)


class Offer(Outing):
    """A mission on the board."""

    mission: str
    posted: int
    enemies: tuple[Force | None, ...]
    """For each approach."""
    approach: int = 0


class Venture(Outing):
    """A mission in a Lord's own words, which the master plays out."""

    text: str
    opened: int
    private: bool = False
    enemy: Force | None = None
    """Met at the coming close."""


class SeasonState(State):
    """A season in play."""

    turns: int | None
    """None for an endless one."""
    heart: int
    threat: int = 0
    raid_plan: int | Literal["final"] | None = None
    """Which of the season's raids is coming."""
    raids_met: list[int] = Field(default_factory=list)
    """Those that have come, the latest last."""
    board: list[Offer] = Field(default_factory=list)
    done: list[str] = Field(default_factory=list)
    sabotage: int = 0
    """The per cent that rewards have taken from the final assault."""
    conclusion: Learnt | None = None
    """What the Order has made of its last raid."""
    answered: tuple[Learnt, ...] = ()
    """The lessons that its last raid came with, which are no news any more."""
    endings: dict[str, int] = Field(default_factory=dict)
    """How often each ending of a mission has been told."""
