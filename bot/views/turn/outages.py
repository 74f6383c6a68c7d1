"""Notices about an outage or a jump of the clock. Each says only what the bot knows to be true."""

from datetime import timedelta

from bot.chat.message import Message, message
from bot.chat.platform import Gap
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from engine.campaign.turn.outages import TimeGivenBack


@event_view(TimeGivenBack, Audience.BULLETIN)
def time_given_back(ctx: ViewContext, _: TimeGivenBack) -> Message:
    return message(ctx.say("outage-given-back"), ctx.deadline())


def outage_over(ctx: ViewContext, gap: Gap, platform: str, *, moved: bool) -> Message:
    """The notice that the bot is back after a gap. `platform` is the reader's."""
    return message(
        _absence(ctx, gap),
        _losses(ctx, gap) if platform == gap.platform else None,
        *([ctx.say("outage-given-back"), ctx.deadline()] if moved else []),
        rows=[[ctx.button("turn", "turn")]],
    )


def crawl_outage_over(ctx: ViewContext, gap: Gap) -> Message:
    return message(_absence(ctx, gap), _losses(ctx, gap), ctx.say("outage-crawl"))


def clock_waits(ctx: ViewContext, platform: str) -> Message:
    return message(ctx.say("outage-waiting", platform=platform))


def clock_jumped(ctx: ViewContext, jump: timedelta) -> Message:
    key = "clock-jumped-ahead" if jump > timedelta(0) else "clock-jumped-back"
    return message(ctx.say(key, length=ctx.length(abs(jump))), ctx.deadline())


def _absence(ctx: ViewContext, gap: Gap) -> str:
    return ctx.say("outage-over", platform=gap.platform, length=ctx.length(ctx.now - gap.since))


def _losses(ctx: ViewContext, gap: Gap) -> str | None:
    if not gap.loses_updates(ctx.now):
        return None
    if gap.retention is None:
        return ctx.say("outage-lost-unknown")
    if (oldest := ctx.now - gap.retention.messages) > gap.since:
        return ctx.say("outage-lost-messages", moment=ctx.moment(oldest))
    return ctx.say("outage-lost-presses")
