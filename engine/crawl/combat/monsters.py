"""A monster's side of a fight, and its pursuit of those who flee."""

from engine.crawl.book import Crawlbook
from engine.crawl.cards import Monster
from engine.crawl.command import CrawlContext
from engine.crawl.events import (
    CaughtUp,
    FightBegan,
    Mauled,
    Mended,
    PursuerTrapped,
    Reeled,
    ShakenOff,
    Slain,
    SteppedIn,
    Throw,
    Wound,
)
from engine.crawl.exploring.routes import armed_trap, standing_obstacle
from engine.crawl.party import loot
from engine.crawl.party.death import wound
from engine.crawl.party.heroes import damage, stats, throw
from engine.crawl.state import EXIT, Beast, Fight, Hero, Stance


def blow(book: Crawlbook, beast: Beast, hero: Hero) -> int:
    """What the hero loses if it lands."""
    pierces = book.card(beast.card, Monster).pierces
    return damage(book, beast.attack, 0 if pierces else stats(book, hero).defence)


def begin_fight(ctx: CrawlContext, foe: int) -> None:
    crawl = ctx.crawl
    crawl.foe, crawl.fight, crawl.facing, crawl.challenges = foe, Fight(), None, {}
    crawl.beast.aware = True
    ctx.next_turn()
    ctx.tell(FightBegan(card=crawl.beast.card))


def end_fight(ctx: CrawlContext) -> None:
    """Ends a fight for good. One that turns into a chase is not over."""
    crawl = ctx.crawl
    crawl.foe = crawl.fight = None
    for hero in ctx.tavern.party:
        hero.attack_boost = hero.defence_boost = 0
    # The leader is at the table anyway, and should see the next monster before fighting it.
    ctx.tavern.heroes[crawl.leader].auto = None
    ctx.next_turn()


def harm(ctx: CrawlContext, amount: int) -> None:
    crawl, beast = ctx.crawl, ctx.crawl.beast
    beast.hp = max(0, beast.hp - amount)
    if not beast.hp:
        crawl.beasts = {id: other for id, other in crawl.beasts.items() if other.hp}
        crawl.slain.append(beast.card)
        ctx.tell(Slain(card=beast.card))
        end_fight(ctx)
        loot.find(ctx, ctx.book.card(beast.card, Monster).loot)


def answer(ctx: CrawlContext, hero: Hero) -> None:
    """The monster's turn after a hero's. One that sweeps answers them all together, as the round ends."""
    if not ctx.book.card(ctx.crawl.beast.card, Monster).sweeps:
        _strike(ctx, [hero])


def end_round(ctx: CrawlContext) -> None:
    """Heroes who have lost their action to a failed flight are answered all the same."""
    crawl = ctx.crawl
    fight = crawl.fight
    assert fight
    monster = ctx.book.card(crawl.beast.card, Monster)
    for hero in ctx.tavern.living:
        if hero.hp and hero.id not in fight.acted:
            answer(ctx, hero)
    if monster.sweeps:
        _strike(ctx, ctx.tavern.living)
    _mend(ctx, monster.regenerates)
    crawl.fight = Fight(round=fight.round + 1, distracted=fight.distracted, guards=fight.guards)
    ctx.next_turn()


def _strike(ctx: CrawlContext, heroes: list[Hero]) -> None:
    """One blow. Of several heroes, one at random throws the die for all."""
    beast = ctx.crawl.beast
    if beast.stunned:
        beast.stunned -= 1
        ctx.tell(Reeled(who=beast.card))
        return
    ctx.crawl.risked = True
    targets = [_target(ctx, hero) for hero in heroes]
    thrower, _ = ctx.dice.pick(targets)
    own, against = Throw(face=ctx.roll()), throw(ctx, thrower, "dodge")
    margin = own.total - against.total
    hit = [hero for hero, stance in targets if lands(ctx.book, margin, stance)]
    # A guard can take both their own share of a sweep and their ward's.
    blows = [
        (hero, hit.count(hero) * blow(ctx.book, beast, hero)) for hero in ctx.tavern.living if hero in hit
    ]
    wounds = tuple(Wound(hero=hero.player, damage=amount, undodged=margin < 0) for hero, amount in blows)
    parried = {hero.id: hero.player for hero, _ in targets if margin >= 0 and hero not in hit}
    ctx.tell(
        Mauled(
            card=beast.card,
            hero=thrower.player,
            throw=own,
            against=against,
            wounds=wounds,
            parried=tuple(parried.values()),
        )
    )
    wound(ctx, blows)
    if blows:
        _mend(ctx, ctx.book.card(beast.card, Monster).drains)


def lands(book: Crawlbook, margin: int, stance: Stance) -> bool:
    """Whether a monster's blow lands, when its die beats the hero's by this margin."""
    return stance == "exposed" or margin >= (book.numbers.wary_bonus if stance == "wary" else 0)


def guard_of(ctx: CrawlContext, hero: Hero) -> Hero | None:
    guards = ctx.crawl.fight.guards if ctx.crawl.fight else {}
    return next((each for each in ctx.tavern.living if each.id == guards.get(hero.id)), None)


def _target(ctx: CrawlContext, hero: Hero) -> tuple[Hero, Stance]:
    """Who faces the blow meant for this hero, and how. Not even a guard can dodge the answer to a smash."""
    fight = ctx.crawl.fight
    assert fight
    stance = fight.stances.get(hero.id, "plain")
    if (guard := guard_of(ctx, hero)) is None:
        return hero, stance
    del fight.guards[hero.id]
    ctx.tell(SteppedIn(hero=guard.player, ward=hero.player))
    return guard, "exposed" if stance == "exposed" else "wary"


def _mend(ctx: CrawlContext, amount: int) -> None:
    beast = ctx.crawl.beast
    if ctx.tavern.living and (regained := min(amount, beast.max_hp - beast.hp)):
        beast.hp += regained
        ctx.tell(Mended(card=beast.card, hp=regained))


def follow(ctx: CrawlContext, behind: int) -> None:
    """The pursuer takes the cell that the party has just left, and gives up if it can go no farther."""
    crawl = ctx.crawl
    _pursue_to(ctx, behind)
    if crawl.foe is None:
        return
    if crawl.at == EXIT or standing_obstacle(ctx.book, crawl, crawl.at):
        ctx.tell(ShakenOff(card=crawl.beast.card, at="exit" if crawl.at == EXIT else "obstacle"))
        end_fight(ctx)
    elif crawl.beasts_at(crawl.at, aware=True):
        catch_up(ctx)


def catch_up(ctx: CrawlContext) -> None:
    crawl = ctx.crawl
    # The way back now leads to where the monster came from, so another flight heads for the exit.
    crawl.came_from = None
    _pursue_to(ctx, crawl.at)
    if crawl.foe is not None:
        ctx.tell(CaughtUp(card=crawl.beast.card))
        crawl.fight, crawl.facing = Fight(), None
        ctx.next_turn()


def _pursue_to(ctx: CrawlContext, cell: int) -> None:
    beast = ctx.crawl.beast
    if beast.at == cell:
        return
    beast.at = cell
    if trap := armed_trap(ctx.book, ctx.crawl, cell):
        roll = ctx.roll()
        saved = roll >= (trap.save or ctx.numbers.save)
        ctx.tell(PursuerTrapped(card=beast.card, trap=ctx.crawl.cells[cell].card, roll=roll, saved=saved))
        if not saved:
            beast.attack = max(0, beast.attack - trap.weakens)
            harm(ctx, trap.damage)
