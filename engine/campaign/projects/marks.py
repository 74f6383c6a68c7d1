"""Events that the master or a task marks, such as a desecration."""

from hashlib import blake2s

from engine.campaign import pool
from engine.campaign.projects import camp
from engine.campaign.projects.news import Worked
from engine.campaign.table import Command, Event, Role, Table, require_short
from engine.naming import Word
from engine.refusal import Refusal

DESECRATION = "desecration"


class Marked(Event):
    cue: str
    object: str
    news: tuple[Worked, ...]
    pool: pool.Pool


class Mark(Command):
    """Something has happened that effects may be waiting for."""

    role = Role.MASTER
    cue: Word = DESECRATION
    object: str = ""
    """What it happened to. That can be so only once."""

    def apply(self, table: Table) -> None:
        table.require_begun()
        require_short(table.rules.projects.longest_text, self.object)
        if is_marked(table, self.cue, self.object):
            raise Refusal("already-marked", object=self.object)
        news = mark(table, self.cue, self.object)
        balances = pool.balances(table.campaign, table.numbers)
        table.tell(Marked(cue=self.cue, object=self.object, news=tuple(news), pool=balances))


def is_marked(table: Table, cue: str, object: str) -> bool:
    return _digest(cue, object) in table.campaign.projects.marked


def mark(table: Table, cue: str, object: str = "") -> list[Worked]:
    """Does nothing for an object that is already marked."""
    projects = table.campaign.projects
    if is_marked(table, cue, object):
        return []
    if object.strip():
        projects.marked = [*projects.marked, _digest(cue, object)][-table.rules.projects.remembered :]
    projects.marks += 1
    return camp.sound(table, "event", projects.marks, cue=cue)


def _digest(cue: str, object: str) -> str:
    words = " ".join([cue, *object.casefold().replace("ё", "е").split()])
    return blake2s(words.encode(errors="replace"), digest_size=6).hexdigest()
