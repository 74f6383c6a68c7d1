"""The master's orders about time: deadlines, pauses and the zone."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.orders import arguments, moments
from bot.orders.master import GAME_WORDS, TURN_WORDS
from bot.orders.order import Asking, Impact, Reading, Request, order
from bot.orders.text import tokens, words
from bot.views.clock import pace_menu, zone_menu
from bot.views.message import grid, message
from bot.views.scene import Scene
from engine.campaign import clock
from engine.campaign.table import Role
from engine.refusal import Refusal


@order("deadline", "срок", "дедлайн, темп, pace", role=Role.MASTER, literal=True)
def deadline(request: Request) -> Reading:
    scene = request.scene
    if not request.words():
        return arguments.answerable(request, pace_menu(scene))
    if set(said := tokens(request.arguments)) & set(extend.spellings):
        rest = " ".join(word for word in request.arguments.split() if word.lower() not in extend.spellings)
        return extend.read(replace(request, arguments=rest))
    if (shift := moments.read_shift(said)) is not None:
        return _shifted(scene, shift)
    when = _when(request)
    return clock.SetDeadline(deadline=when) if isinstance(when, datetime) else clock.SetPace(pace=when)


def _shifted(scene: Scene, by: timedelta) -> Reading:
    if by < timedelta(0):
        return clock.SetDeadline(deadline=(scene.campaign.clock.deadline or scene.now) + by)
    return clock.Extend(by=by)


def _when(request: Request) -> timedelta | time | datetime:
    """Where only a part of the time is missing or in doubt, a question does better than a refusal."""
    scene = request.scene
    try:
        return moments.read_deadline(request.arguments, scene.now, scene.campaign.settings.zone)
    except Refusal as refusal:
        if "day" not in refusal.facts:
            raise
        raise _about_the_time(scene, refusal.facts["day"], refusal.facts.get("clock")) from None


def _about_the_time(scene: Scene, day: date, clock_time: time | None) -> Asking:
    template = f"deadline {day.isoformat()} {{}}"
    buttons = [scene.labelled(f"{scene.day(day)}, {at}", template.format(at)) for at in ("12:00", "21:00")]
    if clock_time:
        daily = f"{clock_time:%H:%M}"
        buttons.insert(0, scene.button("daily", f"deadline {daily}", clock=daily))
    text = scene.say("date-or-time" if clock_time else "at-what-time", day=scene.day(day))
    return Asking(message(text, rows=grid(buttons, 1), question=scene.question(template)))


@order(
    "extend",
    "продлить",
    "продли, продлеваю, продлеваем, продление",
    role=Role.MASTER,
    impact=Impact.ADDS,
    literal=True,
)
def extend(request: Request) -> Reading:
    scene = request.scene
    said = request.words(*TURN_WORDS, "срок", "deadline")
    if not said:
        return clock.Extend(by=scene.rules.campaign.extension)
    length = moments.read_length(" ".join(word for word in said if word not in words("time_later")))
    if length is not None and not moments.UNTIL & set(said):
        return clock.Extend(by=length)
    when = _when(request)
    if not isinstance(when, datetime):
        # "/продлить до 21:00" moves this turn's end, not the schedule.
        daily = scene.campaign.settings.model_copy(update={"pace": when})
        when = clock.next_deadline(daily, scene.campaign.clock.deadline or scene.now)
    return clock.SetDeadline(deadline=when)


@order("pause", "пауза", "приостановить, приостанови, перерыв", role=Role.MASTER, opposite="resume")
def pause(request: Request) -> Reading:
    arguments.nothing_more(request, *GAME_WORDS, *TURN_WORDS, "на", "поставь", "поставить")
    return clock.Pause()


@order("resume", "продолжить", "продолжаем, продолжай, возобновить, continue, unpause", role=Role.MASTER)
def resume(request: Request) -> Reading:
    arguments.nothing_more(request, *GAME_WORDS, *TURN_WORDS)
    return clock.Resume()


@order("zone", "пояс", "часовой пояс, таймзона, timezone, time zone", role=Role.MASTER, literal=True)
def zone(request: Request) -> Reading:
    if not request.words():
        return arguments.answerable(request, zone_menu(request.scene))
    return clock.SetZone(zone=moments.read_zone(request.arguments))
