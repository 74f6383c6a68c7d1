"""Commands that take and leave seats, and begin and end a campaign."""

from engine.campaign.command import Command, CommandContext, Event, Role, require_role
from engine.campaign.projects import outside_battle
from engine.campaign.projects.consequences import turn_triggers
from engine.campaign.state import Campaign, Strategy, Task
from engine.campaign.turn import clock, season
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
    turn: int = 1
    opening: str | None = None
    """The master's words for the first turn."""


class Ended(Event):
    pass


def deserted_seats(campaign: Campaign, rules: Rulebook) -> list[Seat]:
    """The seats whose players have been silent too long."""
    most = rules.campaign.absences_to_offer_seat
    return [seat for seat, lord in campaign.lords.items() if lord.absences >= most and not lord.heard]


def open_seats(campaign: Campaign, rules: Rulebook) -> list[Seat]:
    """Regents' seats, and deserted ones but for those that the chief gave: a co-master can hurry turns by."""
    deserted = deserted_seats(campaign, rules)
    return [
        seat
        for seat, lord in campaign.lords.items()
        if lord.player is None or (seat in deserted and not lord.appointed)
    ]


class BecomeMaster(Command):
    """Makes its author the master. Until the first turn, it may be repeated to change the kind of game."""

    role = Role.ANYONE
    while_closing = True
    sandbox: bool = False

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        switching = campaign.state == "setup" and self.sandbox == bool(campaign.saga)
        if campaign.master and not (switching and campaign.master.id == ctx.player.id):
            raise Refusal("campaign-exists", master=campaign.master.name)
        campaign.master = ctx.player
        season.choose_mode(ctx, sandbox=self.sandbox)
        ctx.tell(MasterSeated(master=ctx.player))


class Join(Command):
    """Gives its author a Lord's seat."""

    role = Role.ANYONE
    seat: Seat

    def apply(self, ctx: CommandContext) -> None:
        lord = ctx.campaign.lords[self.seat]
        if self.seat in ctx.seats:
            raise Refusal("already-seated", seat=self.seat)
        if lord.player and self.seat not in open_seats(ctx.campaign, ctx.rules):
            raise Refusal("seat-taken", seat=self.seat, holder=lord.player.name)
        enthrone(ctx, self.seat, ctx.player)


def enthrone(ctx: CommandContext, seat: Seat, player: Player) -> None:
    lord = ctx.campaign.lords[seat]
    ctx.tell(Joined(seat=seat, player=player, replaced=lord.player, inherited=lord.strategy, task=lord.task))
    lord.player, lord.ready, lord.heard, lord.absences = player, False, True, 0
    lord.last_seen, lord.appointed = ctx.campaign.turn, False


def vacate(ctx: CommandContext, seat: Seat) -> None:
    """Empties a seat, which keeps its level and its orders for whoever comes next."""
    lord = ctx.campaign.lords[seat]
    assert lord.player
    ctx.tell(Left(seat=seat, player=lord.player))
    lord.player, lord.ready, lord.absences = None, False, 0


class Leave(Command):
    """Gives up a seat."""

    role = Role.LORD
    seat: Seat

    def apply(self, ctx: CommandContext) -> None:
        ctx.own_lord(self.seat)
        vacate(ctx, self.seat)


class Attend(Command):
    """Records that a person spoke to the bot, and under what name. Even a refused order counts."""

    role = Role.ANYONE
    while_closing = True

    @staticmethod
    def is_news(campaign: Campaign, player: Player) -> bool:
        lords = [campaign.lords[seat] for seat in campaign.seats_of(player.id)]
        known = [each for each in campaign.known() if each.id == player.id]
        return set(known) != {player} or any(lord.absences or not lord.heard for lord in lords)

    def apply(self, ctx: CommandContext) -> None:
        campaign, player = ctx.campaign, ctx.player
        if campaign.master and campaign.master.id == player.id:
            campaign.master = player
        campaign.deputies = [player if each.id == player.id else each for each in campaign.deputies]
        speakers = [*(each for each in campaign.guests if each.id != player.id), player]
        guests = [each for each in speakers if each.id not in campaign.people()]
        campaign.guests = guests[-ctx.numbers.most_guests :]
        for seat in ctx.seats:
            lord = campaign.lords[seat]
            lord.player, lord.heard, lord.absences, lord.last_seen = player, True, 0, campaign.turn


class Begin(Command):
    """Starts the campaign's first turn."""

    role = Role.MASTER
    while_closing = True

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        if campaign.state != "setup":
            raise Refusal("already-begun", turn=campaign.turn)
        if not campaign.seated():
            raise Refusal("no-lords")
        campaign.state, campaign.turn = "running", campaign.first_turn
        for lord in campaign.lords.values():
            lord.heard = False
        clock.open_turn(ctx, after=None)
        season.open_turn(ctx)
        ctx.tell(Begun(turn=campaign.turn, opening=campaign.story.openings.get(campaign.turn)))
        outside_battle.announce(ctx, turn_triggers.start_turn(ctx))


class End(Command):
    """Ends the campaign. A co-master may not, since anyone can then start another in its place."""

    role = Role.MASTER
    while_closing = True

    def apply(self, ctx: CommandContext) -> None:
        if ctx.actor:
            require_role(ctx.campaign, ctx.actor.id, Role.MASTER, chief="end")
        ctx.campaign.state, ctx.campaign.closing = "ended", None
        ctx.campaign.rights.claim = None
        clock.stop(ctx.campaign)
        ctx.tell(Ended())
