"""The view of a closed turn's summary, which is posted to the group."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.message import Line, Message, grid, is_long, message, title
from bot.views.army.hiring import replacing_button
from bot.views.army.pool import deficit_lines, pool_lines
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.general.next_step import turn_buttons
from bot.views.projects.news import is_routine, news_lines
from bot.views.turn.holdings import holdings_picture
from bot.views.turn.season import dawn_lines, epilogue, turn_number
from bot.views.turn.summary_lines import tell_all
from bot.views.war.reports import unabridged
from engine.campaign.state.summary import BoonsEnded, Downed, Fought, ThreatGrew
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.war.records import BattleRecorded


def past_summary(ctx: ViewContext, event: TurnClosed, battles: Sequence[BattleRecorded]) -> Message:
    """A past turn's summary in full: all that the group was told in brief."""
    turn = event.summary.turn
    return message(
        title(ctx.say("summary-title", turn=turn)),
        *story_lines(ctx, event),
        *(line for record in battles for line in unabridged(ctx, record)),
        rows=[
            [
                ctx.button("earlier", f"summary {turn - 1}", turn=turn - 1) if turn > 1 else None,
                ctx.button("later", f"summary {turn + 1}", turn=turn + 1)
                if turn < ctx.campaign.last_closed
                else None,
                ctx.button("rolls", f"rolls {turn}")
                if any(isinstance(each, Fought) for each in event.summary.happenings)
                else None,
                ctx.button("turn", "turn"),
            ]
        ],
        menu_of=ctx.reader_id,
    )


@event_view(TurnClosed, Audience.BULLETIN)
def turn_closed(ctx: ViewContext, event: TurnClosed) -> Message:
    whole = story_lines(ctx, event)
    abridged = is_long(filter(None, whole))
    told: list[str | Line | None] = [
        title(ctx.say("summary-title", turn=event.summary.turn)),
        *(story_lines(ctx.in_brief(), event) if abridged else whole),
        "",
    ]
    picture = holdings_picture(ctx, event)
    fought = any(isinstance(each, Fought) for each in event.summary.happenings)
    details = ctx.button("in-full", f"summary {event.summary.turn}") if abridged or fought else None
    if event.finale:
        rows = grid([ctx.button("chronicle", "chronicle"), ctx.button("new", "new"), details])
        return message(*told, *epilogue(ctx, event.finale), rows=rows, picture=picture, rings=True)
    return message(
        *told,
        title(ctx.say("summary-next", turn=turn_number(ctx))),
        *dawn_lines(ctx),
        rows=turn_buttons(replace(ctx, reader=None), details, replacing_button(ctx, event.summary)),
        picture=picture,
        rings=True,
    )


def story_lines(ctx: ViewContext, event: TurnClosed) -> list[str | None]:
    say, summary = ctx.say, event.summary
    # A project is in force from the start of the close, so it is told ahead of the battles that it serves in.
    started = [each for each in summary.projects if each.kind == "started"]
    # After the last turn nobody misses the next.
    happenings = [
        each
        for each in summary.happenings
        if not (event.finale and isinstance(each, Downed) and not each.for_good)
        and not (ctx.brief and isinstance(each, ThreatGrew | BoonsEnded))  # the picture shows the result
    ]
    ended = [
        each for each in summary.projects if each not in started and not (ctx.brief and is_routine(each))
    ]
    lines = [
        say("summary-late") if summary.late else None,
        say("summary-by-master") if summary.cause == "master" else None,
        *news_lines(ctx, started),
        *tell_all(ctx, happenings),
        *news_lines(ctx, ended),
    ]
    if ctx.brief:  # the picture and the pinned status have the army and the pool
        return [*lines, *deficit_lines(ctx, event.pool)]
    return [
        *lines,
        say("summary-hired", creatures=ctx.creatures(summary.hired)) if summary.hired else None,
        say("summary-dismissed", creatures=ctx.creatures(summary.dismissed)) if summary.dismissed else None,
        "",
        say("army-brief", army=ctx.creatures(event.army)),
        *pool_lines(ctx, event.pool),
    ]
