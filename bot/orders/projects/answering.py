"""The orders that show a proposal, and those by which its author accepts terms, withdraws or restores it."""

from bot.chat.message import Message
from bot.orders.arguments import common
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.projects.finding import named_plan, number_list, numbered, own_plans, past_plan, plans_meant
from bot.orders.readings import Reading
from bot.parsing.projects.reference import Reference
from bot.parsing.projects.wording import is_aside
from bot.parsing.scanner import scan
from bot.parsing.text import words_in
from bot.views.context import ViewContext
from bot.views.master.desk import desk_view
from bot.views.projects import card as views
from bot.views.projects.active import effects_view
from bot.views.projects.questions import open_offers, terms_question, which_proposal
from bot.views.projects.wording import may_read
from engine.campaign.command import Role
from engine.campaign.projects import plans
from engine.campaign.projects.proposing import AcceptTerms, Propose, Restore, Withdraw
from engine.campaign.projects.state import Plan
from engine.refusal import Refusal


def _card(ctx: ViewContext, plan: Plan) -> Message:
    return views.card(ctx, plan).model_copy(update={"menu_of": ctx.reader_id})


@order("proposal", "заявка", "заявки, proposals", impact=Impact.LOOKS, prose=True)
def proposal(request: Request) -> Reading:
    """A button's `next` is whichever waits for the master by the time that it is pressed."""
    ctx = request.ctx
    if request.arguments == "next":
        waiting = ctx.campaign.projects.pending()
        return _card(ctx, waiting[0]) if waiting else effects_view(ctx, 1)
    if past := past_plan(request, numbered(request.arguments)[0]):
        return views.past_card(ctx, past)
    plan, _ = named_plan(request, request.arguments)
    if plan:
        return _card(ctx, plan)
    own = own_plans(request)
    meant, said = plans_meant(request, own, request.arguments)
    is_specific = said != Reference(said.rest)
    if is_specific and not own:
        meant, _ = plans_meant(request, ctx.campaign.projects.pending(), request.arguments)
    if said.number and (past := past_plan(request, said.number)):
        return views.past_card(ctx, past)
    if len(meant) == 1 and (is_specific or is_aside(said.rest)):
        return _card(ctx, meant[0])
    if meant[1:] and is_specific:
        return which_proposal(ctx, meant, "proposal", "")
    if is_specific or not is_aside(said.rest):
        raise request.misused("which-proposal")
    return desk_view(ctx) if ctx.is_master else effects_view(ctx, 1)


def _answered(request: Request, among: list[Plan]) -> tuple[int, str]:
    """The number of the proposal that the order is about, and the words that are left over."""
    ctx, name = request.ctx, request.order.name
    if len(listed := number_list(request.arguments)[0]) > 1:
        meant = [plans.proposal(ctx.campaign, number) for number in listed]
        raise Asking(which_proposal(ctx, meant, name, ""))
    meant, said = plans_meant(request, among, request.arguments)
    if meant[1:]:
        raise Asking(which_proposal(ctx, meant, name, ""))
    is_only_numbered = said == Reference(said.rest, number=said.number)
    if not (number := meant[0].number if meant else said.number if is_only_numbered else None):
        raise request.misused("which-proposal")
    return number, "" if is_aside(said.rest) else said.rest


def _plainly_answered(request: Request, among: list[Plan]) -> int:
    number, left = _answered(request, among)
    if left:
        raise common.not_understood(request, words_in(left), f"{request.order.name} {number}")
    return number


@order("accept", "принять", "принимаю, прими", role=Role.LORD, timeless=True)
def accept(request: Request) -> Reading:
    """Other words may be a counter-offer, so the master's terms are shown again."""
    offers = open_offers(request.ctx)
    if offers and not is_aside(plans_meant(request, offers, request.arguments)[1].rest):
        return terms_question(request.ctx, offers)
    return AcceptTerms(number=_plainly_answered(request, offers or own_plans(request)))


def answer_to_terms(request: Request, *, agreed: bool) -> Reading | None:
    """A Lord's «согласна» or «возражаю», unless it is about their creatures. None if no terms await them."""
    ctx = request.ctx
    offered = open_offers(ctx)
    number, rest = numbered(request.arguments)
    asked = [each for each in ctx.campaign.petitions if each.owner in ctx.seats or each.id == number]
    if not offered or any(each.id == number for each in asked):
        return None
    # A number may be a settled petition's, from its old button. Other words may be a counter-offer.
    is_plain = number is None and all(mark.kind == "break" for mark in scan(rest, ["answer"], {}))
    if agreed and is_plain and len(offered) == 1 and not asked:
        return AcceptTerms(number=offered[0].number or 0)
    return terms_question(ctx, offered, asked, agreed=agreed)


@order(
    "withdraw",
    "отозвать",
    "отзываю, отзови, забираю заявку, забрать заявку",
    role=Role.LORD,
    timeless=True,
)
def withdraw(request: Request) -> Reading:
    return Withdraw(number=_plainly_answered(request, own_plans(request)))


@order("restore", "восстановить", "восстанавливаю, восстанови", role=Role.LORD, timeless=True)
def restore(request: Request) -> Reading:
    """One that was withdrawn in an earlier turn, or rejected, is filed anew."""
    ctx = request.ctx
    withdrawn = [plan for plan in ctx.campaign.projects.shelved if plan.seat in ctx.seats]
    is_bare = (said := plans_meant(request, withdrawn, request.arguments)[1]) == Reference(said.rest)
    if withdrawn and is_bare and is_aside(said.rest):
        return Restore(number=withdrawn[-1].number or 0)
    is_found = said.number or any(plan.id in said.ids for plan in withdrawn) or (withdrawn and said.is_latest)
    number = _plainly_answered(request, withdrawn if is_found else _given_up(request))
    if any(plan.number == number for plan in withdrawn):
        return Restore(number=number)
    plan = past_plan(request, number)
    if plan is None:
        return _card(ctx, plans.proposal(ctx.campaign, number))
    if plan.seat not in ctx.seats:
        raise Refusal("not-your-seat", seat=plan.seat)
    if plan.status == "approved" or not may_read(ctx, plan):
        raise Asking(views.past_card(ctx, plan))
    return Propose(draft=plan.draft, seat=plan.seat)


def _given_up(request: Request) -> list[Plan]:
    """The reader's proposals that were withdrawn or rejected in any turn, as they last stood."""
    latest = {each.plan.number: each.plan for each in request.lookups.history(plans.ProposalMoved)}
    own = (plan for plan in latest.values() if plan.number and plan.seat in request.ctx.seats)
    return [plan for plan in own if plan.status in ("withdrawn", "rejected")]
