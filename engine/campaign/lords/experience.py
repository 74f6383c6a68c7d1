"""The rule by which Lords gain experience and levels."""

from engine.campaign.command import CommandContext
from engine.campaign.state.summary import Advance
from engine.motivation import Seat


def award(ctx: CommandContext, seat: Seat, xp: int) -> Advance:
    """Adds experience. As much of it as the Lord's level gives one level, and the rest is lost."""
    lord = ctx.campaign.lords[seat]
    if lord.level >= ctx.numbers.top_level:
        return Advance(seat=seat, gained=0, level=lord.level, xp=0, levelled=False)
    lord.xp += xp
    levelled, lost = lord.xp >= lord.level, max(0, lord.xp - lord.level)
    if levelled:
        lord.level, lord.xp = lord.level + 1, 0
    return Advance(seat=seat, gained=xp, level=lord.level, xp=lord.xp, levelled=levelled, lost=lost)
