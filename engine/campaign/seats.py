"""Who sits where."""

from engine.campaign import clock, season
from engine.campaign.projects import camp, days
from engine.campaign.state import Campaign, Strategy, Task
from engine.campaign.table import Command, Event, Role, Table
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal
from engine.rulebook import Rulebook


class MasterSeated(Event):
    master: Player


class Joined(Event):
    seat: Seat
    player: Player
    replaced: Player | None
    inherited: Strategy | None
    task: Task | None


class Left(Event):
    seat: Seat
    player: Player


class Begun(Event):
    pass


class Ended(Event):
    pass


def open_seats(campaign: Campaign, rules: Rulebook) -> list[Seat]:
    """Regents' seats, and those whose players have been silent too long."""
    return [
        seat
        for seat, lord in campaign.lords.items()
        if lord.player is None or lord.absences >= rules.campaign.absences_to_offer_seat
    ]


class BecomeMaster(Command):
    """Until the first turn, the master may give it again to choose the other kind of game."""

    role = Role.ANYONE
    while_closing = True
    sandbox: bool = False

    def apply(self, table: Table) -> None:
        campaign = table.campaign
        switching = campaign.state == "setup" and self.sandbox == bool(campaign.saga)
        if campaign.master and not (switching and campaign.master.id == table.player.id):
            raise Refusal("campaign-exists", master=campaign.master.name)
        campaign.master = table.player
        season.choose_mode(table, sandbox=self.sandbox)
        table.tell(MasterSeated(master=table.player))


class Join(Command):
    role = Role.ANYONE
    seat: Seat

    def apply(self, table: Table) -> None:
        lord = table.campaign.lords[self.seat]
        if self.seat in table.seats:
            raise Refusal("already-seated", seat=self.seat)
        if lord.player and self.seat not in open_seats(table.campaign, table.rules):
            raise Refusal("seat-taken", seat=self.seat, holder=lord.player.name)
        enthrone(table, self.seat, table.player)


def enthrone(table: Table, seat: Seat, player: Player) -> None:
    lord = table.campaign.lords[seat]
    table.tell(
        Joined(seat=seat, player=player, replaced=lord.player, inherited=lord.strategy, task=lord.task)
    )
    lord.player, lord.ready, lord.heard, lord.absences = player, False, True, 0
    lord.last_seen = table.campaign.turn


def vacate(table: Table, seat: Seat) -> None:
    """The seat keeps its level and its orders for whoever comes next."""
    lord = table.campaign.lords[seat]
    assert lord.player
    table.tell(Left(seat=seat, player=lord.player))
    lord.player, lord.ready, lord.absences = None, False, 0


class Leave(Command):
    role = Role.LORD
    seat: Seat

    def apply(self, table: Table) -> None:
        table.own_lord(self.seat)
        vacate(table, self.seat)


class Attend(Command):
    """A player spoke to the bot, under this name. Even a refused order shows that they are not absent."""

    role = Role.ANYONE
    while_closing = True

    @staticmethod
    def is_news(campaign: Campaign, player: Player) -> bool:
        lords = [campaign.lords[seat] for seat in campaign.seats_of(player.id)]
        known = [each for each in campaign.known() if each.id == player.id]
        return set(known) != {player} or any(not lord.heard for lord in lords)

    def apply(self, table: Table) -> None:
        campaign, player = table.campaign, table.player
        if campaign.master and campaign.master.id == player.id:
            campaign.master = player
        campaign.deputies = [player if each.id == player.id else each for each in campaign.deputies]
        speakers = [*(each for each in campaign.guests if each.id != player.id), player]
        guests = [each for each in speakers if each.id not in campaign.people()]
        campaign.guests = guests[-table.numbers.most_guests :]
        for seat in table.seats:
            lord = campaign.lords[seat]
            lord.player, lord.heard, lord.absences, lord.last_seen = player, True, 0, campaign.turn


class Begin(Command):
    role = Role.MASTER
    while_closing = True

    def apply(self, table: Table) -> None:
        campaign = table.campaign
        if campaign.state != "setup":
            raise Refusal("already-begun", turn=campaign.turn)
        if not campaign.seated():
            raise Refusal("no-lords")
        campaign.state, campaign.turn = "running", 1
        for lord in campaign.lords.values():
            lord.heard = False
        clock.open_turn(table, after=None)
        season.open_turn(table)
        table.tell(Begun())
        camp.announce(table, days.dawn(table))


class End(Command):
    role = Role.MASTER
    while_closing = True

    def apply(self, table: Table) -> None:
        table.campaign.state, table.campaign.closing = "ended", None
        clock.stop(table.campaign)
        table.tell(Ended())
