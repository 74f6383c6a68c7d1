"""Rules for a hero's death, and for sharing out the items that the dead leave."""

from collections import Counter

from engine.crawl.command import Command, CrawlContext
from engine.crawl.events import Claimed, Died, Disputed, Inherited, LeadTaken
from engine.crawl.party.heroes import contest, hurt
from engine.crawl.party.loot import hand_out
from engine.crawl.state import Bag, Hero, Sharing
from engine.refusal import Refusal


def wound(ctx: CrawlContext, wounds: list[tuple[Hero, int]]) -> None:
    """Wounds heroes all at once, so that the lead never passes to someone whom the same blow kills."""
    crawl = ctx.crawl
    for hero, damage in wounds:
        hurt(hero, damage)
        if not hero.hp:
            hero.bag.pour_into(crawl.spoils)
            crawl.lent, hero.lent = crawl.lent + hero.lent, Counter()
            ctx.tell(Died(hero=hero.player))
    living = ctx.tavern.living
    if living and not ctx.tavern.heroes[crawl.leader].hp:
        heir = min(living, key=lambda hero: hero.asleep)
        crawl.leader = heir.id
        ctx.tell(LeadTaken(hero=heir.player))


def awaited_heirs(ctx: CrawlContext) -> list[Hero]:
    sharing = ctx.crawl.sharing
    assert sharing
    return [hero for hero in ctx.tavern.living if not hero.asleep and hero.id not in sharing.done]


def open_sharing(ctx: CrawlContext) -> None:
    """Asks how to share the spoils. With one survivor, or nothing but gold, it shares them unasked."""
    if len(ctx.tavern.living) > 1 and ctx.crawl.spoils.things:
        ctx.crawl.sharing = Sharing()
        ctx.next_turn(ctx.waits.sharing)
    else:
        share(ctx)


def share(ctx: CrawlContext) -> None:
    crawl = ctx.crawl
    wishes = crawl.sharing.claims if crawl.sharing else {}
    claims = {}
    for item, copies in crawl.spoils.things.items():
        claimants = [hero for hero in ctx.tavern.living if item in wishes.get(hero.id, ())]
        if len(claimants) > copies:
            order = contest(ctx, claimants, places=copies)
            ctx.tell(Disputed(item=item, order=order))
            claimants = [ctx.tavern.heroes[each.hero.id] for each in order]
        claims[item] = claimants
    ctx.tell(Inherited(shares=hand_out(ctx, crawl.spoils, crawl.lent, claims)))
    if crawl.sharing:
        ctx.next_turn()
    crawl.spoils, crawl.lent, crawl.sharing = Bag(), Counter(), None


class Claim(Command):
    """Claims items that the dead have left, beside the hero's earlier claims.

    Whoever asks for everything has nothing more to say.
    """

    phases = ("sharing",)
    items: tuple[str, ...] = ()
    done: bool = False

    def check(self, ctx: CrawlContext) -> None:
        for item in self.items:
            if item not in ctx.crawl.spoils.things:
                raise Refusal("not-in-spoils", item=item)

    def apply(self, ctx: CrawlContext) -> None:
        sharing, hero = ctx.crawl.sharing, ctx.hero
        assert sharing
        claims = sharing.claims[hero.id] = list(
            dict.fromkeys([*sharing.claims.get(hero.id, ()), *self.items])
        )
        done = self.done or len(claims) == len(ctx.crawl.spoils.things)
        if done and hero.id not in sharing.done:
            sharing.done.append(hero.id)
        ctx.tell(Claimed(hero=hero.player, items=tuple(claims), done=done))
