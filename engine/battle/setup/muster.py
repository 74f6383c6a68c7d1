"""The input of a battle: both armies and their orders."""

from typing import Annotated, Literal

from pydantic import Field

from engine.battle.tactics.orders import Choice, Orders
from engine.data import Value
from engine.motivation import Amounts, Seat

Side = Literal["dungeon", "enemy"]
Winner = Literal["dungeon", "enemy", "draw"]
SIDES: tuple[Side, Side] = ("dungeon", "enemy")

FRONT = 1
LAST_LINE = 3
REAR = 4
"""The fugitives' rank, behind the three that fight."""

MOST_STACKS = 99

KEEPER = "dungeon"
"""The id under which the Dungeon itself acts, though it is no combatant."""


def creature_key(creature_id: int) -> str:
    """The id of a campaign's creature as a combatant. A Lord's is their seat."""
    return f"c{creature_id}"


class Combatant(Value):
    """One creature or Lord as it comes to a battle."""

    id: str
    """Unique across both sides."""
    species: str
    name: str = ""
    level: int = Field(default=1, ge=1)
    rank: int | None = Field(default=None, ge=FRONT, le=REAR)
    """None leaves it to the automatic formation."""
    rides: str | None = None
    """Its mount's id."""
    weapon: str | None = None
    """In place of the species' own."""
    traits: tuple[str, ...] = ()
    """On top of the species' own. A trait's subject follows a colon: `enmity:goblin,undead`."""
    hp_bonus: int = 0
    armor_bonus: int = 0
    orders: Orders | None = None
    consents: tuple[str, ...] = ()
    """Ids of allies' traits that this Lord agrees to suffer."""
    choice: Choice | None = None
    """What this Lord does in round 1."""
    doctrine: str | None = None
    items: tuple[str, ...] = ()
    """These two name projects in force."""
    served: int = 0
    """Turns in the army."""
    summoned: bool = False
    """It came in mid-battle, and goes when that ends."""

    # Carried over from the day's earlier battles, as `Record` reports them.
    wounds: int = Field(default=0, ge=0)
    dice_spent: int = 0
    """Below 0 if it was given more."""
    statuses: dict[str, Annotated[int, Field(ge=1, le=MOST_STACKS)]] = Field(default_factory=dict)
    """Status id to stacks."""


class Army(Value):
    """One side's combatants and standing orders."""

    combatants: tuple[Combatant, ...] = ()
    orders: Orders = Field(default_factory=Orders)
    species_orders: dict[str, Orders] = Field(default_factory=dict)
    withdraws_at: float | None = Field(default=None, gt=0, le=1)
    """The share of losses at which everyone runs. It takes no discipline."""
    takes_prisoners: bool = True
    """Whether those whom its free attacks bring down are captured or killed."""
    mounts_up: bool = True
    """Whether the automatic formation may seat riders that nobody has seated."""

    def orders_of(self, combatant: Combatant) -> Orders:
        return self.orders.under(self.species_orders.get(combatant.species)).under(combatant.orders)


class CampaignFacts(Value):
    """The facts about the campaign that effects may read in a battle."""

    turn: int = 1
    battles: int = 0
    """Already fought this turn."""
    at_home: bool = True
    raided: bool = False
    """A raid is announced for this turn."""
    picks: dict[str, str] = Field(default_factory=dict)
    """By effect, whom its player has picked: a combatant's id or a species."""
    capacity: Amounts = Field(default_factory=dict)
    free: Amounts = Field(default_factory=dict)
    levels: dict[Seat, int] = Field(default_factory=dict)
    day_tallies: dict[str, int] = Field(default_factory=dict)
    lasting_tallies: dict[str, int] = Field(default_factory=dict)
    """Effects' counters and limits that outlive a battle."""


class Muster(Value):
    """Both armies of one battle, with the campaign facts that effects may read."""

    dungeon: Army
    enemy: Army
    realm: CampaignFacts = CampaignFacts()
    nobody_withdraws: bool = False
    """Sets aside `withdraws_at` and every standing order to fall back. Fear still works."""

    def army(self, side: Side) -> Army:
        return self.dungeon if side == "dungeon" else self.enemy

    def names(self) -> dict[str, str]:
        """Of those who have one, by combatant id."""
        return {it.id: it.name for it in (*self.dungeon.combatants, *self.enemy.combatants) if it.name}
