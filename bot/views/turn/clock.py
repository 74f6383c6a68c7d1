"""Views of deadlines, pauses, the time zone and the reminder."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.chat.message import Button, Message, calling, capital, grid, message
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, names_of
from bot.views.projects.card import author_of
from bot.views.projects.wording import proposal
from engine.campaign.turn.clock import (
    DeadlineMoved,
    Extend,
    PaceSet,
    Pause,
    Paused,
    Reminded,
    Resumed,
    SetDeadline,
    SetPace,
    ZoneSet,
    next_deadline,
)
from engine.campaign.turn.dormancy import FellDormant, Woken

ClockCommand = SetPace | SetDeadline | Extend | Pause

_PACES = ("24h", "48h", "72h", "21:00")
_ZONES = (
    "Europe/Kaliningrad",
    "Europe/Moscow",
    "Europe/Samara",
    "Asia/Yekaterinburg",
    "Asia/Novosibirsk",
    "Asia/Irkutsk",
    "Asia/Vladivostok",
    "Europe/Berlin",
)


def pace_menu(ctx: ViewContext) -> Message:
    buttons = [ctx.button(f"pace-{pace.replace(':', '')}", f"deadline {pace}") for pace in _PACES]
    return message(
        ctx.say("pace-menu", pace=ctx.pace()),
        rows=[*grid(buttons), [ctx.button("back", "master")]],
        menu_of=ctx.reader_id,
    )


def zone_menu(ctx: ViewContext) -> Message:
    buttons = [ctx.button(f"zone-{zone.partition('/')[2].lower()}", f"zone {zone}") for zone in _ZONES]
    return message(
        ctx.say("zone-menu", zone=ctx.zone()),
        rows=[*grid(buttons), [ctx.button("back", "master")]],
        menu_of=ctx.reader_id,
    )


def zone_choice(ctx: ViewContext, question: str, zones: Sequence[tuple[str, str]]) -> Message:
    """A choice of time zones, each with the time there, which people know better than their offset."""
    buttons = [
        ctx.button(
            "zone-choice", f"zone {zone}", name=name, clock=f"{ctx.now.astimezone(ZoneInfo(zone)):%H:%M}"
        )
        for name, zone in zones
    ]
    return message(question, rows=grid(buttons, 1), question=ctx.question("zone {}"))


def time_button(ctx: ViewContext, command: ClockCommand) -> Button:
    """A button that says what the command does, and gives it."""
    match command:
        case SetPace(pace=time() as at):
            return ctx.button("daily", f"deadline {at:%H:%M}", clock=f"{at:%H:%M}")
        case SetPace(pace=timedelta() as length):
            return ctx.button(
                "turn-length", f"deadline {length.total_seconds():.0f}s", length=ctx.length(length)
            )
        case Extend(by=length):
            return ctx.button("extend-by", f"extend {length.total_seconds():.0f}s", length=ctx.length(length))
        case SetDeadline(deadline=moment):
            return ctx.labelled(ctx.moment(moment), f"deadline {_typed(ctx, moment)}")
        case Pause(until=datetime() as moment):
            return ctx.button("pause-until", f"pause {_typed(ctx, moment)}", moment=ctx.moment(moment))
    return ctx.button("pause-open", "pause")


def _typed(ctx: ViewContext, moment: datetime) -> str:
    return f"{moment.astimezone(ZoneInfo(ctx.campaign.settings.zone)):%Y-%m-%d %H:%M}"


def _clock_line(ctx: ViewContext) -> str:
    if ctx.campaign.state == "setup":
        example = next_deadline(ctx.campaign.settings, ctx.now)
        return ctx.say("if-begun-now", moment=ctx.moment(example))
    return ctx.deadline()


@event_view(PaceSet, Audience.PUBLIC)
def pace_set(ctx: ViewContext, _: PaceSet) -> Message:
    return message(ctx.say("pace-set", pace=ctx.pace()), _clock_line(ctx))


@event_view(ZoneSet, Audience.PUBLIC)
def zone_set(ctx: ViewContext, _: ZoneSet) -> Message:
    return message(ctx.say("zone-set", zone=ctx.zone(), now=ctx.moment(ctx.now)), _clock_line(ctx))


@event_view(DeadlineMoved, Audience.PUBLIC)
def deadline_moved(ctx: ViewContext, event: DeadlineMoved) -> Message:
    say, turn = ctx.say, ctx.campaign.turn
    what = say("extended", turn=turn, length=ctx.length(event.by)) if event.by else say("moved", turn=turn)
    return message(what, ctx.deadline())


@event_view(Paused, Audience.PUBLIC)
def paused(ctx: ViewContext, event: Paused) -> Message:
    return message(
        ctx.say("paused", left=ctx.length(event.left)),
        *([ctx.say("paused-until", moment=ctx.moment(event.until))] if event.until else []),
        rows=[[ctx.button("resume", "resume")]],
    )


@event_view(Resumed, lambda event: Audience.BULLETIN if event.by_clock else Audience.PUBLIC)
def resumed(ctx: ViewContext, event: Resumed) -> Message:
    return message(ctx.say("resumed-by-clock" if event.by_clock else "resumed"), ctx.deadline())


@event_view(FellDormant, Audience.BULLETIN)
def fell_dormant(ctx: ViewContext, event: FellDormant) -> Message:
    return message(ctx.say("fell-dormant", turns=event.turns), rows=[[ctx.button("wake", "resume")]])


@event_view(Woken, Audience.BULLETIN)
def woken(ctx: ViewContext, _: Woken) -> Message:
    return message(ctx.say("woken", turn=ctx.campaign.turn), ctx.deadline())


@event_view(Reminded, Audience.BULLETIN)
def reminded(ctx: ViewContext, event: Reminded) -> Message:
    names = names_of(event.late)
    return message(
        calling(ctx.say("reminder", names=names, turn=ctx.campaign.turn), event.late),
        *(
            ctx.say("reminder-unanswered", proposal=capital(proposal(ctx, plan)), author=author_of(ctx, plan))
            for plan in ctx.campaign.projects.returned()
        ),
        ctx.deadline(),
        rows=[
            [ctx.button("turn", "turn"), ctx.button("ready", "ready")],
            [ctx.button("extend", "extend", length=ctx.length(ctx.rules.campaign.extension))],
        ],
        rings=True,
    )
