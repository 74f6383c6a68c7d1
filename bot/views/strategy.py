"""Strategic orders and readiness."""

from bot.views.lords import describe_task
from bot.views.message import Message, message
from bot.views.projects.proposals import ordered_receipt, unanswered
from bot.views.scene import Scene, names_of
from bot.views.telling import tells
from engine.campaign import training
from engine.campaign.closing import ReadyMarked
from engine.campaign.state import Strategy, tally
from engine.campaign.strategy import StrategyCancelled, StrategySet
from engine.motivation import CURRENCY_OF, Seat


def describe_strategy(scene: Scene, seat: Seat, strategy: Strategy | None) -> str:
    if strategy is None:
        return scene.say("strategy-none")
    if not scene.may_know(seat, strategy):
        return scene.say("strategy-secret")
    if project := strategy.project:
        return scene.say("project", craft=project.craft, name=scene.title(project.name))
    if strategy.pupils:
        return scene.say("strategy-drill-first", pupils=", ".join(map(scene.species, strategy.pupils)))
    return scene.say(f"strategy-{strategy.kind}")


def strategy_line(scene: Scene, seat: Seat) -> str:
    """All of a Lord's strategic orders, and where their proposals stand."""
    lord, parts = scene.campaign.lords[seat], []
    for order in filter(None, (lord.strategy, lord.extra)):
        plan = scene.campaign.projects.plan(order.project.plan) if order.project else None
        shown = plan and plan.number and scene.may_know(seat, order)
        state = f" ({scene.say('plan-state', status=plan.status)})" if plan and shown else ""
        parts.append(describe_strategy(scene, seat, order) + state)
    return "; ".join(parts) or scene.say("strategy-none")


@tells(StrategySet)
def strategy_set(scene: Scene, event: StrategySet) -> Message:
    say, numbers = scene.say, scene.rules.campaign
    lord = scene.campaign.lords[event.seat]
    if project := event.strategy.project:
        plan = scene.campaign.projects.plan(project.plan)
        # A proposal has a receipt of its own.
        is_told = plan and plan.status == "approved" and scene.may_know(event.seat, event.strategy)
        outcome = ordered_receipt(scene, plan).text if plan and is_told else None
    elif event.strategy.kind == "drill":
        outcome = _lesson(scene, event.seat)
    elif lord.xp + numbers.training_xp >= lord.level:
        gain = scene.amounts({CURRENCY_OF[event.seat]: numbers.motivation_per_level})
        outcome = say("train-outcome-level", level=lord.level + 1, gain=gain)
    else:
        outcome = say("train-outcome-xp", xp=lord.xp + numbers.training_xp, needed=lord.level)
    displaced = event.displaced
    if event.extra and not displaced:
        note = say("strategy-extra")
    elif displaced and displaced == event.strategy:
        note = say("strategy-same")
    else:
        note = (
            say("strategy-displaced", order=describe_strategy(scene, event.seat, displaced))
            if displaced
            else ""
        )
    return message(
        say(
            "strategy-set",
            seat=scene.seat(event.seat),
            order=describe_strategy(scene, event.seat, event.strategy),
        ),
        outcome,
        say("train-threat") if scene.campaign.saga and event.strategy.kind == "train" else None,
        note or None,
        say("strategy-kept-secret") if event.strategy.private else None,
    )


def _lesson(scene: Scene, seat: Seat) -> str:
    groups = zip(("all", "some", "one"), training.pupils(scene.campaign, scene.rules, seat), strict=True)
    die = scene.rules.campaign.drill_die
    pupils = [
        scene.say(f"drill-{share}", creatures=scene.creatures(tally(group)), die=die)
        for share, group in groups
        if group
    ]
    return "\n".join([scene.say("drill-outcome"), *pupils])


def cancel_menu(scene: Scene, seat: Seat) -> Message:
    lord = scene.campaign.lords[seat]
    orders = {
        "strategy": describe_strategy(scene, seat, lord.strategy),
        "task": describe_task(scene, seat, lord.task),
    }
    orders["extra"] = describe_strategy(scene, seat, lord.extra)
    rows = [
        [scene.button(f"cancel-{what}", f"cancel {what} {seat}", order=text)]
        for what, text in orders.items()
        if getattr(lord, what)
    ]
    return message(
        scene.say("cancel-menu"), rows=[*rows, [scene.button("back", "turn")]], menu_of=scene.reader_id
    )


@tells(StrategyCancelled)
def strategy_cancelled(scene: Scene, event: StrategyCancelled) -> Message:
    order = describe_strategy(scene, event.seat, event.strategy)
    return message(scene.say("strategy-cancelled", seat=scene.seat(event.seat), order=order))


@tells(ReadyMarked)
def ready_marked(scene: Scene, event: ReadyMarked) -> Message:
    say = scene.say
    name = scene.reader.name if scene.reader else ""
    if not event.ready:
        return message(say("unready", name=name))
    if not event.waiting_for:
        state = (
            "paused" if scene.campaign.state == "paused" else "all" if scene.campaign.master_asked else "last"
        )
        return message(say(f"ready-{state}", name=name)).followed_by(unanswered(scene))
    idle = event.idle and not scene.campaign.settings.idle_lords_train
    return message(
        say("ready", name=name, waiting=names_of(event.waiting_for)),
        say("ready-idle", seats=", ".join(map(scene.seat, event.idle))) if idle else None,
        rows=[[scene.button("train", "train"), scene.button("project", "project")] if idle else []],
    ).followed_by(unanswered(scene))
