"""Rules for fleeing from a fight. Either the whole party flees, or nobody does."""

from engine.crawl import ending
from engine.crawl.combat import duels, monsters
from engine.crawl.combat.fighting import acts_unasked, fight_of, require_action
from engine.crawl.command import Command, CrawlContext
from engine.crawl.events import FlightRefused, FlightUrged
from engine.crawl.exploring.routes import routes
from engine.crawl.exploring.walking import rush
from engine.crawl.party.heroes import breaks_away
from engine.crawl.state import EXIT, Hero
from engine.refusal import Refusal


def awaited_voters(ctx: CrawlContext) -> list[Hero]:
    """The heroes whose vote on fleeing is still awaited.

    Those who have left their fighting to the referee have left this to it too, and silence consents.
    """
    voted = fight_of(ctx).fleeing
    return [hero for hero in ctx.tavern.living if hero.id not in voted and not acts_unasked(ctx, hero)]


def way_back(ctx: CrawlContext) -> int | None:
    """Where a flight leads. From the entrance it leads out."""
    crawl = ctx.crawl
    if crawl.at == EXIT:
        return None
    return routes(ctx.book, crawl)[EXIT][0] if crawl.came_from is None else crawl.came_from


def try_flight(ctx: CrawlContext, hero: Hero) -> None:
    """One roll for the whole party. A failure spends what is left of its round."""
    if not breaks_away(ctx, hero, ctx.crawl.beast.card):
        monsters.end_round(ctx)
    elif (cell := way_back(ctx)) is None:
        ending.finish(ctx)
    else:
        ctx.crawl.fight = None
        rush(ctx, cell)


class Flee(Command):
    """Calls for flight, or agrees to it."""

    phases = ("fight", "vote", "duel")

    def check(self, ctx: CrawlContext) -> None:
        if ctx.crawl.phase != "vote":
            require_action(ctx)
        if fight := ctx.crawl.fight:
            if fight.flight_refused:
                raise Refusal("flight-refused")
            if ctx.hero.id in fight.fleeing:
                raise Refusal("already-voted", names=[hero.player.name for hero in awaited_voters(ctx)])

    def apply(self, ctx: CrawlContext) -> None:
        if ctx.crawl.duel:
            duels.back_out(ctx)
            return
        fight = fight_of(ctx)
        if not fight.fleeing:
            ctx.crawl.deadline = ctx.now + ctx.waits.vote
        fight.fleeing.append(ctx.hero.id)
        if awaited_voters(ctx):
            ctx.tell(FlightUrged(hero=ctx.hero.player))


class Stand(Command):
    """Votes against flight, and one such vote is enough. Whoever called for flight keeps their action."""

    phases = ("vote",)

    def apply(self, ctx: CrawlContext) -> None:
        fight = fight_of(ctx)
        fight.fleeing, fight.flight_refused = [], True
        ctx.crawl.deadline = ctx.now + ctx.waits.round if fight.acted else None
        ctx.tell(FlightRefused(hero=ctx.hero.player))
