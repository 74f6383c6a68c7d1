"""A crawl's timers: whom the party is waiting for, and what happens when the time runs out."""

from datetime import datetime, timedelta

from engine.crawl import ending
from engine.crawl.combat import duels, fighting, fleeing, monsters
from engine.crawl.command import Command, CrawlContext, Who
from engine.crawl.events import Abandoned, Called, Dozed, PaceSet
from engine.crawl.exploring.routes import routes
from engine.crawl.exploring.walking import rush
from engine.crawl.party import death
from engine.crawl.party.gathering import disband
from engine.crawl.state import EXIT, Hero, Pace


def awaited(ctx: CrawlContext) -> list[Hero]:
    match ctx.crawl.phase:
        case "fight":
            return fighting.awaited_fighters(ctx)
        case "vote":
            return fleeing.awaited_voters(ctx)
        case "sharing":
            return death.awaited_heirs(ctx)
        case "duel":
            return [hero for hero in duels.duellists(ctx)[:1] if not fighting.acts_unasked(ctx, hero)]
        case _:
            return [ctx.tavern.heroes[ctx.crawl.leader]]


def carry_on(ctx: CrawlContext, *, alone: bool = False) -> None:
    """Plays whatever needs nobody's word. A party left `alone` needs none until it is out, or dead."""
    while ctx.tavern.crawl and _advance(ctx, alone):
        pass


def _advance(ctx: CrawlContext, alone: bool) -> bool:
    crawl, living = ctx.crawl, ctx.tavern.living
    match crawl.phase:
        case _ if not living:
            ending.finish(ctx)
        case "exploring" if foes := crawl.beasts_at(crawl.at, aware=True):
            monsters.begin_fight(ctx, foes[0])
        case "exploring" if crawl.spoils:
            death.open_sharing(ctx)
        case "exploring" | "chase" if alone:
            _head_home(ctx)
        case _ if awaited(ctx):
            return False
        case "vote":
            fleeing.try_flight(ctx, ctx.tavern.heroes[fighting.fight_of(ctx).fleeing[0]])
        case "sharing":
            death.share(ctx)
        case "duel":
            duels.move_unasked(ctx)
        case "fight" if alone and fleeing.way_back(ctx) == _step_home(ctx):
            fleeing.try_flight(ctx, living[0])
        case "fight" if not alone and all(hero.asleep for hero in living):
            # Sleepers fight on only so that nobody awake is kept waiting.
            for hero in living:
                hero.asleep = False
        case _:
            fighting.finish_round(ctx)
    return True


def _step_home(ctx: CrawlContext) -> int | None:
    return next(iter(routes(ctx.book, ctx.crawl)[EXIT]), None)


def _head_home(ctx: CrawlContext) -> None:
    crawl, cell = ctx.crawl, _step_home(ctx)
    if cell is None:
        ending.finish(ctx)
    elif crawl.phase == "chase" and cell == crawl.beast.at:
        monsters.catch_up(ctx)
    else:
        rush(ctx, cell)


class SetPace(Command):
    """Sets the crawl's pace, which any hero may do at any time.

    The waits under way start again at their new length.
    """

    pace: Pace

    def apply(self, ctx: CrawlContext) -> None:
        crawl = ctx.crawl
        ctx.tavern.pace = self.pace
        if crawl.deadline:
            crawl.deadline = ctx.now + _wait(ctx)
        if crawl.leader_busy_until > ctx.now:
            crawl.leader_busy_until = ctx.now + ctx.waits.leader
        ctx.tell(PaceSet(hero=ctx.hero.player, pace=self.pace))


def _wait(ctx: CrawlContext) -> timedelta:
    """The whole length of the wait that the deadline ends."""
    wait: timedelta = getattr(ctx.waits, "round" if ctx.crawl.phase == "fight" else ctx.crawl.phase)
    return wait


class ShiftTimers(Command):
    """Moves the timers past an outage or along with a jump of the clock, so that the time left is kept."""

    who = Who.ANYONE
    by: timedelta

    def apply(self, ctx: CrawlContext) -> None:
        if crawl := ctx.tavern.crawl:
            crawl.leader_busy_until = min(crawl.leader_busy_until + self.by, ctx.now + ctx.waits.leader)
            crawl.abandoned_at += self.by
            if crawl.deadline:
                crawl.deadline = min(crawl.deadline + self.by, ctx.now + _wait(ctx))


class Tick(Command):
    """The scheduler's timer command. It does nothing unless something is due."""

    who = Who.ANYONE
    read_to: datetime | None = None
    """How far the chat's messenger has been read, if not up to now. No later timer is due."""

    def apply(self, ctx: CrawlContext) -> None:
        wake_at, due = ctx.tavern.wake_at, self.read_to or ctx.now
        if wake_at is None or due < wake_at:
            return
        crawl = ctx.crawl
        if crawl.call_at and crawl.deadline and due < crawl.deadline:
            crawl.call_at = None
            ctx.tell(Called(heroes=tuple(hero.player for hero in awaited(ctx))))
        elif crawl.phase == "gathering":
            disband(ctx)
        elif crawl.deadline is None:
            ctx.tell(Abandoned())
            for hero in ctx.tavern.living:
                hero.asleep = True
            carry_on(ctx, alone=True)
        elif crawl.phase == "chase":
            monsters.catch_up(ctx)
        elif crawl.phase == "sharing":
            death.share(ctx)
        else:
            crawl.deadline, silent = None, awaited(ctx)
            for hero in silent:
                hero.asleep = True
            ctx.tell(Dozed(heroes=tuple(hero.player for hero in silent)))
