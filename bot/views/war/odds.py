"""The answer to /odds and the chance in a receipt: forecasts of the close, from what the chat may know."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

from bot.chat.message import Job, Line, Message, grid, message
from bot.views.battle.context import BANNERS
from bot.views.battle.forecast import headline, loss_lines, percent, tenths, with_margin
from bot.views.context import ViewContext
from bot.views.war.reports import battle_context, occasion
from content.texts import voice
from engine.battle.forecast import Chance
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Campaign, Offer, Task
from engine.campaign.state.summary import Fought
from engine.campaign.war import foresight
from engine.campaign.war.forecast import BUDGET, QUICK_BUDGET, BattleOdds, CloseForecast, forecast_close
from engine.data import Value
from engine.motivation import Seat
from engine.rulebook import Rulebook

RUNS = 2000
_RISKY = 0.5
_NOTABLE = 0.02


class OddsJob(Value):
    """The data of a forecast job: all that a worker process needs."""

    language: str
    content: str
    campaign: Campaign
    now: datetime
    away: Task | None = None
    """The sortie that is asked about."""
    joining: tuple[Seat, ...] = ()
    """The asker's Lords who are free to join the defence."""
    warns: bool = True
    occasions: tuple[tuple[Task, str], ...] = ()
    """The names of the sorties, since `content` has no missions."""

    def ctx(self) -> ViewContext:
        rules = rules_of(self.campaign, rulebook_from(self.content))
        return ViewContext(voice(self.language), rules, self.campaign, self.now)


def battle_document(rules: Rulebook) -> str:
    """The rulebook as JSON, without the stories and samples: most of its bulk, and no forecast reads them."""
    return rules.model_dump_json(exclude={"season", "missions", "stock", "examples"}, exclude_defaults=True)


@lru_cache(maxsize=8)
def rulebook_from(document: str) -> Rulebook:
    return Rulebook.model_validate_json(document)


def known_campaign(ctx: ViewContext) -> Campaign:
    """The campaign without what somebody in this chat may not see."""
    sees_all = ctx.private and ctx.is_master
    confidants = list(Seat) if sees_all else ctx.seats if ctx.private else []
    return foresight.as_known(ctx.campaign, confidants, sees_hidden=sees_all)


def pending_line(ctx: ViewContext, kind: str, known: Campaign, **question: object) -> Line:
    """A line that a worker replaces with the forecast. Its own text is shown only if that fails."""
    content = battle_document(ctx.rules.content)
    job = OddsJob.model_validate(
        {"language": ctx.say.language, "content": content, "campaign": known, "now": ctx.now, **question}
    )
    return Line(text=ctx.say("odds-failed"), job=Job(kind=kind, data=job.model_dump_json()))


def chance_line(ctx: ViewContext, known: Campaign, away: Task, *, warns: bool = True) -> Line:
    """A quick forecast of a sortie and of the raid after it, so that nobody sets out unawares."""
    return pending_line(ctx, "close_chance", known, away=away, warns=warns)


def odds_view(ctx: ViewContext, known: Campaign, away: Task | None = None) -> Message:
    """The reply to `/odds`, which a worker finishes.

    `known` comes from `known_campaign`, with whatever the asker wants supposed.
    """
    may_join = known.raid and not away and not ctx.campaign.closing
    idle = foresight.free_to_join(known, ctx.seats) if may_join else []
    tasks = {Task(kind=it.task.kind, number=it.task.number) for it in known.lords.values() if it.task}
    occasions = [
        (task, occasion(ctx, task, outing.mission if isinstance(outing, Offer) else None))
        for task in tasks
        if (outing := known.outing(task))
    ]
    buttons = [
        ctx.button("fight", "fight") if idle and ctx.campaign.raid and known.turn else None,
        ctx.button("troops", "troops") if away else None,
        ctx.button("hire", "hire"),
        ctx.button("formation", "formation"),
    ]
    return message(
        pending_line(ctx, "close_odds", known, away=away, joining=idle, occasions=occasions),
        rows=grid([*([] if ctx.campaign.closing else buttons), ctx.button("tactics", "tactics")]),
    )


def tell_odds(data: str) -> Message:
    job = OddsJob.model_validate_json(data)
    ctx, budget = job.ctx(), BUDGET // (2 if job.joining else 1)
    say, campaign, battle_ctx = ctx.say, job.campaign, battle_context(ctx)
    found, with_asker = forecast_close(campaign, ctx.rules, RUNS, budget), None
    if job.joining:
        joined = foresight.with_task(campaign, job.joining, Task(kind="fight"))
        with_asker = forecast_close(joined, ctx.rules, RUNS, budget).holds
    plans = campaign.projects.plans
    started = ", ".join(ctx.title(it.draft.effect.name) for it in plans if it.id in found.started)
    enemies = sum(band.count for each in found.battles for band in each.encounter.enemy.bands)
    heading = "odds-title-at-home" if 0 < len(found.waves) < len(found.battles) else "odds-title"
    drawn = found.waves[-1].drawn if found.waves else None
    return message(
        *headline(say, _main_chance(found, job.away), with_asker, heading),
        say("odds-by-draw", chance=percent(drawn)) if drawn and drawn.share >= _NOTABLE else None,
        "",
        say("odds-paused") if campaign.battle else None,
        *_battles(ctx, job, found),
        say("odds-started", projects=started) if started else None,
        "",
        *loss_lines(battle_ctx, "dungeon", found.species_losses, found.minions),
        *(
            say("odds-lord", name=battle_ctx.own_name(seat) or seat, chance=percent(chance))
            for seat, chance in found.lords_down.items()
        ),
        f"{BANNERS['enemy']} "
        + say("odds-losses", side="enemy", lost=tenths(say, found.enemy_losses), of=enemies),
    )


def _main_chance(found: CloseForecast, away: Task | None) -> Chance:
    """That the Dungeon holds. With no raid, that of the sortie asked about, or else of the one under way."""
    return found.holds if found.waves else ((away and found.sortie(away)) or found.battles[0]).won


def _battles(ctx: ViewContext, job: OddsJob, found: CloseForecast) -> Iterator[str]:
    """Where it goes wrong. A lone battle has no figures of its own: the headline and the losses are its."""
    say, closing = ctx.say, job.campaign.closing
    told = closing.summary.happenings if closing else []
    number = sum(isinstance(each, Fought) and not each.away for each in told)
    for each in found.battles:
        task, enemy = each.encounter.task, ctx.bands(each.encounter.enemy.bands)
        if task.kind == "fight":
            number += 1
            key = "wave" if number > 1 or found.waves[1:] else "raid" if found.battles[1:] else "against"
            yield say(f"odds-{key}", number=number, enemy=enemy)
        else:
            yield say("odds-sortie", occasion=dict(job.occasions).get(task, "⚔️"), enemy=enemy)
        if found.battles[1:]:
            yield _result(ctx, each)


def _result(ctx: ViewContext, odds: BattleOdds) -> str:
    key, chance = ("wave", odds.lost) if odds.encounter.task.kind == "fight" else ("sortie", odds.won)
    return ctx.say(f"odds-{key}-result", chance=percent(chance), lost=tenths(ctx.say, odds.losses))


def tell_chance(data: str) -> Message:
    job = OddsJob.model_validate_json(data)
    ctx = job.ctx()
    found, say = forecast_close(job.campaign, ctx.rules, RUNS // 5, QUICK_BUDGET), ctx.say
    if not (sortie := job.away and found.sortie(job.away)):
        return message()
    return message(
        say("odds-title", chance=with_margin(sortie.won)),
        say("odds-risky") if job.warns and sortie.won.share < _RISKY else None,
        say("odds-then-raid", chance=with_margin(found.holds)) if found.waves else None,
    )
