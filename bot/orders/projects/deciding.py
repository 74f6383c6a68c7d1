"""The orders by which the master approves, rejects or returns a proposal."""

import re
from itertools import dropwhile

from bot.chat.message import message
from bot.orders.arguments import asides, common, named, people
from bot.orders.order import Asking, Request, order
from bot.orders.projects.finding import leading_plan, named_plan, number_list
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, scan, values
from bot.parsing.text import words, words_in
from bot.views.master.desk import desk_view
from bot.views.projects import card, questions
from engine.campaign.command import Role
from engine.campaign.projects import plans
from engine.campaign.projects.deciding import Approve, Reject, Return
from engine.campaign.projects.state import Plan, Terms
from engine.motivation import Currency
from engine.refusal import Refusal

_REVISION = re.compile(r"v(\d{1,9})\b\s*")


def _several(request: Request, text: str) -> tuple[list[Plan], str] | None:
    """The proposals of "все" or of "1, 2 и 5", with the comment. In "1 2 хода" the 2 is none."""
    campaign, (head, _, comment) = request.ctx.campaign, text.partition(":")
    said = set(words_in(head)) - words("courtesy") - words("proposal")
    if said and said <= words("all"):
        if not campaign.projects.pending():
            raise Asking(desk_view(request.ctx))
        return campaign.projects.pending(), comment.strip()
    listed, joints, rest = number_list(head)
    if not listed[1:] or joints & words("or"):
        return None
    if words_in(rest):
        is_terms = values(_marks(rest)[:1], "turns", "currency")
        if is_terms or not set(listed) <= {plan.number for plan in campaign.projects.plans}:
            return None
        comment = text[len(head) - len(rest) :].lstrip(" ,.—-")
    return [plans.proposal(campaign, number) for number in dict.fromkeys(listed)], comment.strip()


def _terms_wording() -> asides.Wording:
    return asides.Wording(("terms",), {"currency": names.currencies()})


def _marks(terms: str) -> list[Scanned]:
    return scan(terms, *_terms_wording())


def _without_noun(text: str) -> str:
    """Without an opening such as "заявку от"."""
    idle = words("proposal", "courtesy")
    return "".join(dropwhile(lambda word: set(words_in(word)) <= idle, re.findall(r"\S+\s*", text)))


def _described(request: Request, text: str, *, by_name_too: bool = False) -> tuple[Plan | None, str]:
    """The proposal that "вторую", "последнюю" or its author means. `#2` is a number or a mention."""
    campaign, text = request.ctx.campaign, _without_noun(text)
    said, pending = words_in(text), campaign.projects.pending()
    if not (said and (by_name_too or said[0].startswith("#"))):
        return None, text
    authors, length = people.named_first(said, campaign.seated().values())
    if authors:
        meant = [
            plan
            for plan in pending
            if campaign.lords[plan.seat].player in authors or said[0] == f"#{plan.number}"
        ]
    elif not by_name_too:
        return None, text
    elif place := numbers.ordinals().get(said[0]):
        meant = [plan for at, plan in enumerate(pending, 1) if place in (at, plan.number)]
    elif said[0] in words("latest"):
        meant = pending[-1:]
    else:
        lord, length = named.leading(request.ctx, said)
        seats = [lord.seat] if lord else names.seats().exactly(said[:1])
        meant = [plan for plan in pending if plan.seat in seats]
    rest = "".join(text.split(maxsplit=length or 1)[length or 1 :])
    is_comment = ":" in text.removesuffix(rest)
    rest = rest if is_comment else _without_noun(rest).lstrip(" ,.—-")
    if meant[1:]:
        raise _which(request, meant, ": " * is_comment + rest)
    return next(iter(meant), None), rest


def _which(request: Request, meant: list[Plan], rest: str) -> Exception:
    ctx = request.ctx
    if not meant:
        return request.misused("which-proposal")
    # A comment that opens with a number would be read as one more proposal.
    joint = ":" if rest[:1].isdigit() and request.order.name != "approve" else ""
    asked = questions.which_proposal(ctx, meant, request.order.name, f"{joint}{rest}")
    return Asking(asked.model_copy(update={"lines": message(ctx.say("which-pending")).lines}))


def _undecided(request: Request) -> tuple[Plan, str]:
    """The proposal that the order names, and the rest of it. A bare order shows the queue."""
    ctx, text = request.ctx, request.chosen
    if several := _several(request, text):
        raise Asking(questions.several_question(ctx, request.order.name, *several))
    plan, rest = _described(request, text)
    if plan is None:
        plan, rest = named_plan(request, text)
    if plan is None:
        plan, rest = leading_plan(request, _without_noun(text))
    if plan is None:
        plan, rest = _described(request, text, by_name_too=True)
    if plan is None and (rest := _without_noun(text)):
        raise _which(request, ctx.campaign.projects.pending(), rest)
    if plan is None:
        raise Asking(desk_view(ctx))
    if plan.status == "approved":
        raise Refusal("proposal-decided", number=plan.number)
    # In "1 или вернуть" the master is of two minds, and has made no comment.
    if set(words_in(rest)[:1]) & words("or") and ":" not in text.removesuffix(rest):
        raise Asking(message(ctx.say("doubt-choice")).followed_by(card.card(ctx, plan)))
    return plan, rest


@order(
    "approve",
    "одобрить",
    "одобряю, одобри, одобрено, утвердить, утверждаю, утверждено, апрув, аппрув, даю добро",
    role=Role.MASTER,
    timeless=True,
    own_words="after colon",
)
def approve(request: Request) -> Reading:
    """Buttons add the draft's revision, or `some` for the menu of terms."""
    plan, text = _undecided(request)
    assert plan.number
    if request.choosing:
        return questions.terms_menu(request.ctx, plan)
    stamp = _REVISION.match(text)
    text = text[stamp.end() :] if stamp else text
    spec, _, comment = text.partition(":")
    parts = asides.split(request.ctx, spec, _terms_wording())
    if values(_marks(parts.order), "number") and asides.may_keep(request.ctx, parts, _terms_wording()):
        spec, comment = parts.order, ": ".join(filter(None, (parts.aside, comment.strip())))
    found = _marks(spec)
    # In "одобряю, но за 2 хода" the terms are all that the "but" stands for.
    if set(words_in(spec)[:1]) & words("but") and values(found, "number"):
        found = [mark for mark in found if mark.said not in words("but")]
    # Words alone are a comment. Beside numbers or a "but", they may be terms that would be lost.
    if not values(found, "number", "currency", "turns", "override", "doubt"):
        found, comment = [], text.lstrip(":")
    elif values(found, "unread", "doubt"):
        raise Asking(questions.proviso_question(request.ctx, plan, text))
    command = Approve(
        number=plan.number,
        comment=comment.strip(),
        terms=_terms(request, found),
        override=bool(values(found, "override")),
        revision=int(stamp[1]) if stamp else None,
    )
    if not command.override and card.breaches(request.ctx, plan):
        knowingly = f"{card.approval(plan, override=True)} {spec if found else ''}: {command.comment}"
        raise Asking(questions.override_question(request.ctx, plan, knowingly))
    return command


def _terms(request: Request, found: list[Scanned]) -> Terms:
    found = [mark for mark in found if mark.kind not in ("break", "override")]
    turns, price = 1, {}
    while found:
        pair, found = found[:2], found[2:]
        match sorted(pair, key=lambda mark: mark.kind != "number"):
            case [Scanned("number", amount), Scanned("turns")]:
                turns = numbers.count(amount)
            case [Scanned("number", amount), Scanned("currency", currency)]:
                price[Currency(currency)] = numbers.count(amount.lstrip("-"))
            case _:
                raise common.not_understood(request, [mark.said for mark in pair])
    return Terms(turns=turns, price=price)


@order(
    "reject",
    "отклонить",
    "отклоняю, отклони, отклонено, отказать, отказываю, отказано, забраковать, бракую, вето, deny",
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
    "возвращаю, на доработку, на переделку, send back",
    role=Role.MASTER,
    timeless=True,
    own_words="all",
)
def return_(request: Request) -> Reading:
    plan, comment = _undecided(request)
    assert plan.number
    if request.choosing:
        return questions.return_prompt(request.ctx, plan)
    return Return(number=plan.number, comment=comment)
