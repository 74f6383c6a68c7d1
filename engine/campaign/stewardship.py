"""The master decides who plays and who else is a master."""

from engine.campaign import seats
from engine.campaign.state import Campaign
from engine.campaign.table import Command, Event, Role, Table
from engine.motivation import Seat
from engine.people import PersonId, Player
from engine.refusal import Refusal


class DeputySet(Event):
    player: Player
    serving: bool


class HandedOver(Event):
    master: Player


def _known(campaign: Campaign, person: int) -> Player:
    player = next((each for each in campaign.known() if each.id == person), None)
    if player is None:
        raise Refusal("unknown-person", text=f"#{person}")
    return player


def _require_chief(table: Table) -> None:
    master = table.campaign.master
    if master and master.id != table.player.id:
        raise Refusal("chief-only", master=master.name)


class Replace(Command):
    """With no successor, the seat goes to a regent."""

    role = Role.MASTER
    seat: Seat
    successor: PersonId | None = None

    def apply(self, table: Table) -> None:
        holder = table.campaign.lords[self.seat].player
        if self.successor is None and holder is None:
            raise Refusal("seat-empty", seat=self.seat)
        if holder and holder.id == self.successor:
            raise Refusal("seat-taken", seat=self.seat, holder=holder.name)
        if self.successor is None:
            seats.vacate(table, self.seat)
        else:
            seats.enthrone(table, self.seat, _known(table.campaign, self.successor))


class SetDeputy(Command):
    """A co-master may do all that the master does, except choose masters."""

    role = Role.MASTER
    while_closing = True
    person: PersonId
    serving: bool = True

    def apply(self, table: Table) -> None:
        campaign, player = table.campaign, _known(table.campaign, self.person)
        if self.serving or self.person != table.player.id:
            _require_chief(table)
        if self.serving and campaign.is_master(self.person):
            raise Refusal("already-master", name=player.name)
        if not self.serving and player not in campaign.deputies:
            raise Refusal("not-a-deputy", name=player.name)
        if self.serving and len(campaign.deputies) >= table.numbers.most_deputies:
            raise Refusal("too-many-deputies", most=table.numbers.most_deputies)
        campaign.deputies = [each for each in campaign.deputies if each != player] + [player] * self.serving
        table.tell(DeputySet(player=player, serving=self.serving))


class HandOver(Command):
    role = Role.MASTER
    while_closing = True
    person: PersonId

    def apply(self, table: Table) -> None:
        campaign, player = table.campaign, _known(table.campaign, self.person)
        _require_chief(table)
        if player == campaign.master:
            raise Refusal("already-master", name=player.name)
        campaign.master = player
        campaign.deputies = [each for each in campaign.deputies if each != player]
        table.tell(HandedOver(master=player))
