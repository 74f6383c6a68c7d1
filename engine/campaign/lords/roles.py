"""Commands that replace a player, name a co-master and hand a campaign over."""

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.lords import seats
from engine.campaign.state import Campaign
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


def _require_chief(ctx: CommandContext) -> None:
    master = ctx.campaign.master
    if master and master.id != ctx.player.id:
        raise Refusal("chief-only", master=master.name)


class Replace(Command):
    """Gives a seat to another player or, with no successor, to a regent."""

    role = Role.MASTER
    seat: Seat
    successor: PersonId | None = None

    def apply(self, ctx: CommandContext) -> None:
        holder = ctx.campaign.lords[self.seat].player
        if self.successor is None and holder is None:
            raise Refusal("seat-empty", seat=self.seat)
        if holder and holder.id == self.successor:
            raise Refusal("seat-taken", seat=self.seat, holder=holder.name)
        if self.successor is None:
            seats.vacate(ctx, self.seat)
        else:
            seats.enthrone(ctx, self.seat, _known(ctx.campaign, self.successor))


class SetDeputy(Command):
    """Names or dismisses a co-master, who may do all that the master does except choose masters."""

    role = Role.MASTER
    while_closing = True
    person: PersonId
    serving: bool = True

    def apply(self, ctx: CommandContext) -> None:
        campaign, player = ctx.campaign, _known(ctx.campaign, self.person)
        if self.serving or self.person != ctx.player.id:
            _require_chief(ctx)
        if self.serving and campaign.is_master(self.person):
            raise Refusal("already-master", name=player.name)
        if not self.serving and player not in campaign.deputies:
            raise Refusal("not-a-deputy", name=player.name)
        if self.serving and len(campaign.deputies) >= ctx.numbers.most_deputies:
            raise Refusal("too-many-deputies", most=ctx.numbers.most_deputies)
        campaign.deputies = [each for each in campaign.deputies if each != player] + [player] * self.serving
        ctx.tell(DeputySet(player=player, serving=self.serving))


class HandOver(Command):
    """Makes another person the campaign's master."""

    role = Role.MASTER
    while_closing = True
    person: PersonId

    def apply(self, ctx: CommandContext) -> None:
        campaign, player = ctx.campaign, _known(ctx.campaign, self.person)
        _require_chief(ctx)
        if player == campaign.master:
            raise Refusal("already-master", name=player.name)
        campaign.master = player
        campaign.deputies = [each for each in campaign.deputies if each != player]
        ctx.tell(HandedOver(master=player))
