"""Deciding a proposal, and its author's answer."""

import re

from bot.orders import arguments, names, numbers
from bot.orders.order import Asking, Impact, Reading, Request, order
from bot.orders.projects.finding import named_plan
from bot.orders.scanning import Mark, scan, values
from bot.views.desk import desk_view
from bot.views.projects import card as views
from bot.views.projects.force import effects_view
from engine.campaign.projects.deciding import Approve, Reject, Return
from engine.campaign.projects.proposing import AcceptTerms, Withdraw
from engine.campaign.projects.state import Plan, Terms
from engine.campaign.table import Role
from engine.motivation import Currency
from engine.refusal import Refusal

_REVISION = re.compile(r"v(\d{1,9})\b\s*")


def _undecided(request: Request) -> tuple[Plan, str]:
    """With the rest of the order. If it names none, the master is shown the queue."""
    scene, text = request.scene, request.chosen
    plan, rest = named_plan(request, text)
    if plan is None and text:
        raise request.misused("which-proposal")
    if plan is None:
        raise Asking(desk_view(scene))
    if plan.status == "approved":
        raise Refusal("proposal-decided", number=plan.number)
    return plan, rest


@order(
    "approve",
    "одобрить",
    "одобряю, одобри, одобрено, утвердить, утверждаю",
    role=Role.MASTER,
    timeless=True,
    own_words="after colon",
)
def approve(request: Request) -> Reading:
    """Buttons add the draft's revision, or `some` for the menu of terms."""
    plan, text = _undecided(request)
    assert plan.number
    if request.choosing:
        return views.terms_menu(request.scene, plan)
    stamp = _REVISION.match(text)
    text = text[stamp.end() :] if stamp else text
    spec, _, comment = text.partition(":")
    found = scan(spec, ["terms"], {"currency": names.currencies()})
    # Words alone are a comment. Beside numbers or a "but", they may be terms that would be lost.
    if not values(found, "number", "currency", "turns", "override", "doubt"):
        found, comment = [], text.lstrip(":")
    elif unread := [mark.said for mark in found if mark.kind in ("unread", "doubt")]:
        raise arguments.not_understood(request, unread, f"approve some {plan.number}")
    command = Approve(
        number=plan.number,
        comment=comment.strip(),
        terms=_terms(request, found),
        override=bool(values(found, "override")),
        revision=int(stamp[1]) if stamp else None,
    )
    if not command.override and views.breaches(request.scene, plan):
        knowingly = f"{views.approval(plan, override=True)} {spec if found else ''}: {command.comment}"
        raise Asking(views.override_question(request.scene, plan, knowingly))
    return command


def _terms(request: Request, found: list[Mark]) -> Terms:
    found = [mark for mark in found if mark.kind not in ("break", "override")]
    turns, price = 1, {}
    while found:
        pair, found = found[:2], found[2:]
        match sorted(pair, key=lambda mark: mark.kind != "number"):
            case [Mark("number", amount), Mark("turns")]:
                turns = numbers.count(amount)
            case [Mark("number", amount), Mark("currency", currency)]:
                price[Currency(currency)] = numbers.count(amount.lstrip("-"))
            case _:
                raise arguments.not_understood(request, [mark.said for mark in pair])
    return Terms(turns=turns, price=price)


@order(
    "reject",
    "отклонить",
    "отклоняю, отклони, отказать",
    role=Role.MASTER,
    timeless=True,
    own_words="after colon",
)
def reject(request: Request) -> Reading:
    plan, why = _undecided(request)
    assert plan.number
    return Reject(number=plan.number, comment=why)


@order(
    "return",
    "вернуть",
    "возвращаю, на доработку",
    role=Role.MASTER,
    timeless=True,
    own_words="all",
    listed=False,
)
def return_(request: Request) -> Reading:
    plan, comment = _undecided(request)
    assert plan.number
    if request.choosing:
        return views.return_prompt(request.scene, plan)
    return Return(number=plan.number, comment=comment)


@order("proposal", "заявка", "заявки, proposals", impact=Impact.LOOKS, prose=True, listed=False)
def proposal(request: Request) -> Reading:
    scene = request.scene
    plan, rest = named_plan(request, request.arguments)
    if plan is None and rest:
        raise request.misused("which-proposal")
    own = own_plans(request)
    if plan := plan or (own[0] if len(own) == 1 else None):
        return views.card(scene, plan).model_copy(update={"menu_of": scene.reader_id})
    return desk_view(scene) if scene.is_master else effects_view(scene, 1)


def own_plans(request: Request) -> list[Plan]:
    scene = request.scene
    return [plan for plan in scene.campaign.projects.plans if plan.number and plan.seat in scene.seats]


def _own_number(request: Request) -> int:
    plan, rest = named_plan(request, request.arguments)
    if plan is None and len(own := own_plans(request)) == 1:
        plan = own[0]
    if plan is None or plan.number is None:
        raise request.misused("which-proposal")
    arguments.marks(request, ["answer"], rest)
    return plan.number


@order("accept", "принять", "принимаю", role=Role.LORD, timeless=True, listed=False)
def accept(request: Request) -> Reading:
    return AcceptTerms(number=_own_number(request))


@order("withdraw", "отозвать", "отзываю", role=Role.LORD, timeless=True, listed=False)
def withdraw(request: Request) -> Reading:
    return Withdraw(number=_own_number(request))
