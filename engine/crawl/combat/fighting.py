"""The heroes' side of a fight: each acts once, in any order, and the monster answers each."""

from engine.crawl.cards import Monster
from engine.crawl.combat import duels, monsters
from engine.crawl.command import Command, CrawlContext, Who
from engine.crawl.events import AutoSet, Drank, Struck, Throw
from engine.crawl.items import Potion
from engine.crawl.party.heroes import carried, damage, heal, is_hurt, part_with, stats, throw
from engine.crawl.state import Fight, Hero, Vote
from engine.refusal import Refusal


def fight_of(ctx: CrawlContext) -> Fight:
    assert ctx.crawl.fight, "only in a fight"
    return ctx.crawl.fight


def require_action(ctx: CrawlContext) -> None:
    """Refuses a hero who may not act now, in a fight or a duel."""
    if ctx.crawl.duel:
        duels.require_turn(ctx)
    elif ctx.crawl.fight and ctx.hero.id in ctx.crawl.fight.acted:
        raise Refusal("already-acted", names=[hero.player.name for hero in awaited_fighters(ctx)])


def spend_action(ctx: CrawlContext, hero: Hero) -> None:
    if ctx.crawl.duel:
        duels.pass_turn(ctx)
    elif ctx.crawl.fight:
        ctx.crawl.fight.acted.append(hero.id)
        monsters.answer(ctx, hero)


def in_peril(ctx: CrawlContext, hero: Hero) -> bool:
    if ctx.crawl.duel:
        return hero in duels.duellists(ctx) and hero.hp <= duels.blow_at(ctx, hero)
    return hero.hp <= monsters.blow(ctx.book, ctx.crawl.beast, hero)


def acts_unasked(ctx: CrawlContext, hero: Hero) -> bool:
    return hero.asleep or (hero.auto is not None and _is_above(ctx, hero, hero.auto))


def _is_above(ctx: CrawlContext, hero: Hero, floor: int) -> bool:
    """Automatic attacks also stop a blow short of death, unless the hero has asked to fight to it."""
    return floor == 0 or (hero.hp > floor and not in_peril(ctx, hero))


def awaited_fighters(ctx: CrawlContext) -> list[Hero]:
    acted = fight_of(ctx).acted
    return [hero for hero in ctx.tavern.living if hero.id not in acted and not acts_unasked(ctx, hero)]


def finish_round(ctx: CrawlContext) -> None:
    """Acts for the heroes who have yet to act in this round.

    Those who act unasked go last, so that the others can heal them or call for flight first.
    """
    fight = fight_of(ctx)
    for hero in ctx.tavern.living:
        if ctx.crawl.fight and hero.hp and hero.id not in fight.acted:
            cures = {id: potion for id, potion in carried(ctx.book, hero, Potion).items() if potion.heals}
            if hero.asleep and cures and in_peril(ctx, hero) and is_hurt(ctx.book, hero):
                drink(ctx, hero, hero, *min(cures.items(), key=lambda pair: pair[1].heals))
            else:
                strike(ctx, hero)
            spend_action(ctx, hero)
    if ctx.crawl.fight:
        monsters.end_round(ctx)


def drink(ctx: CrawlContext, owner: Hero, drinker: Hero, id: str, potion: Potion) -> None:
    part_with(owner, id)
    drinker.attack_boost += potion.attack
    drinker.defence_boost += potion.defence
    healed = heal(ctx.book, drinker, potion.heals)
    ctx.tell(Drank(hero=drinker.player, owner=owner.player, item=id, healed=healed))


def blow_of(ctx: CrawlContext, hero: Hero, *, smash: bool = False) -> int:
    """What the monster loses if it lands."""
    defence = ctx.book.card(ctx.crawl.beast.card, Monster).defence
    return damage(ctx.book, stats(ctx.book, hero).attack, defence) + smash * ctx.numbers.smash_damage


def strike(ctx: CrawlContext, hero: Hero, *, smash: bool = False) -> None:
    fight, card = fight_of(ctx), ctx.crawl.beast.card
    own = throw(ctx, hero, "strike", aid=fight.distracted * ctx.numbers.distraction_bonus)
    against, fight.distracted = Throw(face=ctx.roll()), False
    dealt = blow_of(ctx, hero, smash=smash) if own.total >= against.total else 0
    ctx.tell(Struck(hero=hero.player, target=card, throw=own, against=against, damage=dealt, smash=smash))
    monsters.harm(ctx, dealt)


class Strike(Command):
    """Attacks, as the hero's action."""

    phases = ("fight", "duel")

    def check(self, ctx: CrawlContext) -> None:
        require_action(ctx)

    def apply(self, ctx: CrawlContext) -> None:
        if ctx.crawl.duel:
            duels.strike(ctx)
        else:
            strike(ctx, ctx.hero)
        spend_action(ctx, ctx.hero)


class Engage(Command):
    """Starts a fight with a pursuer, or with a monster that has not noticed the party."""

    who = Who.LEADER
    phases = ("exploring", "chase")

    def as_vote(self) -> Vote:
        return Vote(kind="engage")

    def check(self, ctx: CrawlContext) -> None:
        crawl = ctx.crawl
        if crawl.phase != "chase" and not crawl.beasts_at(crawl.at, aware=False):
            raise Refusal("nobody-to-fight")

    def apply(self, ctx: CrawlContext) -> None:
        crawl = ctx.crawl
        if crawl.phase == "chase":
            monsters.catch_up(ctx)
        else:
            monsters.begin_fight(ctx, crawl.beasts_at(crawl.at, aware=False)[0])


class SetAuto(Command):
    floor: int | None
    """None to be asked every round again."""

    def check(self, ctx: CrawlContext) -> None:
        if self.floor is None:
            return
        most = stats(ctx.book, ctx.hero).max_hp - 1
        if not 0 <= self.floor <= most:
            raise Refusal("bad-floor", most=most)
        is_fighting = ctx.crawl.fight or (ctx.crawl.duel and ctx.hero in duels.duellists(ctx))
        if is_fighting and not _is_above(ctx, ctx.hero, self.floor):
            raise Refusal("too-hurt-for-auto", hp=ctx.hero.hp)

    def apply(self, ctx: CrawlContext) -> None:
        ctx.hero.auto = self.floor
        ctx.tell(AutoSet(hero=ctx.hero.player, floor=self.floor))
