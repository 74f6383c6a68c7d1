"""Operations on a plan, which is a project between its order and its start."""

from typing import Literal

from engine.campaign.command import CommandContext, Event
from engine.campaign.projects import lifecycle, outside_battle
from engine.campaign.projects.news import Awaited, News, Waiting
from engine.campaign.projects.state import Draft, Plan, Status
from engine.campaign.state import Campaign, Lord, Strategy, Undertaking
from engine.people import Player
from engine.refusal import Refusal

Move = Literal[
    "filed",
    "refiled",
    "edited",
    "returned",
    "offered",
    "approved",
    "accepted",
    "rejected",
    "withdrawn",
    "restored",
]

_AWAITED: dict[Status, Awaited] = {"pending": "master", "returned": "author", "approved": "work"}


class ProposalMoved(Event):
    """A proposal changed.

    It is told at every change, so a proposal's last such event has its status. It is as private as its plan.
    """

    move: Move
    plan: Plan
    by: Player | None
    """None for the clock."""
    by_author: bool
    spare_order: bool = False
    """The author may file another project beside this turn's order."""
    replaced: Draft | None = None
    """The draft before a change."""


class ProposalsWaiting(Event):
    """Reminds the master alone of the proposals that wait, once for each."""

    numbers: tuple[int, ...]


def proposal(campaign: Campaign, number: int) -> Plan:
    projects = campaign.projects
    for plan in projects.plans:
        if plan.number == number:
            return plan
    raise Refusal(
        "proposal-decided" if 1 <= number <= projects.last_proposal else "no-such-proposal", number=number
    )


def move(
    ctx: CommandContext,
    plan: Plan,
    how: Move,
    status: Status,
    *,
    spare_order: bool = False,
    replaced: Draft | None = None,
) -> None:
    if status == "withdrawn" and plan.number:
        _shelve(ctx, plan)
    plan.status = status
    for lord in ctx.campaign.lords.values():
        if lord.opening and lord.opening.ability == plan.id and plan.id not in ctx.rules.effects:
            lord.opening = None  # it was chosen for a draft that no longer stands
    if status in ("rejected", "withdrawn"):
        ctx.campaign.projects.plans.remove(plan)
        _free_order(ctx.campaign.lords[plan.seat], plan)
    if plan.number is not None:
        own = ctx.actor is not None and plan.seat in ctx.seats
        moved = ProposalMoved(
            move=how,
            plan=plan.model_copy(),
            by=ctx.actor,
            by_author=own,
            spare_order=spare_order,
            replaced=replaced,
        )
        ctx.tell(moved)


def _shelve(ctx: CommandContext, plan: Plan) -> None:
    shelved = ctx.campaign.projects.shelved
    shelved.append(plan.model_copy())
    own = [each for each in shelved if each.seat == plan.seat]
    if len(own) > ctx.rules.projects.most_waiting:
        shelved.remove(own[0])


def _free_order(lord: Lord, plan: Plan) -> None:
    if plan_of(lord.strategy) == plan.id:
        lord.strategy, lord.ready = None, False
    if plan_of(lord.extra) == plan.id:
        lord.extra, lord.ready = None, False


def order_for(plan: Plan) -> Strategy:
    effect = plan.draft.effect
    project = Undertaking(plan=plan.id, craft=effect.kind, name=effect.name)
    return Strategy(kind="project", project=project, private=plan.private)


def plan_of(order: Strategy | None) -> str | None:
    return order.project.plan if order and order.project else None


def is_ordered(lord: Lord, plan: Plan) -> bool:
    return plan.id in (plan_of(lord.strategy), plan_of(lord.extra))


def needs_order(plan: Plan) -> bool:
    """Whether it stands only for as long as it is its Lord's order."""
    return plan.draft.effect.kind != "trait" and not plan.turns_done


def starts_at_close(campaign: Campaign, plan: Plan) -> bool:
    is_last_turn = plan.turns_done + 1 >= plan.terms.turns
    return plan.status == "approved" and is_last_turn and is_ordered(campaign.lords[plan.seat], plan)


def withdraw_unordered(ctx: CommandContext) -> None:
    """Replacing or cancelling an order withdraws its proposal, unless a close has already gone into it."""
    for plan in list(ctx.campaign.projects.plans):
        if needs_order(plan) and not is_ordered(ctx.campaign.lords[plan.seat], plan):
            move(ctx, plan, "withdrawn", "withdrawn")


def start_if_due(ctx: CommandContext, plan: Plan) -> None:
    """A Lord's own trait takes a pick, and no order."""
    paid = plan.draft.effect.kind == "trait" or plan.turns_done >= plan.terms.turns
    if plan.status == "approved" and paid:
        ctx.campaign.projects.plans.remove(plan)
        if not ctx.campaign.closing:  # in a close, the order has just been spent on it
            _free_order(ctx.campaign.lords[plan.seat], plan)
        outside_battle.announce(ctx, lifecycle.start(ctx, plan))


def spend_orders(ctx: CommandContext) -> None:
    """Puts each Lord's order into its project, at the close. A regent does nothing."""
    campaign = ctx.campaign
    for plan in list(campaign.projects.plans):
        lord = campaign.lords[plan.seat]
        if lord.player and is_ordered(lord, plan):
            lord.spare_orders -= plan_of(lord.extra) == plan.id
            plan.turns_done += 1
            start_if_due(ctx, plan)


def carry_over(ctx: CommandContext) -> list[News]:
    """Into the new turn. Work that the master has asked more turns for is its Lord's order until replaced."""
    withdraw_unordered(ctx)
    ctx.campaign.projects.shelved.clear()
    remind(ctx)
    news: list[News] = []
    for plan in ctx.campaign.projects.plans:
        lord = ctx.campaign.lords[plan.seat]
        if plan.status == "approved" and lord.strategy is None:
            lord.strategy = order_for(plan)
        news.append(
            Waiting(
                seat=plan.seat,
                number=plan.number,
                name=None if plan.private else plan.draft.effect.name,
                awaits=_AWAITED[plan.status],
                turns_left=max(0, plan.terms.turns - plan.turns_done) if plan.turns_done else 0,
            )
        )
    return news


def remind(ctx: CommandContext) -> None:
    if fresh := [plan for plan in ctx.campaign.projects.pending() if not plan.reminded]:
        for plan in fresh:
            plan.reminded = True
        ctx.tell(ProposalsWaiting(numbers=tuple(plan.number for plan in fresh if plan.number)))
