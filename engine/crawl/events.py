"""The events of a crawl. No event names a card that is still face down."""

from typing import Literal

from engine.crawl.state import Outcome, Pace
from engine.data import Value
from engine.people import Player

Things = dict[str, int]


class Event(Value):
    """Base class of a crawl's events: something that happened, with all that is needed to tell it."""


class Throw(Value):
    face: int
    bonus: int = 0
    rerolled: bool = False

    @property
    def total(self) -> int:
        return self.face + self.bonus


class Wound(Value):
    hero: Player
    damage: int
    undodged: bool = False
    """The dice would have spared them, but for a smash."""


class Share(Value):
    hero: Player
    things: Things
    gold: int


# Gathering.


class Joined(Event):
    hero: Player


class Withdrew(Event):
    hero: Player


class Disbanded(Event):
    by_clock: bool


class DungeonChosen(Event):
    dungeon: str


class PaceSet(Event):
    hero: Player
    pace: Pace


class KitChosen(Event):
    hero: Player
    picks: tuple[str, ...]


class Bought(Event):
    hero: Player
    item: str
    price: int


class Descended(Event):
    dungeon: str


class LeadTaken(Event):
    hero: Player


# The way.


class VotesSettled(Event):
    """The party moved after some of it had voted."""

    leader: Player | None
    """None if a majority moved it."""
    backers: tuple[Player, ...]
    """Those who had voted for what was done."""


class Entered(Event):
    cell: int
    card: str
    first_time: bool


class Halted(Event):
    """A long walk stopped short of a known danger."""

    before: int


class Blocked(Event):
    card: str


class Crossed(Event):
    card: str
    hero: Player
    tool: str
    roll: int | None
    lost: bool
    cleared: bool


class Forced(Event):
    card: str
    damage: int


class Save(Value):
    hero: Player
    throw: Throw
    saved: bool


class TrapSprung(Event):
    card: str
    needed: int
    saves: tuple[Save, ...]


class GraveFound(Event):
    names: tuple[str, ...]


class Found(Event):
    shares: tuple[Share, ...]


class Rested(Event):
    heals: int


class Lit(Event):
    hero: Player
    item: str
    cells: tuple[int, ...]


class Glimpsed(Event):
    card: str
    roll: int
    noticed: bool


class Sneaked(Event):
    card: str


# Fights.


class FightBegan(Event):
    card: str


class Struck(Event):
    hero: Player
    target: Player | str
    """The other duellist, or a monster's card."""
    throw: Throw
    against: Throw
    damage: int
    """0 for a miss."""
    smash: bool = False


class Distracted(Event):
    hero: Player


class Covered(Event):
    hero: Player
    ward: Player


class SteppedIn(Event):
    """A hero faces the blow that was meant for their ward."""

    hero: Player
    ward: Player


class Mauled(Event):
    card: str
    hero: Player
    throw: Throw
    against: Throw
    wounds: tuple[Wound, ...]
    """Empty for a miss."""
    parried: tuple[Player, ...] = ()
    """Those whom the dice would have wounded, had they not been wary."""


class Reeled(Event):
    """A stunned hero or monster missed its attack."""

    who: Player | str


class Mended(Event):
    card: str
    hp: int


class Slain(Event):
    card: str


class Drank(Event):
    hero: Player
    owner: Player
    item: str
    healed: int


class Cast(Event):
    hero: Player
    item: str


class Gave(Event):
    hero: Player
    to: Player
    item: str


class AutoSet(Event):
    hero: Player
    floor: int | None


class Called(Event):
    heroes: tuple[Player, ...]


class Dozed(Event):
    heroes: tuple[Player, ...]


class FlightUrged(Event):
    hero: Player


class FlightRefused(Event):
    hero: Player


class FlightTried(Event):
    card: str | None
    """None in a duel."""
    hero: Player
    throw: Throw
    against: Throw
    escaped: bool


class PursuerTrapped(Event):
    card: str
    trap: str
    roll: int
    saved: bool


class CaughtUp(Event):
    card: str


class ShakenOff(Event):
    card: str
    at: Literal["obstacle", "exit"]


class Challenged(Event):
    hero: Player
    rival: Player


class Declined(Event):
    hero: Player


class Contest(Value):
    """Dice thrown for the highest, with every throw that a tie called for."""

    hero: Player
    rolls: tuple[int, ...]


class DuelBegan(Event):
    order: tuple[Contest, ...]


class DuelCalledOff(Event):
    pass


# Death and the end.


class Died(Event):
    hero: Player


class Claimed(Event):
    hero: Player
    items: tuple[str, ...]
    done: bool


class Disputed(Event):
    item: str
    order: tuple[Contest, ...]


class Inherited(Event):
    shares: tuple[Share, ...]


class Abandoned(Event):
    pass


class Fate(Share):
    """How a crawl ended for one hero.

    `things` and `gold` are what the hero carried out beyond what they had brought.
    """

    survived: bool


class CrawlEnded(Event):
    number: int
    dungeon: str
    outcome: Outcome
    party: tuple[Fate, ...]
    depth: int
    """The farthest that the party stood from the entrance, in steps."""
    full_depth: int
    turned: int
    """How many of the path cards were turned up."""
    cards: int
    slain: tuple[str, ...]
    guardian_slain: bool
    dared: int = 0
    """How many of the turned cards were stepped on in the dark."""
    risked: bool = True
    gold: int = 0
    """All that the party has gained, which leaves out what passed from one hero to another."""
