"""Rules by which a campaign that nobody plays pauses itself, and wakes at the next word."""

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Campaign
from engine.campaign.state.lord import Lord
from engine.campaign.turn import clock
from engine.people import PersonId


class FellDormant(Event):
    turns: int


class Woken(Event):
    """A Lord or a master has spoken in a dormant campaign, and its clock runs again."""


def pause_if_deserted(ctx: CommandContext) -> FellDormant | None:
    """Pauses a campaign that has been silent too long, as a turn opens, so that none of the turn is lost."""
    campaign = ctx.campaign
    if campaign.clock.last_word is None:
        campaign.clock.last_word = campaign.last_closed
    silent = campaign.last_closed - campaign.clock.last_word
    if silent < ctx.numbers.silent_turns or not (deadline := campaign.clock.deadline):
        return None
    campaign.state, campaign.clock.dormant = "paused", True
    clock.set_deadline(ctx, deadline)
    return FellDormant(turns=silent)


def _returning(campaign: Campaign, person: PersonId | None) -> list[Lord]:
    silent = (lord for lord in campaign.lords.values() if lord.absences and not lord.heard)
    return [lord for lord in silent if lord.player and lord.player.id == person]


class Stir(Command):
    """Records that a Lord or a master has spoken in this turn, which wakes a dormant campaign.

    Any word ends an absence. The count of missed turns stays until an order, whose receipt offers the news.
    """

    role = Role.ANYONE
    while_closing = True
    person: PersonId | None = None

    @staticmethod
    def is_news(campaign: Campaign, person: int) -> bool:
        begun = campaign.state in ("running", "paused")
        is_first = campaign.clock.last_word != campaign.turn and person in campaign.people()
        return begun and (is_first or bool(_returning(campaign, person)))

    def apply(self, ctx: CommandContext) -> None:
        campaign = ctx.campaign
        campaign.clock.last_word = campaign.turn
        for lord in _returning(campaign, self.person):
            lord.heard = True
        if campaign.clock.dormant:
            clock.resume(ctx)
            ctx.tell(Woken())
