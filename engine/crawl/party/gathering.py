"""Commands that gather and equip a party, and choose who leads it."""

from collections import Counter

from engine.crawl.command import Command, CrawlContext, Who
from engine.crawl.events import (
    Bought,
    Descended,
    Disbanded,
    DungeonChosen,
    Joined,
    KitChosen,
    LeadTaken,
    Withdrew,
)
from engine.crawl.exploring.dealing import deal
from engine.crawl.party.heroes import stats
from engine.crawl.state import Crawl, Hero
from engine.people import PersonId
from engine.refusal import Refusal


class Join(Command):
    """Joins the party. The first to join starts a gathering, and leads it."""

    who = Who.ANYONE
    dungeon: str | None = None
    """Where a new gathering is bound, if not where the last one went."""

    def check(self, ctx: CrawlContext) -> None:
        crawl = ctx.tavern.crawl
        if crawl is None:
            _require_dungeon(ctx, self.dungeon)
        elif ctx.player.id in crawl.party:
            raise Refusal("already-in-party")
        elif crawl.phase != "gathering":
            raise Refusal("party-gone")
        elif len(crawl.party) == len(ctx.numbers.scales):
            raise Refusal("party-full", most=len(crawl.party))

    def apply(self, ctx: CrawlContext) -> None:
        tavern, player = ctx.tavern, ctx.player
        if tavern.crawl is None:
            last = tavern.records[-1] if tavern.records else None
            usual = last.dungeon if last and last.dungeon in ctx.book.dungeons else ctx.book.first_dungeon
            tavern.host = tavern.host or player.id
            tavern.crawl = Crawl(
                number=last.number + 1 if last else 1,
                dungeon=self.dungeon or usual,
                party=[],
                leader=player.id,
                leader_busy_until=ctx.now,
                abandoned_at=ctx.now,
            )
            ctx.next_turn()
        hero = tavern.heroes.setdefault(player.id, Hero(player=player, picks=ctx.numbers.usual_kit))
        hero.hp = stats(ctx.book, hero).max_hp
        ctx.crawl.party.append(player.id)
        ctx.tell(Joined(hero=player))


class Withdraw(Command):
    def check(self, ctx: CrawlContext) -> None:
        if ctx.crawl.phase != "gathering":
            raise Refusal("party-cannot-split")

    def apply(self, ctx: CrawlContext) -> None:
        crawl, hero = ctx.crawl, ctx.hero
        ctx.tell(Withdrew(hero=hero.player))
        if len(crawl.party) == 1:
            disband(ctx)
            return
        _dismiss(ctx, hero)
        if crawl.leader == hero.id:
            take_lead(ctx, ctx.tavern.party[0])


def disband(ctx: CrawlContext) -> None:
    for hero in ctx.tavern.party:
        _dismiss(ctx, hero)
    ctx.tell(Disbanded(by_clock=ctx.actor is None))
    ctx.next_turn()
    ctx.tavern.crawl = None


def _dismiss(ctx: CrawlContext, hero: Hero) -> None:
    ctx.crawl.party.remove(hero.id)
    if not hero.escapes:
        del ctx.tavern.heroes[hero.id]


class ChooseDungeon(Command):
    who = Who.LEADER
    phases = ("gathering",)
    dungeon: str

    def check(self, ctx: CrawlContext) -> None:
        _require_dungeon(ctx, self.dungeon)

    def apply(self, ctx: CrawlContext) -> None:
        ctx.crawl.dungeon = self.dungeon
        ctx.tell(DungeonChosen(dungeon=self.dungeon))


def _require_dungeon(ctx: CrawlContext, dungeon: str | None) -> None:
    if dungeon is not None and dungeon not in ctx.book.dungeons:
        raise Refusal("no-such-dungeon", text=dungeon)


def _require_kit(ctx: CrawlContext, *items: str) -> None:
    for item in items:
        if item not in ctx.book.kit:
            raise Refusal("not-in-kit", item=item)


class PickKit(Command):
    """Picks starting items. Each new pick pushes out the oldest, so a hero's kit is always full."""

    phases = ("gathering",)
    items: tuple[str, ...]
    instead_of: tuple[str, ...] = ()
    """These are pushed out first."""

    def check(self, ctx: CrawlContext) -> None:
        _require_kit(ctx, *self.items)
        if len(self.items) > len(ctx.hero.picks):
            raise Refusal("too-many-picks", most=len(ctx.hero.picks))
        for item in self.instead_of:
            if item not in ctx.hero.picks:
                raise Refusal("not-carried", item=item)

    def apply(self, ctx: CrawlContext) -> None:
        hero = ctx.hero
        next_out = sorted(hero.picks, key=lambda item: item not in self.instead_of)
        hero.picks = (*next_out, *self.items)[len(self.items) :]
        ctx.tell(KitChosen(hero=hero.player, picks=hero.picks))


class Buy(Command):
    """Buys kit beyond the picks, for gold from earlier crawls. It is the hero's own."""

    phases = ("gathering",)
    item: str

    def check(self, ctx: CrawlContext) -> None:
        _require_kit(ctx, self.item)
        if (price := ctx.book.kit[self.item]) > ctx.hero.bag.gold:
            raise Refusal("too-poor", item=self.item, price=price, gold=ctx.hero.bag.gold)

    def apply(self, ctx: CrawlContext) -> None:
        hero, price = ctx.hero, ctx.book.kit[self.item]
        hero.bag.gold -= price
        hero.bag.things[self.item] += 1
        ctx.tell(Bought(hero=hero.player, item=self.item, price=price))


class Descend(Command):
    """Starts the crawl with the party that has gathered."""

    who = Who.LEADER
    phases = ("gathering",)

    def apply(self, ctx: CrawlContext) -> None:
        for hero in ctx.tavern.party:
            hero.brought, hero.lent = hero.bag.model_copy(deep=True), Counter(hero.picks)
            hero.bag.things += hero.lent
            hero.hp = stats(ctx.book, hero).max_hp
        ctx.crawl.cells, ctx.crawl.risked = deal(ctx), False
        ctx.next_turn()
        ctx.tell(Descended(dungeon=ctx.crawl.dungeon))


class Lead(Command):
    """The leader hands the lead over, or someone takes it from a silent one."""

    who = Who.LEADER
    to: PersonId

    def check(self, ctx: CrawlContext) -> None:
        if ctx.companion(self.to).id == ctx.crawl.leader == ctx.hero.id:
            raise Refusal("already-leading")

    def apply(self, ctx: CrawlContext) -> None:
        if self.to != ctx.crawl.leader:
            take_lead(ctx, ctx.companion(self.to))


def take_lead(ctx: CrawlContext, hero: Hero) -> None:
    ctx.crawl.leader = hero.id
    ctx.crawl.votes.pop(hero.id, None)
    ctx.crawl.leader_busy_until = ctx.now + ctx.waits.leader
    ctx.tell(LeadTaken(hero=hero.player))
