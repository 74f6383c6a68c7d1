"""The content models of a season: its missions, its raids and the lessons that the Order learns."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from engine.battle.setup.muster import MOST_STACKS
from engine.data import Value, unsound
from engine.motivation import Amounts, Seat
from engine.naming import Words

MOST_XP = 3
LONGEST_BOON = 100
LARGEST_THREAT = 20
LARGEST_SABOTAGE = 20
"""These four bound one reward."""

ANSWERS = "@order"
"""The id under which the rulebook's `answers` are an effect. No trait or project can have it."""

Text = Annotated[Words, Field(min_length=1)]

Mix = Annotated[dict[str, PositiveInt], Field(min_length=1)]
"""Enemies by species."""

ByParty = tuple[float, float, float, float]
"""For one to four Lords who count in full."""

Finale = Literal["flawless", "won", "fell_at_last", "fell"]


class Reward(Value):
    """The gains and losses that a task brings."""

    xp: int = Field(default=0, ge=0, le=MOST_XP)
    """For each Lord who took part."""
    motivation: Amounts = Field(default_factory=dict)
    turns: int | None = Field(default=None, ge=1, le=LONGEST_BOON)
    """For how many turns the motivation lasts. None is for good."""
    unlocks: tuple[str, ...] = ()
    item: Text | None = None
    """A trophy."""
    gear: str | None = None
    """An effect in force or a stock project, one of whose items goes into the store."""
    prisoners: dict[str, PositiveInt] = Field(default_factory=dict)
    creatures: dict[str, PositiveInt] = Field(default_factory=dict)
    """They join the army, and serve for nothing."""
    desecration: Text | None = None
    """The shrine or relic that was defiled."""
    threat: int = Field(default=0, ge=-LARGEST_THREAT, le=LARGEST_THREAT)
    assault: int = Field(default=0, ge=-LARGEST_SABOTAGE, le=LARGEST_SABOTAGE)
    """A change in the final assault, in per cent. A rise only takes back earlier sabotage."""
    names: dict[str, str] = Field(default_factory=dict)
    """By species, for one of its `creatures`."""

    @property
    def nameless(self) -> dict[str, int]:
        return {id: left for id, count in self.creatures.items() if (left := count - (id in self.names))}


class Ending(Value):
    """The text and the reward for an approach's success or failure."""

    text: Text
    reward: Reward = Reward()


class Approach(Value):
    """One way to go about a mission: a check, a battle, or with neither, a certain success."""

    name: Text
    check: int | None = Field(default=None, ge=2, le=40)
    """What the die and the party's bonus must reach."""
    enemies: Mix | None = None
    strength: float | None = Field(default=None, gt=0, le=5)
    """Scales the enemies to this share of a raid at the present threat."""
    success: Ending
    failure: Ending | None = None

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if self.check and self.enemies:
            raise unsound("check-and-enemies", "an approach has a `check` or `enemies`, not both")
        if self.strength and not self.enemies:
            raise unsound("strength-needs-enemies", "`strength` needs `enemies`")
        if bool(self.check or self.enemies) != bool(self.failure):
            raise unsound(
                "failure-needs-risk", "`failure` goes with a `check` or `enemies`, and each needs one"
            )
        return self


class Mission(Value):
    """A mission's definition: who may take it, when it is on the board, and its approaches."""

    name: Text
    about: Text
    seat: Seat | None
    """Whose work it is. None is anybody's."""
    from_turn: PositiveInt = 1
    until_turn: PositiveInt | None = None
    after: str | None = None
    """A mission that must have succeeded first."""
    repeats: bool = False
    """It may come back after a success."""
    approaches: tuple[Approach, ...] = Field(min_length=1, max_length=3)

    @model_validator(mode="after")
    def _has_a_turn(self) -> Self:
        if self.until_turn and self.until_turn < self.from_turn:
            raise unsound("no-turns", "`until_turn` comes before `from_turn`")
        return self

    @property
    def lair_of(self) -> set[str]:
        """The species that it can unlock."""
        return {species for approach in self.approaches for species in approach.success.reward.unlocks}

    @property
    def species(self) -> set[str]:
        rewards = [end.reward for each in self.approaches for end in (each.success, each.failure) if end]
        named = (
            *(each.enemies or () for each in self.approaches),
            *((*it.unlocks, *it.prisoners, *it.creatures) for it in rewards),
        )
        return {species for some in named for species in some}


class RaidPlan(Value):
    """The template from which a raid's enemies are drawn."""

    name: Text
    herald: Text
    """What the scouts report."""
    from_threat: int = 0
    most_strength: PositiveInt | None = None
    leaders: dict[str, PositiveInt] = Field(default_factory=dict)
    """They come whatever the raid's strength."""
    champions: dict[str, Text] = Field(default_factory=dict)
    """By species, the name of one of them."""
    mix: Mix
    """The proportions in which the rest of its strength is filled."""
    level: PositiveInt = 1


Sign = Literal["drill", "bonuses", "mass_harm", "lords", "shooters", "species", "victory"]
"""What the Order measures. Scouts see the first three.

The next three are shares of the damage that beat the last raid, and `victory` is that it won instead.
"""


class Lesson(Value):
    """Something that the Order may notice about the Dungeon, and how its raids answer it."""

    name: Text
    news: Text
    """What the table is told. In this and the others, `{species}` stands for the one that it is about."""
    advice: Text
    """What the answer does, and how to meet it."""
    sign: Sign
    of: tuple[str, ...] = ()
    """With the sign `species`: the tags or traits of which it must have one."""
    above: float = 0
    """The measure that it takes. What is over is the lesson's excess."""
    veterans: float = 0
    """The share of the raid that gains a level for each point of excess."""
    mix: Mix | None = None
    """Specialists."""
    raiders_bear: str | None = None
    species_bears: str | None = None
    """These two are statuses of the rulebook's `answers`."""
    most_stacks: int = Field(default=1, ge=1, le=MOST_STACKS)
    """Of the raiders' status, which has one for each point of excess."""
    hunts_lords: bool = False
    strength: PositiveFloat = 1
    """A raid's is multiplied by it. The final assault knows no lesson that would weaken it."""


class Season(Value):
    """A season's definition: its length, the Heart, and how the threat and the raids grow."""

    name: Text
    prologue: Text
    turns: PositiveInt
    heart: PositiveInt
    open_tier: int
    threat_per_turn: int
    threat_per_training: int
    raid_every: PositiveInt
    base_strength: float
    strength_per_turn: float = 0
    strength_per_threat: float
    """A raid's strength is counted in its members' cost."""
    strength_per_level: float = Field(default=0, ge=0)
    """The share of its cost that a raider counts for again, for each level after the first."""
    fortunes: tuple[PositiveFloat, ...] = Field(default=(1,), min_length=1)
    """A raid's strength is multiplied by one of these, at random."""
    party_factors: ByParty
    """What its growth is multiplied by."""
    final_party_factors: ByParty | None = None
    """The final assault's, if they differ: more Lords take more missions against it."""
    unnoticed: int = Field(default=3, ge=0)
    """A Lord's experience and projects count beyond so many, and in full with one more for each turn."""
    class_factors: dict[Seat, float] = Field(default_factory=dict)
    """The growth is multiplied by their mean over the Lords who count, since some crafts win more battles."""
    most_per_motivation: PositiveFloat | None = None
    """No enemy but the final assault is stronger than this, for each point of the lasting pool."""
    final_factor: float
    most_sabotage: int = Field(default=50, ge=1, lt=100)
    """The per cent of the final assault that rewards can take away."""
    offers_per_seat: PositiveInt
    offer_turns: PositiveInt
    check_die: PositiveInt
    companion_bonus: int
    outsider_penalty: int
    """For a party with no Lord of the mission's class."""
    raids: tuple[RaidPlan, ...] = Field(min_length=1)
    final: RaidPlan
    specialists: float = Field(default=0, ge=0, le=0.5)
    """The share of a raid that gives way to its lessons' specialists."""
    omens: dict[int, Text] = Field(default_factory=dict)
    """A line of the story for the opening of a turn."""
    epilogues: dict[Finale, Text]
