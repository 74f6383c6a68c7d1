"""Who moves the party: its leader at once, or a majority of votes. Nothing ever waits for a vote."""

from engine.crawl.command import Command, CrawlContext
from engine.crawl.events import VotesSettled
from engine.crawl.party.gathering import take_lead
from engine.crawl.state import Hero, Vote
from engine.refusal import Refusal


def majority(ctx: CrawlContext) -> int:
    """How many votes move the party. The dead and the sleeping are not counted."""
    return sum(not hero.asleep for hero in ctx.tavern.living) // 2 + 1


def tally(ctx: CrawlContext) -> dict[Vote, list[Hero]]:
    backers: dict[Vote, list[Hero]] = {}
    for hero in ctx.tavern.living:
        if vote := ctx.crawl.votes.get(hero.id):
            backers.setdefault(vote, []).append(hero)
    return backers


def require_say(ctx: CrawlContext, command: Command) -> None:
    """Refuses a follower a leader's command, unless it is a new vote."""
    if _may_lead(ctx):
        return
    crawl, vote = ctx.crawl, command.as_vote()
    if vote is None or vote == crawl.votes.get(ctx.hero.id):
        name, wait = ctx.tavern.heroes[crawl.leader].player.name, crawl.leader_busy_until - ctx.now
        raise Refusal("vote-counted" if vote else "leader-only", name=name, wait=wait)


def steer(ctx: CrawlContext, command: Command) -> None:
    """Carries out a leader's command, or counts it as a vote and carries it out once it has a majority."""
    hero, vote, leads = ctx.hero, command.as_vote(), _may_lead(ctx)
    if leads and ctx.crawl.leader != hero.id:
        take_lead(ctx, hero)
    if vote and not leads:
        ctx.crawl.votes[hero.id] = vote
    if vote and ctx.crawl.votes:
        backers = tuple(each.player for each in tally(ctx).get(vote, ()))
        if not leads and len(backers) < majority(ctx):
            return
        ctx.tell(VotesSettled(leader=hero.player if leads else None, backers=backers))
    command.apply(ctx)


def _may_lead(ctx: CrawlContext) -> bool:
    leader = ctx.tavern.heroes[ctx.crawl.leader]
    return ctx.hero is leader or leader.asleep or ctx.crawl.leader_busy_until <= ctx.now
