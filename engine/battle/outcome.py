"""Models of a battle's outcome, and of the snapshot that a paused one resumes from."""

from typing import Literal

from pydantic import Field

from engine.battle.setup.muster import Combatant, Muster, Side, Winner
from engine.battle.tactics.orders import Choice, DicePolicy, Orders
from engine.data import Value
from engine.effects.modifiers import Modifier
from engine.motivation import Amounts

Fate = Literal["standing", "dead", "fled", "captured"]
"""A Lord who is `dead` or `captured` is down: what that means is the campaign's business."""


class Post(Value):
    """A fighter's rank, HP and dice at one moment."""

    id: str
    side: Side
    species: str
    level: int
    rank: int
    rides: str | None = None
    hp: int
    max_hp: int
    dice: int
    """Extra dice left today."""


class Record(Post):
    """One combatant's result: its fate, kills, damage and dice spent."""

    fate: Fate
    dice_spent: int
    """Today, earlier battles included."""
    statuses: dict[str, int] = Field(default_factory=dict)
    """Those that last the day, with their stacks."""
    kills: int = 0
    damage: int = 0
    """HP taken from enemies."""
    rose: bool = False
    """It died and was replaced. The rest of the record, `level` and `fate` too, is the new creature's."""
    summoned: bool = False
    """It came in mid-battle, so the opening does not have it."""

    @property
    def wounds(self) -> int:
        return self.max_hp - self.hp


class Outcome(Value):
    """The result of a finished battle: the winner, and every combatant's record."""

    winner: Winner
    rounds: int
    attacks: int
    opening: tuple[Post, ...]
    records: tuple[Record, ...]
    day_tallies: dict[str, int] = Field(default_factory=dict)
    lasting_tallies: dict[str, int] = Field(default_factory=dict)
    """The campaign's, as the battle has left them."""

    def survivors(self, side: Side) -> tuple[Record, ...]:
        """Those who are alive and free, on the field or off it."""
        return tuple(
            record for record in self.records if record.side == side and record.fate in ("standing", "fled")
        )


class Alarm(Value):
    """A turn for the worse on the dungeon's side, worth a pause. Each is raised once a battle."""

    kind: Literal["lord_wounded", "lord_in_peril", "front_broken", "half_lost"]
    who: str | None = None


class SavedStatus(Value):
    id: str
    source: str
    stacks: int
    hp: int | None
    activations: int | None


class SavedFighter(Record):
    """A fighter's whole state in a snapshot."""

    borne: tuple[SavedStatus, ...] = ()
    """Every status that it bears."""
    holds_back: bool = False
    confused: bool = False
    old_orders: Orders | None = None
    """What it goes by, if it failed to take in its present orders."""
    choice: Choice | None = None
    stance: tuple[Modifier, ...] = ()


class Reservist(Value):
    """A fighter who waits in rank 4 to take its place again."""

    rank: int
    after: int | None
    """The round at whose end it comes, if there is room. With None it waits for the line to break."""
    effect: str


class BattleSnapshot(Value):
    """A battle between two rounds. It holds no log."""

    muster: Muster
    """As deployed, with the orders now given."""
    round: int
    attacks: int
    winner: Winner | None
    fighters: tuple[SavedFighter, ...]
    """Those on the field in the order of their ranks, then the rest."""
    summoned: tuple[tuple[Side, Combatant], ...]
    corpses: tuple[str, ...]
    blood_seen: bool
    tallies: dict[str, int]
    day_tallies: dict[str, int]
    lasting_tallies: dict[str, int]
    spent: Amounts
    work: dict[str, int]
    order_changes: int
    alarms: tuple[Alarm, ...]
    """Raised by the last round."""
    past_alarms: tuple[Alarm, ...]
    reserves: dict[str, Reservist] = Field(default_factory=dict)
    widths: dict[Side, int] = Field(default_factory=dict)
    crews: dict[str, str] = Field(default_factory=dict)
    tempers: dict[str, DicePolicy] = Field(default_factory=dict)
