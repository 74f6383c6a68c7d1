"""Views of a project's forecast for the odds and the pool. It is slow work, done as a background job."""

from collections.abc import Iterator
from datetime import datetime

from bot.chat.message import Job, Line, Message, message
from bot.views.army.pool import shortfall
from bot.views.battle.forecast import percent, tenths
from bot.views.context import ViewContext
from bot.views.war.odds import battle_document, known_campaign, rulebook_from
from content.texts import voice
from engine.campaign.projects.forecast import pool_after_battle
from engine.campaign.projects.review import ClosePair, Review, review
from engine.campaign.projects.rules import rules_of
from engine.campaign.projects.state import Plan
from engine.campaign.state import Campaign
from engine.campaign.war import foresight
from engine.data import Value
from engine.effects.effect import Effect
from engine.motivation import Amounts


class ProjectForecast(Value):
    """The data of a forecast job: all that a worker process needs."""

    language: str
    content: str
    campaign: Campaign
    now: datetime
    plan: Plan | None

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
    effect = job.plan.draft.effect
    lines = [*(_odds(ctx, effect, found.battles) if found.battles else ()), *_pool(ctx, job.plan, found)]
    return message(*(lines or [ctx.say("outlook-nothing")]))


def _odds(ctx: ViewContext, effect: Effect, battles: ClosePair) -> Iterator[str]:
    before, after = battles.forecast()
    was, will_be = before.holds, after.holds
    enemy = "; ".join(ctx.bands(wave.bands) for wave in battles.without.raid)
    is_raid = any(wave.seen().bands for wave in ctx.campaign.raid)
    yield ctx.say("outlook-raid" if is_raid else "outlook-sample", enemy=enemy)
    if not (ctx.campaign.army or battles.stand_ins):
        yield ctx.say("outlook-no-army", creatures=ctx.creatures(ctx.rules.projects.sample_army))
    for name, count in battles.stand_ins.items():
        yield ctx.say("outlook-stand-ins", creatures=ctx.counted(effect.species[name].name, count))
    yield ctx.say(
        "outlook-odds",
        before=percent(was),
        after=percent(will_be),
        margin=max(1, round(100 * max(was.margin, will_be.margin))),
        lost_before=tenths(ctx.say, before.losses),
        lost_after=tenths(ctx.say, after.losses),
    )


def _pool(ctx: ViewContext, plan: Plan, found: Review) -> Iterator[str]:
    say = ctx.say
    last: Amounts = {}
    for moment, change in found.pool_changes().items():
        if (difference := change.difference) != last:
            changes = ctx.changes(difference) or say("outlook-as-before")
            key = "outlook-then-battle" if moment == "battle" and last else f"outlook-{moment}"
            yield say(key, changes=changes, turns=ctx.rules.projects.outlook_turns)
            if (short := shortfall(change.with_it)) != shortfall(change.without) and short:
                yield say("outlook-deficit", amounts=ctx.amounts(short))
        last = difference
    labels = plan.draft.effect.labels
    for option, gain in found.gains_by_use().items():
        if changes := ctx.changes(gain):
            name = ctx.noun(labels[option]).one if option in labels else option
            yield say("outlook-use", option=f" ({name})" if name else "", changes=changes)
