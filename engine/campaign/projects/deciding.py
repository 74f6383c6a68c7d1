"""The master's commands for proposals and for the effects in force."""

from engine.campaign.army import pool
from engine.campaign.command import Command, CommandContext, Event, Role, require_short
from engine.campaign.projects import lifecycle, limits, notes, plans, proposing
from engine.campaign.projects.state import Kept, Plan, Project, Terms
from engine.effects.clause import Clause
from engine.effects.effect import Effect
from engine.effects.holders import Holder
from engine.effects.modifiers import Stat
from engine.effects.steps import Modify
from engine.effects.validation import read_effect, vet
from engine.refusal import Refusal


def _undecided(ctx: CommandContext, number: int, comment: str) -> Plan:
    plan = plans.proposal(ctx.campaign, number)
    if plan.status == "approved":
        raise Refusal("proposal-decided", number=number)
    require_short(ctx.rules.projects.longest_text, comment)
    return plan


def _require_lawful(ctx: CommandContext, effect: Effect, id: str, override: bool) -> None:
    if not override and (broken := limits.breaches(ctx.campaign, ctx.rules, effect, id)):
        raise Refusal("breaks-limits", breaches=tuple(broken))


def project(ctx: CommandContext, id: str) -> Project:
    if id not in ctx.campaign.projects.in_force:
        raise Refusal("not-in-force", effect=id)
    return ctx.campaign.projects.in_force[id]


class Approve(Command):
    """Approves a proposal.

    With terms, it is an offer: the project starts only once its author accepts them.
    """

    role = Role.MASTER
    number: int
    comment: str = ""
    terms: Terms = Terms()
    override: bool = False
    """The master knows which limits it breaks."""
    revision: int | None = None
    """The draft that a button was made for, so that it cannot approve a later one unseen."""

    def apply(self, ctx: CommandContext) -> None:
        plan = _undecided(ctx, self.number, self.comment)
        if self.revision not in (None, plan.revision):
            raise Refusal("proposal-changed", number=self.number)
        is_trait = plan.draft.effect.kind == "trait"
        if self.terms.turns > (most := 1 if is_trait else ctx.rules.projects.most_turns):
            raise Refusal("too-many-turns", most=most)
        pool.require_grantable(ctx.numbers, self.terms.price)
        _require_lawful(ctx, plan.draft.effect, plan.id, self.override)
        if is_trait:
            proposing.require_free_pick(ctx, plan.seat)
        plan.comment = self.comment
        if self.terms != Terms() and plan.seat not in ctx.seats:
            plan.offer, ctx.campaign.lords[plan.seat].ready = self.terms, False
            plans.move(ctx, plan, "offered", "returned")
        else:
            plan.terms, plan.offer = self.terms, None
            plans.move(ctx, plan, "approved", "approved")
            proposing.start_or_resume(ctx, plan)


class Return(Command):
    """Sends a proposal back to its author, who keeps the order that paid for it."""

    role = Role.MASTER
    number: int
    comment: str = ""

    def apply(self, ctx: CommandContext) -> None:
        plan = _undecided(ctx, self.number, self.comment)
        if plan.status == "returned" and plan.offer is None:
            raise Refusal("already-returned", number=self.number)
        plan.comment, plan.offer, ctx.campaign.lords[plan.seat].ready = self.comment, None, False
        plans.move(ctx, plan, "returned", "returned")


class Reject(Command):
    """Rejects a proposal."""

    role = Role.MASTER
    number: int
    comment: str = ""

    def apply(self, ctx: CommandContext) -> None:
        plan = _undecided(ctx, self.number, self.comment)
        lord, too_late = ctx.campaign.lords[plan.seat], plan.turns_done > 0
        plan.comment, plan.offer = self.comment, None
        if too_late:
            lord.spare_orders, lord.ready = lord.spare_orders + 1, False
        plans.move(ctx, plan, "rejected", "rejected", spare_order=too_late)


class Amend(Command):
    """Makes a new version of an effect in force. Its counters and stock carry on."""

    role = Role.MASTER
    id: str
    effect: Kept
    reason: str = ""
    override: bool = False

    def apply(self, ctx: CommandContext) -> None:
        if self.effect.kind != project(ctx, self.id).effect.kind:
            raise Refusal("craft-is-fixed")
        require_short(ctx.rules.projects.longest_text, self.reason)
        proposing.check_effect(ctx.rules, self.effect)
        _require_lawful(ctx, self.effect, self.id, self.override)
        lifecycle.amend(ctx, self.id, self.effect, self.reason)


class Retire(Command):
    """Ends an effect in force."""

    role = Role.MASTER
    while_closing = True
    id: str
    reason: str = ""

    def apply(self, ctx: CommandContext) -> None:
        if ctx.campaign.closing and self.id != lifecycle.RULING:
            raise Refusal("closing")
        project(ctx, self.id)
        require_short(ctx.rules.projects.longest_text, self.reason)
        lifecycle.retire(ctx, self.id, "retired", self.reason)


class Adjusted(Event):
    holder: Holder
    stat: Stat
    amount: int


class Adjust(Command):
    """Adds a modifier for this turn's battles only, a paused one included.

    Retiring the ruling takes them all back.
    """

    role = Role.MASTER
    while_closing = True
    holder: Holder = "army"
    stat: Stat
    amount: int

    def apply(self, ctx: CommandContext) -> None:
        ctx.require_begun()
        if not self.amount:
            raise Refusal("grant-nothing")
        earlier = ctx.rules.in_force.get(lifecycle.RULING)
        clause = Clause(when="always", holder=self.holder, do=(Modify(modify=self.stat, add=self.amount),))
        clauses = (*(earlier.clauses if earlier else ()), clause)
        ruling = read_effect({"name": ctx.rules.projects.ruling, "kind": "ruling", "clauses": clauses})
        vet(ctx.rules, ruling)
        lifecycle.enact(ctx, lifecycle.RULING, Project(effect=ruling, seat=None, since=ctx.campaign.turn))
        notes.take_as_ruled(ctx.campaign, for_battle=True)
        ctx.tell(Adjusted(holder=self.holder, stat=self.stat, amount=self.amount))
