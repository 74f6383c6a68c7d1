"""A proposal on its way: what its author, the master and the table are told at each step."""

from collections.abc import Iterable

from bot.views.message import Line, Message, calling, grid, message, one_line, title
from bot.views.projects import card
from bot.views.projects.wording import (
    about,
    consequences,
    may_read,
    proposal,
    reading_lines,
    sentences,
    terms_phrase,
)
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells, whispers
from engine.campaign.projects import plans
from engine.campaign.projects.plans import ProposalMoved, ProposalsWaiting
from engine.campaign.projects.state import Plan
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
    decide = scene.button("decide", f"proposal {plan.number}") if not scene.private else None
    return message(
        *reading_lines(scene, plan.draft),
        *card.akin_lines(scene, plan),
        "",
        *consequences(scene, plan),
        calling(sent, [master] if event.move != "edited" and not scene.private else []),
        rows=grid([*card.buttons(scene, plan), decide]),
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
        "rejected": [button("project", "project"), button("turn", "turn")],
    }
    following = scene.campaign.projects.pending()[:1] if scene.is_master and event.move in _DECISIONS else []
    return message(
        *lines,
        _outcome(scene, event),
        rows=[
            replies.get(event.move, []) if for_author else [],
            [button("next-proposal", f"proposal {each.number}") for each in following],
        ],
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
    news = event.by_author and (first_edit or event.move in ("filed", "refiled", "accepted"))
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
