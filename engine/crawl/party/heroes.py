"""A hero's stats, which follow from what they carry, and their dice rolls."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from engine.crawl.book import Crawlbook
from engine.crawl.command import CrawlContext
from engine.crawl.events import Contest, FlightTried, Throw
from engine.crawl.items import Gear, Roll
from engine.crawl.state import Hero

T = TypeVar("T")


class Stats(NamedTuple):
    max_hp: int
    attack: int
    defence: int


def carried(book: Crawlbook, hero: Hero, kind: type[T]) -> dict[str, T]:
    return {id: item for id in hero.bag.things if isinstance(item := book.items[id], kind)}


def worn(book: Crawlbook, hero: Hero) -> dict[str, Gear]:
    """The best gear in each slot, and every different charm."""
    by_merit = sorted(carried(book, hero, Gear).items(), key=lambda pair: pair[1].merit)
    return dict({gear.slot or id: (id, gear) for id, gear in by_merit}.values())


def stats(book: Crawlbook, hero: Hero) -> Stats:
    base, gear = book.numbers, worn(book, hero).values()
    return Stats(
        base.hp + sum(each.hp for each in gear),
        max(0, base.attack + hero.attack_boost + sum(each.attack for each in gear)),
        base.defence + hero.defence_boost + sum(each.defence for each in gear),
    )


def damage(book: Crawlbook, attack: int, defence: int) -> int:
    return max(book.numbers.least_damage, attack - defence)


def is_hurt(book: Crawlbook, hero: Hero) -> bool:
    return hero.hp < stats(book, hero).max_hp


def heal(book: Crawlbook, hero: Hero, amount: int) -> int:
    healed = min(amount, stats(book, hero).max_hp - hero.hp)
    hero.hp += healed
    return healed


def hurt(hero: Hero, amount: int) -> None:
    hero.hp = max(0, hero.hp - amount)


def part_with(hero: Hero, item: str) -> None:
    """Kit goes before the hero's own, since it would have to be handed back anyway."""
    hero.bag.things -= Counter([item])
    hero.lent -= Counter([item])


def luck(book: Crawlbook, hero: Hero, purpose: Roll) -> tuple[int, bool]:
    """What the hero's gear adds to such a roll, and whether it rerolls a 1."""
    gear = worn(book, hero).values()
    bonus = min(book.numbers.most_luck, sum(each.luck.get(purpose, 0) for each in gear))
    return bonus, any(purpose in each.rerolls for each in gear)


def throw(ctx: CrawlContext, hero: Hero, purpose: Roll, aid: int = 0) -> Throw:
    face, (bonus, rerolls) = ctx.roll(), luck(ctx.book, hero, purpose)
    rerolled = face == 1 and rerolls
    return Throw(face=ctx.roll() if rerolled else face, bonus=bonus + aid, rerolled=rerolled)


def breaks_away(ctx: CrawlContext, hero: Hero, card: str | None) -> bool:
    """One try at flight from that monster, or with no card from a duel."""
    own, against = throw(ctx, hero, "flee"), Throw(face=ctx.roll())
    escaped = own.total >= against.total
    ctx.tell(FlightTried(card=card, hero=hero.player, throw=own, against=against, escaped=escaped))
    return escaped


def contest(ctx: CrawlContext, heroes: Sequence[Hero], places: int = 1) -> tuple[Contest, ...]:
    """Highest die first. Those who tie for the last of the `places` throw again."""
    rolls = {hero.id: [ctx.roll()] for hero in heroes}
    while True:
        order = sorted(heroes, key=lambda hero: rolls[hero.id], reverse=True)
        last_in, first_out = (rolls[hero.id] for hero in order[places - 1 : places + 1])
        if last_in != first_out:
            return tuple(Contest(hero=hero.player, rolls=tuple(rolls[hero.id])) for hero in order)
        for hero in [hero for hero in heroes if rolls[hero.id] == last_in]:
            rolls[hero.id].append(ctx.roll())
