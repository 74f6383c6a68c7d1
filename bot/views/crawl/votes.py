"""Who steers a crawl's party, and what its followers have voted for."""

from bot.views.crawl.context import CrawlViewContext, names
from engine.crawl.exploring.steering import majority, tally
from engine.crawl.state import EXIT, Vote


def steering_lines(ctx: CrawlViewContext) -> list[str]:
    crawl, table = ctx.crawl, ctx.table()
    if len(ctx.tavern.living) == 1:
        return []
    leader, needed = ctx.tavern.heroes[crawl.leader].player.name, majority(table)
    if not (votes := tally(table)):
        return [ctx.say("crawl-steering", name=leader)]
    # In a party of two, a majority takes the leader too.
    can_outvote = needed < len(ctx.tavern.living)
    return [
        *(ctx.say("crawl-vote", names=names(who), wish=_wish(ctx, vote)) for vote, who in votes.items()),
        ctx.say(
            "crawl-deciding",
            name=leader,
            needed=needed if can_outvote else 0,
            moment=ctx.moment(crawl.leader_busy_until),
        ),
    ]


def _wish(ctx: CrawlViewContext, vote: Vote) -> str:
    if vote.tool:
        return ctx.item(vote.tool)
    if vote.kind != "go":
        return ctx.say(f"crawl-wish-{vote.kind}")
    for way, cell in ctx.crawl.ways(ctx.crawl.at).items():
        if cell == vote.cell:
            return ctx.say("crawl-wish-way", way=ctx.say(f"crawl-way-{way}"))
    return ctx.say("crawl-wish-exit" if vote.cell == EXIT else "crawl-wish-card", cell=vote.cell)
