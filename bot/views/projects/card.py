"""A proposal's card: all that the master needs to decide it, and its author to mend it."""

from collections.abc import Iterator

from bot.views.message import Button, Line, Message, folded, grid, message, title
from bot.views.projects.outlook import outlook_line
from bot.views.projects.wording import (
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
from engine.campaign.projects.state import Plan

_LONG_WORDS = 600


def breaches(scene: Scene, plan: Plan) -> list[limits.Breach]:
    return limits.breaches(scene.campaign, scene.rules, plan.draft.effect, plan.id)


def author_of(scene: Scene, plan: Plan) -> str:
    return scene.lords(scene.campaign.names([plan.seat])) or scene.seat(plan.seat)


def open_button(scene: Scene, plan: Plan) -> Button:
    return scene.labelled(f"📥 {capital(proposal(scene, plan))}", f"proposal {plan.number}")


def answer_button(scene: Scene, plan: Plan) -> Button:
    return scene.button("returned", f"proposal {plan.number}", number=plan.number or 0)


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


def _secret(scene: Scene, plan: Plan) -> Message:
    button = Button(label=scene.say("button-in-private"), order="start", private=True)
    return message(scene.say("proposal-in-private", number=plan.number or 0), rows=[[button]])


def _text(scene: Scene, plan: Plan) -> Iterator[str | Line]:
    yield title(scene.say("card-proposal", number=plan.number or 0, author=author_of(scene, plan)))
    yield title(heading(scene, plan.draft.effect))
    if words := plan.draft.words:
        yield from (folded(words) if len(words) > _LONG_WORDS else scene.quoted(words), "")
    yield from reading_lines(scene, plan.draft)


def card(scene: Scene, plan: Plan) -> Message:
    if not may_read(scene, plan):
        return _secret(scene, plan)
    return message(
        *_text(scene, plan),
        *akin_lines(scene, plan),
        "",
        *consequences(scene, plan),
        outlook_line(scene, plan),
        *_status(scene, plan),
        rows=grid(buttons(scene, plan)),
    )


def restore_button(scene: Scene, plan: Plan) -> Button:
    is_shelved = any(each.number == plan.number for each in scene.campaign.projects.shelved)
    return scene.button(
        "restore" if is_shelved else "refile", f"restore {plan.number}", number=plan.number or 0
    )


def past_card(scene: Scene, plan: Plan) -> Message:
    """Of one that has started, or was rejected or withdrawn."""
    if not may_read(scene, plan):
        return _secret(scene, plan)
    has_started = plan.status == "approved"
    return message(
        *_text(scene, plan),
        "",
        scene.say(f"past-{plan.status}"),
        scene.say("masters-comment", text=plan.comment) if plan.comment else None,
        rows=[
            [
                restore_button(scene, plan) if plan.seat in scene.seats and not has_started else None,
                scene.button("effects", "effects"),
            ]
        ],
    )


def not_yet(scene: Scene, plan: Plan, species: str | None = None) -> Message:
    """For an order about a project, or a species of its, that is still in the works."""
    say, effect = scene.say, plan.draft.effect
    stage = "close" if plans.starts_at_close(scene.campaign, plan) else plan.status
    name = scene.title(effect.species[species].name if species else effect.name)
    return message(
        say("not-yet-species" if species else "not-yet", name=name),
        say(f"not-yet-{stage}", turns=plan.terms.turns - plan.turns_done),
        rows=[[open_button(scene, plan) if plan.number else None]],
    )
