"""Views of a crawl that Lords take as their tactical task."""

from bot.chat.message import Message, message
from bot.views.audience import Audience, event_view
from bot.views.context import ViewContext
from bot.views.tasks.rewards import reward_phrase, spoils_lines
from engine.campaign.state.summary import Delved
from engine.campaign.tasks.crawl_task import CameBack, WentDown


def crawl_receipt(ctx: ViewContext) -> Message:
    numbers = ctx.rules.campaign
    terms = ctx.say(
        "delving-terms",
        xp=numbers.task_xp,
        more=numbers.crawl_guardian_xp,
        gold=numbers.crawl_gold_per_motivation,
    )
    elsewhere = ctx.private and len(ctx.campaign.people()) > 1
    return message(
        terms,
        ctx.say("delving-where") if elsewhere else None,
        rows=[[None if elsewhere else ctx.button("crawl-gather", "crawl")]],
    )


@event_view(WentDown, Audience.BULLETIN)
def went_down(ctx: ViewContext, event: WentDown) -> Message:
    return message(ctx.say("delving-begun", lords=ctx.lords(event.players)))


def delved_lines(ctx: ViewContext, what: Delved, *, due: bool = False) -> list[str]:
    result = "lost" if not what.survivors else "paid" if what.spoils.reward.xp else "empty"
    line = ctx.say(f"delving-{result}", lords=ctx.lords(what.players), dungeon=ctx.text(what.dungeon))
    fallen = {
        seat: name for seat, name in what.players.items() if what.survivors and seat not in what.survivors
    }
    return [
        line,
        *(
            [ctx.say("delving-due", reward=reward_phrase(ctx, what.spoils.reward))]
            if due
            else spoils_lines(ctx, what.spoils)
        ),
        *([ctx.say("delving-unpaid", lords=ctx.lords(fallen))] if fallen else []),
    ]


@event_view(CameBack, Audience.BULLETIN)
def came_back(ctx: ViewContext, event: CameBack) -> Message:
    return message(*delved_lines(ctx, event.result, due=event.due), rows=[[ctx.button("turn", "turn")]])
