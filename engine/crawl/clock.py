"""Who the party is waiting for, and what happens when it stops waiting."""

from engine.crawl import beasts, death, duels, ending, fighting, fleeing
from engine.crawl.events import Abandoned, Called, Dozed, PaceSet
from engine.crawl.gathering import disband
from engine.crawl.routes import routes
from engine.crawl.state import EXIT, Hero, Pace
from engine.crawl.table import Command, Table, Who
from engine.crawl.walking import rush


def awaited(table: Table) -> list[Hero]:
    match table.crawl.phase:
        case "fight":
            return fighting.awaited_fighters(table)
        case "vote":
            return fleeing.awaited_voters(table)
        case "sharing":
            return death.awaited_heirs(table)
        case "duel":
            return [hero for hero in duels.duellists(table)[:1] if not hero.asleep]
        case _:
            return [table.tavern.heroes[table.crawl.leader]]


def carry_on(table: Table, *, alone: bool = False) -> None:
    """Plays whatever needs nobody's word. A party left `alone` needs none until it is out, or dead."""
    while table.tavern.crawl and _advance(table, alone):
        pass


def _advance(table: Table, alone: bool) -> bool:
    crawl, living = table.crawl, table.tavern.living
    match crawl.phase:
        case _ if not living:
            ending.finish(table)
        case "exploring" if foes := crawl.beasts_at(crawl.at, aware=True):
            beasts.begin_fight(table, foes[0])
        case "exploring" if crawl.spoils:
            death.open_sharing(table)
        case "exploring" | "chase" if alone:
            _head_home(table)
        case _ if awaited(table):
            return False
        case "vote":
            fleeing.try_flight(table, table.tavern.heroes[fighting.fight_of(table).fleeing[0]])
        case "sharing":
            death.share(table)
        case "duel":
            duels.move_for_sleeper(table)
        case "fight" if alone and fleeing.way_back(table) == _step_home(table):
            fleeing.try_flight(table, living[0])
        case "fight" if not alone and all(hero.asleep for hero in living):
            # Sleepers fight on only so that nobody awake is kept waiting.
            for hero in living:
                hero.asleep = False
        case _:
            fighting.finish_round(table)
    return True


def _step_home(table: Table) -> int | None:
    return next(iter(routes(table.book, table.crawl)[EXIT]), None)


def _head_home(table: Table) -> None:
    crawl, cell = table.crawl, _step_home(table)
    if cell is None:
        ending.finish(table)
    elif crawl.phase == "chase" and cell == crawl.beast.at:
        beasts.catch_up(table)
    else:
        rush(table, cell)


class SetPace(Command):
    """Any hero's to choose, at any time. The waits under way start again at their new length."""

    pace: Pace

    def apply(self, table: Table) -> None:
        crawl = table.crawl
        table.tavern.pace = self.pace
        if crawl.deadline:
            crawl.deadline = table.now + getattr(
                table.waits, "round" if crawl.phase == "fight" else crawl.phase
            )
        if crawl.leader_busy_until > table.now:
            crawl.leader_busy_until = table.now + table.waits.leader
        table.tell(PaceSet(hero=table.hero.player, pace=self.pace))


class Tick(Command):
    """The clock's visit. It does nothing unless something is due."""

    who = Who.ANYONE

    def apply(self, table: Table) -> None:
        wake_at = table.tavern.wake_at
        if wake_at is None or table.now < wake_at:
            return
        crawl = table.crawl
        if crawl.call_at and crawl.deadline and table.now < crawl.deadline:
            crawl.call_at = None
            table.tell(Called(heroes=tuple(hero.player for hero in awaited(table))))
        elif crawl.phase == "gathering":
            disband(table)
        elif crawl.deadline is None:
            table.tell(Abandoned())
            for hero in table.tavern.living:
                hero.asleep = True
            carry_on(table, alone=True)
        elif crawl.phase == "chase":
            beasts.catch_up(table)
        elif crawl.phase == "sharing":
            death.share(table)
        else:
            crawl.deadline, silent = None, awaited(table)
            for hero in silent:
                hero.asleep = True
            table.tell(Dozed(heroes=tuple(hero.player for hero in silent)))
