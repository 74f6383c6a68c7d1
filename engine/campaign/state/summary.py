"""Models of a turn's summary and of its items."""

from typing import Annotated, Literal

from pydantic import Field

from engine.battle.setup.muster import Winner
from engine.campaign.projects.news import News
from engine.campaign.season_content import Reward, Text
from engine.data import State, Value
from engine.motivation import Amounts, Currency, Seat
from engine.species import Counts


class Advance(Value):
    """Experience gained, and where it left the Lord."""

    seat: Seat
    gained: int
    level: int
    xp: int
    levelled: bool
    lost: int = 0
    """Experience beyond what the level took."""


class Wrote(Value):
    """A line of a Lord's turn post."""

    kind: Literal["wrote"] = "wrote"
    seat: Seat
    player: str
    line: str


class Trained(Value):
    kind: Literal["trained"] = "trained"
    player: str
    advance: Advance


class Drilled(Value):
    kind: Literal["drilled"] = "drilled"
    seat: Seat
    player: str
    taught: Counts
    roll: int | None
    """The places rolled for the second preference, if it had any pupils."""
    gone: dict[str, Literal["dismissed", "unknown"]]
    """Species named in the order of which none was left, and why."""


class Idled(Value):
    kind: Literal["idled"] = "idled"
    seat: Seat
    player: str
    seat_offered: bool
    now_absent: bool = False
    """From now on the others do not wait for them."""


class Repaid(Value):
    kind: Literal["repaid"] = "repaid"
    currency: Currency
    creatures: Counts


class Deserted(Value):
    kind: Literal["deserted"] = "deserted"
    currency: Currency
    creatures: Counts
    refund: Amounts


class Fought(Value):
    kind: Literal["fought"] = "fought"
    number: int
    """Among this turn's battles, from 1."""
    away: bool = False
    """On a mission, not in defence."""
    enemy: Counts
    winner: Winner
    lost: Counts
    refund: Amounts
    prisoners: Counts
    demoted: Counts = {}  # noqa: RUF012 (pydantic copies defaults)
    """Those who died and rose at a lower level."""
    levels_lost: int = 0
    champions: dict[str, str] = Field(default_factory=dict)
    """The species of the enemies with names, by those names."""


Fate = Literal[
    "dead",
    "captured",
    "rose",
    "deserted",
    "dismissed",
    "sacrificed",
    "left",
    "slain",
    "taken",
    "escaped",
    "joined",
]
"""The last four are an enemy's."""


class Fared(Value):
    """What became of creatures that have names."""

    kind: Literal["fared"] = "fared"
    fate: Fate
    named: dict[str, str]
    """Their species, by name."""


class Downed(Value):
    kind: Literal["downed"] = "downed"
    seat: Seat
    player: str
    for_good: bool
    name: str = ""
    """That of a Lord who has died, which the heir does not take."""


class Triumphed(Value):
    kind: Literal["triumphed"] = "triumphed"
    player: str
    advance: Advance


class StoodGuard(Value):
    """A Lord was ready to fight, and nobody came, or they never left rank 4."""

    kind: Literal["stood_guard"] = "stood_guard"
    in_rear: bool = False
    seat: Seat
    player: str


class Murdered(Value):
    kind: Literal["murdered"] = "murdered"
    victim: str
    killer: str
    """These two are species."""
    effect: str
    refund: Amounts


class Repriced(Value):
    """The army's needs changed, and what is paid for it with them."""

    kind: Literal["repriced"] = "repriced"
    freed: Amounts
    """Negative where more is now held."""
    effects: tuple[str, ...]


class Spoils(Value):
    """A reward as it was really paid."""

    reward: Reward
    advances: tuple[Advance, ...] = ()


class Check(Value):
    natural: int
    bonus: int
    needed: int


class Undertaken(Value):
    """The result of a mission from the board."""

    kind: Literal["undertaken"] = "undertaken"
    mission: str
    approach: int
    players: dict[Seat, str]
    check: Check | None
    succeeded: bool
    text: Text
    """The ending as it then read, since a pack may rewrite the mission."""
    told_before: int = 0
    """How many times that ending has been told already."""
    spoils: Spoils


class Rewarded(Value):
    kind: Literal["rewarded"] = "rewarded"
    players: dict[Seat, str]
    venture: int | None
    narration: str
    spoils: Spoils


class Delved(Value):
    """The result of a dungeon crawl that Lords took as their task."""

    kind: Literal["delved"] = "delved"
    players: dict[Seat, str]
    dungeon: Text
    survivors: tuple[Seat, ...]
    spoils: Spoils


class Venturing(Value):
    """A venture goes on into the next turn."""

    kind: Literal["venturing"] = "venturing"
    players: dict[Seat, str]
    venture: int
    text: str | None
    """None if it is private."""


class Edited(Value):
    """The master changed a value by hand."""

    kind: Literal["edited"] = "edited"
    what: str
    seat: Seat | None = None
    species: str | None = None
    name: str = ""
    """That of the one creature that it was about."""
    before: int
    after: int
    reason: str


class BoonsEnded(Value):
    kind: Literal["boons_ended"] = "boons_ended"
    amounts: Amounts


class HeartStruck(Value):
    kind: Literal["heart_struck"] = "heart_struck"
    left: int


class ThreatGrew(Value):
    kind: Literal["threat_grew"] = "threat_grew"
    by_time: int
    by_training: int
    threat: int


Happening = Annotated[
    Wrote
    | Trained
    | Drilled
    | Idled
    | Repaid
    | Deserted
    | Fought
    | Fared
    | Downed
    | Triumphed
    | StoodGuard
    | Murdered
    | Repriced
    | Undertaken
    | Rewarded
    | Delved
    | Venturing
    | Edited
    | BoonsEnded
    | HeartStruck
    | ThreatGrew,
    Field(discriminator="kind"),
]

Cause = Literal["clock", "master", "ready"]


class Summary(State):
    """The summary of one closed turn: its hires, dismissals, events and projects' news."""

    turn: int
    cause: Cause
    late: bool
    """The bot was down when the deadline passed."""
    hired: Counts = Field(default_factory=dict)
    dismissed: Counts = Field(default_factory=dict)
    happenings: list[Happening] = Field(default_factory=list)
    projects: list[News] = Field(default_factory=list)
