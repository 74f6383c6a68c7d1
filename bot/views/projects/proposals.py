"""Messages to the author, the master and the group at each step of a proposal."""

from collections.abc import Iterable

from bot.chat.message import (
    Button,
    Line,
    Message,
    Question,
    calling,
    capital,
    grid,
    in_one_line,
    message,
    one_line,
    title,
)
from bot.views.audience import Audience, event_view, private_view
from bot.views.context import ViewContext
from bot.views.projects import card
from bot.views.projects.guess import (
    accepting_order,
    first_steps,
    gave_way_to_stock,
    guess_legend,
    guess_lines,
    guess_rows,
    waiting_guess,
)
from bot.views.projects.wording import (
    awaited_answers,
    consequences,
    difference,
    may_read,
    note_lines,
    proposal,
    reading_lines,
    samples,
    sentences,
    synonym_lines,
    terms_phrase,
)
from engine.campaign.projects import plans
from engine.campaign.projects.plans import ProposalMoved, ProposalsWaiting
from engine.campaign.projects.state import Draft, Plan
from engine.campaign.state import Campaign
from engine.people import Player

_TEASER = 120
_DRAFTS = ("filed", "refiled", "edited")
_DECISIONS = ("approved", "offered", "returned", "rejected")


def _author(campaign: Campaign, plan: Plan) -> list[Player]:
    player = campaign.lords[plan.seat].player
    return [player] if player else []


def ordered_receipt(ctx: ViewContext, plan: Plan) -> Message:
    """Of a project that waits for nobody: a stock one, a plain forge step, or one that is approved.

    A bundled one is known by its name, and its `explain_button` has the rest.
    """
    effect = plan.draft.effect
    left = plan.terms.turns - plan.turns_done
    return message(
        *([] if explain_button(ctx, plan) else sentences(ctx, effect)),
        *synonym_lines(ctx, effect, plan.draft.words),
        in_one_line(*consequences(ctx, plan), ctx.say("project-starts", turns=left)),
    )


def explain_button(ctx: ViewContext, plan: Plan) -> Button | None:
    """For a project whose receipt gives only its name."""
    key = next((key for key, each in samples(ctx).items() if each.name == plan.draft.effect.name), None)
    return ctx.button("what-it-does", f"rules {key}") if key else None


def unanswered(ctx: ViewContext) -> Message:
    """A warning for a Lord who would end their turn with a proposal sent back. Empty if there is none."""
    awaited = awaited_answers(ctx)
    return message(
        *(ctx.say("unanswered", proposal=capital(proposal(ctx, plan))) for plan in awaited),
        rows=grid(card.answer_button(ctx, plan) for plan in awaited),
    )


def waiting_line(ctx: ViewContext, plan: Plan) -> str:
    words = one_line(plan.draft.words, _TEASER) if may_read(ctx, plan) else ""
    line = f"📥 {capital(proposal(ctx, plan))} — {card.author_of(ctx, plan)}"
    return f"{line}: {words}" if words else line


def _draft_receipt(ctx: ViewContext, event: ProposalMoved) -> Message:
    """The author has just written the words, so only the master is shown them again."""
    plan, master = event.plan, ctx.campaign.master
    if not may_read(ctx, plan):
        return message(ctx.say("moved-edited", proposal=capital(proposal(ctx, plan))))
    if ctx.is_master:
        is_open = bool(waiting_guess(plan)) or plan.seat not in ctx.seats
        return card.card(ctx, plan).model_copy(update={"unsettled": is_open})
    assert master
    sent = ctx.say(f"proposal-{event.move}", proposal=capital(proposal(ctx, plan)), master=master.name)
    line = calling(sent, [master] if event.move != "edited" and not ctx.private else [])
    # The group is the only way to a master who has no private chat with the bot.
    decide = ctx.button("decide", f"proposal {plan.number}") if not ctx.private else None
    whole = ctx.button("whole-proposal", f"proposal {plan.number}")
    if (guess := waiting_guess(plan)) and not (event.replaced and event.replaced.guess == guess):
        return message(
            *guess_lines(ctx, guess),
            *synonym_lines(ctx, guess.effect, plan.draft.words),
            guess_legend(ctx, guess),
            "",
            ctx.say("guess-how"),
            line,
            rows=guess_rows(ctx, plan, guess, [*card.buttons(ctx, plan), decide or whole]),
            question=ctx.question(accepting_order(guess)),
            unsettled=True,
        )
    if event.replaced:
        return _change_receipt(ctx, plan, event.replaced, line)
    by_pattern = ctx.button("bench-build", f"revise {plan.number} build") if plan.draft.unread else None
    likely = first_steps(ctx, plan)
    return message(
        *reading_lines(ctx, plan.draft),
        ctx.say("guess-none") if likely else None,
        "",
        *consequences(ctx, plan),
        line,
        rows=grid([*likely, by_pattern, *card.buttons(ctx, plan), decide]),
        unsettled=True,
    )


def _confirms(old: Draft | None, new: Draft) -> bool:
    """Whether the change only takes the guess, as it was shown."""
    return bool(old and old.guess and not new.guess and old.guess.effect == new.effect)


def _change_receipt(ctx: ViewContext, plan: Plan, old: Draft, sent: Line) -> Message:
    """Only what has changed. The rest is behind a button."""
    draft, button = plan.draft, ctx.button
    new_rules = sentences(ctx, draft.effect) != sentences(ctx, old.effect)
    new_note = (draft.unread, draft.note_at) != (old.unread, old.note_at)
    outdated = draft.unread and new_rules and not new_note
    return message(
        *([ctx.say("guess-taken")] if _confirms(old, draft) else difference(ctx, old.effect, draft.effect)),
        *(note_lines(ctx, draft) or [ctx.say("note-gone")] * (not old.guess) if new_note else []),
        ctx.say("note-stays", text=one_line(draft.unread, _TEASER)) if outdated else None,
        *(consequences(ctx, plan) if new_rules else []),
        sent,
        rows=grid(
            [
                button("revise", f"revise {plan.number}"),
                button("drop-note", f"revise {plan.number} note done") if outdated else None,
                button("whole-proposal", f"proposal {plan.number}"),
            ]
        ),
        unsettled=True,
    )


def _outcome(ctx: ViewContext, event: ProposalMoved) -> str | None:
    plan, say = event.plan, ctx.say
    match event.move:
        case "approved" | "accepted" if ctx.campaign.projects.plan(plan.id):
            ordered = plans.is_ordered(ctx.campaign.lords[plan.seat], plan)
            turns = plan.terms.turns - plan.turns_done
            return say("project-starts" if ordered else "project-needs-orders", turns=turns)
        case "offered" if plan.offer and may_read(ctx, plan):
            return say("offered-terms", terms=terms_phrase(ctx, plan.offer))
        case "withdrawn":
            return say("withdrawn-how")
        case "restored":
            return say("restored-as", state=say("plan-state", status=plan.status))
        case "returned":
            return say("returned-how")
        case "rejected" if event.spare_order:
            return say("rejected-late")
        case "rejected" if plan.draft.effect.kind != "trait":
            return say("rejected-in-time")
    return None


def _notice(ctx: ViewContext, event: ProposalMoved) -> Message:
    """Its buttons are the author's, wherever it is shown."""
    plan, say, button = event.plan, ctx.say, ctx.button
    if event.move == "withdrawn" and gave_way_to_stock(ctx, plan):
        return message(say("moved-to-stock", number=plan.number or 0))
    author = _author(ctx.campaign, plan)
    text = say(f"moved-{event.move}", proposal=capital(proposal(ctx, plan)))
    if called := [each for each in author if each != event.by and not plan.private and not ctx.private]:
        text = f"{text} {say('for-your-attention', name=called[0].name)}"
    lines: list[str | Line | None] = [calling(text, called)]
    if event.by_author and event.move in _DECISIONS and not ctx.private:
        lines.append(say("own-decision"))
    if not may_read(ctx, plan):
        return message(*lines)
    if plan.comment and event.move in _DECISIONS:
        lines.append(say("masters-comment", text=plan.comment))
    for_author = not ctx.private or plan.seat in ctx.seats
    replies = {
        "offered": [button("accept", f"accept {plan.number}"), button("withdraw", f"withdraw {plan.number}")],
        "returned": [
            button("revise", f"revise {plan.number}"),
            button("withdraw", f"withdraw {plan.number}"),
        ],
        "withdrawn": [card.restore_button(ctx, plan)],
        "rejected": [button("project", "project"), button("turn", "turn")],
    }
    has_more = ctx.is_master and event.move in _DECISIONS and ctx.campaign.projects.pending()
    asks = event.move == "offered" and for_author and author
    return message(
        *lines,
        _outcome(ctx, event),
        say("approved-as-note") if event.move == "approved" and not plan.draft.effect.does_anything else None,
        rows=[
            replies.get(event.move, []) if for_author else [],
            [button("next-proposal", "proposal next") if has_more else None],
        ],
        question=Question(person=author[0].id, order=f"accept {plan.number}") if asks else None,
    )


def _reach(event: ProposalMoved) -> Audience:
    if event.by is None:
        return Audience.NOBODY
    # That a master has judged their own proposal is never a secret, though what it says may be.
    public = event.move in _DECISIONS and (event.by_author or not event.plan.private)
    return Audience.PUBLIC if public else Audience.RECEIPT


@event_view(ProposalMoved, _reach)
def proposal_moved(ctx: ViewContext, event: ProposalMoved) -> Message:
    return (_draft_receipt if event.move in _DRAFTS else _notice)(ctx, event)


def _masters(campaign: Campaign, event: ProposalMoved) -> Iterable[Player]:
    """Not of a withdrawal, nor of each edit: the old card's buttons will say what has become of it."""
    first_edit = event.move == "edited" and event.plan.revision == 2
    waits_again = event.move == "restored" and event.plan.status == "pending"
    news = event.by_author and (first_edit or waits_again or event.move in ("filed", "refiled", "accepted"))
    return [each for each in campaign.masters if each != event.by] if news else []


@private_view(ProposalMoved, to=_masters)
def to_the_master(ctx: ViewContext, event: ProposalMoved) -> Message:
    if event.move == "edited" and event.replaced and event.replaced.guess and not event.plan.draft.guess:
        return message(ctx.say("guess-settled")).followed_by(card.card(ctx, event.plan))
    if event.move == "edited":
        return message(*_notice(ctx, event).lines, rows=[[card.open_button(ctx, event.plan)]])
    return _notice(ctx, event) if event.move == "accepted" else card.card(ctx, event.plan)


def _unaware_author(campaign: Campaign, event: ProposalMoved) -> Iterable[Player]:
    told = event.by_author or _reach(event) is Audience.PUBLIC
    return [] if told else _author(campaign, event.plan)


@private_view(ProposalMoved, to=_unaware_author)
def to_the_author(ctx: ViewContext, event: ProposalMoved) -> Message:
    if _confirms(event.replaced, event.plan.draft):
        return message(ctx.say("guess-taken-by-master", proposal=capital(proposal(ctx, event.plan))))
    if event.move == "edited":
        return message(ctx.say("edited-by-master")).followed_by(card.card(ctx, event.plan))
    return _notice(ctx, event)


@private_view(ProposalsWaiting, to=lambda campaign, _: campaign.masters)
def proposals_waiting(ctx: ViewContext, event: ProposalsWaiting) -> Message:
    waiting = [plan for plan in ctx.campaign.projects.pending() if plan.number in event.numbers]
    return message(
        title(ctx.say("proposals-waiting")),
        *(waiting_line(ctx, plan) for plan in waiting),
        rows=grid(
            [
                *(card.open_button(ctx, plan) for plan in waiting[:4]),
                ctx.button("queue", "queue", count=0),
            ],
            1,
        ),
    )
