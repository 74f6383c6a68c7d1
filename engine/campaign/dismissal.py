"""Letting monsters go, with their hirer's consent."""

from collections import Counter

from pydantic import Field

from engine.campaign import petitions, pool, upkeep
from engine.campaign.state import Creature, added, first_of, tally
from engine.campaign.table import Command, Event, Role, Table
from engine.motivation import Amounts, Seat
from engine.refusal import Refusal
from engine.species import Counts


class Dismissed(Event):
    creatures: Counts
    refund: Amounts
    pool: pool.Pool


class Dismiss(Command):
    """Takes one's own hires first, lowest level first; another Lord's wait for that Lord's word."""

    role = Role.LORD
    creatures: Counts = Field(default_factory=dict)
    ids: tuple[int, ...] = ()

    def apply(self, table: Table) -> None:
        chosen = self._choose(table)
        if own := [creature for creature in chosen if not needs_consent(table, creature)]:
            refund = let_go(table, own)
            balances = pool.balances(table.campaign, table.numbers)
            table.tell(Dismissed(creatures=tally(own), refund=refund, pool=balances))
        for seat in Seat:
            theirs = [c for c in chosen if c.hired_by == seat and needs_consent(table, c)]
            if theirs:
                petitions.ask(table, "dismiss", seat, theirs)

    def _choose(self, table: Table) -> list[Creature]:
        army = table.campaign.army
        if any(count < 1 for count in self.creatures.values()) or not (self.creatures or self.ids):
            raise Refusal("count-not-positive")
        chosen = [creature for creature in army if creature.id in self.ids]
        if len(chosen) < len(set(self.ids)):
            raise Refusal("creatures-gone")
        rest = [each for each in army if each.species in self.creatures and each.id not in self.ids]
        present = Counter(tally(rest))
        if not Counter(self.creatures) <= present:
            possible = dict(Counter(self.creatures) & present)
            raise Refusal("too-few-to-dismiss", wanted=self.creatures, rest=possible)
        rest.sort(key=lambda c: (c.hired_by not in table.seats, needs_consent(table, c), c.level, -c.id))
        return chosen + first_of(rest, self.creatures)


def needs_consent(table: Table, creature: Creature) -> bool:
    return table.campaign.lords[creature.hired_by].player is not None and creature.hired_by not in table.seats


def let_go(table: Table, creatures: list[Creature]) -> Amounts:
    table.campaign.dismissed = added(table.campaign.dismissed, tally(creatures))
    return upkeep.release(table, creatures)
