"""A proposal's card, and its author's word on it."""

from bot.chat.message import Message
from bot.orders.arguments import common
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.projects.finding import named_plan, numbered, own_plans, past_plan
from bot.orders.readings import Reading
from bot.views.context import ViewContext
from bot.views.master.desk import desk_view
from bot.views.projects import card as views
from bot.views.projects.active import effects_view
from bot.views.projects.questions import open_offers, terms_question
from bot.views.projects.wording import may_read
from engine.campaign.command import Role
from engine.campaign.projects.proposing import AcceptTerms, Propose, Restore, Withdraw
from engine.campaign.projects.state import Plan
from engine.refusal import Refusal


def _card(ctx: ViewContext, plan: Plan) -> Message:
    return views.card(ctx, plan).model_copy(update={"menu_of": ctx.reader_id})


@order("proposal", "заявка", "заявки, proposals", impact=Impact.LOOKS, prose=True, listed=False)
def proposal(request: Request) -> Reading:
    """A button's `next` is whichever waits for the master by the time that it is pressed."""
    ctx = request.ctx
    if request.arguments == "next":
        waiting = ctx.campaign.projects.pending()
        return _card(ctx, waiting[0]) if waiting else effects_view(ctx, 1)
    if past := past_plan(request, numbered(request.arguments)[0]):
        return views.past_card(ctx, past)
    plan, rest = named_plan(request, request.arguments)
    if plan is None and rest:
        raise request.misused("which-proposal")
    own = own_plans(request)
    if plan := plan or (own[0] if len(own) == 1 else None):
        return _card(ctx, plan)
    return desk_view(ctx) if ctx.is_master else effects_view(ctx, 1)


def _own_number(request: Request) -> int:
    plan, rest = named_plan(request, request.arguments)
    if plan is None and len(own := own_plans(request)) == 1:
        plan = own[0]
    if plan is None or plan.number is None:
        raise request.misused("which-proposal")
    common.marks(request, ["answer"], rest)
    return plan.number


@order("accept", "принять", "принимаю", role=Role.LORD, timeless=True, listed=False)
def accept(request: Request) -> Reading:
    return AcceptTerms(number=_own_number(request))


def answer_to_terms(request: Request, *, agreed: bool) -> Reading | None:
    """A Lord's «согласна» or «возражаю», unless it is about their creatures. None if no terms await them."""
    ctx = request.ctx
    offered = open_offers(ctx)
    number, rest = numbered(request.arguments)
    asked = [each for each in ctx.campaign.petitions if each.owner in ctx.seats or each.id == number]
    if not offered or any(each.id == number for each in asked):
        return None
    common.marks(request, ["answer"], rest)
    # A number may be a settled petition's, from its old button.
    if agreed and number is None and len(offered) == 1 and not asked:
        return AcceptTerms(number=offered[0].number or 0)
    return terms_question(ctx, offered, asked, agreed=agreed)


@order("withdraw", "отозвать", "отзываю", role=Role.LORD, timeless=True, listed=False)
def withdraw(request: Request) -> Reading:
    return Withdraw(number=_own_number(request))


@order("restore", "восстановить", "восстанавливаю", role=Role.LORD, timeless=True, listed=False)
def restore(request: Request) -> Reading:
    """One that was withdrawn in an earlier turn, or rejected, is filed anew."""
    ctx, (number, rest) = request.ctx, numbered(request.arguments)
    common.marks(request, ["answer"], rest)
    shelved = [plan.number for plan in ctx.campaign.projects.shelved if plan.seat in ctx.seats]
    number = number or (shelved[-1] if shelved else None)
    if number is None:
        raise request.misused("which-proposal")
    if number in shelved:
        return Restore(number=number)
    plan = past_plan(request, number)
    if plan is None:
        return proposal.read(request)
    if plan.seat not in ctx.seats:
        raise Refusal("not-your-seat", seat=plan.seat)
    if plan.status == "approved" or not may_read(ctx, plan):
        raise Asking(views.past_card(ctx, plan))
    return Propose(draft=plan.draft, seat=plan.seat)
