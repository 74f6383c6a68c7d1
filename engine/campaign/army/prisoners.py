"""Commands that release prisoners or, with the master's consent, hire them. Prisoners cost nothing."""

from collections import Counter

from engine.campaign.army import hiring, petitions
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.projects.rules import can_serve
from engine.campaign.state import Campaign, Prisoner, first_of, tally
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.species import Counts


class Released(Event):
    creatures: Counts


def chosen(campaign: Campaign, wanted: Counts) -> list[Prisoner]:
    """The longest held of each species."""
    held = tally(campaign.prisoners)
    if not wanted or min(wanted.values()) < 1:
        raise Refusal("count-not-positive")
    if not Counter(wanted) <= Counter(held):
        raise Refusal("too-few-prisoners", wanted=wanted, held=held)
    return first_of(campaign.prisoners, wanted)


def take_in(ctx: CommandContext, captives: list[tuple[str, int]]) -> list[Prisoner]:
    """Each is given by species and level. The cells hold only so many, and only those who could serve."""
    campaign = ctx.campaign
    room = max(0, ctx.numbers.most_prisoners - len(campaign.prisoners))
    kept = [(species, level) for species, level in captives if can_serve(ctx.rules, species)][:room]
    taken = [
        Prisoner(id=id, species=species, level=level, taken_turn=campaign.turn)
        for id, (species, level) in enumerate(kept, start=campaign.last_creature + 1)
    ]
    campaign.last_creature += len(taken)
    campaign.prisoners += taken
    return taken


def enlist(ctx: CommandContext, seat: Seat, captives: list[Prisoner]) -> None:
    hiring.enlist(ctx, seat, tally(captives))
    ctx.campaign.take_from_cells(captives)


class Release(Command):
    role = Role.LORD
    creatures: Counts

    def apply(self, ctx: CommandContext) -> None:
        ctx.campaign.take_from_cells(chosen(ctx.campaign, self.creatures))
        ctx.tell(Released(creatures=self.creatures))


class Enlist(Command):
    role = Role.LORD
    creatures: Counts

    def apply(self, ctx: CommandContext) -> None:
        captives = chosen(ctx.campaign, self.creatures)
        if ctx.campaign.is_master(ctx.player.id):
            enlist(ctx, ctx.seats[0], captives)
        else:
            hiring.full_quote(ctx, ctx.seats[0], self.creatures)
            petitions.ask(ctx, "enlist", None, captives)
