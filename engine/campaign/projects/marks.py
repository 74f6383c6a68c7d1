"""Events that the master or a task marks, such as a desecration."""

from hashlib import blake2s

from engine.campaign.army import pool
from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.projects import outside_battle
from engine.campaign.projects.news import Worked
from engine.naming import Word
from engine.refusal import Refusal

DESECRATION = "desecration"


class Marked(Event):
    cue: str
    object: str
    news: tuple[Worked, ...]
    pool: pool.Pool


class Mark(Command):
    """Marks an event that effects may be waiting for."""

    role = Role.MASTER
    cue: Word = DESECRATION
    object: str = ""
    """What it happened to. That can be so only once."""

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        require_short(ctx.rules.projects.longest_text, self.object)
        if is_marked(ctx, self.cue, self.object):
            raise Refusal("already-marked", object=self.object)
        news = mark(ctx, self.cue, self.object)
        balances = pool.balances(ctx.campaign, ctx.numbers)
        ctx.tell(Marked(cue=self.cue, object=self.object, news=tuple(news), pool=balances))


def is_marked(ctx: CommandContext, cue: str, object: str) -> bool:
    return _digest(cue, object) in ctx.campaign.projects.marked


def mark(ctx: CommandContext, cue: str, object: str = "") -> list[Worked]:
    """Does nothing for an object that is already marked."""
    projects = ctx.campaign.projects
    if is_marked(ctx, cue, object):
        return []
    if object.strip():
        projects.marked = [*projects.marked, _digest(cue, object)][-ctx.rules.projects.remembered :]
    projects.marks += 1
    return outside_battle.fire(ctx, "event", projects.marks, cue=cue)


def _digest(cue: str, object: str) -> str:
    words = " ".join([cue, *object.casefold().replace("ё", "е").split()])
    return blake2s(words.encode(errors="replace"), digest_size=6).hexdigest()
