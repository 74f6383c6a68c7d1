"""One side's four ranks: who screens whom, who reaches whom, and which steps are legal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from engine.battle.log import Hindrance
from engine.battle.setup.muster import FRONT, LAST_LINE, REAR, Army, Side

if TYPE_CHECKING:
    from engine.battle.state.field import Field
    from engine.battle.state.fighter import Fighter
    from engine.effects.discounts import Offer

Direction = Literal["forward", "back"]

ROOTED = "rooted"
"""The tag of a fighter that cannot move."""

STEADFAST = "steadfast"
"""The tag of one that cannot fall back or flee, whether it would or is made to."""


class SideRanks:
    """An army on the field. Lists by rank have an unused first item, so that rank 1 is at index 1."""

    foe: "SideRanks"
    width = 0
    """The size that each fighting rank holds, if an effect has narrowed the field."""

    def __init__(self, field: "Field", side: Side) -> None:
        self.field = field
        self.side = side
        self.fighters: list[Fighter] = []
        """All who came, whatever has become of them."""
        self.tags: set[str] = set()
        """Those that any of them has by nature."""
        self.ranks: list[list[Fighter]] = [[] for _ in range(REAR + 1)]
        self.sizes = [0] * (REAR + 1)
        self.screens = [0] * (REAR + 1)
        """How many occupied ranks stand ahead of each."""
        self.standing = 0
        """How many are on the field."""
        self.fighting = 0
        """How many stand in ranks 1–3 and are not helpless."""
        self.withdraws_at = None if field.muster.nobody_withdraws else self.army.withdraws_at
        self.offers: dict[Offer, list[Fighter]] = {}
        """Discounts with their holders, gathered at `upkeep`."""
        # Kept until someone falls or moves: building these for each attack would make a round quadratic.
        self.known_exposed: dict[object, list[Fighter]] = {}

    @property
    def army(self) -> Army:
        return self.field.muster.army(self.side)

    @property
    def losses(self) -> float:
        """The share that is off the field: dead, captured or fled."""
        return (len(self.fighters) - self.standing) / len(self.fighters)

    def add(self, fighter: "Fighter", rank: int) -> None:
        fighter.rank, fighter.room = rank, 0
        self.ranks[rank].append(fighter)
        self.standing += 1
        self.known_exposed.clear()
        self.measure(fighter)

    def remove(self, fighter: "Fighter") -> None:
        rank, room = fighter.rank, fighter.room
        self.ranks[rank].remove(fighter)
        self.standing -= 1
        if fighter.holds_field:
            fighter.holds_field = False
            self.fighting -= 1
        self.known_exposed.clear()
        self.sizes[rank] -= room
        fighter.room = 0
        if not self.sizes[rank]:
            self._count_screens()

    def measure(self, fighter: "Fighter") -> None:
        sheet = fighter.sheet
        holds_field = fighter.rank != REAR and not sheet.helpless
        if holds_field is not fighter.holds_field:
            fighter.holds_field = holds_field
            self.fighting += 1 if holds_field else -1
        room = 0 if fighter.mount else sheet.size
        if room != fighter.room:
            before = self.sizes[fighter.rank]
            self.sizes[fighter.rank] = after = before + room - fighter.room
            fighter.room = room
            if not before or not after:
                self._count_screens()

    def _count_screens(self) -> None:
        sizes, screens = self.sizes, self.screens
        screens[2] = 1 if sizes[1] else 0
        screens[3] = screens[2] + 1 if sizes[2] else screens[2]
        screens[4] = screens[3] + 1 if sizes[3] else screens[3]
        self.known_exposed.clear()

    def present(self) -> list["Fighter"]:
        _, first, second, third, rear = self.ranks
        return [*first, *second, *third, *rear]

    def fallen(self) -> list["Fighter"]:
        """Its dead, while they can be revived: a corpse may be used up, and a Lord leaves none."""
        downed = (each for each in self.fighters if each.is_lord and each.fate == "dead")
        return [*downed, *(each for each in self.field.corpses if each.host is self)]

    def exposed(self, screens: int) -> list["Fighter"]:
        """Those with at most so many occupied ranks ahead of them. The list is shared: do not change it."""
        fighters = self.known_exposed.get(screens)
        if fighters is None:
            _, first, second, third, rear = self.ranks
            ahead = self.screens
            if screens < ahead[2]:
                fighters = first.copy() if screens >= 0 else []
            elif screens < ahead[3]:
                fighters = first + second
            else:
                fighters = [*first, *second, *third, *(rear if screens >= ahead[REAR] else ())]
            self.known_exposed[screens] = fighters
        return fighters

    def exposed_of_kinds(self, screens: int, kinds: frozenset[str]) -> list["Fighter"]:
        key = (screens, kinds)
        fighters = self.known_exposed.get(key)
        if fighters is None:
            fighters = self.known_exposed[key] = of_kinds(self.exposed(screens), kinds)
        return fighters


def of_kinds(fighters: list["Fighter"], kinds: frozenset[str]) -> list["Fighter"]:
    return [each for each in fighters if not kinds.isdisjoint(each.kit.tags)]


def spare_reach(fighter: "Fighter") -> int:
    """How many of the enemy's occupied ranks it can strike across. Below 0, it reaches nobody."""
    if fighter.rank == REAR:
        return -1
    spare = fighter.sheet.reach - 1 - fighter.host.screens[fighter.rank]
    return spare if spare < REAR else REAR


def has_target(fighter: "Fighter") -> bool:
    """Whether a fighter can reach an enemy.

    Reaching past its own side is reaching the enemy's nearest rank.
    """
    host = fighter.host
    return fighter.rank != REAR and fighter.sheet.reach > host.screens[fighter.rank] and host.foe.fighting > 0


def would_reach(fighter: "Fighter", rank: int) -> bool:
    """Whether it would have anyone in reach after moving to that rank."""
    screens = sum(size > 0 for size in _sizes_after(fighter, rank)[FRONT:rank])
    return rank != REAR and fighter.sheet.reach > screens


def breaches(sizes: Sequence[int]) -> tuple[int, int]:
    """The breaches of the size rule: by how much rank 2 outgrows rank 1, and rank 3 outgrows rank 2."""
    return max(0, sizes[2] - sizes[1]), max(0, sizes[3] - sizes[2])


def held_by(fighter: "Fighter", back: bool) -> Hindrance | None:
    """What keeps it, or its mount or riders, from moving at all or from falling back."""
    for each in fighter.with_mount if fighter.mount or fighter.riders else (fighter,):
        if ROOTED in each.sheet.tags:
            return "rooted"
        if back and STEADFAST in each.sheet.tags:
            return "steadfast"
    return None


def has_room(fighter: "Fighter", rank: int) -> bool:
    """Whether the field is wide enough for it there. Anyone fits into an empty rank."""
    width, taken = fighter.host.width, fighter.host.sizes[rank]
    return not width or rank == REAR or not taken or taken + (fighter.mount or fighter).room <= width


def bar_to(host: SideRanks, *moves: tuple["Fighter", int]) -> Hindrance | None:
    """What in the formation forbids these fighters to move to these ranks at once."""
    before, after = host.sizes, host.sizes.copy()
    for fighter, rank in moves:
        room = (fighter.mount or fighter).room
        after[fighter.rank] -= room
        after[rank] += room
    # Neither breach of the size rule may grow.
    second, third = after[2] - after[1], after[3] - after[2]
    if (second > 0 and second > before[2] - before[1]) or (third > 0 and third > before[3] - before[2]):
        return "outgrows"
    if host.width and any(
        rank != REAR and after[rank] > max(host.width, before[rank], (fighter.mount or fighter).room)
        for fighter, rank in moves
    ):
        return "no_room"
    return None


def destination(fighter: "Fighter", direction: Direction, forced: bool = False) -> int | None:
    """Where a step would take it, or None if there is no legal one. A forced step never skips a rank."""
    if fighter.fate != "standing" or held_by(fighter, direction == "back"):
        return None
    for rank in _steps(fighter, direction, forced):
        if not bar_to(fighter.host, (fighter, rank)):
            return rank
    return None


def why_no_step(fighter: "Fighter", direction: Direction, forced: bool) -> Hindrance:
    bars = (bar_to(fighter.host, (fighter, rank)) for rank in _steps(fighter, direction, forced))
    return held_by(fighter, direction == "back") or next(bars, None) or "at_the_edge"


def _steps(fighter: "Fighter", direction: Direction, forced: bool) -> tuple[int, ...]:
    rank, ranks = fighter.rank, fighter.host.ranks
    if forced:
        next_rank = rank + 1 if direction == "back" else rank - 1
        return (next_rank,) if FRONT <= next_rank <= REAR else ()
    if direction == "back":
        if rank == REAR:
            return ()
        return (rank + 1,) if any(ranks[rank + 1 : REAR]) else (REAR,)
    if rank != REAR:
        return () if rank == FRONT else (rank - 1,)
    # The way back mirrors the way out: into the last line if it has room, or else just behind it.
    last = max((line for line in range(FRONT, REAR) if ranks[line]), default=FRONT)
    return (last,) if last == LAST_LINE else (last, last + 1)


def _sizes_after(fighter: "Fighter", rank: int) -> list[int]:
    sizes, room = fighter.host.sizes.copy(), (fighter.mount or fighter).room
    sizes[fighter.rank] -= room
    sizes[rank] += room
    return sizes
