"""Getting a party together, and who leads it."""

from collections import Counter

from engine.crawl.dealing import deal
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
from engine.crawl.heroes import stats
from engine.crawl.state import Crawl, Hero
from engine.crawl.table import Command, Table, Who
from engine.refusal import Refusal


class Join(Command):
    """The first to join starts a gathering, and leads it."""

    who = Who.ANYONE
    dungeon: str | None = None
    """Where a new gathering is bound, if not where the last one went."""

    def check(self, table: Table) -> None:
        crawl = table.tavern.crawl
        if crawl is None:
            _require_dungeon(table, self.dungeon)
        elif table.player.id in crawl.party:
            raise Refusal("already-in-party")
        elif crawl.phase != "gathering":
            raise Refusal("party-gone")
        elif len(crawl.party) == len(table.numbers.scales):
            raise Refusal("party-full", most=len(crawl.party))

    def apply(self, table: Table) -> None:
        tavern, player = table.tavern, table.player
        if tavern.crawl is None:
            last = tavern.records[-1] if tavern.records else None
            tavern.crawl = Crawl(
                number=last.number + 1 if last else 1,
                dungeon=self.dungeon or (last.dungeon if last else next(iter(table.book.dungeons))),
                party=[],
                leader=player.id,
                leader_busy_until=table.now,
                abandoned_at=table.now,
            )
            table.next_turn()
        hero = tavern.heroes.setdefault(player.id, Hero(player=player, picks=table.numbers.usual_kit))
        hero.hp = stats(table.book, hero).max_hp
        table.crawl.party.append(player.id)
        table.tell(Joined(hero=player))


class Withdraw(Command):
    def check(self, table: Table) -> None:
        if table.crawl.phase != "gathering":
            raise Refusal("party-cannot-split")

    def apply(self, table: Table) -> None:
        crawl, hero = table.crawl, table.hero
        table.tell(Withdrew(hero=hero.player))
        if len(crawl.party) == 1:
            disband(table)
            return
        _dismiss(table, hero)
        if crawl.leader == hero.id:
            take_lead(table, table.tavern.party[0])


def disband(table: Table) -> None:
    for hero in table.tavern.party:
        _dismiss(table, hero)
    table.tell(Disbanded(by_clock=table.actor is None))
    table.next_turn()
    table.tavern.crawl = None


def _dismiss(table: Table, hero: Hero) -> None:
    table.crawl.party.remove(hero.id)
    if not hero.escapes:
        del table.tavern.heroes[hero.id]


class ChooseDungeon(Command):
    who = Who.LEADER
    phases = ("gathering",)
    dungeon: str

    def check(self, table: Table) -> None:
        _require_dungeon(table, self.dungeon)

    def apply(self, table: Table) -> None:
        table.crawl.dungeon = self.dungeon
        table.tell(DungeonChosen(dungeon=self.dungeon))


def _require_dungeon(table: Table, dungeon: str | None) -> None:
    if dungeon is not None and dungeon not in table.book.dungeons:
        raise Refusal("no-such-dungeon", text=dungeon)


def _require_kit(table: Table, *items: str) -> None:
    for item in items:
        if item not in table.book.kit:
            raise Refusal("not-in-kit", item=item)


class PickKit(Command):
    """Each new pick pushes out the oldest, so a hero's kit is always full."""

    phases = ("gathering",)
    items: tuple[str, ...]
    instead_of: tuple[str, ...] = ()
    """These are pushed out first."""

    def check(self, table: Table) -> None:
        _require_kit(table, *self.items)
        if len(self.items) > len(table.hero.picks):
            raise Refusal("too-many-picks", most=len(table.hero.picks))
        for item in self.instead_of:
            if item not in table.hero.picks:
                raise Refusal("not-carried", item=item)

    def apply(self, table: Table) -> None:
        hero = table.hero
        next_out = sorted(hero.picks, key=lambda item: item not in self.instead_of)
        hero.picks = (*next_out, *self.items)[len(self.items) :]
        table.tell(KitChosen(hero=hero.player, picks=hero.picks))


class Buy(Command):
    """Kit beyond the picks, for gold from earlier crawls. It is the hero's own."""

    phases = ("gathering",)
    item: str

    def check(self, table: Table) -> None:
        _require_kit(table, self.item)
        if (price := table.book.kit[self.item]) > table.hero.bag.gold:
            raise Refusal("too-poor", item=self.item, price=price, gold=table.hero.bag.gold)

    def apply(self, table: Table) -> None:
        hero, price = table.hero, table.book.kit[self.item]
        hero.bag.gold -= price
        hero.bag.things[self.item] += 1
        table.tell(Bought(hero=hero.player, item=self.item, price=price))


class Descend(Command):
    who = Who.LEADER
    phases = ("gathering",)

    def apply(self, table: Table) -> None:
        for hero in table.tavern.party:
            hero.brought, hero.lent = hero.bag.model_copy(deep=True), Counter(hero.picks)
            hero.bag.things += hero.lent
            hero.hp = stats(table.book, hero).max_hp
        table.crawl.cells = deal(table)
        table.next_turn()
        table.tell(Descended(dungeon=table.crawl.dungeon))


class Lead(Command):
    """The leader hands the lead over, or someone takes it from a silent one."""

    who = Who.LEADER
    to: int

    def check(self, table: Table) -> None:
        if table.companion(self.to).id == table.crawl.leader == table.hero.id:
            raise Refusal("already-leading")

    def apply(self, table: Table) -> None:
        if self.to != table.crawl.leader:
            take_lead(table, table.companion(self.to))


def take_lead(table: Table, hero: Hero) -> None:
    table.crawl.leader = hero.id
    table.crawl.leader_busy_until = table.now + table.waits.leader
    table.tell(LeadTaken(hero=hero.player))
