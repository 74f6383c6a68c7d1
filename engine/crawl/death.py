"""Dying, and sharing what the dead leave."""

from collections import Counter

from engine.crawl.events import Claimed, Died, Disputed, Inherited, LeadTaken
from engine.crawl.heroes import contest, hurt
from engine.crawl.loot import hand_out
from engine.crawl.state import Bag, Hero, Sharing
from engine.crawl.table import Command, Table
from engine.refusal import Refusal


def wound(table: Table, wounds: list[tuple[Hero, int]]) -> None:
    """All at once, so that the lead never passes to someone whom the same blow kills."""
    crawl = table.crawl
    for hero, damage in wounds:
        hurt(hero, damage)
        if not hero.hp:
            hero.bag.pour_into(crawl.spoils)
            hero.lent = Counter()
            table.tell(Died(hero=hero.player))
    living = table.tavern.living
    if living and not table.tavern.heroes[crawl.leader].hp:
        heir = min(living, key=lambda hero: hero.asleep)
        crawl.leader = heir.id
        table.tell(LeadTaken(hero=heir.player))


def awaited_heirs(table: Table) -> list[Hero]:
    sharing = table.crawl.sharing
    assert sharing
    return [hero for hero in table.tavern.living if not hero.asleep and hero.id not in sharing.done]


def open_sharing(table: Table) -> None:
    """With one survivor, or nothing but gold, there is nothing to ask."""
    if len(table.tavern.living) > 1 and table.crawl.spoils.things:
        table.crawl.sharing = Sharing()
        table.next_turn(table.waits.sharing)
    else:
        share(table)


def share(table: Table) -> None:
    crawl = table.crawl
    wishes = crawl.sharing.claims if crawl.sharing else {}
    claims = {}
    for item, copies in crawl.spoils.things.items():
        claimants = [hero for hero in table.tavern.living if item in wishes.get(hero.id, ())]
        if len(claimants) > copies:
            order = contest(table, claimants, places=copies)
            table.tell(Disputed(item=item, order=order))
            claimants = [table.tavern.heroes[each.hero.id] for each in order]
        claims[item] = claimants
    table.tell(Inherited(shares=hand_out(table, crawl.spoils, claims)))
    if crawl.sharing:
        table.next_turn()
    crawl.spoils, crawl.sharing = Bag(), None


class Claim(Command):
    """Adds to what the hero asks for. Whoever asks for everything has nothing more to say."""

    phases = ("sharing",)
    items: tuple[str, ...] = ()
    done: bool = False

    def check(self, table: Table) -> None:
        for item in self.items:
            if item not in table.crawl.spoils.things:
                raise Refusal("not-in-spoils", item=item)

    def apply(self, table: Table) -> None:
        sharing, hero = table.crawl.sharing, table.hero
        assert sharing
        claims = sharing.claims[hero.id] = list(
            dict.fromkeys([*sharing.claims.get(hero.id, ()), *self.items])
        )
        done = self.done or len(claims) == len(table.crawl.spoils.things)
        if done and hero.id not in sharing.done:
            sharing.done.append(hero.id)
        table.tell(Claimed(hero=hero.player, items=tuple(claims), done=done))
