"""Commands by which a group's admin becomes the master. Who is an admin is for the caller to find out."""

from typing import Literal

from engine.campaign.command import Command, CommandContext, Event, Role, require_role
from engine.campaign.state import Claim
from engine.people import Player
from engine.refusal import Refusal

Cause = Literal["objected", "withdrawn", "lapsed"]


class ClaimMade(Event):
    claim: Claim
    master: Player


class ClaimDropped(Event):
    by: Player
    cause: Cause


class TakenOver(Event):
    master: Player
    former: Player
    former_gone: bool


class TakeOver(Command):
    """Makes its author the master: at once if the master is gone, or else after a turn's length."""

    role = Role.ANYONE
    while_closing = True
    outside_play = True

    def apply(self, ctx: CommandContext) -> None:
        campaign, rights = ctx.campaign, ctx.campaign.rights
        if campaign.master is None:
            raise Refusal("no-master")
        if campaign.is_chief(ctx.player.id):
            raise Refusal("already-master", name=ctx.player.name)
        if campaign.master.id in rights.gone:
            _take_over(ctx, ctx.player)
            return
        if rights.claim:
            raise Refusal("already-claimed", name=rights.claim.by.name, due=rights.claim.due)
        wait = campaign.settings.turn_length
        rights.claim = Claim(by=ctx.player, due=ctx.now + max(wait, rights.least_wait or wait))
        ctx.tell(ClaimMade(claim=rights.claim, master=campaign.master))


class CancelClaim(Command):
    """Ends a claim, at the word of the master or of its own author."""

    role = Role.ANYONE
    while_closing = True
    outside_play = True

    def apply(self, ctx: CommandContext) -> None:
        claim = ctx.campaign.rights.claim
        if claim is None:
            raise Refusal("no-claim")
        withdrawn = claim.by.id == ctx.player.id
        if not withdrawn:
            require_role(ctx.campaign, ctx.player.id, Role.MASTER, chief="object")
        drop_claim(ctx, "withdrawn" if withdrawn else "objected")


class SettleClaim(Command):
    """The timer's command for a claim whose time has come."""

    role = Role.ANYONE
    while_closing = True
    outside_play = True
    still_admin: bool

    def apply(self, ctx: CommandContext) -> None:
        claim = ctx.campaign.rights.claim
        if claim and claim.due <= ctx.now:
            if self.still_admin:
                _take_over(ctx, claim.by)
            else:
                drop_claim(ctx, "lapsed")


def drop_claim(ctx: CommandContext, cause: Cause) -> None:
    if claim := ctx.campaign.rights.claim:
        ctx.campaign.rights.claim = None
        ctx.tell(ClaimDropped(by=claim.by, cause=cause))


def _take_over(ctx: CommandContext, player: Player) -> None:
    campaign, rights = ctx.campaign, ctx.campaign.rights
    assert campaign.master
    ctx.tell(TakenOver(master=player, former=campaign.master, former_gone=campaign.master.id in rights.gone))
    campaign.crown(player)
    rights.claim, rights.least_wait = None, None
    rights.takeovers += 1
