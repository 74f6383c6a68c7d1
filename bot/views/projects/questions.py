"""What the master or an author is asked before a word on a proposal counts."""

from collections.abc import Sequence

from bot.views.message import Message, grid, keyboard, message, one_line
from bot.views.projects.card import approval, author_of, breaches, open_button
from bot.views.projects.wording import breach_lines, may_read, proposal, terms_phrase
from bot.views.scene import Scene, capital
from engine.campaign.projects.state import Plan, Terms
from engine.campaign.state import Petition, tally
from engine.motivation import CURRENCY_OF

_TURNS = (2, 3)
_PRICES = (2, 5)
_LONGEST_ECHO = 200


def override_question(scene: Scene, plan: Plan, order: str) -> Message:
    return message(
        scene.say("override-sure", number=plan.number or 0),
        *(breach_lines(scene, breaches(scene, plan)) if may_read(scene, plan) else []),
        rows=[[scene.button("override", order)], [open_button(scene, plan)]],
        menu_of=scene.reader_id,
    )


def return_prompt(scene: Scene, plan: Plan) -> Message:
    number = plan.number
    return message(
        scene.say("return-prompt", proposal=capital(proposal(scene, plan))),
        rows=[[scene.button("return-as-is", f"return {number}"), scene.button("back", f"proposal {number}")]],
        question=scene.question(f"return {number}: {{}}", prose=True),
        menu_of=scene.reader_id,
    )


def terms_menu(scene: Scene, plan: Plan) -> Message:
    currency, broken = CURRENCY_OF[plan.seat], bool(breaches(scene, plan))
    offers = {f"{price} {currency}": Terms(price={currency: price}) for price in _PRICES}
    if plan.draft.effect.kind != "trait":
        offers = {f"{turns} turns": Terms(turns=turns) for turns in _TURNS} | offers
    choices = [
        scene.labelled(capital(terms_phrase(scene, terms)), approval(plan, text, override=broken))
        for text, terms in offers.items()
    ]
    return message(
        scene.say("terms-menu", proposal=capital(proposal(scene, plan)), number=plan.number or 0),
        *(breach_lines(scene, breaches(scene, plan)) if may_read(scene, plan) else []),
        rows=grid([*choices, scene.button("back", f"proposal {plan.number}")]),
        question=scene.question(approval(plan, "{}", override=False), prose=True),
        menu_of=scene.reader_id,
    )


def proviso_question(scene: Scene, plan: Plan, proviso: str) -> Message:
    """For an approval with a "but" that is neither turns nor a price."""
    number = plan.number
    choices = [
        scene.button("return-with-it", f"return {number}: {proviso}"),
        scene.button("approve-with-it", f"{approval(plan, override=False)}: {proviso}"),
        scene.button("revise-yourself", f"revise {number}"),
        scene.button("terms", f"approve some {number}"),
    ]
    return message(
        scene.say("proviso-unread", text=one_line(proviso, _LONGEST_ECHO), number=number or 0),
        rows=grid(choices, 1),
        menu_of=scene.reader_id,
    )


def which_proposal(scene: Scene, meant: Sequence[Plan], order: str, rest: str) -> Message:
    choices = (
        scene.labelled(capital(proposal(scene, plan)), f"{order} {plan.number} {rest}".strip())
        for plan in meant
    )
    return message(
        scene.say("doubt-choice"),
        rows=keyboard(choices, scene.button("proposals", "proposal")),
        menu_of=scene.reader_id,
    )


def several_question(scene: Scene, order: str, meant: Sequence[Plan], comment: str) -> Message:
    """One order makes one command, so the button carries an order for each."""
    each = (
        approval(plan, override=False) if order == "approve" else f"{order} {plan.number}" for plan in meant
    )
    orders = "\n".join(f"/{it}: {' '.join(comment.split())}" for it in each)
    return message(
        scene.say(f"several-{order}"),
        *(f"📥 {capital(proposal(scene, plan))} — {author_of(scene, plan)}" for plan in meant),
        scene.say("masters-comment", text=comment) if comment else None,
        rows=[[scene.button("all-at-once", orders), scene.button("proposals", "queue")]],
        question=None if "{}" in orders else scene.question(orders),
        menu_of=scene.reader_id,
    )


def open_offers(scene: Scene) -> list[Plan]:
    """The reader's proposals on which the master has set terms."""
    return [plan for plan in scene.campaign.projects.plans if plan.offer and plan.seat in scene.seats]


def terms_question(
    scene: Scene, offers: Sequence[Plan], petitions: Sequence[Petition] = (), *, agreed: bool = True
) -> Message:
    """With the `petitions` that the same word might answer."""
    lines, rows, verb = [], [], "agree" if agreed else "object"
    for plan in offers:
        number, name = plan.number or 0, capital(proposal(scene, plan))
        terms = terms_phrase(scene, plan.offer) if plan.offer and may_read(scene, plan) else "🤫"
        lines.append(scene.say("terms-await", proposal=name, terms=terms))
        rows.append([scene.button("accept-numbered", f"accept {number}", number=number)])
        if not offers[1:]:
            rows.append(
                [scene.button("revise", f"revise {number}"), scene.button("withdraw", f"withdraw {number}")]
            )
    for petition in petitions:
        creatures = scene.creatures(tally(it for it in scene.campaign.army if it.id in petition.creatures))
        lines.append(scene.say("petition-awaits", creatures=creatures))
        rows.append([scene.labelled(f"{scene.say(f'button-{verb}')}: {creatures}", f"{verb} {petition.id}")])
    is_plain = len(lines) == 1
    question = scene.question(f"accept {offers[0].number}") if is_plain else None
    return message(*lines, rows=rows, question=question)
