"""The view of a proposal's card: all that the master needs to decide it, and its author to mend it."""

from collections.abc import Iterator

from bot.chat.message import Button, Line, Message, capital, folded, grid, message, title
from bot.views.context import ViewContext
from bot.views.projects.forecast import forecast_line
from bot.views.projects.guess import accept_button, mend_button, unconfirmed_lines, waiting_guess
from bot.views.projects.wording import (
    consequences,
    heading,
    may_read,
    proposal,
    reading_lines,
    terms_phrase,
)
from engine.campaign.projects import limits, plans
from engine.campaign.projects.state import Plan

_LONG_WORDS = 600


def breaches(ctx: ViewContext, plan: Plan) -> list[limits.Breach]:
    return limits.breaches(ctx.campaign, ctx.rules, plan.draft.effect, plan.id)


def author_of(ctx: ViewContext, plan: Plan) -> str:
    return ctx.lords(ctx.campaign.names([plan.seat])) or ctx.seat(plan.seat)


def open_button(ctx: ViewContext, plan: Plan) -> Button:
    return ctx.labelled(f"📥 {capital(proposal(ctx, plan))}", f"proposal {plan.number}")


def answer_button(ctx: ViewContext, plan: Plan) -> Button:
    return ctx.button("returned", f"proposal {plan.number}", number=plan.number or 0)


def approval(plan: Plan, terms: str = "", *, override: bool) -> str:
    """It names the draft that it was made for, so that it cannot approve a later one unseen."""
    return " ".join(filter(None, [f"approve {plan.number} v{plan.revision}", terms, "override" * override]))


def _status(ctx: ViewContext, plan: Plan) -> Iterator[str]:
    say = ctx.say
    if plan.offer:
        yield say("status-offered", terms=terms_phrase(ctx, plan.offer))
    else:
        yield say(f"status-{plan.status}", turns=plan.terms.turns - plan.turns_done)
    if plan.comment:
        yield say("masters-comment", text=plan.comment)


def _masters_buttons(ctx: ViewContext, plan: Plan) -> list[Button | None]:
    button, number, broken = ctx.button, plan.number, bool(breaches(ctx, plan))
    others = plan.seat not in ctx.seats
    return [
        button("override" if broken else "approve", approval(plan, override=broken)),
        button("reject", f"reject {number}"),
        button("return", f"return some {number}") if others and plan.status == "pending" else None,
        button("terms", f"approve some {number}") if others else None,
    ]


def buttons(ctx: ViewContext, plan: Plan) -> list[Button]:
    """Each reader gets their own."""
    button, number = ctx.button, plan.number
    own, undecided = plan.seat in ctx.seats, plan.status != "approved"
    resting = not undecided and not plans.is_ordered(ctx.campaign.lords[plan.seat], plan)
    guess = waiting_guess(plan) if own or ctx.is_master else None
    choices = [
        accept_button(ctx, guess) if guess else None,
        mend_button(ctx, str(number), guess) if guess else None,
        button("accept", f"accept {number}") if own and plan.offer else None,
        button("go-on", f"project {number}") if own and resting else None,
        *(_masters_buttons(ctx, plan) if ctx.is_master and undecided else []),
        button("revise", f"revise {number}") if undecided and (own or ctx.is_master) else None,
        button("withdraw", f"withdraw {number}") if own and not (ctx.is_master and undecided) else None,
    ]
    return [each for each in choices if each]


def _secret(ctx: ViewContext, plan: Plan) -> Message:
    button = Button(label=ctx.say("button-in-private"), order="start", private=True)
    return message(ctx.say("proposal-in-private", number=plan.number or 0), rows=[[button]])


def _text(ctx: ViewContext, plan: Plan) -> Iterator[str | Line]:
    yield title(ctx.say("card-proposal", number=plan.number or 0, author=author_of(ctx, plan)))
    yield title(heading(ctx, plan.draft.effect))
    if words := plan.draft.words:
        yield from (folded(words) if len(words) > _LONG_WORDS else ctx.quoted(words), "")
    guess = waiting_guess(plan) if plan.status in ("pending", "returned") else None
    yield from unconfirmed_lines(ctx, plan.draft, guess) if guess else reading_lines(ctx, plan.draft)


def card(ctx: ViewContext, plan: Plan) -> Message:
    if not may_read(ctx, plan):
        return _secret(ctx, plan)
    return message(
        *_text(ctx, plan),
        "",
        *consequences(ctx, plan),
        forecast_line(ctx, plan),
        *_status(ctx, plan),
        rows=grid(buttons(ctx, plan)),
    )


def restore_button(ctx: ViewContext, plan: Plan) -> Button:
    is_shelved = any(each.number == plan.number for each in ctx.campaign.projects.shelved)
    return ctx.button(
        "restore" if is_shelved else "refile", f"restore {plan.number}", number=plan.number or 0
    )


def past_card(ctx: ViewContext, plan: Plan) -> Message:
    """Of one that has started, or was rejected or withdrawn."""
    if not may_read(ctx, plan):
        return _secret(ctx, plan)
    has_started = plan.status == "approved"
    return message(
        *_text(ctx, plan),
        "",
        ctx.say(f"past-{plan.status}"),
        ctx.say("masters-comment", text=plan.comment) if plan.comment else None,
        rows=[
            [
                restore_button(ctx, plan) if plan.seat in ctx.seats and not has_started else None,
                ctx.button("effects", "effects"),
            ]
        ],
    )


def not_yet(ctx: ViewContext, plan: Plan, species: str | None = None) -> Message:
    """For an order about a project, or a species of its, that is still in the works."""
    say, effect = ctx.say, plan.draft.effect
    stage = "close" if plans.starts_at_close(ctx.campaign, plan) else plan.status
    name = ctx.title(effect.species[species].name if species else effect.name)
    return message(
        say("not-yet-species" if species else "not-yet", name=name),
        say(f"not-yet-{stage}", turns=plan.terms.turns - plan.turns_done),
        rows=[[open_button(ctx, plan) if plan.number else None]],
    )
