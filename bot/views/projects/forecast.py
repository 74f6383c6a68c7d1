"""Views of a project's forecast for the odds and the pool. It is slow work, done as a background job."""

from datetime import datetime

from bot.chat.message import Job, Line, Message, message
from bot.views.army.pool import shortfall
from bot.views.context import ViewContext
from bot.views.projects.trial import trial_lines
from bot.views.war.odds import battle_document, known_campaign, rulebook_from
from content.texts import voice
from engine.campaign.projects.forecast import pool_after_battle
from engine.campaign.projects.rules import rules_of
from engine.campaign.projects.state import Plan
from engine.campaign.projects.trial.review import review
from engine.campaign.state import Campaign, Force
from engine.campaign.war import foresight, threat
from engine.data import Value


class ProjectForecast(Value):
    """The data of a forecast job: all that a worker process needs."""

    language: str
    content: str
    campaign: Campaign
    now: datetime
    plan: Plan | None
    assault: Force | None = None
    """The season's last raid, since `content` has no season."""

    def ctx(self) -> ViewContext:
        rules = rules_of(self.campaign, rulebook_from(self.content))
        return ViewContext(voice(self.language), rules, self.campaign, self.now)


def _line(ctx: ViewContext, kind: str, plan: Plan | None) -> Line:
    known = known_campaign(ctx)
    job = ProjectForecast(
        language=ctx.say.language,
        content=battle_document(ctx.rules.content),
        campaign=foresight.with_raid(known, known.raid),
        now=ctx.now,
        plan=plan,
        assault=threat.final_assault(known, ctx.rules) if plan else None,
    )
    return Line(text=ctx.say("odds-failed"), job=Job(kind=kind, data=job.model_dump_json()))


def forecast_line(ctx: ViewContext, plan: Plan) -> Line | None:
    return _line(ctx, "outlook", plan) if plan.draft.effect.does_anything else None


def with_hangover(ctx: ViewContext, shown: Message) -> Message:
    """Where an effect changes the army's needs, a battle may put them back and leave a deficit."""
    if not any(effect.answers("upkeep") for effect in ctx.rules.in_force.values()):
        return shown
    return shown.model_copy(update={"lines": (*shown.lines, _line(ctx, "hangover", None))})


def tell_hangover(data: str) -> Message:
    ctx = ProjectForecast.model_validate_json(data).ctx()
    short = shortfall(pool_after_battle(ctx.campaign, ctx.rules))
    return message(ctx.say("outlook-hangover", amounts=ctx.amounts(short)) if short else None)


def tell_outlook(data: str) -> Message:
    job = ProjectForecast.model_validate_json(data)
    assert job.plan
    ctx = job.ctx()
    found = review(ctx.campaign, ctx.rules, job.plan)
    return message(*trial_lines(ctx, job.plan, found, job.assault))
