"""Deadlines and reminders. The time is always handed in."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.campaign.happenings import Summary
from engine.campaign.state import Campaign, Pace, Settings
from engine.campaign.table import Command, Event, Role, Table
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


def open_turn(table: Table, after: Summary | None) -> None:
    clock = table.campaign.clock
    least = timedelta(0) if after is None else _WHOLE_DAILY_TURN if after.late else _LEAST_DAILY_TURN
    clock.opened_at, clock.reminded = table.now, False
    clock.opened_by_clock = after is not None and after.cause == "clock"
    set_deadline(table, next_deadline(table.campaign.settings, table.now, least))


def set_deadline(table: Table, deadline: datetime) -> None:
    """On a pause only the time left is kept, so that it is all still there on resuming."""
    campaign, clock = table.campaign, table.campaign.clock
    stop(campaign)
    if campaign.state == "paused":
        clock.frozen = deadline - table.now
        return
    clock.deadline = deadline
    notice = (deadline - table.now) * table.numbers.reminder_share
    if not clock.reminded and not campaign.closing and notice >= table.numbers.shortest_reminder:
        clock.remind_at = deadline - notice


def stop(campaign: Campaign) -> None:
    campaign.clock.deadline = campaign.clock.remind_at = campaign.clock.frozen = None


def time_left(table: Table) -> timedelta:
    clock = table.campaign.clock
    return clock.deadline - table.now if clock.deadline else clock.frozen or timedelta(0)


class Reminded(Event):
    late: tuple[Player, ...]


def remind(table: Table) -> None:
    clock = table.campaign.clock
    clock.remind_at, clock.reminded = None, True
    seated = table.campaign.seated()
    authors = [seated[plan.seat] for plan in table.campaign.projects.returned() if plan.seat in seated]
    if late := dict.fromkeys([*table.campaign.unready(), *authors]):
        table.tell(Reminded(late=tuple(late)))


class PaceSet(Event):
    pace: Pace


class DeadlineMoved(Event):
    by: timedelta | None = None


class Paused(Event):
    left: timedelta


class Resumed(Event):
    pass


class ZoneSet(Event):
    zone: str


def _require_sane(table: Table, length: timedelta) -> None:
    if length < table.numbers.shortest_turn:
        raise Refusal("turn-too-short", least=table.numbers.shortest_turn)
    if length > table.numbers.longest_turn:
        raise Refusal("turn-too-long", most=table.numbers.longest_turn)


def _reschedule(table: Table) -> None:
    if table.campaign.state != "setup" and not table.campaign.closing:
        set_deadline(table, next_deadline(table.campaign.settings, table.now))


class SetPace(Command):
    """Sets the schedule, this turn included."""

    role = Role.MASTER
    while_closing = True
    sets_the_table = True
    pace: Pace

    def apply(self, table: Table) -> None:
        if isinstance(self.pace, timedelta):
            _require_sane(table, self.pace)
        table.campaign.settings.pace = self.pace
        _reschedule(table)
        table.tell(PaceSet(pace=self.pace))


class SetZone(Command):
    role = Role.MASTER
    while_closing = True
    sets_the_table = True
    zone: str

    def apply(self, table: Table) -> None:
        table.campaign.settings.zone = self.zone
        if isinstance(table.campaign.settings.pace, time):
            _reschedule(table)
        table.tell(ZoneSet(zone=self.zone))


class SetDeadline(Command):
    """This turn only."""

    role = Role.MASTER
    while_closing = True
    deadline: datetime

    def apply(self, table: Table) -> None:
        table.require_begun()
        if table.campaign.state == "paused":
            raise Refusal("resume-first")
        if self.deadline <= table.now:
            raise Refusal("deadline-past", deadline=self.deadline)
        _require_sane(table, self.deadline - table.now)
        set_deadline(table, self.deadline)
        table.tell(DeadlineMoved())


class Extend(Command):
    role = Role.MASTER
    while_closing = True
    by: timedelta

    def apply(self, table: Table) -> None:
        table.require_begun()
        _require_sane(table, self.by)
        _require_sane(table, max(time_left(table), timedelta(0)) + self.by)
        set_deadline(table, table.now + time_left(table) + self.by)
        table.tell(DeadlineMoved(by=self.by))


class Pause(Command):
    role = Role.MASTER
    while_closing = True

    def apply(self, table: Table) -> None:
        table.require_begun()
        if table.campaign.state == "paused":
            raise Refusal("already-paused")
        left = max(time_left(table), table.numbers.shortest_turn)
        table.campaign.state = "paused"
        set_deadline(table, table.now + left)
        table.tell(Paused(left=left))


class Resume(Command):
    role = Role.MASTER
    while_closing = True

    def apply(self, table: Table) -> None:
        campaign = table.campaign
        if campaign.state != "paused":
            raise Refusal("not-paused")
        left = time_left(table)
        campaign.state = "running"
        if isinstance(campaign.settings.pace, time) and not campaign.closing:
            # A daily deadline keeps its hour: the first one that gives back all the time that was left.
            least = left - table.numbers.shortest_turn
            set_deadline(table, next_deadline(campaign.settings, table.now, max(least, timedelta(0))))
        else:
            set_deadline(table, table.now + left)
        table.tell(Resumed())
