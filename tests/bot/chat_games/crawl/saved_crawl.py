"""Helpers that read a chat's saved crawl document, and rig its deck."""

from contextlib import contextmanager

from bot.runtime.games.crawls import KIND, read_tavern
from tests.engine.crawl.driver import lay_out


def tavern(table):
    with table.database.transaction() as transaction:
        (game,) = transaction.games.all(KIND)
        return read_tavern(game)


@contextmanager
def rigged(table):
    with table.database.transaction() as transaction:
        (game,) = transaction.games.all(KIND)
        state = read_tavern(game)
        yield state
        game.document = state.model_dump_json()


def set_out(table, plan, *names):
    """The first of them leads. Returns the board."""
    table("\n".join(f"{name}: /поход" for name in names) + f"\n{names[0]}: /идти")
    with rigged(table) as state:
        state.crawl.cells = lay_out(plan)
    return table(f"{names[0]}: /карта")
