"""Flight: everyone or nobody."""

from engine.crawl import beasts, duels, ending
from engine.crawl.events import FlightRefused, FlightUrged
from engine.crawl.fighting import acts_unasked, fight_of, require_action
from engine.crawl.heroes import breaks_away
from engine.crawl.routes import routes
from engine.crawl.state import EXIT, Hero
from engine.crawl.table import Command, Table
from engine.crawl.walking import rush
from engine.refusal import Refusal


def awaited_voters(table: Table) -> list[Hero]:
    """Those who have left their fighting to the referee have left this to it too, and silence consents."""
    voted = fight_of(table).fleeing
    return [hero for hero in table.tavern.living if hero.id not in voted and not acts_unasked(table, hero)]


def way_back(table: Table) -> int | None:
    """Where a flight leads. From the entrance it leads out."""
    crawl = table.crawl
    if crawl.at == EXIT:
        return None
    return routes(table.book, crawl)[EXIT][0] if crawl.came_from is None else crawl.came_from


def try_flight(table: Table, hero: Hero) -> None:
    """One roll for the whole party. A failure spends what is left of its round."""
    if not breaks_away(table, hero, table.crawl.beast.card):
        beasts.answer(table)
    elif (cell := way_back(table)) is None:
        ending.finish(table)
    else:
        table.crawl.fight = None
        rush(table, cell)


class Flee(Command):
    """Calls for flight, or agrees to it."""

    phases = ("fight", "vote", "duel")

    def check(self, table: Table) -> None:
        if table.crawl.phase != "vote":
            require_action(table)
        if fight := table.crawl.fight:
            if fight.flight_refused:
                raise Refusal("flight-refused")
            if table.hero.id in fight.fleeing:
                raise Refusal("already-voted", names=[hero.player.name for hero in awaited_voters(table)])

    def apply(self, table: Table) -> None:
        if table.crawl.duel:
            duels.back_out(table)
            return
        fight = fight_of(table)
        if not fight.fleeing:
            table.crawl.deadline = table.now + table.waits.vote
        fight.fleeing.append(table.hero.id)
        if awaited_voters(table):
            table.tell(FlightUrged(hero=table.hero.player))


class Stand(Command):
    """One voice against is enough. Whoever called for flight keeps their action."""

    phases = ("vote",)

    def apply(self, table: Table) -> None:
        fight = fight_of(table)
        fight.fleeing, fight.flight_refused = [], True
        table.crawl.deadline = table.now + table.waits.round if fight.acted else None
        table.tell(FlightRefused(hero=table.hero.player))
