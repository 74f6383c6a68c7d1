"""What a hero may do in place of a plain blow. The game has no such moves: they are ours."""

from abc import abstractmethod
from typing import ClassVar

from engine.crawl.combat.fighting import fight_of, require_action, spend_action, strike
from engine.crawl.combat.monsters import guard_of
from engine.crawl.command import Command, CrawlContext
from engine.crawl.events import Covered, Distracted
from engine.crawl.state import Hero, Stance
from engine.people import PersonId
from engine.refusal import Refusal


class Trick(Command):
    """Base class of the tricks. Each takes the hero's action, and sets how they meet the answer."""

    phases = ("fight", "duel")
    stance: ClassVar[Stance]

    def check(self, ctx: CrawlContext) -> None:
        if ctx.crawl.duel:
            raise Refusal("no-tricks-in-a-duel")
        require_action(ctx)

    def apply(self, ctx: CrawlContext) -> None:
        fight_of(ctx).stances[ctx.hero.id] = self.stance
        self.perform(ctx)
        spend_action(ctx, ctx.hero)

    @abstractmethod
    def perform(self, ctx: CrawlContext) -> None: ...


class Smash(Trick):
    """A harder blow, whose answer cannot miss."""

    stance = "exposed"

    def perform(self, ctx: CrawlContext) -> None:
        strike(ctx, ctx.hero, smash=True)


class Distract(Trick):
    """No blow, but the next one, whoever strikes it, is easier to land."""

    stance = "wary"

    def perform(self, ctx: CrawlContext) -> None:
        fight_of(ctx).distracted = True
        ctx.tell(Distracted(hero=ctx.hero.player))


class Cover(Trick):
    """No blow, but the hero faces the next one that is meant for a companion."""

    stance = "wary"
    ward: PersonId | None = None
    """If not the one with the fewest hit points."""

    def check(self, ctx: CrawlContext) -> None:
        super().check(ctx)
        ward = self.whom(ctx)
        if ward is ctx.hero:
            raise Refusal("not-yourself")
        if guard := guard_of(ctx, ward):
            raise Refusal("already-covered", name=guard.player.name)

    def perform(self, ctx: CrawlContext) -> None:
        ward = self.whom(ctx)
        fight_of(ctx).guards[ward.id] = ctx.hero.id
        ctx.tell(Covered(hero=ctx.hero.player, ward=ward.player))

    def whom(self, ctx: CrawlContext) -> Hero:
        if self.ward is not None:
            return ctx.companion(self.ward)
        bare = [hero for hero in ctx.tavern.living if hero is not ctx.hero and not guard_of(ctx, hero)]
        if not bare:
            raise Refusal("nobody-to-cover")
        return min(bare, key=lambda hero: hero.hp)
