"""Numbers that an effect keeps: its own counters, and how often a limited clause has fired."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.data import Value
from engine.effects.context import ClauseContext
from engine.effects.flaws import Flaw
from engine.effects.grammar import Role, Scope
from engine.effects.modifiers import LARGEST

if TYPE_CHECKING:
    from engine.battle.state.fighter import Fighter

Period = Literal["round", "battle", "turn", "campaign"]
Owner = Literal["creature", "species", "rank", "side", "dungeon"]

STOCK = "stock"
"""The counter that an effect with an item has by itself."""

_BOOKS: dict[Period, str] = {
    "round": "round_tallies",
    "battle": "tallies",
    "turn": "day_tallies",
    "campaign": "lasting_tallies",
}

_OWNERS: dict[Owner, Callable[["Fighter"], str]] = {
    "creature": attrgetter("id"),
    "species": attrgetter("kind"),
    "rank": lambda fighter: f"{fighter.host.side} {fighter.rank}",
    "side": attrgetter("host.side"),
    "dungeon": lambda _: "dungeon",
}


def tally_key(effect: str, name: str, owner: str = "dungeon") -> str:
    return f"{effect}/{name}/{owner}"


class Tally(NamedTuple):
    """A compiled counter: the functions that read and write it."""

    read: Callable[[ClauseContext], int]
    write: Callable[[ClauseContext, int], None]


class Counter(Value):
    """A whole number that starts from 0 in each of its periods."""

    per: Period = "battle"
    owner: Owner = "dungeon"
    """Each such has a counter of its own. The `dungeon` is one for all."""
    least: int | None = None
    most: int | None = None

    def tally(self, scope: Scope, name: str, of: Role = "self", about: Role | None = None) -> Tally:
        if self.per in ("round", "battle"):
            scope.require("battle", self.per)
        if (about or self.owner == "rank") and self.per not in ("round", "battle"):
            raise Flaw("outlives-battle", found=name)
        whose = attrgetter("me") if of == "self" and self.owner in ("side", "dungeon") else scope.role(of)
        book, owner = attrgetter(f"me.field.{_BOOKS[self.per]}"), _OWNERS[self.owner]
        prefix, other = tally_key(scope.effect_id, name, ""), about and scope.role(about)
        least = -LARGEST if self.least is None else self.least
        most = LARGEST if self.most is None else self.most

        def key(ctx: ClauseContext) -> str:
            owned = prefix + owner(whose(ctx))
            return f"{owned}/{other(ctx).id}" if other else owned

        def read(ctx: ClauseContext) -> int:
            tallies: dict[str, int] = book(ctx)
            return tallies.get(key(ctx), 0) if tallies else 0

        def write(ctx: ClauseContext, value: int) -> None:
            if not least <= value <= most:
                # A store that holds more than it should is not emptied by taking one out.
                value = max(least, min(value, max(most, read(ctx))))
            book(ctx)[key(ctx)] = value

        return Tally(read, write)
