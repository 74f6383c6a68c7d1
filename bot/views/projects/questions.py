"""Questions to the master or an author before a decision on a proposal takes effect."""

from collections.abc import Sequence

from bot.chat.message import Message, capital, grid, keyboard, message, one_line
from bot.views.context import ViewContext
from bot.views.projects.card import approval, author_of, breaches, open_button
from bot.views.projects.wording import breach_lines, may_read, proposal, terms_phrase
from engine.campaign.projects.state import Plan, Terms
from engine.campaign.state import Petition, tally
from engine.motivation import CURRENCY_OF

_TURNS = (2, 3)
_PRICES = (2, 5)
_LONGEST_ECHO = 200


def override_question(ctx: ViewContext, plan: Plan, order: str) -> Message:
    return message(
        ctx.say("override-sure", number=plan.number or 0),
        *(breach_lines(ctx, breaches(ctx, plan)) if may_read(ctx, plan) else []),
        rows=[[ctx.button("override", order)], [open_button(ctx, plan)]],
        menu_of=ctx.reader_id,
    )


def return_prompt(ctx: ViewContext, plan: Plan) -> Message:
    number = plan.number
    return message(
        ctx.say("return-prompt", proposal=capital(proposal(ctx, plan))),
        rows=[[ctx.button("return-as-is", f"return {number}"), ctx.button("back", f"proposal {number}")]],
        question=ctx.question(f"return {number}: {{}}", prose=True),
        menu_of=ctx.reader_id,
    )


def terms_menu(ctx: ViewContext, plan: Plan) -> Message:
    currency, broken = CURRENCY_OF[plan.seat], bool(breaches(ctx, plan))
    offers = {f"{price} {currency}": Terms(price={currency: price}) for price in _PRICES}
    if plan.draft.effect.kind != "trait":
        offers = {f"{turns} turns": Terms(turns=turns) for turns in _TURNS} | offers
    choices = [
        ctx.labelled(capital(terms_phrase(ctx, terms)), approval(plan, text, override=broken))
        for text, terms in offers.items()
    ]
    return message(
        ctx.say("terms-menu", proposal=capital(proposal(ctx, plan)), number=plan.number or 0),
        *(breach_lines(ctx, breaches(ctx, plan)) if may_read(ctx, plan) else []),
        rows=grid([*choices, ctx.button("back", f"proposal {plan.number}")]),
        question=ctx.question(approval(plan, "{}", override=False), prose=True),
        menu_of=ctx.reader_id,
    )


def proviso_question(ctx: ViewContext, plan: Plan, proviso: str) -> Message:
    """For an approval with a "but" that is neither turns nor a price."""
    number = plan.number
    choices = [
        ctx.button("return-with-it", f"return {number}: {proviso}"),
        ctx.button("approve-with-it", f"{approval(plan, override=False)}: {proviso}"),
        ctx.button("revise-yourself", f"revise {number}"),
        ctx.button("terms", f"approve some {number}"),
    ]
    return message(
        ctx.say("proviso-unread", text=one_line(proviso, _LONGEST_ECHO), number=number or 0),
        rows=grid(choices, 1),
        menu_of=ctx.reader_id,
    )


def which_proposal(ctx: ViewContext, meant: Sequence[Plan], order: str, rest: str) -> Message:
    choices = (
        ctx.labelled(capital(proposal(ctx, plan)), f"{order} {plan.number} {rest}".strip()) for plan in meant
    )
    return message(
        ctx.say("doubt-choice"),
        rows=keyboard(choices, ctx.button("proposals", "proposal")),
        menu_of=ctx.reader_id,
    )


def several_question(ctx: ViewContext, order: str, meant: Sequence[Plan], comment: str) -> Message:
    """One order makes one command, so the button carries an order for each."""
    each = (
        approval(plan, override=False) if order == "approve" else f"{order} {plan.number}" for plan in meant
    )
    orders = "\n".join(f"/{it}: {' '.join(comment.split())}" for it in each)
    return message(
        ctx.say(f"several-{order}"),
        *(f"📥 {capital(proposal(ctx, plan))} — {author_of(ctx, plan)}" for plan in meant),
        ctx.say("masters-comment", text=comment) if comment else None,
        rows=[[ctx.button("all-at-once", orders), ctx.button("proposals", "queue")]],
        question=None if "{}" in orders else ctx.question(orders),
        menu_of=ctx.reader_id,
    )


def open_offers(ctx: ViewContext) -> list[Plan]:
    """The reader's proposals on which the master has set terms."""
    return [plan for plan in ctx.campaign.projects.plans if plan.offer and plan.seat in ctx.seats]


def terms_question(
    ctx: ViewContext, offers: Sequence[Plan], petitions: Sequence[Petition] = (), *, agreed: bool = True
) -> Message:
    """With the `petitions` that the same word might answer."""
    lines, rows, verb = [], [], "agree" if agreed else "object"
    for plan in offers:
        number, name = plan.number or 0, capital(proposal(ctx, plan))
        terms = terms_phrase(ctx, plan.offer) if plan.offer and may_read(ctx, plan) else "🤫"
        lines.append(ctx.say("terms-await", proposal=name, terms=terms))
        rows.append([ctx.button("accept-numbered", f"accept {number}", number=number)])
        if not offers[1:]:
            rows.append(
                [ctx.button("revise", f"revise {number}"), ctx.button("withdraw", f"withdraw {number}")]
            )
    for petition in petitions:
        creatures = ctx.creatures(tally(it for it in ctx.campaign.army if it.id in petition.creatures))
        lines.append(ctx.say("petition-awaits", creatures=creatures))
        rows.append([ctx.labelled(f"{ctx.say(f'button-{verb}')}: {creatures}", f"{verb} {petition.id}")])
    is_plain = len(lines) == 1
    question = ctx.question(f"accept {offers[0].number}") if is_plain else None
    return message(*lines, rows=rows, question=question)
