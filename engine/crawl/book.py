"""The models of the crawlbook, which is all the content that a crawl runs on."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, StringConstraints, model_validator

from engine.crawl.cards import Card, Monster, Obstacle, Treasure
from engine.crawl.items import Amount, Item, Tool
from engine.crawl.layout import read_layout
from engine.crawl.state import Pace
from engine.data import Value, unsound
from engine.naming import Names
from engine.portraits import with_portraits

T = TypeVar("T")

Id = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w{0,39}$")]
"""One word, since buttons type it."""


class Scale(Value):
    """How a party's size scales monsters and loot."""

    hp: float
    """Monsters' hit points are multiplied by it."""
    attack: int = 0
    sweep: int = 0
    """What a book saved by 0.1.0 added to monsters' attack. `renewal` takes it back."""
    draws: int
    """How many times a loot's `one_of` is drawn."""


class Waits(Value):
    """How long a crawl waits for each kind of answer."""

    gathering: timedelta
    leader: timedelta
    round: timedelta
    vote: timedelta
    chase: timedelta
    duel: timedelta
    sharing: timedelta
    abandoned: timedelta
    call: timedelta | None = None
    """Before those who keep the party waiting are called by name."""


class Numbers(Value):
    """The constants of the crawl's rules."""

    die: int
    hp: int
    attack: int
    defence: int
    least_damage: int
    save: int
    most_luck: int
    auto_floor: int
    smash_damage: int = 0
    """What a smash adds to a blow's damage. Like the next two, it is missing from a book saved by 0.1.0."""
    distraction_bonus: int = 0
    """Added to the die of the next blow at a distracted monster."""
    wary_bonus: int = 0
    """Added to the dodge of a hero who distracts or covers."""
    usual_kit: tuple[str, ...]
    """What a newcomer is handed. Its length is the number of picks."""
    scales: tuple[Scale, ...]
    """For a party of one, of two, and so on up to the largest."""
    waits: Waits
    slow_waits: Waits | None = None
    """For a party that plays hours apart. A book saved without them has one pace."""
    entrance_card: str
    grave_card: str
    most_graves: int
    most_heroes: int
    most_records: int

    def waits_at(self, pace: Pace) -> Waits:
        return self.slow_waits if pace == "slow" and self.slow_waits else self.waits


class Dungeon(Value):
    """A dungeon's definition: its maps, its deck and its guardian."""

    name: Names = Field(min_length=1)
    danger: int = Field(default=1, ge=1, le=5)
    maps: tuple[str, ...] = Field(min_length=1)
    """Floor plans, one of which is drawn for each crawl."""
    deck: dict[Literal["monster", "trap", "treasure", "obstacle"], Amount]
    """How many cards of each kind are dealt. Corridors fill the rest of the map."""
    guardian: str | None = None
    """A monster that is always dealt, somewhere in the farther half."""
    borrows: tuple[str, ...] = ()
    """Other dungeons, whose cards it draws on as well as its own."""

    @model_validator(mode="after")
    def _maps_hold_the_deck(self) -> Self:
        # The entrance takes a cell, and one must be left for a place of death.
        needed = sum(self.deck.values()) + bool(self.guardian) + 2
        for drawing in self.maps:
            if (cells := len(read_layout(drawing))) < needed:
                raise unsound(
                    "map-too-small",
                    "the deck needs a map of {needed} cells, not {cells}",
                    needed=needed,
                    cells=cells,
                )
        return self


class Expansion(Value):
    """The items, cards and dungeons that a master's pack adds.

    It may refer to anything in the book that it extends.
    """

    items: dict[Id, Item] = Field(default_factory=dict)
    cards: dict[Id, Card] = Field(default_factory=dict)
    dungeons: dict[Id, Dungeon] = Field(default_factory=dict)


class Crawlbook(Expansion):
    """All of a crawl's content: numbers, items, cards and dungeons."""

    numbers: Numbers

    @property
    def kit(self) -> dict[str, int]:
        """What can be picked or bought before setting out, with its price."""
        return {id: item.price for id, item in self.items.items() if item.price is not None}

    @property
    def first_dungeon(self) -> str:
        return next(iter(self.dungeons))

    def is_guardian(self, id: str) -> bool:
        return any(dungeon.guardian == id for dungeon in self.dungeons.values())

    def card(self, id: str, kind: type[T]) -> T:
        card = self.cards[id]
        assert isinstance(card, kind), id
        return card

    def pool(self, dungeon: str, kind: str, party: int) -> list[str]:
        """The cards of one kind that a party of this size may meet there."""
        sources = {dungeon, *self.dungeons[dungeon].borrows}
        return [
            id
            for id, card in self.cards.items()
            if card.kind == kind and card.least_party <= party and sources.intersection(card.dungeons)
        ]

    def extended(self, expansion: Expansion) -> "Crawlbook":
        """Entries of the same id are replaced and none is removed, so what heroes carry stays known."""
        sections = {name: getattr(self, name) | getattr(expansion, name) for name in Expansion.model_fields}
        numbers = expansion.numbers if isinstance(expansion, Crawlbook) else self.numbers
        return Crawlbook(numbers=numbers, **sections)

    def with_portraits_of(self, bundled: "Crawlbook") -> "Crawlbook":
        items, cards = with_portraits(self.items, bundled.items), with_portraits(self.cards, bundled.cards)
        return self.model_copy(update={"items": items, "cards": cards})

    def beyond(self, other: "Crawlbook") -> Expansion:
        """The entries under ids that the other book lacks."""
        return Expansion(
            **{
                name: {id: each for id, each in getattr(self, name).items() if id not in getattr(other, name)}
                for name in Expansion.model_fields
            }
        )

    @model_validator(mode="after")
    def _everything_named_exists(self) -> Self:
        tools = [id for id, item in self.items.items() if isinstance(item, Tool)]
        monsters = [id for id, card in self.cards.items() if isinstance(card, Monster)]
        _require("the usual kit", "kit item", self.numbers.usual_kit, self.kit)
        for id, item in self.items.items():
            if isinstance(item, Tool) and item.serves_as:
                _require(id, "tool", [item.serves_as], tools)
        for id, card in self.cards.items():
            _require(id, "dungeon", card.dungeons, self.dungeons)
            if isinstance(card, Monster | Treasure):
                _require(id, "item", card.loot.items + card.loot.one_of, self.items)
            elif isinstance(card, Obstacle):
                _require(id, "tool", card.tools, tools)
        for id, dungeon in self.dungeons.items():
            _require(id, "dungeon", dungeon.borrows, self.dungeons)
            _require(id, "monster", filter(None, [dungeon.guardian]), monsters)
            for kind in ("corridor", *(kind for kind, count in dungeon.deck.items() if count)):
                if not self.pool(id, kind, party=1):
                    raise unsound(
                        "no-card", "{owner} has no {kind} card that a lone hero may meet", owner=id, kind=kind
                    )
        return self


def _require(owner: str, what: str, named: Iterable[str], known: Iterable[str]) -> None:
    if unknown := set(named).difference(known):
        raise unsound(
            "wrong-kind",
            "{owner} names the unknown {what} `{found}`",
            owner=owner,
            what=what,
            found=min(unknown),
        )
