"""The master's orders about time: deadlines, pauses and the zone."""

import re
from dataclasses import replace
from datetime import datetime, time

from bot.chat.message import shorten
from bot.orders.arguments import common
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.turn.timing import local, moment_at, next_at, offer, pass_over, read_command
from bot.parsing.text import fold, words
from bot.parsing.times.hours import END_OF_DAY
from bot.parsing.times.lengths import DAY
from bot.parsing.times.when import When
from bot.parsing.times.zones import read_zone
from bot.views.context import ViewContext
from bot.views.turn.clock import ClockCommand, pace_menu, zone_choice, zone_menu
from engine.campaign.command import Role
from engine.campaign.turn import clock
from engine.refusal import Refusal

_PAUSES_END_AT = time(12)
"""Where only a day is named. The call to come back should wake nobody."""
_LONGEST_ZONE = 200
_MOST_ZONES = 4

_TO_THE_DEADLINE = re.compile(r"\b(?:до|к|ко|to the) (?:д[еэ]длайн|срок|закрыти|deadline)\w*", re.IGNORECASE)
"""In an extension these words name no moment."""


@order("deadline", "срок", "дедлайн, темп, pace", role=Role.MASTER, literal=True)
def deadline(request: Request) -> Reading:
    if not request.words():
        return common.answerable(request, pace_menu(request.ctx))
    return read_command(request, _deadline, request.arguments)


def _deadline(ctx: ViewContext, when: When) -> ClockCommand | None:
    """A length or a time of day sets the schedule. A day, or a word like "later", is for one turn."""
    if when.since:
        return None
    if when.recurs and (when.day or (when.clock is not None and when.length not in (None, DAY))):
        raise Refusal("no-such-pace")
    if when.length is not None and when.until and when.clock is None:
        return clock.SetPace(pace=when.length)
    if when.day or when.from_now or (not when.recurs and (when.direction or when.moves)):
        return _moved(ctx, when)
    if when.clock is None:
        return None if when.length is None else clock.SetPace(pace=when.length)
    if when.length not in (None, DAY):
        raise Refusal("no-such-pace")
    return clock.SetPace(pace=when.clock)


def _moved(ctx: ViewContext, when: When) -> ClockCommand | None:
    """The change to this turn's deadline, which is put off unless the words say otherwise."""
    present = ctx.campaign.clock.deadline or ctx.now
    if when.length is not None and when.clock is None:
        if when.from_now:
            return clock.SetDeadline(deadline=ctx.now + when.length)
        if when.until:
            return clock.SetDeadline(deadline=(ctx.campaign.clock.opened_at or ctx.now) + when.length)
        if when.direction < 0:
            return clock.SetDeadline(deadline=present - when.length)
        return clock.Extend(by=when.length)
    if when.clock is None:
        return clock.Extend(by=ctx.rules.campaign.extension) if when.direction > 0 else None
    if when.day:
        return clock.SetDeadline(deadline=moment_at(ctx, when.day, when.clock))
    if when.length is not None:
        day = local(ctx, present).date() + (when.direction or 1) * when.length
        return None if when.length % DAY else clock.SetDeadline(deadline=moment_at(ctx, day, when.clock))
    if when.direction:
        after = present if when.direction > 0 else present - DAY
    else:
        after = max(ctx.now, moment_at(ctx, local(ctx, present).date(), time(0)))
    return clock.SetDeadline(deadline=next_at(ctx, when.clock, after))


@order(
    "extend",
    "продлить",
    "продли, продлеваю, продлеваем, продление",
    role=Role.MASTER,
    impact=Impact.ADDS,
    literal=True,
    acts_bare=True,
)
def extend(request: Request) -> Reading:
    ctx, present = request.ctx, request.ctx.campaign.clock.deadline
    command = read_command(request, _extension, _TO_THE_DEADLINE.sub("", request.arguments))
    if isinstance(command, clock.SetDeadline) and present and command.deadline < present:
        raise offer(ctx, ctx.say("extension-shortens", moment=ctx.moment(present)), [command])
    return command


def _extension(ctx: ViewContext, when: When) -> ClockCommand | None:
    return None if when.recurs or when.since else _moved(ctx, replace(when, direction=when.direction or 1))


@order(
    "pause",
    "пауза",
    "приостановить, приостанови, перерыв",
    role=Role.MASTER,
    opposite="resume",
    literal=True,
)
def pause(request: Request) -> Reading:
    return read_command(request, _pause, _without_repeats(request.arguments), needs_hour=False)


def _pause(ctx: ViewContext, when: When) -> ClockCommand | None:
    if when.since:
        raise Refusal("pause-starts-now")
    return _pause_end(ctx, when)


def _pause_end(ctx: ViewContext, when: When) -> ClockCommand | None:
    until: datetime | None = None
    if when.recurs or when.direction < 0:
        return None
    if when.day and when.clock == END_OF_DAY:
        until = moment_at(ctx, when.day + DAY, _PAUSES_END_AT)
    elif when.day:
        until = moment_at(ctx, when.day, _PAUSES_END_AT if when.clock is None else when.clock)
    elif when.length is not None:
        # "Ещё на день" adds to a pause that has an end.
        start = (when.direction and ctx.campaign.clock.resume_at) or ctx.now
        until = start + when.length
        if when.clock is not None:
            until = moment_at(ctx, local(ctx, until).date(), when.clock)
    elif when.clock is not None:
        until = next_at(ctx, when.clock, ctx.now)
    return clock.Pause(until=until)


def _without_repeats(text: str) -> str:
    return re.sub(rf"\b(?:с )?(?:{'|'.join(words('pausing'))})\b", " ", fold(text))


@order(
    "resume",
    "продолжить",
    "продолжаем, продолжай, возобновить, continue, unpause",
    role=Role.MASTER,
    literal=True,
)
def resume(request: Request) -> Reading:
    """With a time, it sets when the pause ends."""
    if request.ctx.campaign.state != "paused":
        return clock.Resume()
    command = read_command(request, _pause_end, _without_repeats(request.arguments), needs_hour=False)
    return clock.Resume() if command == clock.Pause() else command


@order("zone", "пояс", "часовой пояс, таймзона, timezone, time zone", role=Role.MASTER, literal=True)
def zone(request: Request) -> Reading:
    ctx, text = request.ctx, shorten(request.arguments, 60)
    if not request.words():
        return common.answerable(request, zone_menu(ctx))
    if len(request.arguments) > _LONGEST_ZONE:
        raise Refusal("unknown-zone", text=text)
    found = read_zone(request.arguments)
    if found.zone:
        pass_over(request, found.aside)
        return clock.SetZone(zone=found.zone)
    if not found.choices:
        raise Refusal("unknown-zone", text=text)
    question = ctx.say("which-zone") if found.is_shared else ctx.say("zone-guess", text=text)
    raise Asking(zone_choice(ctx, question, [(city.name, city.zone) for city in found.choices[:_MOST_ZONES]]))
