"""The saved state of a Lord, and of the orders that they have given this turn."""

from typing import Literal

from engine.battle.tactics.orders import Choice, Orders
from engine.data import State, Value
from engine.effects.effect import Craft
from engine.naming import Names
from engine.people import Player

SILENT_TURNS_TO_ABSENCE = 2


class Undertaking(Value):
    """The project that a strategic order is spent on."""

    plan: str
    craft: Craft
    name: Names


class Strategy(Value):
    """A Lord's one strategic order for the turn."""

    kind: Literal["train", "drill", "project"]
    pupils: tuple[str, ...] = ()
    """Species that go first where a drill has too few places."""
    project: Undertaking | None = None
    private: bool = False


class Task(Value):
    """A Lord's one tactical task for the turn."""

    kind: Literal["fight", "mission", "venture", "crawl", "underground", "crawled", "rewarded"]
    """A dungeon crawl is intended, under way or over. `rewarded` is a venture that has ended this turn."""
    number: int = 0
    """The mission's place on the board, or the venture's id."""
    private: bool = False


class Stand(Value):
    """A Lord's weapon, rank and mount in battle."""

    weapon: str
    rank: int = 1
    rides: str | None = None
    """A species of mount."""


class Lord(State):
    """One seat's Lord: the player, level, experience and this turn's orders."""

    player: Player | None = None
    """None while a regent holds the seat."""
    appointed: bool = False
    """The chief master gave the player this seat, so no co-master takes it away."""
    name: str = ""
    level: int = 1
    xp: int = 0
    strategy: Strategy | None = None
    spare_orders: int = 0
    """Orders that went on proposals which were rejected only after their close."""
    extra: Strategy | None = None
    """A project filed on one of those, beside the turn's order."""
    task: Task | None = None
    carries_venture: bool = False
    """Their venture is an earlier turn's task, so its reward leaves this turn's free."""
    opening: Choice | None = None
    """What they do first in their next battle this turn."""
    every_round: bool = False
    """Whether they have asked for a pause after every round."""
    ready: bool = False
    heard: bool = False
    """Whether the player has said anything to the bot this turn."""
    absences: int = 0
    last_seen: int = 0
    """The last turn in which the player spoke."""
    picks: tuple[str, ...] = ()
    """Traits, and swaps for HP or armour."""
    has_fought: bool = False
    stand: Stand | None = None
    orders: Orders = Orders()
    consents: tuple[str, ...] = ()
    """Allies' traits that this Lord agrees to suffer."""
    down_through: int = -1
    """The last turn that a downed Lord sits out."""

    @property
    def is_absent(self) -> bool:
        """Whether the player has been silent for so long that nobody waits for them."""
        return self.absences >= SILENT_TURNS_TO_ABSENCE and not self.heard

    def drop_task(self) -> None:
        self.task, self.opening, self.ready, self.carries_venture = None, None, False, False
