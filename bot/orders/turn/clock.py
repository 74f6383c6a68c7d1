"""The master's orders about time: deadlines, pauses and the zone."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.chat.message import grid, message
from bot.orders.arguments import common
from bot.orders.master.campaign import GAME_WORDS, TURN_WORDS
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import times
from bot.parsing.text import tokens, words
from bot.views.context import ViewContext
from bot.views.turn.clock import pace_menu, zone_menu
from engine.campaign.command import Role
from engine.campaign.turn import clock
from engine.refusal import Refusal


@order("deadline", "срок", "дедлайн, темп, pace", role=Role.MASTER, literal=True)
def deadline(request: Request) -> Reading:
    ctx = request.ctx
    if not request.words():
        return common.answerable(request, pace_menu(ctx))
    if set(said := tokens(request.arguments)) & set(extend.spellings):
        rest = " ".join(word for word in request.arguments.split() if word.lower() not in extend.spellings)
        return extend.read(replace(request, arguments=rest))
    if (shift := times.read_shift(said)) is not None:
        return _shifted(ctx, shift)
    when = _when(request)
    return clock.SetDeadline(deadline=when) if isinstance(when, datetime) else clock.SetPace(pace=when)


def _shifted(ctx: ViewContext, by: timedelta) -> Reading:
    if by < timedelta(0):
        return clock.SetDeadline(deadline=(ctx.campaign.clock.deadline or ctx.now) + by)
    return clock.Extend(by=by)


def _when(request: Request) -> timedelta | time | datetime:
    """Where only a part of the time is missing or in doubt, a question does better than a refusal."""
    ctx = request.ctx
    try:
        return times.read_deadline(request.arguments, ctx.now, ctx.campaign.settings.zone)
    except Refusal as refusal:
        if "day" not in refusal.facts:
            raise
        raise _about_the_time(ctx, refusal.facts["day"], refusal.facts.get("clock")) from None


def _about_the_time(ctx: ViewContext, day: date, clock_time: time | None) -> Asking:
    template = f"deadline {day.isoformat()} {{}}"
    buttons = [ctx.labelled(f"{ctx.day(day)}, {at}", template.format(at)) for at in ("12:00", "21:00")]
    if clock_time:
        daily = f"{clock_time:%H:%M}"
        buttons.insert(0, ctx.button("daily", f"deadline {daily}", clock=daily))
    text = ctx.say("date-or-time" if clock_time else "at-what-time", day=ctx.day(day))
    return Asking(message(text, rows=grid(buttons, 1), question=ctx.question(template)))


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
    ctx = request.ctx
    said = request.words(*TURN_WORDS, "срок", "deadline")
    if not said:
        return clock.Extend(by=ctx.rules.campaign.extension)
    length = times.read_length(" ".join(word for word in said if word not in words("time_later")))
    if length is not None and not times.UNTIL & set(said):
        return clock.Extend(by=length)
    when = _when(request)
    if not isinstance(when, datetime):
        # "/продлить до 21:00" moves this turn's end, not the schedule.
        daily = ctx.campaign.settings.model_copy(update={"pace": when})
        when = clock.next_deadline(daily, ctx.campaign.clock.deadline or ctx.now)
    return clock.SetDeadline(deadline=when)


@order("pause", "пауза", "приостановить, приостанови, перерыв", role=Role.MASTER, opposite="resume")
def pause(request: Request) -> Reading:
    common.nothing_more(request, *GAME_WORDS, *TURN_WORDS, "на", "поставь", "поставить")
    return clock.Pause()


@order("resume", "продолжить", "продолжаем, продолжай, возобновить, continue, unpause", role=Role.MASTER)
def resume(request: Request) -> Reading:
    common.nothing_more(request, *GAME_WORDS, *TURN_WORDS)
    return clock.Resume()


@order("zone", "пояс", "часовой пояс, таймзона, timezone, time zone", role=Role.MASTER, literal=True)
def zone(request: Request) -> Reading:
    if not request.words():
        return common.answerable(request, zone_menu(request.ctx))
    return clock.SetZone(zone=times.read_zone(request.arguments))
