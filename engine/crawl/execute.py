"""The entry point that runs a crawl's command."""

from engine.crawl import clock
from engine.crawl.command import Command, CrawlContext, Who
from engine.crawl.exploring import steering
from engine.crawl.state import Crawl, Hero
from engine.refusal import Refusal


def check(ctx: CrawlContext, command: Command) -> None:
    """Raises the `Refusal` that running the command would."""
    if command.who is not Who.ANYONE:
        _require_rights(ctx, command)
    command.check(ctx)


def allows(ctx: CrawlContext, command: Command) -> bool:
    try:
        check(ctx, command)
    except Refusal:
        return False
    return True


def execute(ctx: CrawlContext, command: Command) -> None:
    """Runs a command, or raises a `Refusal` and leaves the tavern as it was."""
    check(ctx, command)
    tavern = ctx.tavern
    tavern.commands += 1
    ctx.dice = ctx.dice.fork(tavern.commands)
    if command.who is not Who.ANYONE:
        ctx.hero.player, ctx.hero.asleep = ctx.player, False
    deadline = tavern.crawl and tavern.crawl.deadline
    if command.who is Who.LEADER:
        steering.steer(ctx, command)
    else:
        command.apply(ctx)
    clock.carry_on(ctx)
    if tavern.crawl and ctx.actor:
        _wind_clocks(ctx)
    if (crawl := tavern.crawl) and crawl.deadline != deadline:
        crawl.call_at = ctx.now + ctx.waits.call if crawl.deadline and ctx.waits.call else None


def require_party(ctx: CrawlContext) -> Crawl:
    if ctx.tavern.crawl is None:
        raise Refusal("no-crawl")
    return ctx.tavern.crawl


def require_hero(ctx: CrawlContext) -> Hero:
    """The actor's, who must be alive and in the party."""
    crawl = require_party(ctx)
    if ctx.player.id not in crawl.party:
        raise Refusal("join-first" if crawl.phase == "gathering" else "not-in-party")
    if not ctx.hero.hp:
        raise Refusal("dead")
    return ctx.hero


def _require_rights(ctx: CrawlContext, command: Command) -> None:
    require_hero(ctx)
    if command.phases and ctx.crawl.phase not in command.phases:
        raise Refusal(f"not-now-{ctx.crawl.phase}")
    if command.who is Who.LEADER:
        steering.require_say(ctx, command)


def _wind_clocks(ctx: CrawlContext) -> None:
    crawl, waits = ctx.crawl, ctx.waits
    crawl.abandoned_at = ctx.now + (waits.gathering if crawl.phase == "gathering" else waits.abandoned)
    if ctx.player.id == crawl.leader:
        crawl.leader_busy_until = ctx.now + waits.leader
    # A round has a time limit only once somebody is kept waiting, so a lone hero may think for hours.
    kept_waiting = crawl.phase == "fight" and ctx.hero.hp and ctx.hero not in clock.awaited(ctx)
    if kept_waiting and crawl.deadline is None:
        crawl.deadline = ctx.now + waits.round
