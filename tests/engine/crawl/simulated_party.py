"""A simulated party. It knows only what its players would: the face-up cards and its own numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from engine.crawl import clock
from engine.crawl.cards import Monster, Treasure
from engine.crawl.combat.fighting import Engage, in_peril
from engine.crawl.combat.fleeing import Flee
from engine.crawl.combat.monsters import blow
from engine.crawl.command import CrawlContext
from engine.crawl.ending import Leave
from engine.crawl.execute import allows, execute
from engine.crawl.exploring.routes import routes, within
from engine.crawl.exploring.walking import Cross, Go, tools_for
from engine.crawl.items import Potion, Scroll, Torch
from engine.crawl.party.death import Claim
from engine.crawl.party.gathering import Descend, Join
from engine.crawl.party.heroes import carried, damage, stats
from engine.crawl.party.using import Use
from engine.crawl.state import EXIT, Tavern
from engine.dice import Dice
from engine.people import Player
from tests.engine.crawl.simulated_fights import attack, choose_well

NOW = datetime(2027, 1, 1, tzinfo=UTC)
WORTH_A_TORCH = 5


@dataclass(frozen=True)
class Temper:
    turns_back_at: float
    """The share of the party's full HP, its potions counted in, at or below which it heads for the exit."""
    flees_at: int
    """It flees once half of the party is within this many blows of death."""
    move: Callable = attack
    """What a hero does who neither flees nor uses an item."""


CAREFUL = Temper(turns_back_at=0.5, flees_at=1)
CUNNING = Temper(turns_back_at=0.5, flees_at=1, move=choose_well)
TIMID = Temper(turns_back_at=0.8, flees_at=2)
RECKLESS = Temper(turns_back_at=0, flees_at=0)


def play(book, size, seed, dungeon="cellars", temper=CAREFUL, loot=()):
    """Plays one crawl, and returns the event that ends it. Each hero brings this `loot` from earlier ones."""
    tavern = Tavern()

    def ctx(player=None):
        return CrawlContext(tavern, book, Dice(seed), NOW, player)

    for id in range(size):
        execute(ctx(Player(id=id, name=f"hero {id}")), Join(dungeon=dungeon))
        tavern.heroes[id].bag.things.update(loot)
    execute(ctx(tavern.party[0].player), Descend())
    party = _Party(temper)
    while tavern.crawl:
        context = ctx(clock.awaited(ctx())[0].player)
        execute(context, party.choose(context))
    return context.events[-1]


class _Party:
    def __init__(self, temper):
        self.temper = temper
        self.homeward = False

    def choose(self, ctx):
        match ctx.crawl.phase:
            case "fight":
                return self._fight(ctx)
            case "vote":
                return Flee()
            case "sharing":
                return Claim(done=True)
            case "chase":
                self.homeward = True
                return self._walk(ctx, EXIT)
        return _first_aid(ctx) or self._explore(ctx)

    def _fight(self, ctx):
        hero, beast, living = ctx.hero, ctx.crawl.beast, ctx.tavern.living
        for id, potion in carried(ctx.book, hero, Potion).items():
            needed = in_peril(ctx, hero) if potion.heals else beast.hp > 6 * len(living)
            if needed and allows(ctx, Use(item=id)):
                return Use(item=id)
        defence = ctx.book.card(beast.card, Monster).defence
        waiting = clock.awaited(ctx)
        within_reach = sum(damage(ctx.book, stats(ctx.book, each).attack, defence) for each in waiting)
        frail = [each for each in living if each.hp <= self.temper.flees_at * blow(ctx.book, beast, each)]
        losing = 2 * len(frail) >= len(living)
        if beast.hp > within_reach:
            for id, scroll in carried(ctx.book, hero, Scroll).items():
                if scroll.damage or (losing and allows(ctx, Use(item=id))):
                    return Use(item=id)
            if losing:
                return Flee()
        return self.temper.move(ctx)

    def _explore(self, ctx):
        book, crawl, party = ctx.book, ctx.crawl, ctx.tavern.party
        cures = sum(
            potion.heals * hero.bag.things[id]
            for hero in party
            for id, potion in carried(book, hero, Potion).items()
        )
        health = (sum(hero.hp for hero in party) + cures) / sum(stats(book, hero).max_hp for hero in party)
        done = book.dungeons[crawl.dungeon].guardian in crawl.slain
        goal = None if self.homeward or done or health <= self.temper.turns_back_at else _next_goal(ctx)
        if goal is None:
            self.homeward = True
            return Leave() if crawl.at == EXIT else self._walk(ctx, EXIT)
        return _torch(ctx) or (Engage() if goal == crawl.at else self._walk(ctx, goal))

    def _walk(self, ctx, goal):
        crawl = ctx.crawl
        if routes(ctx.book, crawl)[goal][0] == crawl.facing:
            return Cross(tool=next(iter(tools_for(ctx, crawl.facing)), None))
        return Go(to=goal)


def _next_goal(ctx):
    """The nearest treasure or face-down card, by the safest way. Failing those, the guardian."""
    book, crawl = ctx.book, ctx.crawl
    ways = routes(book, crawl)
    for number in ways:
        cell = crawl.cells[number]
        if not cell.face_up or (isinstance(book.cards[cell.card], Treasure) and not cell.spent):
            return number
    guardian = book.dungeons[crawl.dungeon].guardian
    lairs = (beast.at for beast in crawl.beasts.values() if beast.card == guardian)
    return next((lair for lair in lairs if lair in ways), None)


def _first_aid(ctx):
    """Potions are drunk as soon as none would be wasted. It takes the owner's seat at the table."""
    patient = min(ctx.tavern.living, key=lambda hero: hero.hp)
    for owner in ctx.tavern.living:
        for id, potion in carried(ctx.book, owner, Potion).items():
            if 0 < potion.heals <= stats(ctx.book, patient).max_hp - patient.hp:
                ctx.actor = owner.player
                return Use(item=id, on=patient.id)
    return None


def _torch(ctx):
    for owner in ctx.tavern.living:
        for id, torch in carried(ctx.book, owner, Torch).items():
            dark = [cell for cell in within(ctx.crawl, torch.reach) if not ctx.crawl.cells[cell].face_up]
            if len(dark) >= WORTH_A_TORCH:
                ctx.actor = owner.player
                return Use(item=id)
    return None
