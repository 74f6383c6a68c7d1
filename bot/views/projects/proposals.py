"""A proposal on its way: what its author, the master and the table are told at each step."""

from collections.abc import Iterable

from bot.views.message import Line, Message, Question, calling, grid, message, one_line, title
from bot.views.projects import card
from bot.views.projects.wording import (
    about,
    awaited_answers,
    consequences,
    difference,
    may_read,
    note_lines,
    proposal,
    reading_lines,
    sentences,
    terms_phrase,
)
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells, whispers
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


def ordered_receipt(scene: Scene, plan: Plan) -> Message:
    """Of a project that waits for nobody: a stock one, a plain forge step, or one that is approved."""
    effect = plan.draft.effect
    left = plan.terms.turns - plan.turns_done
    return message(
        *([text] if (text := about(scene, effect)) else sentences(scene, effect)),
        *consequences(scene, plan),
        scene.say("project-starts", turns=left),
    )


def unanswered(scene: Scene) -> Message:
    """A warning for a Lord who would end their turn with a proposal sent back. Empty if there is none."""
    awaited = awaited_answers(scene)
    return message(
        *(scene.say("unanswered", proposal=capital(proposal(scene, plan))) for plan in awaited),
        rows=grid(card.answer_button(scene, plan) for plan in awaited),
    )


def waiting_line(scene: Scene, plan: Plan) -> str:
    words = one_line(plan.draft.words, _TEASER) if may_read(scene, plan) else ""
    line = f"📥 {capital(proposal(scene, plan))} — {card.author_of(scene, plan)}"
    return f"{line}: {words}" if words else line


def _draft_receipt(scene: Scene, event: ProposalMoved) -> Message:
    """The author has just written the words, so only the master is shown them again."""
    plan, master = event.plan, scene.campaign.master
    if not may_read(scene, plan):
        return message(scene.say("moved-edited", proposal=capital(proposal(scene, plan))))
    if scene.is_master:
        return card.card(scene, plan)
    assert master
    sent = scene.say(f"proposal-{event.move}", proposal=capital(proposal(scene, plan)), master=master.name)
    line = calling(sent, [master] if event.move != "edited" and not scene.private else [])
    if event.replaced:
        return _change_receipt(scene, plan, event.replaced, line)
    # The group is the only way to a master who has no private chat with the bot.
    decide = scene.button("decide", f"proposal {plan.number}") if not scene.private else None
    return message(
        *reading_lines(scene, plan.draft),
        *card.akin_lines(scene, plan),
        "",
        *consequences(scene, plan),
        line,
        rows=grid([*card.buttons(scene, plan), decide]),
        unsettled=True,
    )


def _change_receipt(scene: Scene, plan: Plan, old: Draft, sent: Line) -> Message:
    """Only what has changed. The rest is behind a button."""
    draft, button = plan.draft, scene.button
    new_rules = sentences(scene, draft.effect) != sentences(scene, old.effect)
    new_note = (draft.unread, draft.note_at) != (old.unread, old.note_at)
    outdated = draft.unread and new_rules and not new_note
    return message(
        *difference(scene, old.effect, draft.effect),
        *(note_lines(scene, draft) or [scene.say("note-gone")] if new_note else []),
        scene.say("note-stays", text=one_line(draft.unread, _TEASER)) if outdated else None,
        *(consequences(scene, plan) if new_rules else []),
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


def _outcome(scene: Scene, event: ProposalMoved) -> str | None:
    plan, say = event.plan, scene.say
    match event.move:
        case "approved" | "accepted" if scene.campaign.projects.plan(plan.id):
            ordered = plans.is_ordered(scene.campaign.lords[plan.seat], plan)
            turns = plan.terms.turns - plan.turns_done
            return say("project-starts" if ordered else "project-needs-orders", turns=turns)
        case "offered" if plan.offer and may_read(scene, plan):
            return say("offered-terms", terms=terms_phrase(scene, plan.offer))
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


def _notice(scene: Scene, event: ProposalMoved) -> Message:
    """Its buttons are the author's, wherever it is shown."""
    plan, say, button = event.plan, scene.say, scene.button
    author = _author(scene.campaign, plan)
    text = say(f"moved-{event.move}", proposal=capital(proposal(scene, plan)))
    if called := [each for each in author if each != event.by and not plan.private and not scene.private]:
        text = f"{text} {say('for-your-attention', name=called[0].name)}"
    lines: list[str | Line | None] = [calling(text, called)]
    if event.by_author and event.move in _DECISIONS and not scene.private:
        lines.append(say("own-decision"))
    if not may_read(scene, plan):
        return message(*lines)
    if plan.comment and event.move in _DECISIONS:
        lines.append(say("masters-comment", text=plan.comment))
    for_author = not scene.private or plan.seat in scene.seats
    replies = {
        "offered": [button("accept", f"accept {plan.number}"), button("withdraw", f"withdraw {plan.number}")],
        "returned": [
            button("revise", f"revise {plan.number}"),
            button("withdraw", f"withdraw {plan.number}"),
        ],
        "withdrawn": [card.restore_button(scene, plan)],
        "rejected": [button("project", "project"), button("turn", "turn")],
    }
    has_more = scene.is_master and event.move in _DECISIONS and scene.campaign.projects.pending()
    asks = event.move == "offered" and for_author and author
    return message(
        *lines,
        _outcome(scene, event),
        rows=[
            replies.get(event.move, []) if for_author else [],
            [button("next-proposal", "proposal next") if has_more else None],
        ],
        question=Question(person=author[0].id, order=f"accept {plan.number}") if asks else None,
    )


def _reach(event: ProposalMoved) -> Reach:
    if event.by is None:
        return Reach.NOBODY
    # That a master has judged their own proposal is never a secret, though what it says may be.
    public = event.move in _DECISIONS and (event.by_author or not event.plan.private)
    return Reach.PUBLIC if public else Reach.RECEIPT


@tells(ProposalMoved, _reach)
def proposal_moved(scene: Scene, event: ProposalMoved) -> Message:
    return (_draft_receipt if event.move in _DRAFTS else _notice)(scene, event)


def _masters(campaign: Campaign, event: ProposalMoved) -> Iterable[Player]:
    """Not of a withdrawal, nor of each edit: the old card's buttons will say what has become of it."""
    first_edit = event.move == "edited" and event.plan.revision == 2
    waits_again = event.move == "restored" and event.plan.status == "pending"
    news = event.by_author and (first_edit or waits_again or event.move in ("filed", "refiled", "accepted"))
    return [each for each in campaign.masters if each != event.by] if news else []


@whispers(ProposalMoved, to=_masters)
def to_the_master(scene: Scene, event: ProposalMoved) -> Message:
    if event.move == "edited":
        return message(*_notice(scene, event).lines, rows=[[card.open_button(scene, event.plan)]])
    return _notice(scene, event) if event.move == "accepted" else card.card(scene, event.plan)


def _unaware_author(campaign: Campaign, event: ProposalMoved) -> Iterable[Player]:
    told = event.by_author or _reach(event) is Reach.PUBLIC
    return [] if told else _author(campaign, event.plan)


@whispers(ProposalMoved, to=_unaware_author)
def to_the_author(scene: Scene, event: ProposalMoved) -> Message:
    if event.move == "edited":
        return message(scene.say("edited-by-master")).followed_by(card.card(scene, event.plan))
    return _notice(scene, event)


@whispers(ProposalsWaiting, to=lambda campaign, _: campaign.masters)
def proposals_waiting(scene: Scene, event: ProposalsWaiting) -> Message:
    waiting = [plan for plan in scene.campaign.projects.pending() if plan.number in event.numbers]
    return message(
        title(scene.say("proposals-waiting")),
        *(waiting_line(scene, plan) for plan in waiting),
        rows=grid(
            [
                *(card.open_button(scene, plan) for plan in waiting[:4]),
                scene.button("queue", "queue", count=0),
            ],
            1,
        ),
    )
