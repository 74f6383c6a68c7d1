"""Views for a player who was away: the greeting, and the missed turns in brief."""

from collections.abc import Sequence

from bot.chat.message import Line, Message, folded, grid, message, title
from bot.views.context import ViewContext
from bot.views.projects.news import news_lines
from bot.views.turn.season import stakes
from bot.views.turn.summary_lines import tell
from bot.views.war.raids import raid_line
from engine.campaign.state import tally
from engine.campaign.state.summary import Idled, Repriced, StoodGuard, ThreatGrew
from engine.campaign.turn.closing import TurnClosed

MOST_TURNS = 6


def welcome_back(ctx: ViewContext, first: int) -> Message:
    return message(
        ctx.say("welcome-back", turn=ctx.campaign.turn),
        rows=[[ctx.button("catchup", f"catchup {first}")]],
    )


def catchup_view(ctx: ViewContext, closes: Sequence[TurnClosed]) -> Message:
    lines: list[Line] = []
    for close in closes:
        notable = [
            each
            for each in close.summary.happenings
            if not isinstance(each, Idled | StoodGuard | ThreatGrew | Repriced)
        ]
        started = news_lines(ctx, (each for each in close.summary.projects if each.kind == "started"))
        told = [*started, *(line for each in notable for line in tell(ctx, each))] or [
            ctx.say("catchup-quiet")
        ]
        lines += [title(ctx.say("turn-title", turn=close.summary.turn)), *map(folded, told)]
    return message(
        *lines,
        "",
        title(ctx.say("catchup-now")),
        ctx.say("army-brief", army=ctx.creatures(tally(ctx.campaign.army))),
        ctx.free(),
        stakes(ctx),
        raid_line(ctx),
        ctx.deadline(),
        rows=grid([ctx.button("turn", "turn")]),
    )
