"""A Lord's commands for a project: propose, revise, continue, withdraw and restore."""

from engine.campaign.command import Command, CommandContext, Role, require_short
from engine.campaign.projects import limits, plans
from engine.campaign.projects.notes import finished
from engine.campaign.projects.state import SEAT_OF, Draft, Plan
from engine.campaign.turn.strategy import StrategySet
from engine.effects.counters import STOCK, tally_key
from engine.effects.effect import Effect
from engine.effects.validation import vet
from engine.motivation import Seat
from engine.refusal import Refusal
from engine.rulebook import Rulebook


def check_draft(ctx: CommandContext, draft: Draft) -> None:
    require_short(ctx.rules.projects.longest_text, draft.words, draft.unread)
    check_effect(ctx.rules, finished(draft))


def check_effect(rules: Rulebook, effect: Effect) -> None:
    vet(rules, effect)
    if not effect.does_anything:
        raise Refusal("project-is-empty")


def require_free_pick(ctx: CommandContext, seat: Seat, reserved: int = 0) -> None:
    if len(ctx.campaign.lords[seat].picks) + reserved >= ctx.numbers.lord_picks:
        raise Refusal("no-free-pick", seat=seat, most=ctx.numbers.lord_picks)


class Propose(Command):
    """Files a project as the strategic order of the Lord whose craft it is, or a trait for a Lord's own pick.

    A stock project left as it is needs no approval, and nor does a plain forge step within the limits.
    """

    role = Role.LORD
    draft: Draft
    seat: Seat | None = None
    """For a trait, if the player has several."""

    def apply(self, ctx: CommandContext) -> None:
        effect, projects = self.draft.effect, ctx.campaign.projects
        seat = self._seat(ctx)
        check_draft(ctx, self.draft)
        as_read = not self.draft.unread.strip()
        stock = next((id for id, each in ctx.rules.stock.items() if as_read and each == effect), None)
        if stock and (again := projects.plan(stock)):
            _give_order(ctx, again)
            return
        displaced = None if effect.kind == "trait" else _displaced(ctx, seat)
        _require_room(ctx, seat, effect, stock, displaced)
        plain = as_read and limits.is_plain_step(effect)
        free = stock or (plain and not limits.breaches(ctx.campaign, ctx.rules, effect, displaced))
        projects.last_plan += 1
        projects.last_proposal += not free
        plan = Plan(
            id=stock or f"p{projects.last_plan}",
            number=None if free else projects.last_proposal,
            seat=seat,
            draft=self.draft,
            status="approved" if free else "pending",
            private=ctx.private,
        )
        if effect.kind != "trait":
            _give_order(ctx, plan)
            plans.withdraw_unordered(ctx)
        projects.plans.append(plan)
        plans.move(ctx, plan, "filed", plan.status)

    def _seat(self, ctx: CommandContext) -> Seat:
        craft = self.draft.effect.kind
        if craft == "ruling":
            raise Refusal("masters-word")
        seat = self.seat or ctx.seats[0]
        if craft != "trait":
            ctx.require_begun()
            seat = SEAT_OF[craft]
        ctx.own_lord(seat)
        return seat


def _takes_spare_order(ctx: CommandContext, seat: Seat) -> bool:
    lord = ctx.campaign.lords[seat]
    return lord.spare_orders > 0 and lord.extra is None


def _displaced(ctx: CommandContext, seat: Seat) -> str | None:
    """The plan that a new project would withdraw."""
    order = None if _takes_spare_order(ctx, seat) else ctx.campaign.lords[seat].strategy
    plan = ctx.campaign.projects.plan(plans.plan_of(order))
    return plan.id if plan and not plan.turns_done else None


def _require_room(
    ctx: CommandContext, seat: Seat, effect: Effect, stock: str | None, displaced: str | None
) -> None:
    projects, numbers = ctx.campaign.projects, ctx.rules.projects
    others = [plan for plan in projects.plans if plan.id != displaced]
    own = [plan for plan in others if plan.seat == seat]
    if effect.kind == "trait":
        require_free_pick(ctx, seat, sum(plan.draft.effect.kind == "trait" for plan in own))
    if len(own) >= numbers.most_waiting:
        raise Refusal("too-many-plans", seat=seat, most=numbers.most_waiting)
    if stock in projects.in_force:
        if not _can_be_renewed(ctx, stock):
            raise Refusal("already-in-force", effect=stock)
    elif len(projects.in_force) + len(others) >= numbers.most_in_force:
        raise Refusal("too-many-effects", most=numbers.most_in_force)


def _can_be_renewed(ctx: CommandContext, id: str) -> bool:
    projects = ctx.campaign.projects
    effect, stock = projects.in_force[id].effect, projects.lasting_tallies.get(tally_key(id, STOCK), 0)
    if effect.kind == "doctrine":
        return projects.doctrine != id
    item = effect.item
    return bool(
        item and ((item.at_once and stock < item.most) or (item.made and projects.in_force[id].found))
    )


def _give_order(ctx: CommandContext, plan: Plan) -> None:
    lord, order = ctx.campaign.lords[plan.seat], plans.order_for(plan)
    extra = lord.extra == order or (lord.strategy != order and _takes_spare_order(ctx, plan.seat))
    displaced = lord.extra if extra else lord.strategy
    ctx.tell(StrategySet(seat=plan.seat, strategy=order, displaced=displaced, extra=extra))
    if extra:
        lord.extra = order
    else:
        lord.strategy = order


class Revise(Command):
    """Replaces a proposal's draft, for its author or the master.

    The author's goes back to the master, whatever was said.
    """

    role = Role.ANYONE
    number: int
    draft: Draft

    def apply(self, ctx: CommandContext) -> None:
        plan = plans.proposal(ctx.campaign, self.number)
        if not ctx.campaign.is_master(ctx.player.id):
            ctx.own_lord(plan.seat)
        if self.draft.effect.kind != plan.draft.effect.kind:
            raise Refusal("craft-is-fixed")
        is_author = plan.seat in ctx.seats
        words = self.draft.words if is_author and self.draft.words else plan.draft.words
        draft = self.draft.model_copy(update={"words": words})
        check_draft(ctx, draft)
        replaced, plan.draft, plan.revision = plan.draft, draft, plan.revision + 1
        lord, order = ctx.campaign.lords[plan.seat], plans.order_for(plan)
        lord.strategy, lord.extra = (
            order if plans.plan_of(old) == plan.id else old for old in (lord.strategy, lord.extra)
        )
        if is_author:
            plan.offer, plan.reminded = None, False
        move: plans.Move = "refiled" if is_author and plan.status != "pending" else "edited"
        plans.move(ctx, plan, move, "pending" if is_author else plan.status, replaced=replaced)


def _own_proposal(ctx: CommandContext, number: int) -> Plan:
    plan = plans.proposal(ctx.campaign, number)
    ctx.own_lord(plan.seat)
    return plan


class AcceptTerms(Command):
    role = Role.LORD
    number: int

    def apply(self, ctx: CommandContext) -> None:
        plan = _own_proposal(ctx, self.number)
        if plan.offer is None:
            raise Refusal("no-terms", number=self.number)
        if plan.draft.effect.kind == "trait":
            require_free_pick(ctx, plan.seat)
        plan.terms, plan.offer = plan.offer, None
        plans.move(ctx, plan, "accepted", "approved")
        start_or_resume(ctx, plan)


def start_or_resume(ctx: CommandContext, plan: Plan) -> None:
    """Starts an approved plan if it has had its turns, or else gives it an idle Lord's order."""
    plans.start_if_due(ctx, plan)
    lord = ctx.campaign.lords[plan.seat]
    if plan in ctx.campaign.projects.plans and lord.strategy is None and not plans.is_ordered(lord, plan):
        lord.strategy = plans.order_for(plan)


class Continue(Command):
    """Spends this turn's order on a project that needs more turns."""

    role = Role.LORD
    number: int

    def apply(self, ctx: CommandContext) -> None:
        plan = _own_proposal(ctx, self.number)
        if plan.status != "approved":
            raise Refusal("not-approved", number=self.number)
        _give_order(ctx, plan)


class Withdraw(Command):
    """Gives a proposal up, with whatever turns have gone into it."""

    role = Role.LORD
    number: int

    def apply(self, ctx: CommandContext) -> None:
        plan = _own_proposal(ctx, self.number)
        plans.move(ctx, plan, "withdrawn", "withdrawn")


class Restore(Command):
    """Takes back a withdrawal of this turn. What the master had said of the proposal still stands."""

    role = Role.LORD
    number: int

    def apply(self, ctx: CommandContext) -> None:
        projects = ctx.campaign.projects
        plan = next((each for each in projects.shelved if each.number == self.number), None)
        if plan is None:
            raise Refusal("proposal-decided", number=self.number)
        ctx.own_lord(plan.seat)
        takes_order = plans.needs_order(plan)
        displaced = _displaced(ctx, plan.seat) if takes_order else None
        _require_room(ctx, plan.seat, plan.draft.effect, None, displaced)
        projects.shelved.remove(plan)
        if takes_order:
            _give_order(ctx, plan)
            plans.withdraw_unordered(ctx)
        projects.plans.append(plan)
        plans.move(ctx, plan, "restored", plan.status)
        if plan.status == "approved":
            start_or_resume(ctx, plan)
