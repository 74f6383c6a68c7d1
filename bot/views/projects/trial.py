"""The lines of a card that tell of a proposal's trial: its battles, the stack, prices and the pool."""

from collections.abc import Iterator

from bot.views.army.pool import shortfall
from bot.views.battle.forecast import percent, tenths
from bot.views.context import ViewContext, signed
from bot.views.projects.wording import caution_lines, own_creatures
from engine.campaign.projects.state import Plan
from engine.campaign.projects.trial.battles import EvenBattle, SeasonOutlook
from engine.campaign.projects.trial.review import Review
from engine.campaign.projects.trial.stack import Stack
from engine.campaign.projects.trial.warnings import CAPPED
from engine.campaign.state import Force
from engine.motivation import Amounts

_NAMED = 3
"""Of a stack's effects."""


def trial_lines(ctx: ViewContext, plan: Plan, found: Review, assault: Force | None) -> list[str]:
    armies = found.armies
    battle = armies.even_battle(assault) if armies else None
    season = armies.season(battle, assault) if armies and battle else None
    at_home = [
        *_prices(ctx, plan, found),
        *_recruits(ctx, plan, found),
        *_lasting(ctx, found),
        *(ctx.say(f"outlook-raid-{kind}") for kind in found.raid_errands),
        *_pool(ctx, found),
        *_rites(ctx, plan, found),
    ]
    is_for_home = battle and battle.changes_nothing and at_home
    lines = [
        *(_battle(ctx, found, battle) if battle and not is_for_home else ()),
        *([_stack(ctx, found.stack)] if found.stack else ()),
        *([_season(ctx, season, assault)] if season else ()),
        *([ctx.say("stack-copied")] if found.is_copied else ()),
        *at_home,
        *caution_lines(ctx, found.windfalls),
    ]
    return lines or [ctx.say("outlook-nothing")]


def _battle(ctx: ViewContext, found: Review, battle: EvenBattle) -> Iterator[str]:
    say, warned = ctx.say, {each.about for each in found.cautions}
    before, after = battle.without, battle.with_it
    if not ctx.campaign.army:
        yield say("trial-no-army", creatures=ctx.creatures(ctx.rules.projects.sample_army))
    if battle.changes_nothing:
        yield from [] if "void" in warned else [say("trial-idle")]
        return
    yield say(
        "trial-enemy",
        turns=found.peace.turns * found.is_later,
        even="yes" if battle.is_even else "no",
        enemy=ctx.bands(battle.enemy.bands),
    )
    yield say(
        "trial-odds" if after.differs_from(before) else "trial-same-odds",
        before=percent(before.holds),
        after=percent(after.holds),
        lost_before=tenths(say, before.losses),
        lost_after=tenths(say, after.losses),
    )
    if battle.might is None or warned & {"routs", "invulnerable"}:
        return
    if battle.wins_outright:
        yield say("trial-outright", times=int(battle.might))
    elif (more := _percent_more(battle.might)) > 0:
        yield say("trial-might", more=more)


def _stack(ctx: ViewContext, stack: Stack) -> str:
    say, cap, totals = ctx.say, ctx.rules.battle.bonus_cap, []
    for stat, amount in stack.totals.items():
        total = say("stack-total", stat=stat, amount=signed(amount))
        totals.append(say("stack-capped", total=total, cap=cap) if stat in CAPPED and amount > cap else total)
    named = [ctx.quoted(ctx.title(ctx.rules.in_force[id].name)) for id in stack.effects[-_NAMED:]]
    count = len(stack.effects)
    return say(
        "stack", count=count, names=", ".join(named), more=count - len(named), totals=", ".join(totals)
    )


def _percent_more(times: float) -> int:
    """To the nearest five, which is as well as it is known."""
    return 5 * round(20 * (times - 1))


def _season(ctx: ViewContext, season: SeasonOutlook, assault: Force | None) -> str:
    if season.finale:
        none, now, then = map(percent, season.finale)
        return ctx.say("stack-finale", none=none, now=now, then=then)
    gains = {"now": signed(_percent_more(season.now)), "then": signed(_percent_more(season.then))}
    might = ctx.say("stack-might", **gains)
    return f"{might} {ctx.say('stack-hopeless')}" if assault else might


def _prices(ctx: ViewContext, plan: Plan, found: Review) -> Iterator[str]:
    for key, fair in found.prices.items():
        species = plan.draft.effect.species[key]
        asked = species.cost
        verdict = "cheap" if fair.is_far_above(asked) else "dear" if fair.is_far_below(asked) else "fair"
        line = "worth-unbeaten" if fair.is_floor else f"worth-{verdict}"
        yield ctx.say(line, name=ctx.title(species.name), fair=fair.cost, asked=asked)


def _recruits(ctx: ViewContext, plan: Plan, found: Review) -> Iterator[str]:
    peace = found.peace
    if peace.came:
        yield ctx.say(
            "outlook-came", turns=peace.turns, creatures=", ".join(own_creatures(ctx, plan, peace.came))
        )
    if peace.promoted:
        yield ctx.say("outlook-promoted", turns=peace.turns, count=peace.promoted)


def _lasting(ctx: ViewContext, found: Review) -> Iterator[str]:
    if found.altered is not None:
        limits = ctx.rules.projects
        most = {"hp": limits.most_lasting_hp, "armor": limits.most_lasting_armor}
        yield ctx.say("outlook-lasting", count=found.altered, traits=limits.most_lasting_traits, **most)


def _pool(ctx: ViewContext, found: Review) -> Iterator[str]:
    say = ctx.say
    last: Amounts = {}
    for moment, change in found.pool_changes().items():
        if (difference := change.difference) != last:
            changes = ctx.changes(difference) or say("outlook-as-before")
            key = "outlook-then-battle" if moment == "battle" and last else f"outlook-{moment}"
            yield say(key, changes=changes, turns=found.peace.turns)
            if (short := shortfall(change.with_it)) != shortfall(change.without) and short:
                yield say("outlook-deficit", amounts=ctx.amounts(short))
        last = difference


def _rites(ctx: ViewContext, plan: Plan, found: Review) -> Iterator[str]:
    labels = plan.draft.effect.labels
    for rite in found.rites:
        name = ctx.noun(labels[rite.option]).one if rite.option in labels else rite.option
        option = f" ({name})" if name else ""
        if changes := ctx.changes(found.gain_by(rite)):
            yield ctx.say("outlook-use", option=option, changes=changes)
        if rite.came:
            yield ctx.say(
                "outlook-use-came", option=option, creatures=", ".join(own_creatures(ctx, plan, rite.came))
            )
