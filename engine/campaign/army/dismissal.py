"""The command that dismisses creatures, with their hirer's consent."""

from collections import Counter

from pydantic import Field

from engine.campaign.army import fates, petitions, pool, upkeep
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import ByName, Creature, added, first_of, named_last, tally
from engine.motivation import Amounts, Seat
from engine.refusal import Refusal
from engine.species import Counts


class Dismissed(Event):
    creatures: Counts
    refund: Amounts
    pool: pool.Pool
    named: fates.Namesakes = Field(default_factory=dict)


class Dismiss(Command):
    """Dismisses creatures: one's own hires first, lowest level first, and those with names last.

    Another Lord's need that Lord's consent.
    """

    role = Role.LORD
    creatures: Counts = Field(default_factory=dict)
    ids: tuple[int, ...] = ()
    by_name: ByName = Field(default_factory=dict)

    def apply(self, ctx: CommandContext) -> None:
        chosen = self.choose(ctx)
        if own := [creature for creature in chosen if not needs_consent(ctx, creature)]:
            refund = let_go(ctx, own)
            balances = pool.balances(ctx.campaign, ctx.numbers)
            ctx.tell(
                Dismissed(creatures=tally(own), refund=refund, pool=balances, named=fates.namesakes(own))
            )
        for seat in Seat:
            theirs = [c for c in chosen if c.hired_by == seat and needs_consent(ctx, c)]
            if theirs:
                petitions.ask(ctx, "dismiss", seat, theirs)

    def choose(self, ctx: CommandContext) -> list[Creature]:
        army = ctx.campaign.army
        if any(count < 1 for count in self.creatures.values()) or not (self.creatures or self.ids):
            raise Refusal("count-not-positive")
        chosen = [creature for creature in army if creature.id in self.ids]
        if not {*self.ids, *self.by_name} <= {creature.id for creature in army}:
            raise Refusal("creatures-gone")
        rest = [each for each in army if each.species in self.creatures and each.id not in self.ids]
        present = Counter(tally(rest))
        if not Counter(self.creatures) <= present:
            possible = dict(Counter(self.creatures) & present)
            raise Refusal("too-few-to-dismiss", wanted=self.creatures, rest=possible)
        rest.sort(key=lambda c: (c.hired_by not in ctx.seats, needs_consent(ctx, c), c.level, -c.id))
        return chosen + first_of(named_last(rest), self.creatures, self.by_name)


def needs_consent(ctx: CommandContext, creature: Creature) -> bool:
    hirer = ctx.campaign.lords[creature.hired_by]
    return hirer.player is not None and not hirer.is_absent and creature.hired_by not in ctx.seats


def let_go(ctx: CommandContext, creatures: list[Creature]) -> Amounts:
    ctx.campaign.dismissed = added(ctx.campaign.dismissed, tally(creatures))
    fates.note(ctx, "dismissed", creatures)
    return upkeep.release(ctx, creatures)
