"""Commands that replace a player, name a co-master and hand a campaign over."""

from engine.campaign.command import Command, CommandContext, Event, Role, require_role
from engine.campaign.lords import seats, takeover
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


def _present(campaign: Campaign, person: int) -> Player:
    player = _known(campaign, person)
    if person in campaign.rights.gone:
        raise Refusal("person-gone", name=player.name)
    return player


def _require_chief(ctx: CommandContext, deed: str = "appoint") -> None:
    require_role(ctx.campaign, ctx.player.id, Role.MASTER, chief=deed)


class Replace(Command):
    """Gives a seat to another player or, with no successor, to a regent."""

    role = Role.MASTER
    seat: Seat
    successor: PersonId | None = None

    def apply(self, ctx: CommandContext) -> None:
        campaign, lord = ctx.campaign, ctx.campaign.lords[self.seat]
        holder = lord.player
        if self.successor is None and holder is None:
            raise Refusal("seat-empty", seat=self.seat)
        if holder and holder.id == self.successor:
            raise Refusal("seat-taken", seat=self.seat, holder=holder.name)
        if holder and lord.appointed and holder.id not in campaign.rights.gone:
            _require_chief(ctx, "seat")
        if self.successor is None:
            seats.vacate(ctx, self.seat)
        else:
            seats.enthrone(ctx, self.seat, _present(campaign, self.successor))
            lord.appointed = campaign.is_chief(ctx.player.id)


class SetDeputy(Command):
    """Names or dismisses a co-master, who runs the game, but cannot end it or overrule appointments."""

    role = Role.MASTER
    while_closing = True
    person: PersonId
    serving: bool = True

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        player = (_present if self.serving else _known)(campaign, self.person)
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
        campaign, player = ctx.campaign, _present(ctx.campaign, self.person)
        _require_chief(ctx)
        if player == campaign.master:
            raise Refusal("already-master", name=player.name)
        campaign.crown(player)
        ctx.tell(HandedOver(master=player))
        if campaign.rights.claim and campaign.rights.claim.by.id == player.id:
            campaign.rights.claim = None
        takeover.drop_claim(ctx, "objected")
