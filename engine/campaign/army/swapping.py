"""The command for a swap of creatures that needs consent. Nobody goes or comes until all have agreed."""

from dataclasses import replace

from pydantic import Field

from engine.campaign.army import dismissal, hiring, petitions
from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import ByName, Petition, Trade, tally
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.species import Counts


class SwapSettled(Event):
    done: bool
    """If not, a creature has gone meanwhile or the recruits cannot be paid, and nothing has changed."""
    going: Counts
    coming: Counts


class Swap(Command):
    """Dismisses creatures and hires others in their place, as soon as their hirers have consented."""

    role = Role.LORD
    going: Counts
    coming: Counts
    by_name: ByName = Field(default_factory=dict)

    def apply(self, ctx: CommandContext) -> None:
        chosen = dismissal.Dismiss(creatures=self.going, by_name=self.by_name).choose(ctx)
        theirs = [each for each in chosen if dismissal.needs_consent(ctx, each)]
        trade = Trade(
            creatures=tuple(each.id for each in chosen),
            going=tally(chosen),
            coming=self.coming,
            owners=tuple(seat for seat in Seat if any(each.hired_by == seat for each in theirs)),
        )
        _rehearse(ctx, ctx.seats[0], trade)
        for seat in trade.owners:
            petitions.ask(ctx, "dismiss", seat, [it for it in theirs if it.hired_by == seat], trade=trade)
        if not trade.owners:
            _carry_out(ctx, ctx.seats[0], trade)


def answer(ctx: CommandContext, petition: Petition, *, agreed: bool) -> None:
    """Takes one owner's word. One refusal ends the swap, and the last consent carries it out."""
    campaign, trade = ctx.campaign, petition.trade
    assert trade
    others = [each for each in campaign.petitions if each.trade == trade and each.id != petition.id]
    campaign.petitions = [each for each in campaign.petitions if each.trade != trade]
    if not agreed:
        return
    trade = trade.model_copy(update={"owners": tuple(it for it in trade.owners if it != petition.owner)})
    if others:
        campaign.petitions += [each.model_copy(update={"trade": trade}) for each in others]
        return
    try:
        if trade.owners:
            raise Refusal("petition-settled")  # a later request has taken the place of one owner's question
        _rehearse(ctx, petition.asker, trade)
    except Refusal:
        ctx.tell(SwapSettled(done=False, going=trade.going, coming=trade.coming))
    else:
        _carry_out(ctx, petition.asker, trade)


def _rehearse(ctx: CommandContext, seat: Seat, trade: Trade) -> None:
    _carry_out(replace(ctx, campaign=ctx.campaign.model_copy(deep=True), events=[]), seat, trade)


def _carry_out(ctx: CommandContext, seat: Seat, trade: Trade) -> None:
    going = [each for each in ctx.campaign.army if each.id in trade.creatures]
    if len(going) < len(trade.creatures):
        raise Refusal("creatures-gone")
    hiring.require_unlocked(ctx, trade.coming)
    dismissal.let_go(ctx, going)
    ctx.tell(SwapSettled(done=True, going=trade.going, coming=trade.coming))
    # In a close the summary tells of the recruits, and nobody is there for a receipt.
    hiring.enlist(replace(ctx, events=[]) if ctx.campaign.closing else ctx, seat, trade.coming)
