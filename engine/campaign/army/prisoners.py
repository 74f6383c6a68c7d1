"""Commands that release prisoners or, with the master's consent, hire them. Prisoners cost nothing."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, repeat

from pydantic import Field

from engine.campaign.army import fates, hiring, petitions
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.projects.rules import can_serve
from engine.campaign.state import ByName, Campaign, Prisoner, first_of, named_last, tally
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.species import Counts


class Released(Event):
    creatures: Counts
    named: fates.Namesakes = Field(default_factory=dict)


def chosen(campaign: Campaign, wanted: Counts, by_name: ByName | None = None) -> list[Prisoner]:
    """The longest held of each species, and those with names last."""
    held = tally(campaign.prisoners)
    if not wanted or min(wanted.values()) < 1:
        raise Refusal("count-not-positive")
    if not Counter(wanted) <= Counter(held):
        raise Refusal("too-few-prisoners", wanted=wanted, held=held)
    if not {*(by_name or ())} <= {each.id for each in campaign.prisoners}:
        raise Refusal("creatures-gone")
    return first_of(named_last(campaign.prisoners), wanted, by_name)


def take_in(
    ctx: CommandContext, captives: list[tuple[str, int]], names: Sequence[str] = ()
) -> list[Prisoner]:
    """Makes prisoners of captives, given by species and level. The first of them bear the `names`.

    The cells hold only so many, and only those who could serve.
    """
    campaign = ctx.campaign
    room = max(0, ctx.numbers.most_prisoners - len(campaign.prisoners))
    offered = zip(captives, chain(names, repeat("")), strict=False)
    kept = [(species, level, name) for (species, level), name in offered if can_serve(ctx.rules, species)][
        :room
    ]
    taken = [
        Prisoner(id=id, species=species, level=level, taken_turn=campaign.turn, name=name)
        for id, (species, level, name) in enumerate(kept, start=campaign.last_creature + 1)
    ]
    campaign.last_creature += len(taken)
    campaign.prisoners += taken
    return taken


def enlist(ctx: CommandContext, seat: Seat, captives: list[Prisoner]) -> None:
    hiring.enlist(ctx, seat, tally(captives), fates.namesakes(captives))
    ctx.campaign.take_from_cells(captives)
    fates.note(ctx, "joined", captives)


class Release(Command):
    role = Role.LORD
    creatures: Counts
    by_name: ByName = Field(default_factory=dict)

    def apply(self, ctx: CommandContext) -> None:
        captives = chosen(ctx.campaign, self.creatures, self.by_name)
        ctx.campaign.take_from_cells(captives)
        fates.note(ctx, "left", captives)
        ctx.tell(Released(creatures=self.creatures, named=fates.namesakes(captives)))


class Enlist(Command):
    role = Role.LORD
    creatures: Counts
    by_name: ByName = Field(default_factory=dict)

    def apply(self, ctx: CommandContext) -> None:
        captives = chosen(ctx.campaign, self.creatures, self.by_name)
        if ctx.campaign.is_master(ctx.player.id):
            enlist(ctx, ctx.seats[0], captives)
        else:
            hiring.full_quote(ctx, ctx.seats[0], self.creatures)
            petitions.ask(ctx, "enlist", None, captives)
