"""Rules for duels, in which two heroes fight by turns while the rest wait."""

from engine.crawl.command import Command, CrawlContext
from engine.crawl.events import Challenged, Declined, DuelBegan, DuelCalledOff, Reeled, Struck
from engine.crawl.party.death import wound
from engine.crawl.party.heroes import breaks_away, contest, damage, stats, throw
from engine.crawl.state import Duel, Hero
from engine.people import PersonId
from engine.refusal import Refusal


def duel_of(ctx: CrawlContext) -> Duel:
    assert ctx.crawl.duel, "only in a duel"
    return ctx.crawl.duel


def duellists(ctx: CrawlContext) -> tuple[Hero, Hero]:
    """The one whose turn it is comes first."""
    duel = duel_of(ctx)
    return ctx.tavern.heroes[duel.turn], ctx.tavern.heroes[duel.other]


def require_turn(ctx: CrawlContext) -> None:
    mover, other = duellists(ctx)
    if ctx.hero is other:
        raise Refusal("rivals-turn", name=mover.player.name)
    if ctx.hero is not mover:
        raise Refusal("not-now-duel")


def pass_turn(ctx: CrawlContext) -> None:
    duel = duel_of(ctx)
    if duel.stunned[duel.other]:
        duel.stunned[duel.other] -= 1
        ctx.tell(Reeled(who=duellists(ctx)[1].player))
    else:
        duel.turn, duel.other = duel.other, duel.turn
    ctx.next_turn(ctx.waits.duel)


def strike(ctx: CrawlContext) -> None:
    hero, rival = duellists(ctx)
    own, against = throw(ctx, hero, "strike"), throw(ctx, rival, "dodge")
    dealt = blow_at(ctx, rival) if own.total >= against.total else 0
    ctx.tell(Struck(hero=hero.player, target=rival.player, throw=own, against=against, damage=dealt))
    harm(ctx, dealt)


def harm(ctx: CrawlContext, amount: int) -> None:
    rival = duellists(ctx)[1]
    wound(ctx, [(rival, amount)])
    if not rival.hp:
        _end(ctx)


def back_out(ctx: CrawlContext) -> None:
    """The party cannot split, so fleeing a duel only ends it."""
    hero, _ = duellists(ctx)
    if breaks_away(ctx, hero, card=None):
        _end(ctx)
    else:
        pass_turn(ctx)


def blow_at(ctx: CrawlContext, hero: Hero) -> int:
    """The damage that a duellist takes from their rival's hit."""
    rival = next(each for each in duellists(ctx) if each is not hero)
    return damage(ctx.book, stats(ctx.book, rival).attack, stats(ctx.book, hero).defence)


def move_unasked(ctx: CrawlContext) -> None:
    """Going silent is no way out of a lost duel, but two sleepers are parted."""
    if all(hero.asleep for hero in duellists(ctx)):
        ctx.tell(DuelCalledOff())
        _end(ctx)
        return
    strike(ctx)
    if ctx.crawl.duel:
        pass_turn(ctx)


def _end(ctx: CrawlContext) -> None:
    for hero in duellists(ctx):
        hero.attack_boost = hero.defence_boost = 0
        hero.auto = None
    ctx.crawl.duel = None
    ctx.next_turn()


class Challenge(Command):
    """Challenges a hero to a duel.

    Challenging one's own challenger accepts. A challenge lapses when the party moves.
    """

    phases = ("exploring",)
    rival: PersonId

    def check(self, ctx: CrawlContext) -> None:
        if ctx.companion(self.rival) is ctx.hero:
            raise Refusal("not-yourself")

    def apply(self, ctx: CrawlContext) -> None:
        crawl, hero, rival = ctx.crawl, ctx.hero, ctx.companion(self.rival)
        if crawl.challenges.get(rival.id) != hero.id:
            crawl.challenges[hero.id] = rival.id
            ctx.tell(Challenged(hero=hero.player, rival=rival.player))
            return
        first, second = order = contest(ctx, [rival, hero])
        crawl.duel, crawl.challenges = Duel(turn=first.hero.id, other=second.hero.id), {}
        hero.auto = rival.auto = None  # it was set against monsters
        ctx.next_turn(ctx.waits.duel)
        ctx.tell(DuelBegan(order=order))


class Decline(Command):
    """Refuses every challenge to the hero, and takes back their own."""

    phases = ("exploring",)

    def check(self, ctx: CrawlContext) -> None:
        if not any(ctx.hero.id in pair for pair in ctx.crawl.challenges.items()):
            raise Refusal("no-challenge")

    def apply(self, ctx: CrawlContext) -> None:
        crawl = ctx.crawl
        crawl.challenges = dict(pair for pair in crawl.challenges.items() if ctx.hero.id not in pair)
        ctx.tell(Declined(hero=ctx.hero.player))
