"""The entries of a battle's log.

Fighters appear by combatant id. `effect` is the id of the effect responsible, and a status id is
`<effect>.<name>`. An attack reads: `hit_roll`, then on a hit `damage_roll`, then either `harmed` or the
`fired` of an effect that replaces the damage. A `die_spent` comes just before whatever it bought.
"""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.battle.campaign_entries import (
    Altered,
    DiceStored,
    Forfeited,
    Gained,
    Noted,
    Paid,
    RaidMoved,
    Recruited,
    Sacrificed,
    Scheduled,
    Scouted,
    Taught,
    WoundUp,
)
from engine.battle.setup.muster import Side, Winner
from engine.battle.tactics.orders import DicePolicy
from engine.data import Value
from engine.effects.modifiers import Modifier

Occasion = Literal["action", "extra", "free", "compelled"]
"""Why an attack is made: as the action, on top of it, at someone who leaves, or under an effect."""

Purchase = Literal["attack", "reroll", "ability", "resistance", "curse"]
"""A `curse` is a die below zero, used up on a reroll that its owner did not want."""

Manoeuvre = Literal["swap", "drag", "reserve", "return"]
"""How a fighter changes its rank other than by a step. The last two are into the reserve and out of it."""

Hindrance = Literal[
    "rooted",
    "steadfast",
    "at_the_edge",  # there is no rank that way
    "outgrows",  # a rank would be larger than the one ahead of it
    "no_room",  # the rank is as wide as the field lets it be
    "same_rank",
    "other_side",
    "on_foot",
    "nobody_in_reach",
    "past_reviving",
    "unswayed",
]


class Roll(Value):
    sides: int
    natural: int
    discarded: int | None = None
    """The first result, if the die was rerolled."""


class RoundBegan(Value):
    kind: Literal["round"] = "round"
    round: int


class HitRoll(Value):
    kind: Literal["hit_roll"] = "hit_roll"
    who: str
    target: str
    occasion: Occasion
    roll: Roll
    bonus: int
    armor: int
    hit: bool
    modifiers: tuple[Modifier, ...] = ()
    """Those behind `bonus` and `armor`."""
    effect: str | None = None
    """Set on a second roll that an effect asks for, which is not a new attack."""


class DamageRoll(Value):
    kind: Literal["damage_roll"] = "damage_roll"
    who: str
    target: str
    roll: Roll
    damage: int
    """After modifiers."""
    modifiers: tuple[Modifier, ...] = ()


class Harmed(Value):
    kind: Literal["harmed"] = "harmed"
    who: str
    by: str
    amount: int
    """HP really lost, which may be 0."""
    hp: int
    damage_type: str | None = None
    effect: str | None = None


class Healed(Value):
    kind: Literal["healed"] = "healed"
    who: str
    by: str
    amount: int
    hp: int
    effect: str


class Fell(Value):
    kind: Literal["fell"] = "fell"
    who: str
    by: str
    captured: bool = False
    effect: str | None = None


class Rose(Value):
    kind: Literal["rose"] = "rose"
    who: str
    corpse: str
    hp: int
    effect: str
    levels_lost: int = 0
    revived: bool | None = None
    """It is the same creature, and no new one in its place."""


class Moved(Value):
    kind: Literal["moved"] = "moved"
    who: str
    from_rank: int
    to_rank: int
    effect: str | None = None
    how: Manoeuvre | None = None
    """None for a plain step."""


class Hindered(Value):
    """What a fighter was to do could not be done."""

    kind: Literal["hindered"] = "hindered"
    who: str
    why: Hindrance
    effect: str | None = None


class Dismounted(Value):
    kind: Literal["dismounted"] = "dismounted"
    who: str
    effect: str


class Narrowed(Value):
    kind: Literal["narrowed"] = "narrowed"
    side: Side
    width: int
    effect: str


class Outpaced(Value):
    """So many of a side act earlier than the rest in this round, or later."""

    kind: Literal["outpaced"] = "outpaced"
    side: Side
    count: int
    earlier: bool
    effect: str


class Crewed(Value):
    """A fighter gives its next action to working another's effect."""

    kind: Literal["crewed"] = "crewed"
    who: str
    effect: str


class Urged(Value):
    """An effect makes a fighter attack. The attack follows."""

    kind: Literal["urged"] = "urged"
    who: str
    by: str
    effect: str


class Shared(Value):
    """A part of the damage that a fighter was to take goes to another."""

    kind: Literal["shared"] = "shared"
    who: str
    target: str
    amount: int
    effect: str


class DicePassed(Value):
    kind: Literal["dice_passed"] = "dice_passed"
    who: str
    target: str
    amount: int
    effect: str


class TemperChanged(Value):
    kind: Literal["temper_changed"] = "temper_changed"
    who: str
    policy: DicePolicy
    effect: str


class ClosedUp(Value):
    """A whole rank moves into the empty one ahead at a round's end."""

    kind: Literal["closed_up"] = "closed_up"
    side: Side
    from_rank: int
    to_rank: int


class Fled(Value):
    """A fighter has left the field, after any free attacks."""

    kind: Literal["fled"] = "fled"
    who: str
    rank: int
    effect: str | None = None
    turned: bool | None = None
    """It has gone over to the other side, where it is `summoned` next."""


class Waited(Value):
    """A fighter's action came to nothing: it could not attack or move, chose not to, or an effect held it."""

    kind: Literal["waited"] = "waited"
    who: str
    effect: str | None = None


class DieSpent(Value):
    kind: Literal["die_spent"] = "die_spent"
    who: str
    on: Purchase
    left: int
    effect: str | None = None
    """Set if the die was lent by an effect, and so is not one of the day's."""


class Fired(Value):
    """A clause takes effect. What it does follows in entries of their own."""

    kind: Literal["fired"] = "fired"
    who: str
    effect: str


class Rolled(Value):
    """A die that an effect rolls."""

    kind: Literal["rolled"] = "rolled"
    who: str
    roll: Roll
    effect: str


class Resisted(Value):
    kind: Literal["resisted"] = "resisted"
    who: str
    by: str
    """Whose effect it shook off."""
    effect: str


class StatusGained(Value):
    kind: Literal["status_gained"] = "status_gained"
    who: str
    by: str
    status: str
    stacks: int
    effect: str


class StatusLost(Value):
    kind: Literal["status_lost"] = "status_lost"
    who: str
    status: str
    effect: str


class SnareStruck(Value):
    """An attack on a status that has HP of its own, such as a web. It needs no roll to hit."""

    kind: Literal["snare_struck"] = "snare_struck"
    who: str
    captive: str
    status: str
    roll: Roll
    damage: int
    hp: int
    effect: str


class DisciplineRoll(Value):
    kind: Literal["discipline"] = "discipline"
    who: str
    reason: Literal["too_complex", "changed"]
    roll: Roll
    bonus: int
    result: Literal["obeys", "carries_on", "confused"]


class ChainStopped(Value):
    """A chain of effects triggering each other was cut off at its budget. The master should hear of it."""

    kind: Literal["chain_stopped"] = "chain_stopped"
    who: str
    budget: Literal["depth", "steps"]
    effect: str


class Parried(Value):
    kind: Literal["parried"] = "parried"
    who: str
    effect: str


class DiceGiven(Value):
    kind: Literal["dice_given"] = "dice_given"
    who: str
    by: str
    amount: int
    left: int
    effect: str


class Summoned(Value):
    kind: Literal["summoned"] = "summoned"
    who: str
    by: str
    side: Side
    species: str
    rank: int
    hp: int
    effect: str


class Totals(Value):
    """What one effect did for one side in a stretch of a battle."""

    effect: str
    side: Side
    used: bool = False
    """It is that side's own."""
    feats: dict[str, int] = Field(default_factory=dict)
    statuses: dict[str, int] = Field(default_factory=dict)


class Abridged(Value):
    """The log is full, and has only a few entries from here to the round's end. These totals cover all."""

    kind: Literal["abridged"] = "abridged"
    strengths: dict[Side, int]
    """At the round's start, if that is where it stands."""
    deeds: tuple[Totals, ...] = ()
    healed: dict[str, int] = Field(default_factory=dict)
    """By healer."""


class Ended(Value):
    kind: Literal["ended"] = "ended"
    winner: Winner
    out_of_time: bool = False


Entry = Annotated[
    RoundBegan
    | HitRoll
    | DamageRoll
    | Harmed
    | Healed
    | Fell
    | Rose
    | Moved
    | ClosedUp
    | Fled
    | Waited
    | DieSpent
    | Fired
    | Rolled
    | Resisted
    | StatusGained
    | StatusLost
    | SnareStruck
    | DisciplineRoll
    | ChainStopped
    | Parried
    | DiceGiven
    | Summoned
    | Abridged
    | Ended
    | Hindered
    | Dismounted
    | Narrowed
    | Outpaced
    | Crewed
    | Urged
    | Shared
    | DicePassed
    | TemperChanged
    | Altered
    | DiceStored
    | RaidMoved
    | Scouted
    | Gained
    | Forfeited
    | WoundUp
    | Paid
    | Recruited
    | Sacrificed
    | Taught
    | Scheduled
    | Noted,
    Field(discriminator="kind"),
]

LOG = TypeAdapter(list[Entry])
"""Dumps and reads a log. `exclude_none=True` keeps it compact."""
