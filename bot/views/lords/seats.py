"""The set-up card, and announcements of joining, leaving, and a campaign's start and end."""

from bot.chat.message import Message, grid, message, title
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.general.next_step import join_buttons, turn_buttons
from bot.views.lords.sheet import describe_task
from bot.views.master.settings import clock_and_language, master_line
from bot.views.turn.season import dawn_lines
from bot.views.turn.strategy import describe_strategy
from engine.campaign.lords.seats import Begun, Ended, Joined, Left, MasterSeated
from engine.campaign.war.threat import season_of
from engine.motivation import CURRENCY_OF


def setup_card(ctx: ViewContext) -> Message:
    campaign, say, button = ctx.campaign, ctx.say, ctx.button
    master = campaign.master
    step = "master" if master is None else "begin" if campaign.seated() else "seats"
    seats = [
        f"{ctx.styled(seat)}: {lord.player.name if lord.player else say('seat-free')}"
        for seat, lord in campaign.lords.items()
    ]
    other_kind = button("to-sandbox", "new sandbox") if campaign.saga else button("to-season", "new")
    return message(
        title(say("card-title")),
        say("card-pitch"),
        "",
        master_line(ctx),
        *seats,
        say("card-clock", pace=ctx.pace(), zone=ctx.zone()),
        _kind_of_game(ctx) if master else None,
        "",
        say(f"card-next-{step}"),
        say("card-crawl"),
        rows=[
            [None if master else button("be-master", "new")],
            *grid(join_buttons(ctx)),
            clock_and_language(ctx),
            [button("begin", "begin") if step == "begin" else None, other_kind if master else None],
            [button("crawl-alone", "crawl"), button("link", "link") if master else None],
        ],
        card=True,
    )


def _kind_of_game(ctx: ViewContext) -> str:
    saga = ctx.campaign.saga
    if saga is None:
        return ctx.say("card-sandbox")
    return ctx.say("card-season", name=ctx.text(season_of(ctx.rules).name), turns=saga.turns or 0)


@event_view(MasterSeated, Audience.BULLETIN)
def master_seated(ctx: ViewContext, _: MasterSeated) -> Message:
    return setup_card(ctx)


@event_view(Joined, Audience.PUBLIC)
def joined(ctx: ViewContext, event: Joined) -> Message:
    say = ctx.say
    currency = ctx.currency(CURRENCY_OF[event.seat])
    return message(
        say("joined", name=event.player.name, seat=ctx.styled(event.seat), currency=currency),
        say("joined-instead", name=event.replaced.name) if event.replaced else None,
        say("joined-inherits", order=describe_strategy(ctx, event.seat, event.inherited))
        if event.inherited
        else None,
        say("joined-inherits", order=describe_task(ctx, event.seat, event.task)) if event.task else None,
    )


@event_view(Left, Audience.PUBLIC)
def left(ctx: ViewContext, event: Left) -> Message:
    return message(
        ctx.say("left", name=event.player.name, seat=ctx.styled(event.seat)),
        rows=[[ctx.labelled(ctx.styled(event.seat), f"join {event.seat}")]],
    )


@event_view(Begun, Audience.BULLETIN)
def begun(ctx: ViewContext, _: Begun) -> Message:
    saga = ctx.campaign.saga
    return message(
        title(ctx.say("begun", turn=ctx.campaign.turn)),
        ctx.text(season_of(ctx.rules).prologue) if saga else None,
        "" if saga else None,
        *dawn_lines(ctx),
        ctx.free(),
        "",
        ctx.say("begun-how-season" if saga else "begun-how"),
        rows=turn_buttons(ctx),
        rings=True,
    )


@event_view(Ended, Audience.BULLETIN)
def ended(ctx: ViewContext, _: Ended) -> Message:
    return message(ctx.say("ended"), rows=[[ctx.button("chronicle", "chronicle"), ctx.button("new", "new")]])
