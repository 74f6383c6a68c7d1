"""The answer to /rolls: a battle's transcript, which a worker process writes."""

from bot.chat.message import File, Job, Line, Message, folded, message, title
from bot.views import battle
from bot.views.context import ViewContext
from bot.views.war.odds import rulebook_from
from bot.views.war.reports import lords_names
from content.texts import voice
from engine.battle.log import Entry
from engine.battle.outcome import Post
from engine.campaign.state import Engagement
from engine.campaign.war.battles import BattleFought
from engine.data import Value
from engine.motivation import Seat

_LONGEST_INLINE = 3500


class RollsJob(Value):
    """The data of a transcript's job: a finished battle as the journal has it, or a paused one."""

    language: str
    rules: str
    turn: int
    number: int
    players: dict[Seat, str]
    fought: str | None = None
    """A `BattleFought`, left as JSON, since reading it is half the work."""
    paused: Engagement | None = None


def rolls_view(ctx: ViewContext, turn: int, number: int, source: str | Engagement) -> Message:
    job = RollsJob(
        language=ctx.say.language,
        rules=ctx.rules.model_dump_json(exclude={"season", "missions", "examples"}, exclude_defaults=True),
        turn=turn,
        number=number,
        players=ctx.campaign.names(Seat),
        fought=source if isinstance(source, str) else None,
        paused=source if isinstance(source, Engagement) else None,
    )
    return message(Line(text=ctx.say("rolls-failed"), job=Job(kind="rolls", data=job.model_dump_json())))


def write_rolls(data: str) -> Message:
    job = RollsJob.model_validate_json(data)
    say, (posts, log, players, names) = voice(job.language), _battle(job)
    ctx = battle.BattleContext(say, rulebook_from(job.rules), lords_names(say, players), names)
    lines = [line.text for line in battle.rolls(ctx, posts, log)]
    is_cut = any(entry.kind == "abridged" for entry in log)
    heading = title(say("rolls-abridged-title" if is_cut else "rolls-title", turn=job.turn))
    if sum(map(len, lines)) + len(lines) <= _LONGEST_INLINE:
        return message(heading, *map(folded, lines))
    name, pointer = f"rolls-{job.turn}-{job.number}.txt", say("rolls-in-file")
    file = File(name=name, text="\n".join(lines), pointer=pointer, apology=say("file-lost"))
    return message(heading, pointer, say("rolls-abridged") if is_cut else None, file=file)


def _battle(job: RollsJob) -> tuple[tuple[Post, ...], list[Entry], dict[Seat, str], dict[str, str]]:
    if job.paused:
        return job.paused.snapshot.fighters, job.paused.log, job.players, job.paused.snapshot.muster.names()
    fought = BattleFought.model_validate_json(job.fought or "")
    return fought.outcome.opening, fought.log, fought.players or job.players, fought.names
