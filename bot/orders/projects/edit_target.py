"""Look-up of what an order is to change: a proposal, a bundled project, a blank one, or one in force."""

from bot.orders.order import Asking, Request
from bot.orders.projects import drafting
from bot.orders.projects.finding import (
    leading_effect,
    leading_plan,
    named_effect,
    named_plan,
    own_plans,
    plan_before_rules,
)
from bot.parsing.projects.wording import trimmed
from bot.parsing.text import words, words_in
from bot.views.projects import card, menus
from bot.views.projects.editor import Editor
from bot.views.projects.guess import waiting_guess
from bot.views.projects.wording import may_read, samples
from engine.campaign.command import Role, require_role
from engine.campaign.projects.notes import reopened
from engine.campaign.projects.state import SEAT_OF, Draft, Plan
from engine.effects.effect import Effect
from engine.refusal import Refusal


def edit_target(request: Request) -> tuple[Editor, str]:
    """What the order is about, and the rest of it. A Lord who has one proposal need not name it."""
    ctx, text = request.ctx, request.arguments
    key, rest = [*text.split(maxsplit=1), "", ""][:2]
    origin, _, id = key.partition(".")
    if origin == "from" and id in samples(ctx):
        return _own(request, Editor("from", id, _based_on(request, samples(ctx)[id]))), rest
    if origin == "new" and (craft := next((each for each in (*SEAT_OF, "trait") if each == id), None)):
        return _own(request, Editor("new", id, drafting.blank(ctx, craft))), rest
    if origin == "guess" and id:
        return _proposal(request, _guessed(request, id)), rest
    if origin in ("force", "sure") and id:
        return _in_force(request, id, sure=origin == "sure"), rest
    plan, rest = named_plan(request, text)
    if plan is None and not named_effect(ctx.rules.in_force, text)[0]:
        plan, rest = plan_before_rules(request, text)
    if plan is None:
        found, after = named_effect(ctx.rules.in_force, text)
        if not found and ctx.is_master:
            found, after = leading_effect(ctx.rules.in_force, text)
        if found:
            return _in_force(request, found, sure=False), after
        own = own_plans(request)
        plan, rest = (own[0], rest) if len(own) == 1 else leading_plan(request, text)
    if plan is None:
        raise request.misused("which-proposal")
    # The "так:" of "перепиши заявку так: …" is no new title.
    pointer, colon, after = rest.partition(":")
    is_pointer = colon and set(words_in(pointer)) <= words("pointing")
    return _proposal(request, plan), trimmed(after if is_pointer else rest)


def _guessed(request: Request, key: str) -> Plan:
    """A post's card cannot name a proposal by its number, since it may not be filed yet."""
    ctx = request.ctx
    found = [it for it in ctx.campaign.projects.plans if (guess := waiting_guess(it)) and guess.key == key]
    if not found:
        raise Refusal("guess-gone")
    return next((plan for plan in found if plan.seat in ctx.seats), found[0])


def _based_on(request: Request, sample: Effect) -> Draft:
    ctx = request.ctx
    words = ctx.say("based-on", name=ctx.title(sample.name))
    return drafting.blank(ctx, sample.kind).model_copy(update={"effect": sample, "words": words})


def _own(request: Request, editor: Editor) -> Editor:
    ctx, craft = request.ctx, editor.draft.effect.kind
    require_role(ctx.campaign, ctx.reader_id or 0, Role.LORD)
    if craft != "trait" and SEAT_OF[craft] not in ctx.seats:
        raise Asking(menus.not_your_craft(ctx, craft))
    return editor


def _in_force(request: Request, id: str, *, sure: bool) -> Editor:
    ctx = request.ctx
    require_role(ctx.campaign, ctx.reader_id or 0, Role.MASTER)
    if id not in ctx.rules.in_force:
        raise Refusal("not-in-force", effect=id)
    project = ctx.campaign.projects.in_force[id]
    blank = drafting.blank(ctx, project.effect.kind)
    draft = blank.model_copy(update={"effect": project.effect, "words": project.words})
    return Editor("sure" if sure else "force", id, reopened(draft))


def _proposal(request: Request, plan: Plan) -> Editor:
    ctx = request.ctx
    if not ctx.is_master and plan.seat not in ctx.seats:
        raise Refusal("not-your-seat", seat=plan.seat)
    if not may_read(ctx, plan):
        raise Asking(card.card(ctx, plan))
    return Editor("proposal", str(plan.number), plan.draft)
