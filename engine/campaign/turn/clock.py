"""Commands and rules for the turn's deadline, its reminder and pauses. The time is always handed in."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.state import Campaign, Pace, Settings
from engine.campaign.state.summary import Summary
from engine.people import Player
from engine.refusal import Refusal

# With a daily deadline, an early close must not be followed by a turn of a few minutes.
_LEAST_DAILY_TURN = timedelta(hours=12)
# After downtime the next turn is a whole day, less the hour that a clock change may take.
_WHOLE_DAILY_TURN = timedelta(hours=22)


def next_deadline(settings: Settings, now: datetime, least: timedelta = timedelta(0)) -> datetime:
    if isinstance(settings.pace, timedelta):
        return now + settings.pace
    zone = ZoneInfo(settings.zone)
    day = now.astimezone(zone).date()
    # A time that the autumn change repeats counts the first time; one that spring skips, an hour later.
    while (moment := datetime.combine(day, settings.pace, zone).astimezone(UTC)) <= now + least:
        day += timedelta(days=1)
    return moment


def open_turn(ctx: CommandContext, after: Summary | None) -> None:
    clock = ctx.campaign.clock
    least = timedelta(0) if after is None else _WHOLE_DAILY_TURN if after.late else _LEAST_DAILY_TURN
    clock.opened_at, clock.reminded, clock.reprieved = ctx.now, False, False
    clock.opened_by_clock = after is not None and after.cause == "clock"
    set_deadline(ctx, next_deadline(ctx.campaign.settings, ctx.now, least))


def set_deadline(ctx: CommandContext, deadline: datetime) -> None:
    """Sets the deadline and its reminder. On a pause only the time left is kept, for resuming."""
    campaign, clock = ctx.campaign, ctx.campaign.clock
    if campaign.state == "paused":
        clock.deadline, clock.frozen, clock.remind_at = None, deadline - ctx.now, clock.resume_at
        return
    stop(campaign)
    clock.deadline, clock.counted_from = deadline, ctx.now
    notice = (deadline - ctx.now) * ctx.numbers.reminder_share
    if not clock.reminded and not campaign.closing and notice >= ctx.numbers.shortest_reminder:
        clock.remind_at = deadline - notice


def stop(campaign: Campaign) -> None:
    clock = campaign.clock
    clock.deadline = clock.remind_at = clock.frozen = clock.resume_at = None


def time_left(ctx: CommandContext) -> timedelta:
    clock = ctx.campaign.clock
    return max(clock.deadline - ctx.now, timedelta(0)) if clock.deadline else clock.frozen or timedelta(0)


class Reminded(Event):
    late: tuple[Player, ...]


def remind(ctx: CommandContext) -> None:
    """Calls the players back at the end of a pause, or else calls those who are late."""
    clock = ctx.campaign.clock
    if clock.resume_at:
        resume(ctx)
        ctx.tell(Resumed(by_clock=True))
        return
    clock.remind_at, clock.reminded = None, True
    lords = (ctx.campaign.lords[plan.seat] for plan in ctx.campaign.projects.returned())
    authors = [lord.player for lord in lords if lord.player and not lord.is_absent]
    if late := dict.fromkeys([*ctx.campaign.unready(), *authors]):
        ctx.tell(Reminded(late=tuple(late)))


class PaceSet(Event):
    pace: Pace


class DeadlineMoved(Event):
    by: timedelta | None = None


class Paused(Event):
    left: timedelta
    until: datetime | None = None


class Resumed(Event):
    by_clock: bool = False


class ZoneSet(Event):
    zone: str


def _require_sane(ctx: CommandContext, length: timedelta) -> None:
    if length < ctx.numbers.shortest_turn:
        raise Refusal("turn-too-short", least=ctx.numbers.shortest_turn)
    if length > ctx.numbers.longest_turn:
        raise Refusal("turn-too-long", most=ctx.numbers.longest_turn)


def _reschedule(ctx: CommandContext) -> None:
    if ctx.campaign.state != "setup" and not ctx.campaign.closing:
        set_deadline(ctx, next_deadline(ctx.campaign.settings, ctx.now))


class SetPace(Command):
    """Sets the schedule, this turn included."""

    role = Role.MASTER
    while_closing = True
    sets_the_table = True
    pace: Pace

    def apply(self, ctx: CommandContext) -> None:
        if isinstance(self.pace, timedelta):
            _require_sane(ctx, self.pace)
        campaign, rights = ctx.campaign, ctx.campaign.rights
        by_deputy = any(each.id == ctx.player.id for each in campaign.deputies)
        rights.least_wait = (rights.least_wait or campaign.settings.turn_length) if by_deputy else None
        campaign.settings.pace = self.pace
        _reschedule(ctx)
        ctx.tell(PaceSet(pace=self.pace))


class SetZone(Command):
    role = Role.MASTER
    while_closing = True
    sets_the_table = True
    zone: str

    def apply(self, ctx: CommandContext) -> None:
        ctx.campaign.settings.zone = self.zone
        if isinstance(ctx.campaign.settings.pace, time):
            _reschedule(ctx)
        ctx.tell(ZoneSet(zone=self.zone))


class SetDeadline(Command):
    """Sets the deadline of this turn only."""

    role = Role.MASTER
    while_closing = True
    deadline: datetime

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        if ctx.campaign.state == "paused":
            raise Refusal("resume-first")
        if self.deadline <= ctx.now:
            raise Refusal("deadline-past", deadline=self.deadline)
        _require_sane(ctx, self.deadline - ctx.now)
        set_deadline(ctx, self.deadline)
        ctx.tell(DeadlineMoved())


class Extend(Command):
    role = Role.MASTER
    while_closing = True
    by: timedelta

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        _require_sane(ctx, self.by)
        _require_sane(ctx, time_left(ctx) + self.by)
        counted_from = ctx.campaign.clock.counted_from
        set_deadline(ctx, ctx.now + time_left(ctx) + self.by)
        ctx.campaign.clock.counted_from = counted_from  # an outage under way is still owed in full
        ctx.tell(DeadlineMoved(by=self.by))


class Pause(Command):
    """Stops the clock. Given again, it changes when the pause ends."""

    role = Role.MASTER
    while_closing = True
    until: datetime | None = None

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        campaign = ctx.campaign
        if campaign.state == "paused" and self.until == campaign.clock.resume_at:
            raise Refusal("already-paused")
        if self.until and self.until <= ctx.now:
            raise Refusal("pause-past", deadline=self.until)
        if self.until:
            _require_sane(ctx, self.until - ctx.now)
        left = max(time_left(ctx), ctx.numbers.shortest_turn)
        campaign.state, campaign.clock.resume_at = "paused", self.until
        set_deadline(ctx, ctx.now + left)
        ctx.tell(Paused(left=left, until=self.until))


class Resume(Command):
    role = Role.MASTER
    while_closing = True

    def apply(self, ctx: CommandContext) -> None:
        if ctx.campaign.state != "paused":
            raise Refusal("not-paused")
        resume(ctx)
        ctx.tell(Resumed())


def resume(ctx: CommandContext) -> None:
    campaign, left = ctx.campaign, time_left(ctx)
    campaign.state, campaign.clock.dormant = "running", False
    if isinstance(campaign.settings.pace, time) and not campaign.closing:
        # A daily deadline keeps its hour: the first one that gives back all the time that was left.
        least = left - ctx.numbers.shortest_turn
        set_deadline(ctx, next_deadline(campaign.settings, ctx.now, max(least, timedelta(0))))
    else:
        set_deadline(ctx, ctx.now + left)
