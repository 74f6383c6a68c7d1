"""The receipt for a Lord's task, and the troops that go with them."""

from bot.chat.message import Button, Line, Message, grid, in_one_line, message
from bot.views.audience import event_view
from bot.views.context import ViewContext
from bot.views.lords.sheet import armament, armed_receipt, describe_task, fight_receipt
from bot.views.tasks.crawl_task import crawl_receipt
from bot.views.tasks.missions import known_party, trial_line
from bot.views.tasks.rewards import reward_phrase
from bot.views.war.odds import chance_line, known_campaign
from engine.campaign.lords.sheet import Armed, TaskSet
from engine.campaign.season_content import Reward
from engine.campaign.state import Force, Offer, Outing, Task, Venture
from engine.campaign.war import mustering
from engine.motivation import Seat


def enemy_of(outing: Outing | None) -> Force | None:
    if isinstance(outing, Offer):
        return outing.enemies[outing.approach]
    return outing.enemy if isinstance(outing, Venture) else None


def troops_line(ctx: ViewContext, outing: Outing) -> str:
    going = mustering.detachment(ctx.campaign, outing.troops, outing.by_name)
    return ctx.say("troops-all" if outing.troops is None else "troops", creatures=ctx.company(going))


def battle_buttons(ctx: ViewContext) -> list[Button]:
    return [
        ctx.button("troops", "troops"),
        ctx.button("odds", "odds mission"),
        ctx.button("stand", "weapon"),
        ctx.button("act-plan", "act #0"),
    ]


def troops_menu(ctx: ViewContext, seat: Seat) -> Message:
    outing = ctx.campaign.outing(ctx.campaign.lords[seat].task)
    assert outing
    buttons = [ctx.button(f"troops-{size}", f"troops {size} {seat}") for size in ("all", "half", "none")]
    return message(
        troops_line(ctx, outing),
        ctx.say("troops-menu"),
        rows=[buttons, [ctx.button("back", "turn")]],
        question=ctx.question(f"troops {{}} {seat}"),
        menu_of=ctx.reader_id,
    )


@event_view(TaskSet)
def task_set(ctx: ViewContext, event: TaskSet) -> Message:
    return _task_receipt(ctx, event.seat, event.task, event.displaced)


@event_view(Armed)
def armed(ctx: ViewContext, event: Armed) -> Message:
    seat, task = event.seat, event.task
    if task is None:
        return armed_receipt(ctx, seat)
    if not (enemy := enemy_of(ctx.campaign.outing(task))):
        return _task_receipt(ctx, seat, task, None)
    return message(
        ctx.say("task-set", seat=ctx.seat(seat), task=armament(ctx, seat)),
        chance_line(ctx, known_campaign(ctx), task) if enemy.seen().bands else None,
        rows=grid(battle_buttons(ctx)),
    )


def _task_receipt(ctx: ViewContext, seat: Seat, task: Task, old: Task | None) -> Message:
    say, outing = ctx.say, ctx.campaign.outing(task)
    if outing:
        details = _outing_receipt(ctx, seat, task, outing)
    else:
        details = fight_receipt(ctx, seat) if task.kind == "fight" else crawl_receipt(ctx)
    replaced = old and (old.kind, old.number) != (task.kind, task.number)
    return message(
        in_one_line(
            say("task-set", seat=ctx.seat(seat), task=describe_task(ctx, seat, task)), _way(ctx, outing)
        ),
        *details.lines,
        say("task-displaced", task=describe_task(ctx, seat, old)) if replaced else None,
        say("strategy-kept-secret") if task.private else None,
        rows=details.rows,
    )


def _way(ctx: ViewContext, outing: Outing | None) -> str | None:
    if not isinstance(outing, Offer):
        return None
    return f"{ctx.text(ctx.rules.missions[outing.mission].approaches[outing.approach].name)}."


def _price(ctx: ViewContext, offer: Offer) -> str | None:
    """What even a success will cost. The gains and the risks are on the mission's card."""
    reward = ctx.rules.missions[offer.mission].approaches[offer.approach].success.reward
    costs = {currency: amount for currency, amount in reward.motivation.items() if amount < 0}
    price = reward_phrase(ctx, Reward(motivation=costs, turns=reward.turns))
    return ctx.say("approach-price", price=price) if price else None


def _outing_receipt(ctx: ViewContext, seat: Seat, task: Task, outing: Offer | Venture) -> Message:
    lines: list[str | Line | None] = []
    buttons: list[Button] = []
    if isinstance(outing, Offer):
        party = known_party(ctx, outing)
        lines += [
            in_one_line(trial_line(ctx.in_brief(), outing, outing.approach, party), _price(ctx, outing))
        ]
        lines += [ctx.say("already-going", lords=ctx.lords(ctx.campaign.names(party))) if party[1:] else None]
        buttons += [ctx.button("mission-card", f"mission some {outing.number}")]
        if not ctx.private and set(ctx.campaign.seated()) - {*party, *ctx.seats}:
            buttons.append(ctx.button("go-along", f"mission {outing.number}"))
    if enemy := enemy_of(outing):
        lines += [
            in_one_line(f"{armament(ctx, seat)}.", troops_line(ctx.in_brief(), outing)),
            chance_line(ctx, known_campaign(ctx), task) if enemy.seen().bands else None,
        ]
        buttons = [*battle_buttons(ctx), *buttons]
    return message(*lines, rows=grid(buttons))
