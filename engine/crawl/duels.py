"""Two heroes settle it between them, by turns, while the rest wait."""

from engine.crawl.death import wound
from engine.crawl.events import (
    Challenged,
    Declined,
    DuelBegan,
    DuelCalledOff,
    Reeled,
    Struck,
)
from engine.crawl.heroes import breaks_away, contest, damage, stats, throw
from engine.crawl.state import Duel, Hero
from engine.crawl.table import Command, Table
from engine.refusal import Refusal


def duel_of(table: Table) -> Duel:
    assert table.crawl.duel, "only in a duel"
    return table.crawl.duel


def duellists(table: Table) -> tuple[Hero, Hero]:
    """The one whose turn it is comes first."""
    duel = duel_of(table)
    return table.tavern.heroes[duel.turn], table.tavern.heroes[duel.other]


def require_turn(table: Table) -> None:
    mover, other = duellists(table)
    if table.hero is other:
        raise Refusal("rivals-turn", name=mover.player.name)
    if table.hero is not mover:
        raise Refusal("not-now-duel")


def pass_turn(table: Table) -> None:
    duel = duel_of(table)
    if duel.stunned[duel.other]:
        duel.stunned[duel.other] -= 1
        table.tell(Reeled(who=duellists(table)[1].player))
    else:
        duel.turn, duel.other = duel.other, duel.turn
    table.next_turn(table.waits.duel)


def strike(table: Table) -> None:
    hero, rival = duellists(table)
    own, against = throw(table, hero, "strike"), throw(table, rival, "dodge")
    full = damage(table.book, stats(table.book, hero).attack, stats(table.book, rival).defence)
    dealt = full if own.total >= against.total else 0
    table.tell(Struck(hero=hero.player, target=rival.player, throw=own, against=against, damage=dealt))
    harm(table, dealt)


def harm(table: Table, amount: int) -> None:
    rival = duellists(table)[1]
    wound(table, [(rival, amount)])
    if not rival.hp:
        _end(table)


def back_out(table: Table) -> None:
    """The party cannot split, so fleeing a duel only ends it."""
    hero, _ = duellists(table)
    if breaks_away(table, hero, card=None):
        _end(table)
    else:
        pass_turn(table)


def move_for_sleeper(table: Table) -> None:
    """Going silent is no way out of a lost duel, but two sleepers are parted."""
    if all(hero.asleep for hero in duellists(table)):
        table.tell(DuelCalledOff())
        _end(table)
        return
    strike(table)
    if table.crawl.duel:
        pass_turn(table)


def _end(table: Table) -> None:
    for hero in duellists(table):
        hero.attack_boost = hero.defence_boost = 0
    table.crawl.duel = None
    table.next_turn()


class Challenge(Command):
    """Calling out one's own challenger accepts. A challenge lapses when the party moves."""

    phases = ("exploring",)
    rival: int

    def check(self, table: Table) -> None:
        if table.companion(self.rival) is table.hero:
            raise Refusal("not-yourself")

    def apply(self, table: Table) -> None:
        crawl, hero, rival = table.crawl, table.hero, table.companion(self.rival)
        if crawl.challenges.get(rival.id) != hero.id:
            crawl.challenges[hero.id] = rival.id
            table.tell(Challenged(hero=hero.player, rival=rival.player))
            return
        first, second = order = contest(table, [rival, hero])
        crawl.duel, crawl.challenges = Duel(turn=first.hero.id, other=second.hero.id), {}
        table.next_turn(table.waits.duel)
        table.tell(DuelBegan(order=order))


class Decline(Command):
    """Refuses every challenge to the hero, and takes back their own."""

    phases = ("exploring",)

    def check(self, table: Table) -> None:
        if not any(table.hero.id in pair for pair in table.crawl.challenges.items()):
            raise Refusal("no-challenge")

    def apply(self, table: Table) -> None:
        crawl = table.crawl
        crawl.challenges = dict(pair for pair in crawl.challenges.items() if table.hero.id not in pair)
        table.tell(Declined(hero=table.hero.player))
