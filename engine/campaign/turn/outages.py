"""Commands that keep the players' time whole when the bot cannot hear them, or its clock jumps."""

from datetime import datetime, timedelta

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.turn.clock import set_deadline


class TimeGivenBack(Event):
    by: timedelta
    """How far the deadline has moved."""


class GiveBack(Command):
    """Gives the players back an outage that has just ended: its length, and one turn at most."""

    role = Role.ANYONE
    while_closing = True
    since: datetime

    def apply(self, ctx: CommandContext) -> None:
        clock, now = ctx.campaign.clock, ctx.now
        if claim := ctx.campaign.rights.claim:
            latest = max(claim.due, now) + ctx.campaign.settings.turn_length
            _move_claim(ctx, min(now - self.since, latest - claim.due))
        if (old := clock.deadline) is None:
            return
        since = max(self.since, clock.counted_from or self.since)
        if not ctx.numbers.is_outage(now - since, left=old - since):
            return
        length = now - since
        if old <= now and clock.reprieved:
            # Only the time that was left, or a host that is off more than on would never close a turn.
            length = max(old - since, ctx.numbers.shortest_turn)
        clock.reprieved |= old <= now
        new = max(old, now) + min(length, _one_turn(ctx))
        clock.shifted += new - old
        set_deadline(ctx, new)
        ctx.tell(TimeGivenBack(by=new - old))


def _one_turn(ctx: CommandContext) -> timedelta:
    return ctx.numbers.checkpoint_wait if ctx.campaign.closing else ctx.campaign.settings.turn_length


def _move_claim(ctx: CommandContext, by: timedelta) -> None:
    """The master's time to object to a takeover."""
    if claim := ctx.campaign.rights.claim:
        ctx.campaign.rights.claim = claim.model_copy(update={"due": claim.due + by})


class ShiftClock(Command):
    """Moves the timers along with a clock that has jumped, so that the time left stays the same."""

    role = Role.ANYONE
    while_closing = True
    by: timedelta

    def apply(self, ctx: CommandContext) -> None:
        clock = ctx.campaign.clock
        _move_claim(ctx, self.by)
        if clock.opened_at:
            # It is compared with the messengers' stamps, and must not overtake what was sent in a sleep.
            clock.opened_at += min(self.by, timedelta(0))
        if clock.deadline:  # the end of a pause is a date, and stays
            clock.deadline += self.by
            clock.remind_at = clock.remind_at and clock.remind_at + self.by
            clock.counted_from = clock.counted_from and clock.counted_from + self.by
            clock.shifted += self.by
