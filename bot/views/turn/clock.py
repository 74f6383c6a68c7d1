"""Deadlines, pauses and the reminder."""

from bot.chat.message import Message, calling, capital, grid, message
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext, names_of
from bot.views.projects.card import author_of
from bot.views.projects.wording import proposal
from engine.campaign.turn.clock import (
    DeadlineMoved,
    PaceSet,
    Paused,
    Reminded,
    Resumed,
    ZoneSet,
    next_deadline,
)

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
    return message(ctx.say("paused", left=ctx.length(event.left)), rows=[[ctx.button("resume", "resume")]])


@event_view(Resumed, Audience.PUBLIC)
def resumed(ctx: ViewContext, _: Resumed) -> Message:
    return message(ctx.say("resumed"), ctx.deadline())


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
    )
