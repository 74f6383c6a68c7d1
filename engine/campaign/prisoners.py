"""Prisoners: they cost nothing, and can be let go or, with the master's word, hired."""

from collections import Counter

from engine.campaign import hiring, petitions
from engine.campaign.projects.rules import can_serve
from engine.campaign.state import Campaign, Prisoner, first_of, tally
from engine.campaign.table import Command, Event, Role, Table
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


def take_in(table: Table, captives: list[tuple[str, int]]) -> list[Prisoner]:
    """Each is given by species and level. The cells hold only so many, and only those who could serve."""
    campaign = table.campaign
    room = max(0, table.numbers.most_prisoners - len(campaign.prisoners))
    kept = [(species, level) for species, level in captives if can_serve(table.rules, species)][:room]
    taken = [
        Prisoner(id=id, species=species, level=level, taken_turn=campaign.turn)
        for id, (species, level) in enumerate(kept, start=campaign.last_creature + 1)
    ]
    campaign.last_creature += len(taken)
    campaign.prisoners += taken
    return taken


def enlist(table: Table, seat: Seat, captives: list[Prisoner]) -> None:
    hiring.enlist(table, seat, tally(captives))
    table.campaign.take_from_cells(captives)


class Release(Command):
    role = Role.LORD
    creatures: Counts

    def apply(self, table: Table) -> None:
        table.campaign.take_from_cells(chosen(table.campaign, self.creatures))
        table.tell(Released(creatures=self.creatures))


class Enlist(Command):
    role = Role.LORD
    creatures: Counts

    def apply(self, table: Table) -> None:
        captives = chosen(table.campaign, self.creatures)
        if table.campaign.is_master(table.player.id):
            enlist(table, table.seats[0], captives)
        else:
            hiring.full_quote(table, table.seats[0], self.creatures)
            petitions.ask(table, "enlist", None, captives)
