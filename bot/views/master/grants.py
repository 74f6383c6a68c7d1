"""Views of a master's grant that lasts for some turns."""

from bot.chat.message import Message, message
from bot.views.army.pool import pool_lines
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from engine.campaign.army.pool import GrantedForTurns


def boon_line(ctx: ViewContext, event: GrantedForTurns) -> str:
    changes = ctx.say("spoil-for-turns", changes=ctx.changes(event.amounts), turns=event.turns)
    return ctx.say("granted-for-turns", changes=changes)


@event_view(GrantedForTurns, Audience.PUBLIC)
def granted_for_turns(ctx: ViewContext, event: GrantedForTurns) -> Message:
    return message(boon_line(ctx, event), *pool_lines(ctx, event.pool))
