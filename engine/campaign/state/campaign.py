"""A campaign's saved state, with its settings and its clock."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.battle.reports.story_data import Wording
from engine.campaign.projects.state import Projects, Rite
from engine.campaign.season_content import Text
from engine.campaign.state.army import Creature, Prisoner, Tactics, Wear
from engine.campaign.state.close import Closing, Engagement
from engine.campaign.state.lord import Lord, Task
from engine.campaign.state.rights import Rights
from engine.campaign.state.story import Narrative
from engine.campaign.state.summary import Delved, Happening
from engine.campaign.state.world import DelayedRaid, Force, Offer, SeasonState, Venture
from engine.data import State, Value
from engine.motivation import Amounts, Currency, Seat
from engine.people import Player
from engine.species import Counts

FORMAT_VERSION = 1


PetitionKind = Literal["dismiss", "enlist", "sacrifice"]
BattleMode = Literal["auto", "checkpoints", "live"]


def _clock_time(value: object) -> object:
    """Left to itself, pydantic reads a saved "21:00:00" back as a length of 21 hours."""
    return time.fromisoformat(value) if isinstance(value, str) and ":" in value else value


Pace = Annotated[timedelta | time, BeforeValidator(_clock_time)]
"""A turn's length, or the local time at which each day's turn closes."""


class Boon(Value):
    """Extra motivation that lasts for some turns."""

    amounts: Amounts
    through: int
    """Its last turn."""
    effect: str | None = None
    """None for a reward."""


class Trade(Value):
    """A swap of creatures that waits for consent. Each of its petitions carries it."""

    creatures: tuple[int, ...]
    going: Counts
    coming: Counts
    owners: tuple[Seat, ...]
    """Who has yet to agree."""


class Petition(Value):
    """A Lord's request that needs somebody's consent: to take another's hires, or to hire prisoners."""

    id: int
    kind: PetitionKind
    asker: Seat
    owner: Seat | None
    """Who answers. None leaves it to the master."""
    creatures: tuple[int, ...]
    trade: Trade | None = None


class Settings(State):
    """What the master has chosen for the campaign."""

    zone: str
    pace: Pace
    regents_motivate: bool = True
    idle_lords_train: bool = False
    lords_die: bool = False
    raids_by_threat: bool = True
    translator: bool = True
    battle_mode: BattleMode = "checkpoints"

    @property
    def turn_length(self) -> timedelta:
        return self.pace if isinstance(self.pace, timedelta) else timedelta(days=1)


class TranslatorUse(State):
    """What the campaign has had of the host's model. An undo keeps it."""

    model: str = ""
    told: list[str] = Field(default_factory=list)
    """The chats that have been told of that model."""
    day: date | None = None
    used: int = 0
    """How many texts it was sent on that day."""
    warned: date | None = None
    """When the players last heard that the quota was spent."""

    def used_on(self, day: date) -> int:
        return self.used if day == self.day else 0


class Clock(State):
    """The turn's timers."""

    deadline: datetime | None = None
    remind_at: datetime | None = None
    """When to call the players: shortly before the deadline, or at the end of a pause."""
    reminded: bool = False
    frozen: timedelta | None = None
    """The time that was left when the master paused."""
    resume_at: datetime | None = None
    """When the pause ends by itself."""
    opened_at: datetime | None = None
    opened_by_clock: bool = False
    counted_from: datetime | None = None
    """When the deadline was set. No outage before that is owed to the players."""
    shifted: timedelta = timedelta(0)
    """How far outages and jumps of the host's clock have moved deadlines in all. An undo keeps it."""
    reprieved: bool = False
    """An outage has already outlasted a deadline of this turn."""
    last_word: int | None = None
    """The latest turn in which a Lord or a master spoke."""
    dormant: bool = False
    """The pause is the campaign's own, and their next word ends it."""


class Campaign(State):
    """The whole state of one campaign, which is saved as one document."""

    state: Literal["setup", "running", "paused", "won", "lost", "ended"] = "setup"
    turn: int = 0
    first_turn: int = 1
    """The one that it begins with: a later one for a campaign that was played elsewhere."""
    name: str = ""
    """The dungeon's."""
    master: Player | None = None
    deputies: list[Player] = Field(default_factory=list)
    """Co-masters."""
    guests: list[Player] = Field(default_factory=list)
    """The latest to have spoken without a seat, so that the master can name them."""
    rights: Rights = Field(default_factory=Rights)
    settings: Settings
    translator: TranslatorUse = Field(default_factory=TranslatorUse)
    saga: SeasonState | None = None
    """None in a sandbox."""
    clock: Clock = Field(default_factory=Clock)
    lords: dict[Seat, Lord] = Field(default_factory=lambda: {seat: Lord() for seat in Seat})
    grants: Amounts = Field(default_factory=lambda: dict.fromkeys(Currency, 0))
    boons: list[Boon] = Field(default_factory=list)
    locked: list[str] = Field(default_factory=list)
    """Species that cannot be hired yet."""
    met: list[str] | None = None
    """The species that the dungeon has fought. None in an older save, until its journal has been read."""
    unworded: list[str] = Field(default_factory=list)
    """The master's own traits that are only notes, and wait to be put as rules."""
    ventures: list[Venture] = Field(default_factory=list)
    posted: list[Offer] = Field(default_factory=list)
    """The missions that the master has put on the board."""
    story: Narrative = Field(default_factory=Narrative)
    skirmishes: int = 0
    """How many battles this turn has had ahead of its close."""
    heard: list[Wording] = Field(default_factory=list)
    """The lines that its battles have been told in, the latest last."""
    trophies: list[Text] = Field(default_factory=list)
    army: list[Creature] = Field(default_factory=list)
    petitions: list[Petition] = Field(default_factory=list)
    prisoners: list[Prisoner] = Field(default_factory=list)
    tactics: Tactics = Field(default_factory=Tactics)
    projects: Projects = Field(default_factory=Projects)
    wear: dict[str, Wear] = Field(default_factory=dict)
    """By combatant id."""
    delayed_raid: DelayedRaid | None = None
    raid: tuple[Force, ...] = ()
    """The waves that attack at the coming close."""
    hired: Counts = Field(default_factory=dict)
    """This turn's comings and goings, for its summary."""
    dismissed: Counts = Field(default_factory=dict)
    news: list[Happening] = Field(default_factory=list)
    unpaid_crawls: list[Delved] = Field(default_factory=list)
    """Those that have ended in this turn with a reward, which its close pays."""
    closing: Closing | None = None
    master_asked: bool = False
    """Everyone is ready, and the master has been told what the close waits for."""
    last_creature: int = 0
    last_petition: int = 0
    last_venture: int = 0

    @property
    def next_turn(self) -> int:
        return self.turn + 1 if self.turn else self.first_turn

    @property
    def live(self) -> bool:
        return self.state in ("setup", "running", "paused")

    @property
    def wake_at(self) -> datetime | None:
        """When the scheduler next has something to do here."""
        turn, claim = self.clock.remind_at or self.clock.deadline, self.rights.claim
        return min(turn or claim.due, claim.due) if claim else turn

    @property
    def deferred(self) -> bool:
        """Whether a close waits for a long battle to be fought."""
        return self.closing is not None and self.closing.deferred

    @property
    def battle(self) -> Engagement | None:
        return self.closing.battle if self.closing else None

    def is_down(self, seat: Seat) -> bool:
        return self.turn <= self.lords[seat].down_through

    def doctrine_of(self, seat: Seat) -> str | None:
        """Of the Lords, only the Fighter follows what they preach."""
        return self.projects.doctrine if seat == Seat.FIGHTER else None

    def meet(self, species: Iterable[str]) -> None:
        self.met = sorted({*(self.met or ()), *species})

    def call_off(self, rite: Rite) -> None:
        self.projects.rites.remove(rite)
        self.petitions = [petition for petition in self.petitions if petition.id not in rite.petitions]

    def take_from_cells(self, captives: Sequence[Prisoner]) -> None:
        self.prisoners = [prisoner for prisoner in self.prisoners if prisoner not in captives]
        self.drop_from_petitions(captives)

    def drop_from_petitions(self, creatures: Iterable[Creature | Prisoner]) -> None:
        """A petition that is left with nobody goes too."""
        ids = {creature.id for creature in creatures}
        self.petitions = [
            petition.model_copy(update={"creatures": left})
            for petition in self.petitions
            if (left := tuple(id for id in petition.creatures if id not in ids))
        ]

    def defenders(self) -> list[Seat]:
        """The Lords who will meet a raid in person."""
        return self.party("fight")

    def assigned(self, kind: str, number: int = 0) -> list[Seat]:
        """The seats that have this task."""
        tasks = {seat: lord.task for seat, lord in self.lords.items()}
        return [seat for seat, task in tasks.items() if task and (task.kind, task.number) == (kind, number)]

    def party(self, kind: str, number: int = 0) -> list[Seat]:
        """The Lords who carry a task out. Regents and the downed do nothing."""
        assigned = self.assigned(kind, number)
        return [seat for seat in assigned if self.lords[seat].player and not self.is_down(seat)]

    def outing(self, task: Task | None) -> Offer | Venture | None:
        if task is None or task.kind not in ("mission", "venture"):
            return None
        outings: Sequence[Offer | Venture] = self.board if task.kind == "mission" else self.ventures
        return next((each for each in outings if each.number == task.number), None)

    @property
    def board(self) -> list[Offer]:
        return [*self.saga.board, *self.posted] if self.saga else self.posted

    def end_ventures(self, numbers: Collection[int]) -> None:
        """The offers and the checks that wait in them go too."""
        story = self.story
        self.ventures = [each for each in self.ventures if each.number not in numbers]
        story.scenes = [each for each in story.scenes if each.venture not in numbers]
        story.checks = [each for each in story.checks if each.venture not in numbers]

    @property
    def last_closed(self) -> int:
        return self.turn if self.state in ("won", "lost") else self.turn - 1

    def seated(self) -> dict[Seat, Player]:
        return {seat: lord.player for seat, lord in self.lords.items() if lord.player}

    def names(self, seats: Iterable[Seat]) -> dict[Seat, str]:
        return {seat: player.name for seat in seats if (player := self.lords[seat].player)}

    def seats_of(self, person: int) -> list[Seat]:
        return [seat for seat, lord in self.lords.items() if lord.player and lord.player.id == person]

    def is_master(self, person: int) -> bool:
        return any(each.id == person for each in self.masters)

    def is_chief(self, person: int) -> bool:
        return self.master is not None and self.master.id == person

    def crown(self, player: Player) -> None:
        """The former master stays known by name, so that they can be given a place again."""
        if self.master and not self.seats_of(self.master.id):
            self.guests = [*(each for each in self.guests if each.id != self.master.id), self.master]
        self.master = player
        self.deputies = [each for each in self.deputies if each.id != player.id]

    @property
    def masters(self) -> list[Player]:
        return [self.master, *self.deputies] if self.master else []

    def people(self) -> set[int]:
        return {player.id for player in (*self.masters, *self.seated().values())}

    def known(self) -> list[Player]:
        return list(dict.fromkeys([*self.masters, *self.seated().values(), *self.guests]))

    def unready(self) -> list[Player]:
        """Those whom the turn waits for. The absent are among them only if nobody else plays."""
        seated = [lord for lord in self.lords.values() if lord.player]
        awaited = [lord for lord in seated if not lord.is_absent] or seated
        return list(dict.fromkeys(lord.player for lord in awaited if lord.player and not lord.ready))
