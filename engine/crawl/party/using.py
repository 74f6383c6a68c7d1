"""Commands that use potions, scrolls and torches, and give items to another hero."""

from engine.crawl.combat import duels, monsters
from engine.crawl.combat.fighting import drink, require_action, spend_action
from engine.crawl.command import Command, CrawlContext
from engine.crawl.events import Cast, Gave, Glimpsed, Lit
from engine.crawl.exploring.dealing import turn_up
from engine.crawl.exploring.routes import within
from engine.crawl.items import Potion, Scroll, Torch
from engine.crawl.party.heroes import heal, is_hurt, part_with, stats
from engine.crawl.state import Hero
from engine.people import PersonId
from engine.refusal import Refusal


def _require_carried(ctx: CrawlContext, item: str) -> None:
    if not ctx.hero.bag.things[item]:
        raise Refusal("not-carried", item=item)


class Use(Command):
    """Uses an item. In a fight it takes the hero's action, and in a chase it is a stop."""

    phases = ("exploring", "fight", "chase", "duel")
    item: str
    on: PersonId | None = None
    """A companion who is to drink the potion."""

    def check(self, ctx: CrawlContext) -> None:
        _require_carried(ctx, self.item)
        require_action(ctx)
        item = ctx.book.items[self.item]
        if self.on is not None and not isinstance(item, Potion):
            raise Refusal("takes-no-target", item=self.item)
        match item:
            case Potion():
                drinker = self._drinker(ctx)
                if not (item.attack or item.defence or is_hurt(ctx.book, drinker)):
                    raise Refusal("not-hurt", name=drinker.player.name)
            case Scroll():
                _check_scroll(ctx, item)
            case Torch():
                if ctx.crawl.phase != "exploring":
                    raise Refusal(f"not-now-{ctx.crawl.phase}")
                if not _in_the_dark(ctx, item):
                    raise Refusal("nothing-to-light")
            case _:
                raise Refusal("works-by-itself" if item.kind == "gear" else "no-obstacle", item=self.item)

    def apply(self, ctx: CrawlContext) -> None:
        hero = ctx.hero
        match ctx.book.items[self.item]:
            case Potion() as potion:
                drink(ctx, hero, self._drinker(ctx), self.item, potion)
            case Scroll() as scroll:
                _cast(ctx, self.item, scroll)
            case Torch() as torch:
                _light(ctx, self.item, torch)
        spend_action(ctx, hero)
        if ctx.crawl.phase == "chase":
            monsters.catch_up(ctx)

    def _drinker(self, ctx: CrawlContext) -> Hero:
        return ctx.hero if self.on is None else ctx.companion(self.on)


def _check_scroll(ctx: CrawlContext, scroll: Scroll) -> None:
    if scroll.hostile and ctx.crawl.phase not in ("fight", "duel"):
        raise Refusal("spell-needs-a-foe")
    if scroll.lulls and ctx.crawl.duel:
        raise Refusal("spell-needs-a-monster")
    if not scroll.hostile and not any(is_hurt(ctx.book, hero) for hero in ctx.tavern.living):
        raise Refusal("nobody-hurt")


def _cast(ctx: CrawlContext, id: str, scroll: Scroll) -> None:
    crawl = ctx.crawl
    part_with(ctx.hero, id)
    ctx.tell(Cast(hero=ctx.hero.player, item=id))
    for hero in ctx.tavern.living:
        heal(ctx.book, hero, scroll.heals)
    if crawl.duel:
        crawl.duel.stunned[crawl.duel.other] += scroll.stuns
        duels.harm(ctx, scroll.damage)
    elif crawl.fight:
        crawl.beast.stunned += scroll.stuns
        monsters.harm(ctx, scroll.damage)
        if scroll.lulls and crawl.fight:
            crawl.beast.aware = False
            monsters.end_fight(ctx)


def _in_the_dark(ctx: CrawlContext, torch: Torch) -> list[int]:
    return [cell for cell in within(ctx.crawl, torch.reach) if not ctx.crawl.cells[cell].face_up]


def _light(ctx: CrawlContext, id: str, torch: Torch) -> None:
    crawl, shown = ctx.crawl, _in_the_dark(ctx, torch)
    part_with(ctx.hero, id)
    ctx.next_turn()
    ctx.tell(Lit(hero=ctx.hero.player, item=id, cells=tuple(shown)))
    for cell in shown:
        turn_up(ctx, cell)
        crawl.cells[cell].lit = True
        if beast := crawl.beasts.get(cell):
            roll = ctx.roll()
            beast.aware = roll <= torch.noticed_on
            if beast.aware:
                beast.at = crawl.at
            ctx.tell(Glimpsed(card=beast.card, roll=roll, noticed=beast.aware))


class Give(Command):
    """Gives an item to another hero."""

    phases = ("exploring",)
    item: str
    to: PersonId

    def check(self, ctx: CrawlContext) -> None:
        _require_carried(ctx, self.item)
        if ctx.companion(self.to) is ctx.hero:
            raise Refusal("not-yourself")

    def apply(self, ctx: CrawlContext) -> None:
        giver, taker = ctx.hero, ctx.companion(self.to)
        if giver.lent[self.item]:
            taker.lent[self.item] += 1
        part_with(giver, self.item)
        taker.bag.things[self.item] += 1
        giver.hp = min(giver.hp, stats(ctx.book, giver).max_hp)
        ctx.tell(Gave(hero=giver.player, to=taker.player, item=self.item))
