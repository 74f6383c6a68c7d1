"""The answer to /odds: a forecast against the enemies that the asker has seen."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.message import Job, Line, Message, grid, message
from bot.views import battle
from bot.views.battle.forecast import percent
from bot.views.context import ViewContext
from bot.views.war.reports import battle_context
from content.texts import voice
from engine.campaign.state import Force, Task
from engine.campaign.war.forecast import QUICK_BUDGET, ForecastPlan, free_to_join, plan_forecasts
from engine.motivation import Seat
from engine.rulebook import Rulebook

RUNS = 2000
_RISKY = 0.5


class BattleForecast(ForecastPlan):
    """A worker's job: a forecast's plan, with the rules to run it by and the names to word it with."""

    language: str
    rules: str
    lords: dict[str, str]


def battle_document(rules: Rulebook) -> str:
    """The rulebook as JSON, without the stories and samples: most of its bulk, and no forecast reads them."""
    return rules.model_dump_json(exclude={"season", "missions", "stock", "examples"}, exclude_defaults=True)


@lru_cache(maxsize=8)
def rulebook_from(document: str) -> Rulebook:
    return Rulebook.model_validate_json(document)


def _known(ctx: ViewContext) -> list[Seat]:
    return [seat for seat, lord in ctx.campaign.lords.items() if ctx.may_know(seat, lord.task)]


def _pending_line(ctx: ViewContext, kind: str, plan: ForecastPlan) -> Line:
    """A line that a worker replaces with the forecast. Its own text is shown only if that fails."""
    job = BattleForecast(
        **dict(plan),
        language=ctx.say.language,
        rules=battle_document(ctx.rules),
        lords=dict(battle_context(ctx).lords),
    )
    return Line(
        text=ctx.say("odds-failed"), job=Job(kind=kind, data=job.model_dump_json(exclude_defaults=True))
    )


def chance_line(ctx: ViewContext, enemy: Force, away: Task) -> Line:
    """A quick forecast for a receipt, so that nobody sets out on a hopeless sortie unawares."""
    (plan,) = plan_forecasts(
        ctx.campaign, ctx.rules, [enemy], known=_known(ctx), away=away, budget=QUICK_BUDGET
    )
    return _pending_line(ctx, "chance", plan)


def odds_view(ctx: ViewContext, waves: Sequence[Force], seed: int, away: Task | None = None) -> Message:
    campaign, say, known = ctx.campaign, ctx.say, _known(ctx)
    idle = [] if away else free_to_join(campaign, ctx.seats, known)
    plans = plan_forecasts(campaign, ctx.rules, waves, known=known, away=away, joining=idle, seed=seed)
    lines: list[str | Line] = []
    for number, (wave, plan) in enumerate(zip(waves, plans, strict=True), start=1):
        against = say(
            "odds-wave" if len(waves) > 1 else "odds-against", number=number, enemy=ctx.bands(wave.bands)
        )
        lines += ["", against, _pending_line(ctx, "odds", plan)]
    buttons = [
        ctx.button("fight", "fight") if idle and campaign.raid and campaign.turn else None,
        ctx.button("troops", "troops") if away else None,
        ctx.button("hire", "hire"),
        ctx.button("formation", "formation"),
        ctx.button("tactics", "tactics"),
    ]
    return message(*lines[1:], say("odds-fresh-army") if len(waves) > 1 else None, rows=grid(buttons))


def tell_odds(data: str) -> Message:
    job = BattleForecast.model_validate_json(data)
    rules = rulebook_from(job.rules)
    battle_ctx = battle.BattleContext(voice(job.language), rules, job.lords)
    return message(
        *battle.odds(battle_ctx, job.run(rules, RUNS), job.muster, job.chance_with_asker(rules, RUNS))
    )


def tell_chance(data: str) -> Message:
    job = BattleForecast.model_validate_json(data)
    chance, say = job.run(rulebook_from(job.rules), RUNS // 10).chance("dungeon"), voice(job.language)
    return message(
        say("odds-title", chance=percent(chance)), say("odds-risky") if chance.share < _RISKY else None
    )
