"""Views of strategic orders and readiness."""

from bot.chat.message import Message, in_one_line, message
from bot.views.audience import event_view
from bot.views.context import ViewContext, names_of
from bot.views.lords.sheet import describe_task
from bot.views.projects.guess import gave_way_to_stock
from bot.views.projects.proposals import explain_button, ordered_receipt, unanswered
from engine.campaign.lords import training
from engine.campaign.projects.plans import plan_of
from engine.campaign.state import Strategy, tally
from engine.campaign.turn.closing import ReadyMarked
from engine.campaign.turn.strategy import StrategyCancelled, StrategySet
from engine.motivation import CURRENCY_OF, Seat


def describe_strategy(ctx: ViewContext, seat: Seat, strategy: Strategy | None) -> str:
    if strategy is None:
        return ctx.say("strategy-none")
    if not ctx.may_know(seat, strategy):
        return ctx.say("strategy-secret")
    if project := strategy.project:
        return ctx.say("project", craft=project.craft, name=ctx.title(project.name))
    if strategy.pupils:
        return ctx.say("strategy-drill-first", pupils=", ".join(map(ctx.species, strategy.pupils)))
    return ctx.say(f"strategy-{strategy.kind}")


def strategy_line(ctx: ViewContext, seat: Seat) -> str:
    """All of a Lord's strategic orders, and where their proposals stand."""
    lord, parts = ctx.campaign.lords[seat], []
    for order in filter(None, (lord.strategy, lord.extra)):
        plan = ctx.campaign.projects.plan(order.project.plan) if order.project else None
        shown = plan and plan.number and ctx.may_know(seat, order)
        state = f" ({ctx.say('plan-state', status=plan.status)})" if plan and shown else ""
        parts.append(describe_strategy(ctx, seat, order) + state)
    return "; ".join(parts) or ctx.say("strategy-none")


@event_view(StrategySet)
def strategy_set(ctx: ViewContext, event: StrategySet) -> Message:
    say, numbers = ctx.say, ctx.rules.campaign
    lord = ctx.campaign.lords[event.seat]
    explain = None
    if project := event.strategy.project:
        plan = ctx.campaign.projects.plan(project.plan)
        # A proposal has a receipt of its own.
        is_told = plan and plan.status == "approved" and ctx.may_know(event.seat, event.strategy)
        outcome = ordered_receipt(ctx.in_brief(), plan).text if plan and is_told else None
        explain = explain_button(ctx, plan) if plan and is_told else None
    elif event.strategy.kind == "drill":
        outcome = _lesson(ctx.in_brief(), event.seat)
    elif lord.xp + numbers.training_xp >= lord.level:
        gain = ctx.amounts({CURRENCY_OF[event.seat]: numbers.motivation_per_level})
        outcome = say("train-outcome-level", level=lord.level + 1, gain=gain)
    else:
        outcome = say("train-outcome-xp", xp=lord.xp + numbers.training_xp, needed=lord.level)
    displaced, feeds_threat = event.displaced, ctx.campaign.saga and event.strategy.kind == "train"
    shelved = ctx.campaign.projects.shelved
    if event.extra and not displaced:
        note = say("strategy-extra")
    elif displaced and displaced == event.strategy:
        note = say("strategy-same")
    elif displaced and not any(it.id == plan_of(displaced) and gave_way_to_stock(ctx, it) for it in shelved):
        note = say("strategy-displaced", order=describe_strategy(ctx, event.seat, displaced))
    else:
        note = ""
    return message(
        say(
            "strategy-set",
            seat=ctx.seat(event.seat),
            order=describe_strategy(ctx, event.seat, event.strategy),
        ),
        in_one_line(outcome, say("train-threat") if feeds_threat else None) or None,
        note or None,
        say("strategy-kept-secret") if event.strategy.private else None,
        rows=[[explain]],
    )


def _lesson(ctx: ViewContext, seat: Seat) -> str:
    groups = zip(("all", "some", "one"), training.pupils(ctx.campaign, ctx.rules, seat), strict=True)
    die = ctx.rules.campaign.drill_die
    pupils = [
        ctx.say(f"drill-{share}", creatures=ctx.creatures(tally(group)), die=die)
        for share, group in groups
        if group
    ]
    return ctx.say("drill-outcome", pupils="; ".join(pupils))


def cancel_menu(ctx: ViewContext, seat: Seat) -> Message:
    lord = ctx.campaign.lords[seat]
    orders = {
        "strategy": describe_strategy(ctx, seat, lord.strategy),
        "task": describe_task(ctx, seat, lord.task),
    }
    orders["extra"] = describe_strategy(ctx, seat, lord.extra)
    rows = [
        [ctx.button(f"cancel-{what}", f"cancel {what} {seat}", order=text)]
        for what, text in orders.items()
        if getattr(lord, what)
    ]
    return message(ctx.say("cancel-menu"), rows=[*rows, [ctx.button("back", "turn")]], menu_of=ctx.reader_id)


@event_view(StrategyCancelled)
def strategy_cancelled(ctx: ViewContext, event: StrategyCancelled) -> Message:
    order = describe_strategy(ctx, event.seat, event.strategy)
    return message(ctx.say("strategy-cancelled", seat=ctx.seat(event.seat), order=order))


def unordered(ctx: ViewContext) -> list[Seat]:
    """The reader's Lords whose strategic order the close would waste."""
    campaign = ctx.campaign
    return (
        []
        if campaign.settings.idle_lords_train
        else [it for it in ctx.seats if not campaign.lords[it].strategy]
    )


def last_and_idle(ctx: ViewContext) -> Message:
    return message(
        ctx.say("ready-idle", seats=", ".join(map(ctx.seat, unordered(ctx)))),
        ctx.say("ready-closes"),
        rows=[
            [ctx.button("train", "train"), ctx.button("project", "project")],
            [ctx.button("ready-anyway", "ready anyway")],
        ],
        question=ctx.question("ready anyway"),
        menu_of=ctx.reader_id,
    )


@event_view(ReadyMarked)
def ready_marked(ctx: ViewContext, event: ReadyMarked) -> Message:
    say = ctx.say
    name = ctx.reader.name if ctx.reader else ""
    if not event.ready:
        return message(say("unready", name=name))
    state = "paused" if ctx.campaign.state == "paused" else "all" if ctx.campaign.master_asked else "last"
    stays_open = event.waiting_for or state != "last"
    idle = stays_open and event.idle and not ctx.campaign.settings.idle_lords_train
    return message(
        say("ready", name=name, waiting=names_of(event.waiting_for))
        if event.waiting_for
        else say(f"ready-{state}", name=name),
        say("ready-idle", seats=", ".join(map(ctx.seat, event.idle))) if idle else None,
        rows=[[ctx.button("train", "train"), ctx.button("project", "project")] if idle else []],
    ).followed_by(unanswered(ctx))
