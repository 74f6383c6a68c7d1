"""What a project would change, in the odds and in the pool. It is slow work, done away from the campaign."""

from collections.abc import Iterator
from datetime import datetime

from bot.chat.message import Job, Line, Message, message
from bot.views.army.pool import shortfall
from bot.views.battle.forecast import percent, tenths
from bot.views.context import ViewContext
from bot.views.war.odds import battle_document, rulebook_from
from content.texts import voice
from engine.battle.forecast import forecast
from engine.campaign.army.pool import Pool
from engine.campaign.projects.forecast import pool_after_battle
from engine.campaign.projects.review import Review, Trial, review
from engine.campaign.projects.rules import rules_of
from engine.campaign.projects.state import Plan
from engine.campaign.state import Campaign
from engine.data import Value
from engine.dice import Dice
from engine.effects.effect import Effect
from engine.effects.triggers import MOMENTS
from engine.motivation import Amounts

RUNS = 1000
BUDGET = 100_000
"""Fighter-rounds for each of the two forecasts."""
_SEED = 0
"""The same proposal shows the same figures to everyone, and the game's own dice are never touched."""


class ProjectForecast(Value):
    language: str
    content: str
    campaign: Campaign
    now: datetime
    plan: Plan | None

    def ctx(self) -> ViewContext:
        rules = rules_of(self.campaign, rulebook_from(self.content))
        return ViewContext(voice(self.language), rules, self.campaign, self.now)


def _line(ctx: ViewContext, kind: str, plan: Plan | None) -> Line:
    campaign = ctx.campaign
    # Who is secretly going to fight must not show in the odds.
    lords = {
        seat: lord if ctx.may_know(seat, lord.task) else lord.model_copy(update={"task": None})
        for seat, lord in campaign.lords.items()
    }
    study = ProjectForecast(
        language=ctx.say.language,
        content=battle_document(ctx.rules.content),
        campaign=campaign.model_copy(update={"lords": lords, "closing": None}),
        now=ctx.now,
        plan=plan,
    )
    return Line(text=ctx.say("odds-failed"), job=Job(kind=kind, data=study.model_dump_json()))


def outlook_line(ctx: ViewContext, plan: Plan) -> Line | None:
    return _line(ctx, "outlook", plan) if plan.draft.effect.does_anything else None


def with_hangover(ctx: ViewContext, shown: Message) -> Message:
    """Where an effect changes the army's needs, a battle may put them back and leave a deficit."""
    if not any(effect.answers("upkeep") for effect in ctx.rules.in_force.values()):
        return shown
    return shown.model_copy(update={"lines": (*shown.lines, _line(ctx, "hangover", None))})


def tell_hangover(data: str) -> Message:
    ctx = ProjectForecast.model_validate_json(data).ctx()
    short = shortfall(pool_after_battle(ctx.campaign, ctx.rules, Dice(_SEED)))
    return message(ctx.say("outlook-hangover", amounts=ctx.amounts(short)) if short else None)


def tell_outlook(data: str) -> Message:
    study = ProjectForecast.model_validate_json(data)
    assert study.plan
    ctx = study.ctx()
    found = review(ctx.campaign, ctx.rules, study.plan, Dice(_SEED))
    effect = study.plan.draft.effect
    lines = [*(_odds(ctx, effect, found.trial) if found.trial else ()), *_pool(ctx, study.plan, found)]
    return message(*(lines or [ctx.say("outlook-nothing")]))


def _odds(ctx: ViewContext, effect: Effect, trial: Trial) -> Iterator[str]:
    before, after = (
        forecast(rules, muster, RUNS, Dice(_SEED), budget=BUDGET)
        for rules, muster in (trial.without, trial.with_it)
    )
    was, will_be = before.chance("dungeon"), after.chance("dungeon")
    yield ctx.say(
        "outlook-raid" if ctx.campaign.raid else "outlook-sample", enemy=ctx.bands(trial.enemy.bands)
    )
    if not (ctx.campaign.army or trial.stand_ins):
        yield ctx.say("outlook-no-army", creatures=ctx.creatures(ctx.rules.projects.sample_army))
    for name, count in trial.stand_ins.items():
        yield ctx.say("outlook-stand-ins", creatures=ctx.counted(effect.species[name].name, count))
    yield ctx.say(
        "outlook-odds",
        before=percent(was),
        after=percent(will_be),
        margin=max(1, round(100 * max(was.margin, will_be.margin))),
        lost_before=tenths(ctx.say, before.losses("dungeon")),
        lost_after=tenths(ctx.say, after.losses("dungeon")),
    )


def _difference(without: Pool, with_it: Pool) -> Amounts:
    changes = {currency: with_it[currency].free - without[currency].free for currency in with_it}
    return {currency: change for currency, change in changes.items() if change}


def _pool(ctx: ViewContext, plan: Plan, found: Review) -> Iterator[str]:
    say = ctx.say
    last: Amounts = {}
    moments = {"now": found.at_once, "peace": found.in_peace}
    if any("camp" not in MOMENTS[each.when].offers for each in plan.draft.effect.every_clause()):
        moments["battle"] = found.after_battle
    for moment, change in moments.items():
        if (difference := _difference(change.without, change.with_it)) != last:
            changes = ctx.changes(difference) or say("outlook-as-before")
            key = "outlook-then-battle" if moment == "battle" and last else f"outlook-{moment}"
            yield say(key, changes=changes, turns=ctx.rules.projects.outlook_turns)
            if (short := shortfall(change.with_it)) != shortfall(change.without) and short:
                yield say("outlook-deficit", amounts=ctx.amounts(short))
        last = difference
    labels = plan.draft.effect.labels
    for option, pool in found.after_use.items():
        if changes := ctx.changes(_difference(found.at_once.with_it, pool)):
            name = ctx.noun(labels[option]).one if option in labels else option
            yield say("outlook-use", option=f" ({name})" if name else "", changes=changes)
