"""Asking for another Lord's or the master's consent, and their answer."""

from bot.views.message import Message, calling, message
from bot.views.scene import Scene, capital
from bot.views.telling import Reach, tells
from engine.campaign.consent import ConsentAnswered
from engine.campaign.petitions import ConsentAsked


@tells(ConsentAsked, Reach.BULLETIN)
def consent_asked(scene: Scene, event: ConsentAsked) -> Message:
    text = scene.say(
        f"consent-asked-{event.kind}",
        owner=event.owner.name,
        asker=event.asker.name,
        rite=capital(scene.effect(event.effect or "")),
        creatures=scene.creatures(event.creatures),
    )
    return message(
        calling(text, [event.owner]),
        None if event.kind == "enlist" else scene.say("consent-silence"),
        rows=[
            [
                scene.button("agree", f"agree {event.petition}"),
                scene.button("object", f"object {event.petition}"),
            ]
        ],
    )


@tells(ConsentAnswered, Reach.PUBLIC)
def consent_answered(scene: Scene, event: ConsentAnswered) -> Message:
    name, creatures = event.by.name, scene.creatures(event.creatures)
    key = f"consent-{'given' if event.agreed else 'refused'}-{event.kind}"
    return message(
        scene.say(key, name=name, creatures=creatures, refund=scene.amounts(event.refund)),
        scene.free() if event.refund else None,
    )
