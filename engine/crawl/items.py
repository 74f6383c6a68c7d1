"""Models of item cards, which a hero can carry."""

from typing import Annotated, Literal

from pydantic import Field

from engine.naming import Names
from engine.portraits import Pictured

Amount = Annotated[int, Field(ge=0, le=999)]
Face = Annotated[int, Field(ge=0, le=6)]
Roll = Literal["strike", "dodge", "save", "flee"]
"""What a hero throws the die for."""


class _Item(Pictured):
    name: Names = Field(min_length=1)
    price: Amount | None = None
    """In gold. An item with a price is part of the kit on offer; any other can only be found."""


class Gear(_Item):
    """An item that works for as long as it is carried."""

    kind: Literal["gear"]
    slot: Literal["weapon", "armour", "shield"] | None = None
    """Only the best in a slot counts. A charm has none, and counts once however many are carried."""
    attack: Amount = 0
    defence: Amount = 0
    hp: Amount = 0
    luck: dict[Roll, Face] = Field(default_factory=dict)
    """Added to the die."""
    rerolls: tuple[Roll, ...] = ()
    """A 1 is thrown again, once."""

    @property
    def merit(self) -> int:
        """For choosing between two in a slot. A point of anything else is worth two hit points."""
        return 2 * (self.attack + self.defence + sum(self.luck.values())) + self.hp + len(self.rerolls)


class Potion(_Item):
    kind: Literal["potion"]
    heals: Amount = 0
    attack: Amount = 0
    """Like `defence`, until the end of this fight or the next."""
    defence: Amount = 0


class Scroll(_Item):
    """A spell. It needs no roll, and defence does not help against it."""

    kind: Literal["scroll"]
    damage: Amount = 0
    stuns: Amount = 0
    """How many blows the foe goes without."""
    lulls: bool = False
    """The monster forgets the party, which ends the fight."""
    heals: Amount = 0
    """Every living hero."""

    @property
    def hostile(self) -> bool:
        return bool(self.damage or self.stuns or self.lulls)


class Torch(_Item):
    kind: Literal["torch"]
    reach: Amount
    noticed_on: Face
    """A monster that it shows comes to fight on this roll or less."""


class Tool(_Item):
    """An item that gets the party over the obstacles that ask for it."""

    kind: Literal["tool"]
    serves_as: str | None = None
    """The common tool that this one can stand in for."""
    breaks_on: Face = 0
    """It is lost on this roll or less, after the crossing."""
    one_use: bool = False
    clears: bool = False
    """The obstacle is gone for good."""


Item = Annotated[Gear | Potion | Scroll | Torch | Tool, Field(discriminator="kind")]
