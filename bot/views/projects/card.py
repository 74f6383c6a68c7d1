"""A proposal's card: all that the master needs to decide it, and its author to mend it."""

from collections.abc import Iterator

from bot.views.message import Button, Line, Message, folded, grid, message, title
from bot.views.projects.outlook import outlook_line
from bot.views.projects.wording import (
    breach_lines,
    consequences,
    heading,
    may_read,
    proposal,
    reading_lines,
    samples,
    terms_phrase,
)
from bot.views.scene import Scene, capital
from engine.campaign.projects import limits, plans
from engine.campaign.projects.state import Plan, Terms
from engine.motivation import CURRENCY_OF

_LONG_WORDS = 600
_TURNS = (2, 3)
_PRICES = (2, 5)


def breaches(scene: Scene, plan: Plan) -> list[limits.Breach]:
    return limits.breaches(scene.campaign, scene.rules, plan.draft.effect, plan.id)


def author_of(scene: Scene, plan: Plan) -> str:
    return scene.lords(scene.campaign.names([plan.seat])) or scene.seat(plan.seat)


def open_button(scene: Scene, plan: Plan) -> Button:
    return scene.labelled(f"📥 {capital(proposal(scene, plan))}", f"proposal {plan.number}")


def approval(plan: Plan, terms: str = "", *, override: bool) -> str:
    """It names the draft that it was made for, so that it cannot approve a later one unseen."""
    return " ".join(filter(None, [f"approve {plan.number} v{plan.revision}", terms, "override" * override]))


def _status(scene: Scene, plan: Plan) -> Iterator[str]:
    say = scene.say
    if plan.offer:
        yield say("status-offered", terms=terms_phrase(scene, plan.offer))
    else:
        yield say(f"status-{plan.status}", turns=plan.terms.turns - plan.turns_done)
    if plan.comment:
        yield say("masters-comment", text=plan.comment)


def akin_lines(scene: Scene, plan: Plan) -> list[str]:
    names = [scene.quoted(scene.title(samples(scene)[id].name)) for id in _akin(scene, plan)]
    return [scene.say("akin", names=", ".join(names))] if names else []


def _akin(scene: Scene, plan: Plan) -> list[str]:
    return [id for id in plan.draft.akin if id in samples(scene)] if plan.draft.unread else []


def _masters_buttons(scene: Scene, plan: Plan) -> list[Button | None]:
    button, number, broken = scene.button, plan.number, bool(breaches(scene, plan))
    others = plan.seat not in scene.seats
    return [
        button("override" if broken else "approve", approval(plan, override=broken)),
        button("reject", f"reject {number}"),
        button("return", f"return some {number}") if others and plan.status == "pending" else None,
        button("terms", f"approve some {number}") if others else None,
    ]


def buttons(scene: Scene, plan: Plan) -> list[Button]:
    """Each reader gets their own."""
    button, number = scene.button, plan.number
    own, undecided = plan.seat in scene.seats, plan.status != "approved"
    resting = not undecided and not plans.is_ordered(scene.campaign.lords[plan.seat], plan)
    choices = [
        button("accept", f"accept {number}") if own and plan.offer else None,
        button("go-on", f"project {number}") if own and resting else None,
        *(_masters_buttons(scene, plan) if scene.is_master and undecided else []),
        button("revise", f"revise {number}") if undecided and (own or scene.is_master) else None,
        button("withdraw", f"withdraw {number}") if own and not (scene.is_master and undecided) else None,
        *(
            button("akin", f"revise {number} like {id}", name=scene.title(samples(scene)[id].name))
            for id in (_akin(scene, plan) if undecided and (own or scene.is_master) else [])
        ),
    ]
    return [each for each in choices if each]


def card(scene: Scene, plan: Plan) -> Message:
    say, words = scene.say, plan.draft.words
    if not may_read(scene, plan):
        secret = Button(label=say("button-in-private"), order="start", private=True)
        return message(say("proposal-in-private", number=plan.number or 0), rows=[[secret]])
    quoted: list[str | Line] = [folded(words) if len(words) > _LONG_WORDS else scene.quoted(words), ""]
    return message(
        title(say("card-proposal", number=plan.number or 0, author=author_of(scene, plan))),
        title(heading(scene, plan.draft.effect)),
        *(quoted if words else []),
        *reading_lines(scene, plan.draft),
        *akin_lines(scene, plan),
        "",
        *consequences(scene, plan),
        outlook_line(scene, plan),
        *_status(scene, plan),
        rows=grid(buttons(scene, plan)),
    )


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
        question=scene.question(f"return {number} {{}}", prose=True),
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
