"""HTML for one chapter of the chronicle: what was said and done, the battles, and the summary."""

from collections.abc import Iterable
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from bot.views import battle
from bot.views.chronicle.chapters import Chapter, Episode
from bot.views.chronicle.markup import Html, Part, joined, tag
from bot.views.chronicle.replay import replay_html
from bot.views.context import ViewContext
from bot.views.lords.names import naming_line
from bot.views.lords.rights import takeover_line
from bot.views.master.edits import edit_line
from bot.views.master.sheet.changes import difference
from bot.views.projects.news import news_lines
from bot.views.story.checks import result_line
from bot.views.tasks.rewards import spoils_lines
from bot.views.turn.season import omen
from bot.views.turn.summary import story_lines
from bot.views.turn.summary_lines import tell
from bot.views.war.reports import battle_context, occasion
from engine.campaign.army.pool import Granted
from engine.campaign.command import Event
from engine.campaign.lords.names import NameGiven
from engine.campaign.lords.roles import DeputySet, HandedOver
from engine.campaign.lords.seats import Ended, Joined, Left
from engine.campaign.lords.takeover import TakenOver
from engine.campaign.master.edits import EditMade
from engine.campaign.master.sheet.applying import SheetApplied
from engine.campaign.projects.crafts.rites import Performed
from engine.campaign.projects.lifecycle import RULING, EffectChanged
from engine.campaign.projects.marks import Marked
from engine.campaign.projects.outside_battle import EffectsWorked
from engine.campaign.projects.using import CultNamed
from engine.campaign.state.summary import Edited, Rewarded
from engine.campaign.story.checks import CheckRolled
from engine.campaign.story.narration import Narrated
from engine.campaign.tasks.ventures import Remarked, RewardGiven
from engine.campaign.turn.posts import PostKept
from engine.campaign.war.records import BattleRecorded


def chapter_html(ctx: ViewContext, chapter: Chapter) -> Html:
    say, turn = ctx.say, chapter.turn
    heading = say("chronicle-turn", turn=turn) if turn else say("chronicle-setup")
    epigraph = None if chapter.opening else omen(ctx, turn)
    going_on = turn and turn == ctx.campaign.turn and ctx.campaign.live
    return tag(
        "section.chapter",
        tag("h2", heading, " ", tag("small", dated(ctx, chapter.day))),
        tag("p.epigraph", epigraph) if epigraph else None,
        _narration(chapter.opening) if chapter.opening else None,
        *(_passage(ctx, chapter, each) for each in chapter.passages),
        *(
            _battle(ctx, chapter, each)
            for each in chapter.battles
            if all(each is not it for it in chapter.passages)
        ),
        _summary(ctx, chapter),
        tag("p.epigraph", say("chronicle-going-on")) if going_on else None,
        id=f"turn-{turn}",
    )


def dated(ctx: ViewContext, moment: datetime) -> str:
    """The date, always with its year, since the page is kept."""
    day = moment.astimezone(ZoneInfo(ctx.campaign.settings.zone))
    return f"{ctx.say('date', day=day.day, month=day.month)} {day.year}"


def paragraphs(lines: Iterable[str | None]) -> Html:
    return joined(*(tag("p", line) for line in lines if line))


def _narration(text: str) -> Html:
    return tag("div.tale", paragraphs(text.split("\n")))


def _stanzas(lines: Iterable[str | None]) -> list[Html]:
    """Groups lines into blocks. A blank line starts a new one."""
    runs = groupby((line for line in lines if line is not None), key=bool)
    return [tag("div.stanza", paragraphs(run)) for written, run in runs if written]


def _passage(ctx: ViewContext, chapter: Chapter, passage: Event | Episode) -> Part:
    match passage:
        case Episode():
            return _episode(ctx, passage)
        case Narrated():
            return _narration(passage.text)
        case CheckRolled():
            return tag("p.note", result_line(ctx, passage))
        case BattleRecorded():
            return _battle(ctx, chapter, passage)
        case PostKept():
            return tag(
                "article.scene", tag("h3", tag("bdi", passage.by.name)), paragraphs(passage.text.split("\n"))
            )
        case RewardGiven():
            return tag("div.narration", paragraphs(tell(ctx, passage.given)))
        case EffectsWorked() | Performed() | Marked():
            return joined(*(tag("p.note", line) for line in news_lines(ctx, passage.news)))
        case EffectChanged():
            return _project(ctx, passage)
        case NameGiven(secret=True):
            return None
    return tag("p.note", _note(ctx, passage))


def _project(ctx: ViewContext, event: EffectChanged) -> Part:
    """What a summary does not say of a project: its author's words, amendments and retirement."""
    name = ctx.title(event.effect.name)
    if event.change == "started" and event.words:
        return tag("p.premise", ctx.say("note-line", name=name, words=event.words))
    if event.change in ("amended", "retired") and event.id != RULING:
        return tag("p.note", ctx.say(f"effect-{event.change}", name=name, version=event.version))
    return None


def _note(ctx: ViewContext, event: Event) -> str:
    say = ctx.say
    match event:
        case Joined():
            return say("chronicle-joined", name=event.player.name, seat=ctx.throne(event.seat))
        case Left():
            return say("chronicle-left", name=event.player.name, seat=ctx.throne(event.seat))
        case DeputySet():
            return say("deputy-on" if event.serving else "deputy-off", name=event.player.name)
        case HandedOver():
            return say("handed-over", name=event.master.name)
        case TakenOver():
            return takeover_line(ctx, event)
        case Granted():
            return say("granted", changes=ctx.changes(event.amounts))
        case SheetApplied():
            return " ".join([say("sheet-applied"), *difference(ctx, event.before, event.after)])
        case EditMade():
            return edit_line(ctx, event.edit)
        case NameGiven():
            return naming_line(ctx, event)
        case CultNamed():
            return say("cult-named", name=event.name)
        case Ended():
            return say("chronicle-ended")
    raise TypeError(f"the chronicle has no words for {type(event).__name__}")


def _episode(ctx: ViewContext, episode: Episode) -> Html:
    say, story, ending = ctx.say, episode.story, episode.ending
    venture, opens = story.opened.venture, episode is story.parts[0]
    state = "secret" if venture.private else "opens" if opens else "goes-on"
    speeches = (
        tag("div.speech", tag("bdi", speaker.name), *(_said(ctx, each) for each in remarks))
        for speaker, remarks in groupby(episode.remarks, key=lambda each: each.by)
    )
    return tag(
        "article.scene",
        tag(
            "h3",
            say("chronicle-scene", number=venture.number, seat=ctx.seat(story.opened.seat), state=state),
        ),
        tag("div.premise", paragraphs(venture.text.split("\n"))) if opens and not venture.private else None,
        *speeches,
        _ending(ctx, ending) if ending else None,
    )


def _said(ctx: ViewContext, remark: Remarked | CheckRolled) -> Html:
    return paragraphs(remark.text.split("\n") if isinstance(remark, Remarked) else [result_line(ctx, remark)])


def _ending(ctx: ViewContext, given: Rewarded) -> Html:
    heading = ctx.say("reward-ends", number=given.venture or 0, lords=ctx.lords(given.players))
    return tag(
        "div.ending",
        tag("p.premise", given.narration) if given.narration else None,
        paragraphs([heading, *spoils_lines(ctx, given.spoils)]),
    )


def _battle(ctx: ViewContext, chapter: Chapter, record: BattleRecorded) -> Html:
    battle_ctx, story, raid = battle_context(ctx, record.players, record.names), record.story, record.raid
    heading, *lines = battle.report(battle_ctx, story)
    cause = ctx.quoted(ctx.text(raid.name)) if raid else occasion(ctx, record.task, record.mission)
    told: Part = joined(*_stanzas(line.text for line in lines))
    if record.replay:
        number = next(number for number, each in enumerate(chapter.battles) if each is record)
        told = joined(
            replay_html(battle_ctx, story, record.replay, f"b{chapter.turn}-{number}"),
            tag("details", tag("summary", ctx.say("replay-report")), told),
        )
    elif story.rounds:
        told = joined(told, tag("p.note", ctx.say("replay-none")))
    report = tag(
        f"article.battle.{story.winner}",
        tag("h3", heading.text),
        tag("small", cause),
        tag("p.premise", ctx.text(raid.herald)) if raid and not record.words else None,
        told,
    )
    return joined(_narration(record.words) if record.words else None, report)


def _summary(ctx: ViewContext, chapter: Chapter) -> Part:
    """The turn's summary, without its cause, or the rewards and edits, which are told in their places."""
    if chapter.close is None:
        return None
    summary = chapter.close.summary
    untold = [each for each in summary.happenings if not isinstance(each, Rewarded | Edited)]
    summary = summary.model_copy(update={"happenings": untold, "cause": "clock", "late": False})
    lines = story_lines(ctx, chapter.close.model_copy(update={"summary": summary}))
    return tag("div.summary", *_stanzas(lines))
