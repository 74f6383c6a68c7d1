"""Models of a battle's story: the short account that players read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import Field

from engine.battle import log as entries
from engine.battle.log import Entry
from engine.battle.outcome import Alarm, Fate, Post
from engine.battle.setup.muster import KEEPER, Side, Winner
from engine.data import Value

MOST_SPECIES = 15
MOST_LORDS = 4
MOST_NAMED = 6
MOST_NAMED_FALLS = 2
MOST_CREDITS = 3
MOST_STATUSES = 2
"""With these a story is small enough to store, however large the battle was."""

Wording = tuple[str, int]
"""A line: its pool, and its number there."""
Setting = Literal["home", "wave", "away"]
"""Where a campaign's battle is fought. A `wave` is one at home, with another to follow."""

Feat = Literal[
    "kills",
    "raised",
    "summoned",
    "damage",
    "prevented",
    "healed",
    "hits",
    "misses",
    "stalled",
    "dice",
    "cursed",
    "moved",
    "unseated",
    "urged",
    "first",
    "slowed",
    "shared",
]


class Figure(Value):
    """A fighter, with all that is needed to name it."""

    id: str
    side: Side
    species: str
    number: int | None = None
    """Among those of its species on both sides, unless it is the only one."""
    has_double: bool = False
    """Its species fights on the other side too."""


class Crowd(Value):
    """Several fighters, counted by species."""

    lords: tuple[Figure, ...]
    species: dict[str, int]
    """The most numerous first."""
    others: int
    """Those for whom the two lists above had no room."""
    named: tuple[Figure, ...] = ()
    """Creatures with names of their own. They are not counted by species."""

    @property
    def size(self) -> int:
        return len(self.lords) + len(self.named) + sum(self.species.values()) + self.others


class Toll(Value):
    """One side's losses."""

    dead: Crowd
    """For good: one who rose and still stands is not among them."""
    captured: Crowd
    fled: Crowd
    rose: Crowd
    turned: Crowd | None = None
    """Those who went over to the other side, if any."""
    levels_lost: int = 0
    """By those who rose, unless they are counted among the dead or captured."""


class Stroke(Value):
    """One notable blow."""

    round: int
    by: Figure
    victim: Figure
    damage: int = 0
    damage_type: str | None = None
    effect: str | None = None
    result: Literal["wounded", "dead", "captured"] = "wounded"


class TurningPoint(Value):
    """The moment at which the battle turned."""

    kind: Literal["comeback", "tipped", "foregone"]
    """Before it the winner had been clearly behind, about even, or ahead all along."""
    round: int
    gone: dict[Side, Crowd]
    """Who left the field in that round, alive or not."""
    stroke: Stroke | None
    """The one that brought down the loser's mightiest."""


class Showing(Value):
    """One fighter's results so far: its fate, HP, kills and damage."""

    who: Figure
    fate: Fate
    hp: int
    max_hp: int
    rank: int
    dice: int
    kills: int
    damage: int
    healed: int
    rose: bool
    felled: Stroke | None
    bled: bool = False
    """It is a Lord who lost HP, whether or not they have been healed."""


class Credit(Value):
    """What one effect did for one side."""

    effect: str
    side: Side
    feats: dict[Feat, int]
    statuses: dict[str, int]
    """How many times each was laid on somebody."""


class Disorder(Value):
    """Failed discipline rolls."""

    who: Crowd
    confused: int


class StoryPart(Value):
    """The parts of a story that cover any stretch of rounds: losses, effects and mishaps."""

    tolls: dict[Side, Toll]
    lords: tuple[Showing, ...]
    credits: tuple[Credit, ...]
    """The weightiest first."""
    disorder: Disorder | None
    stopped_chains: tuple[str, ...]
    """By effect."""


class Story(StoryPart):
    """The short account of a whole battle."""

    winner: Winner
    rounds: int
    attacks: int
    out_of_time: bool
    sides: dict[Side, Crowd]
    first_blood: Stroke | None
    turning_point: TurningPoint | None
    last_stroke: Stroke | None
    """Only if the battle ended on it."""
    best: Showing | None
    """Of the dungeon's minions if it won, and otherwise of anybody's."""
    named_falls: tuple[Stroke, ...] = ()
    """Those that ended creatures with names, the enemy's first."""
    lost: dict[Side, int] = Field(default_factory=dict)
    """How many of those who came are dead or captured. The tolls count the summoned too."""
    setting: Setting | None = None
    wordings: dict[str, Wording] = Field(default_factory=dict)
    """By slot, the lines that it is told in."""


class Pause(StoryPart):
    """The story of the rounds since the last pause, and the state that they have left."""

    first_round: int
    last_round: int
    alarms: tuple[Alarm, ...]
    standing: dict[Side, Crowd]


def figures(posts: Iterable[Post], log: Sequence[Entry] = ()) -> dict[str, Figure]:
    """Everyone whom a story may name, by id: the posts, those whom the log summons, and the Dungeon itself.

    Numbers go by id, so that an outcome and a snapshot, which list fighters differently, agree.
    """
    everyone = {post.id: Figure(id=post.id, side=post.side, species=post.species) for post in posts}
    for entry in log:
        if isinstance(entry, entries.Summoned):
            everyone[entry.who] = Figure(id=entry.who, side=entry.side, species=entry.species)
    kin: defaultdict[str, list[Figure]] = defaultdict(list)
    for post in sorted(everyone.values(), key=lambda post: (post.side, len(post.id), post.id)):
        kin[post.species].append(post)
    return {KEEPER: Figure(id=KEEPER, side="dungeon", species=KEEPER)} | {
        post.id: Figure(
            id=post.id,
            side=post.side,
            species=species,
            number=number if len(alike) > 1 else None,
            has_double=alike[0].side != alike[-1].side,
        )
        for species, alike in kin.items()
        for number, post in enumerate(alike, start=1)
    }
