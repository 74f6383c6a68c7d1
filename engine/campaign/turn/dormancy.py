"""Rules by which a campaign that nobody plays pauses itself, and wakes at the next word."""

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Campaign
from engine.campaign.turn import clock


class FellDormant(Event):
    turns: int


class Woken(Event):
    """A Lord or a master has spoken in a dormant campaign, and its clock runs again."""


def pause_if_deserted(ctx: CommandContext) -> FellDormant | None:
    """As a turn opens, so that all of it is still there on waking."""
    campaign = ctx.campaign
    if campaign.clock.last_word is None:
        campaign.clock.last_word = campaign.last_closed
    silent = campaign.last_closed - campaign.clock.last_word
    if silent < ctx.numbers.silent_turns or not (deadline := campaign.clock.deadline):
        return None
    campaign.state, campaign.clock.dormant = "paused", True
    clock.set_deadline(ctx, deadline)
    return FellDormant(turns=silent)


class Stir(Command):
    """Records that a Lord or a master has spoken in this turn, which wakes a dormant campaign."""

    role = Role.ANYONE
    while_closing = True

    @staticmethod
    def is_news(campaign: Campaign, person: int) -> bool:
        begun = campaign.state in ("running", "paused")
        return begun and campaign.clock.last_word != campaign.turn and person in campaign.people()

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        campaign.clock.last_word = campaign.turn
        if campaign.clock.dormant:
            clock.resume(ctx)
            ctx.tell(Woken())
