"""Prisoners: they cost nothing, and can be let go or, with the master's word, hired."""

from collections import Counter

from engine.campaign import hiring, petitions
from engine.campaign.state import Campaign, Prisoner, tally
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
    return [
        prisoner
        for species, count in wanted.items()
        for prisoner in [each for each in campaign.prisoners if each.species == species][:count]
    ]


def take_out(table: Table, captives: list[Prisoner]) -> None:
    ids = {captive.id for captive in captives}
    petitions.forget(table, ids)
    table.campaign.prisoners = [each for each in table.campaign.prisoners if each.id not in ids]


def enlist(table: Table, seat: Seat, captives: list[Prisoner]) -> None:
    hiring.enlist(table, seat, tally(captives))
    take_out(table, captives)


class Release(Command):
    role = Role.LORD
    creatures: Counts

    def apply(self, table: Table) -> None:
        take_out(table, chosen(table.campaign, self.creatures))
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
