"""Models of path cards, which lie on the map's cells: monsters, corridors, traps, treasure and obstacles."""

from typing import Annotated, Literal

from pydantic import Field

from engine.crawl.items import Amount
from engine.data import Value
from engine.naming import Names
from engine.portraits import Pictured


class Loot(Value):
    gold: Amount = 0
    """For each hero who set out."""
    items: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    """One of these at random; more for a larger party."""


class _Card(Pictured):
    name: Names = Field(min_length=1)
    dungeons: tuple[str, ...] = ()
    """Whose decks it may be drawn into."""
    least_party: int = Field(default=1, ge=1)
    """A smaller party never meets it."""


class Monster(_Card):
    kind: Literal["monster"]
    hp: int = Field(ge=1, le=999)
    attack: Amount
    defence: Amount = 0
    sweeps: bool = False
    """It answers the whole party with one blow as the round ends, which lands on all or on none."""
    pierces: bool = False
    """Defence does not help against it."""
    drains: Amount = 0
    """Hit points that it regains with each blow that lands."""
    regenerates: Amount = 0
    """Hit points that it regains each round."""
    loot: Loot = Loot()


class Corridor(_Card):
    kind: Literal["corridor"]


class Trap(_Card):
    kind: Literal["trap"]
    damage: Amount = 0
    weakens: Amount = 0
    """Attack lost until the end of the next fight."""
    save: int | None = Field(default=None, ge=2, le=6)
    """The least roll that avoids it, if not the usual one."""
    repeats: bool = False


class Treasure(_Card):
    kind: Literal["treasure"]
    loot: Loot = Loot()
    heals: Amount = 0


class Obstacle(_Card):
    kind: Literal["obstacle"]
    tools: tuple[str, ...] = ()
    """Any one of these gets the party across unhurt."""
    damage: int = Field(ge=1, le=999)
    """What each hero suffers to cross without one."""


Card = Annotated[Monster | Corridor | Trap | Treasure | Obstacle, Field(discriminator="kind")]
