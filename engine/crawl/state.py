"""A chat's saved document: its heroes, its places of death and the crawl under way."""

from collections import Counter
from datetime import datetime
from typing import Literal

from pydantic import Field

from engine.crawl.layout import DIRECTIONS
from engine.data import State, Value
from engine.people import PersonId, Player

FORMAT_VERSION = 1

EXIT = 0
"""The entrance's number. Cells are numbered outwards from it."""

Phase = Literal["gathering", "exploring", "fight", "vote", "chase", "duel", "sharing"]
Outcome = Literal["escaped", "wiped"]
Pace = Literal["live", "slow"]
Stance = Literal["plain", "exposed", "wary"]
"""How a hero meets the monster's answer. An exposed one cannot dodge it, and a wary one dodges better."""


class Bag(State):
    things: Counter[str] = Field(default_factory=Counter)
    gold: int = 0

    def __bool__(self) -> bool:
        return bool(self.things or self.gold)

    def pour_into(self, other: "Bag") -> None:
        other.things += self.things
        other.gold += self.gold
        self.things, self.gold = Counter(), 0


class Hero(State):
    """One player's hero: their items, HP and boosts."""

    player: Player
    picks: tuple[str, ...]
    bag: Bag = Field(default_factory=Bag)
    escapes: int = 0

    # The rest lasts for one crawl.
    hp: int = 0
    lent: Counter[str] = Field(default_factory=Counter)
    """The part of the bag that is kit, and goes back on the way out."""
    brought: Bag = Field(default_factory=Bag)
    """What was the hero's own on the way in."""
    attack_boost: int = 0
    defence_boost: int = 0
    auto: int | None = None
    """Strikes unasked while above this many hit points."""
    asleep: bool = False
    """Has let a wait run out, and is not waited for again until they speak."""

    @property
    def id(self) -> int:
        return self.player.id


class Grave(State):
    """The items left where heroes died."""

    id: int
    """The number of the crawl that left it."""
    dungeon: str
    names: tuple[str, ...]
    bag: Bag
    lent: Counter[str] = Field(default_factory=Counter)
    """The part of the bag that is kit."""


class Cell(State):
    """One cell of the map, with its card."""

    x: int
    y: int
    depth: int
    card: str
    grave: int | None = None
    face_up: bool = False
    lit: bool = False
    """Turned by a torch, and not by a step in the dark."""
    visited: bool = False
    spent: bool = False
    """A treasure taken, a trap sprung for good, an obstacle cleared."""


class Beast(State):
    """A monster whose card has been turned. It may leave its cell, and keeps its wounds."""

    card: str
    at: int
    hp: int
    max_hp: int
    attack: int
    aware: bool = True
    stunned: int = 0


class Vote(Value):
    """What a follower would have the party do."""

    kind: Literal["go", "cross", "engage", "leave"]
    cell: int = EXIT
    tool: str | None = None


class Fight(State):
    round: int = 1
    acted: list[PersonId] = Field(default_factory=list)
    fleeing: list[PersonId] = Field(default_factory=list)
    """Who has voted to flee, the proposer first."""
    flight_refused: bool = False
    stances: dict[PersonId, Stance] = Field(default_factory=dict)
    """Of those who have tried a trick this round."""

    # These outlast the round, so that it does not matter who came to the chat first.
    distracted: bool = False
    """The next blow at the monster is easier to land."""
    guards: dict[PersonId, PersonId] = Field(default_factory=dict)
    """For each covered hero, who takes the next blow meant for them."""


class Duel(State):
    turn: PersonId
    other: PersonId
    stunned: Counter[PersonId] = Field(default_factory=Counter)


class Sharing(State):
    claims: dict[PersonId, list[str]] = Field(default_factory=dict)
    done: list[PersonId] = Field(default_factory=list)


class Crawl(State):
    """The state of one crawl: its party, its map and its timers."""

    number: int
    dungeon: str
    party: list[PersonId]
    leader: PersonId
    leader_busy_until: datetime
    """After this, anyone may take the lead."""
    abandoned_at: datetime
    call_at: datetime | None = None
    """When to call those whom the deadline is for, unless they have been."""
    deadline: datetime | None = None
    """When the party stops waiting for those who have not answered."""

    cells: list[Cell] = Field(default_factory=list)
    """Empty until the party sets out."""
    at: int = EXIT
    came_from: int | None = None
    facing: int | None = None
    """An obstacle next to the party, which it has yet to cross."""
    votes: dict[PersonId, Vote] = Field(default_factory=dict)
    """The followers' say in the choice that the party now faces."""
    beasts: dict[int, Beast] = Field(default_factory=dict)
    """By the cell where each was dealt."""
    foe: int | None = None
    """The beast that the party fights, or else runs from."""
    fight: Fight | None = None
    challenges: dict[PersonId, PersonId] = Field(default_factory=dict)
    """Whom each challenger has called out."""
    duel: Duel | None = None
    spoils: Bag = Field(default_factory=Bag)
    """What the dead have left, until there is time to share it."""
    lent: Counter[str] = Field(default_factory=Counter)
    """The part of the spoils that is kit."""
    sharing: Sharing | None = None
    slain: list[str] = Field(default_factory=list)
    risked: bool = True
    """False from setting out until a step in the dark, or a monster's blow."""

    @property
    def phase(self) -> Phase:
        if not self.cells:
            return "gathering"
        if self.fight:
            return "vote" if self.fight.fleeing else "fight"
        if self.foe is not None:
            return "chase"
        if self.duel:
            return "duel"
        return "sharing" if self.sharing else "exploring"

    @property
    def is_back_at_the_exit(self) -> bool:
        """With nothing to do there but leave or set out again."""
        idle = self.phase == "exploring" and self.at == EXIT and self.facing is None
        return idle and any(cell.visited for cell in self.cells[1:])

    @property
    def beast(self) -> Beast:
        assert self.foe is not None, "only in a fight or a chase"
        return self.beasts[self.foe]

    @property
    def queue(self) -> list[Beast]:
        """Those who wait their turn to fight the party."""
        return [self.beasts[id] for id in self.beasts_at(self.at, aware=True) if id != self.foe]

    def beasts_at(self, cell: int, *, aware: bool) -> list[int]:
        return [id for id, beast in self.beasts.items() if beast.at == cell and beast.aware == aware]

    def ways(self, cell: int) -> dict[str, int]:
        """The neighbouring cells, by direction."""
        numbers = {(each.x, each.y): number for number, each in enumerate(self.cells)}
        here = self.cells[cell]
        spots = {way: (here.x + across, here.y + down) for way, (across, down) in DIRECTIONS.items()}
        return {way: numbers[spot] for way, spot in spots.items() if spot in numbers}


class Record(Value):
    """The short record of a finished crawl."""

    number: int
    dungeon: str
    outcome: Outcome
    went: int
    returned: int


class Tavern(State):
    """A chat's saved crawl document: its heroes, graves and records, and the crawl under way."""

    heroes: dict[PersonId, Hero] = Field(default_factory=dict)
    """Those who have been away longest come first."""
    graves: list[Grave] = Field(default_factory=list)
    records: list[Record] = Field(default_factory=list)
    """The latest finished crawls."""
    crawl: Crawl | None = None
    host: PersonId | None = None
    """Who first gathered a party here. Where there is no master, the deck is theirs to change."""
    pace: Pace = "live"
    """It is the chat's habit, so it outlasts a crawl."""
    turn: int = 0
    """Rises whenever the party faces a new choice, so that an answer to an old one can be told."""
    commands: int = 0
    """How many have been run. Each has its own dice."""

    @property
    def wake_at(self) -> datetime | None:
        crawl = self.crawl
        return (crawl.call_at or crawl.deadline or crawl.abandoned_at) if crawl else None

    @property
    def party(self) -> list[Hero]:
        return [self.heroes[id] for id in self.crawl.party] if self.crawl else []

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.party if hero.hp]
