"""The chronicle's HTML page. It has no script, and asks the network for nothing."""

from collections.abc import Sequence
from importlib.resources import files

from bot.chat.message import File, Message, message, title
from bot.views.chronicle.chapters import Chapter, chapters_of
from bot.views.chronicle.charts import charts
from bot.views.chronicle.markup import Html, Part, tag
from bot.views.chronicle.passages import chapter_html, dated, paragraphs
from bot.views.chronicle.source import ChronicleJob, ChronicleSource
from bot.views.context import ViewContext
from bot.views.master.settings import master_line
from bot.views.turn.season import trophies
from bot.views.war.odds import rulebook_from
from content.texts import voice
from engine.campaign.projects.rules import rules_of
from engine.campaign.season_content import Finale
from engine.campaign.state import Campaign
from engine.campaign.war.threat import season_of

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_MOST_LINKS_UNFOLDED = 24


def write_chronicle(data: str) -> Message:
    job = ChronicleJob.model_validate_json(data)
    source, campaign = job.annals, Campaign.model_validate_json(job.campaign)
    rules = rules_of(campaign, rulebook_from(job.content))
    # With no reader, whoever asked and wherever: a file is made to be passed on.
    ctx = ViewContext(voice(job.language), rules, campaign, job.now)
    page = f"<!DOCTYPE html>\n{_page(ctx, source, chapters_of(source)).source}\n"
    how = ctx.say("chronicle-how")
    return message(
        title(ctx.say("chronicle-title", title=ctx.campaign.name or source.title)),
        _extent(ctx, source),
        _gaps(ctx, source),
        how,
        file=File(
            name=f"chronicle-{source.last_turn}.html", text=page, pointer=how, apology=ctx.say("file-lost")
        ),
    )


def _extent(ctx: ViewContext, source: ChronicleSource) -> str | None:
    """Says which turns the page has. None if it holds the whole story."""
    if not source.first_turn and source.last_turn == ctx.campaign.turn:
        return None
    first = max(1, source.first_turn)
    return ctx.say("chronicle-part", first=first, last=source.last_turn, earlier=first - 1)


def _gaps(ctx: ViewContext, source: ChronicleSource) -> str | None:
    """Warns of the entries that could not be read, if there are any."""
    turns = source.unread
    return ctx.say("chronicle-gaps", count=len(turns), turn=max(1, min(turns))) if turns else None


def _page(ctx: ViewContext, source: ChronicleSource, chapters: Sequence[Chapter]) -> Html:
    say = ctx.say
    closes = [each.close for each in chapters if each.close]
    season = season_of(ctx.rules) if ctx.campaign.saga else None
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="color-scheme", content="light dark"),
        tag("title", say("chronicle-title", title=ctx.campaign.name or source.title)),
        tag("style", Html((files("content") / "chronicle.css").read_text(encoding="utf-8"))),
    )
    body = tag(
        "body",
        _cover(ctx, source, chapters),
        _contents(ctx, chapters) if closes else None,
        _section(ctx, "prologue", tag("p.opening", ctx.text(season.prologue)))
        if season and not source.first_turn
        else None,
        *(chapter_html(ctx, each) for each in chapters if each.turn or each.passages),
        _epilogue(ctx, closes[-1].finale) if closes and closes[-1].finale else None,
        _section(ctx, "charts", charts(ctx, closes)) if closes else None,
        tag("footer", say("chronicle-written", day=dated(ctx, ctx.now)), tag("a", "↑", href="#top")),
    )
    return tag("html", head, body, lang=say.language)


def _section(ctx: ViewContext, name: str, *parts: Part) -> Html:
    return tag("section", tag("h2", ctx.say(f"chronicle-{name}")), *parts, id=name)


def _cover(ctx: ViewContext, source: ChronicleSource, chapters: Sequence[Chapter]) -> Html:
    say, campaign = ctx.say, ctx.campaign
    kind = ctx.text(season_of(ctx.rules).name) if campaign.saga else say("chronicle-sandbox")
    state = say("chronicle-live", turn=campaign.turn) if campaign.live else say(f"clock-{campaign.state}")
    lords = (
        tag(
            "li",
            tag("small", say("holdings-lord", seat=ctx.styled(seat), level=lord.level)),
            tag("bdi", lord.player.name if lord.player else say("regent")),
        )
        for seat, lord in campaign.lords.items()
    )
    return tag(
        "header",
        tag("p.kicker", say("chronicle-kicker")),
        tag("h1", tag("bdi", ctx.campaign.name or source.title)),
        tag("p.epigraph", kind),
        paragraphs([state, master_line(ctx), _extent(ctx, source), _gaps(ctx, source)]),
        tag("ul.lords", *lords),
        _totals(ctx, chapters),
        paragraphs([trophies(ctx)]),
        id="top",
    )


def _totals(ctx: ViewContext, chapters: Sequence[Chapter]) -> Part:
    stories = [record.story for chapter in chapters for record in chapter.battles]
    counts = {
        "battles": len(stories),
        "victories": sum(each.winner == "dungeon" for each in stories),
        "slain": sum(each.tolls["enemy"].dead.size for each in stories),
        "fallen": sum(
            dead.size - len(dead.lords) for each in stories for dead in [each.tolls["dungeon"].dead]
        ),
    }
    figures = (
        tag("li", tag("b", str(count)), tag("small", ctx.say(f"chronicle-{name}", count=count)))
        for name, count in counts.items()
    )
    return tag("ul.reckoning", *figures) if stories else None


def _contents(ctx: ViewContext, chapters: Sequence[Chapter]) -> Html:
    """Links to the turns. Each has the colour of its last battle."""
    links = [
        tag(
            f"a.{each.battles[-1].story.winner}" if each.battles else "a",
            str(each.turn),
            href=f"#turn-{each.turn}",
        )
        for each in chapters
        if each.turn
    ]
    turns = tag("div.turns", *links)
    if len(links) > _MOST_LINKS_UNFOLDED:
        turns = tag("details", tag("summary", ctx.say("chronicle-turns")), turns)
    return tag("nav", turns, tag("p", tag("a", ctx.say("chronicle-charts"), href="#charts")))


def _epilogue(ctx: ViewContext, finale: Finale) -> Html:
    verdict = tag("h3.verdict", ctx.say(f"finale-{ctx.campaign.state}"))
    return _section(
        ctx, "epilogue", verdict, tag("p.opening", ctx.text(season_of(ctx.rules).epilogues[finale]))
    )
